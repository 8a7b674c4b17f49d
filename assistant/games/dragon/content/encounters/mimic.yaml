name: mimic
title: The Treasure Chest
author: Eggkeeper contributors
licence: CC BY 4.0
intro: >-
  A treasure chest sits in the middle of the road, with a label that says "Ordinary Chest". It is
  breathing. When you look at it, it holds its breath.
talk: >-
  The chest says nothing, in a strained way. Its stomach rumbles. One hinge looks sore.
foe: {name: chest, weapon: lid, aliases: [mimic, box]}
approaches:
  - idea: toss it a snack
    keywords: [toss, feed, snack, food, throw]
    difficulty: easy
    meals: 1
    success:
      text: It gulps, wags its handle, and brings up some loose change.
      coins: 3
  - idea: open it
    keywords: [open, loot, unlock, pick, reach, grab]
    success:
      text: "{hero} is in and out like a dentist, with a fistful of gold fillings."
      coins: 7
    failure:
      text: It is not an ordinary chest.
      then: fight
  - idea: tickle it
    keywords: [tickle, poke, prod, wait, sit]
    easy_with: staff
    success: It holds out for a minute, explodes into giggles, and runs off on dozens of little feet.
  - idea: climb inside
    keywords: [climb, inside, hide, enter]
    difficulty: outlandish
    success:
      text: It is roomier than it looks, and the last tenant left in a hurry.
      coins: 9
      gift: shovel
    failure:
      text: It swallows the lot of you, trots a long way, and is sick somewhere dark.
      then: dungeon
success: The chest is so taken aback that it forgets itself, and steps politely aside.
failure:
  text: The chest licks its lid.
  then: fight
leave: '"What an ordinary chest," you say loudly, edging past. It glows with pride.'
clue:
  built: The back of its label is a reference from the dragon. "Stood in my upstairs corridor for years. Matched the doors."
  wild: The back of its label is a reference from the dragon. "Fooled nobody. It was the only man-made thing for miles."

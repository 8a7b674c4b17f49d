name: mimic
title: The Treasure Chest
author: Eggkeeper contributors
licence: CC BY 4.0
intro: >-
  A treasure chest sits in the middle of the road, with a label that says "Ordinary Chest". It is
  breathing. When you look at it, it holds its breath.
talk: >-
  The chest says nothing, in a strained way. Its stomach rumbles. One hinge looks sore.
called: The label has a second line. "Not Called Gnasher."
foe: {name: chest, weapon: lid, aliases: [mimic, box]}
approaches:
  - idea: toss it a snack
    keywords: [toss, feed, snack, food, throw]
    earns: thanks
    difficulty: easy
    meals: 1
    success:
      text: It gulps, wags its handle, and brings up some loose change.
      coins: 3
  - idea: open it
    keywords: [open, loot, unlock, pick, reach, grab]
    earns: grudge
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
weak_to: [charm]
proof_against: [steal]
ideas:
  charm: >-
    {hero} says that it is the most ordinary chest in the world. It rolls over to have its hinges
    rubbed.
  recruit: It trots off north, to be waiting in her hoard, looking ordinary.
  help: >-
    {hero} eases the sore hinge. It sighs, and licks you with something velvet.
success: The chest is so taken aback that it forgets itself, and steps politely aside.
failure:
  text: The chest licks its lid.
  then: fight
leave: '"What an ordinary chest," you say loudly, edging past. It glows with pride.'
clue:
  built: The back of its label is a reference from the dragon. "Stood in my upstairs corridor for years. Matched the doors."
  wild: The back of its label is a reference from the dragon. "Fooled nobody. It was the only man-made thing for miles."
favour:
  text: >-
    An ordinary chest is waiting round the bend, wagging. It has eaten a highwayman, and saved you
    the change.
  coins: 7
grudge:
  text: You sit down to lunch on an ordinary bench. It has a familiar label. So much for lunch.
  meals: -5
rally: One of her treasure chests bites her on the tail.

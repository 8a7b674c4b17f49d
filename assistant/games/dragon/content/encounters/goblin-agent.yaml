name: goblin agent
title: The Estate Agent
author: Eggkeeper contributors
licence: CC BY 4.0
intro: >-
  A goblin in a shiny waistcoat seizes your hands. "First-time buyers? I sold the dragon her
  place, you know. Now, this puddle has tremendous potential."
talk: >-
  "I never discuss a client," says the goblin, patting a bulging folder. "But I would do anything
  for a deposit, or a good lunch."
called: >-
  "Nigel Snagg, of Snagg, Grabbit and Snagg. Have a card. Have several."
foe: {name: goblin, weapon: signboard, might: weak, aliases: [agent]}
approaches:
  - idea: take him to lunch
    keywords: [lunch, feed, food, dinner, drink]
    earns: thanks
    difficulty: easy
    meals: 2
    success: He describes your sandwiches as compact and full of character, and falls asleep.
  - idea: pose as rich buyers
    keywords: [pose, pretend, rich, buyer, buy, bluff, lie]
    success:
      text: He shows you three ditches and a stump, with free refreshments at each.
      meals: 3
    failure:
      text: He shows you a secure basement flat, and steps outside to let you get the feel of it.
      then: dungeon
  - idea: steal his folder
    keywords: [steal, folder, snatch, grab, pickpocket]
    earns: grudge
    success:
      text: "{hero} lifts the folder, and the petty cash with it."
      coins: 3
    failure:
      text: He drops the smile. There is another set of teeth behind it.
      then: fight
  - idea: sell him the road
    keywords: [sell, road, swindle, auction]
    earns: grudge
    difficulty: outlandish
    success:
      text: '"Long, narrow, excellent transport links," he breathes, and pays cash.'
      coins: 12
    failure:
      text: You now own the puddle.
      coins: -6
weak_to: [charm]
proof_against: [trick]
ideas:
  charm: Nobody has ever liked him before. He admits, in tears, that the puddle is damp.
  recruit: He will come for two percent, and to value the lair once it is vacant.
  threaten: He describes {hero} as imposing, with period features, and pays to end the viewing.
success: '"I love it, very bold," says the goblin, and goes off to try it on somebody else.'
failure:
  text: He lets you finish, and bills you for the viewing.
  coins: -2
leave: You say that you will think about it. He knows what that means.
clue:
  built: He has dropped a brochure, marked "Sold to dragon". It boasts of fine original masonry.
  wild: He has dropped a brochure, marked "Sold to dragon". It says, "Unspoilt by architects. Bring your own walls."
favour:
  text: The goblin runs up with a key. He has a client away, and you can cut through the house.
  days: -1
grudge:
  text: >-
    The goblin has sold the next mile of road. The new owner charges you for walking on his lawn.
  coins: -6
rally: The goblin is showing a young couple round her lair.

name: griffin
title: The Griffin
author: Eggkeeper contributors
licence: CC BY 4.0
intro: >-
  A griffin lies across the road, holding up one paw with a thorn in it. The eagle half is
  screaming. The lion half is pretending that nothing is wrong.
talk: >-
  The front end shrieks and the back end swishes. Both ends would like the thorn out, and neither
  will be grateful in advance.
foe: {name: griffin, weapon: talon, might: fearsome}
approaches:
  - idea: pull out the thorn
    keywords: [pull, thorn, heal, help, remove, bandage]
    success:
      text: Out it comes. The griffin purrs, which is odd through a beak, and brings you half a sheep.
      meals: 4
    failure:
      text: "{hero} pulls firmly on what turns out to be a toe."
      then: fight
  - idea: throw it some meat
    keywords: [throw, feed, meat, food, distract]
    difficulty: easy
    meals: 2
    success: It limps after the food, on the wrong paw, you notice.
  - idea: dangle some string
    keywords: [dangle, string, play, cat, toy]
    easy_with: rope
    success: The lion half cannot help itself. The eagle half is dragged along, mortified.
  - idea: fly it north
    keywords: [fly, ride, tame, mount]
    difficulty: outlandish
    success:
      text: Twenty glorious miles, and a souvenir that {hero} was gripping too hard.
      gift: griffin feather
    failure:
      text: It flies you somewhere, certainly, and drops you down the chimney.
      then: dungeon
success: The two halves disagree about that, and you slip past during the argument.
failure:
  text: On this, for once, both halves agree.
  then: fight
leave: You go the long way round, through more thorns.
clue:
  high: The griffin's collar says, "If found, return to the neighbour of the dragon, just above the clouds."
  low: The griffin's collar says, "Will not go near the dragon's. A creature of the heights gets ill that far down."

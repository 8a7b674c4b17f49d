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
called: The collar says Tiddles. Both halves dare you to mention it.
foe: {name: griffin, weapon: talon, might: fearsome}
approaches:
  - idea: pull out the thorn
    keywords: [pull, thorn, heal, help, remove, bandage]
    earns: thanks
    success:
      text: Out it comes. The griffin purrs, which is odd through a beak, and brings you half a sheep.
      meals: 4
    failure:
      text: "{hero} pulls firmly on what turns out to be a toe."
      then: fight
  - idea: throw it some meat
    keywords: [throw, feed, meat, food, distract]
    earns: thanks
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
weak_to: [help]
proof_against: [threaten]
ideas:
  help: >-
    {hero} sees to the paw. The eagle half stops screaming, and the lion half says it was nothing.
  recruit: The eagle half says no, but the lion half has the legs. It will be at the lair.
  perform: The lion half falls asleep. The eagle half, outvoted, follows.
success: The two halves disagree about that, and you slip past during the argument.
failure:
  text: On this, for once, both halves agree.
  then: fight
leave: You go the long way round, through more thorns.
clue:
  high: The griffin's collar says, "If found, return to the neighbour of the dragon, just above the clouds."
  low: The griffin's collar says, "Will not go near the dragon's. A creature of the heights gets ill that far down."
favour:
  text: The griffin drops out of the sky, and flies you over a whole mountain, purring.
  days: -1
grudge:
  text: >-
    The griffin drops out of the sky, picks up your baggage, and puts it on top of a pine tree.
  days: 1
rally: The griffin lands on her back, both halves screaming.

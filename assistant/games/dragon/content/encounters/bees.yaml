name: bees
title: The Swarm
author: Eggkeeper contributors
licence: CC BY 4.0
intro: >-
  A swarm of bees hangs over the road in the shape of a large hand, palm outwards. One bee comes
  forward and dances at you, slowly and loudly, as one does with foreigners.
talk: >-
  The bee sighs and dances it again. Something about a dance in return, or a new home, or else.
called: The bee begins on the names. There are forty thousand, and they are all Beatrice.
foe: {name: swarm, weapon: sting, aliases: [bees, bee]}
approaches:
  - idea: dance a reply
    keywords: [dance, wiggle, mime, buzz]
    earns: thanks
    success:
      text: "{hero} has a dreadful accent, but they like it when visitors try. There is honey."
      meals: 3
    failure:
      text: "{hero} has just said something unforgivable about the queen."
      then: fight
  - idea: smoke them out
    keywords: [smoke, fire, torch, burn]
    earns: grudge
    easy_with: lantern
    success: The hand yawns, loses its fingers one by one, and lies down in the clover.
  - idea: find them a new home
    keywords: [home, hive, helmet, hat, build, flowers]
    earns: thanks
    difficulty: easy
    success: They move into a hollow milestone. The hand gives you a thumbs up.
  - idea: become their queen
    keywords: [queen, crown, command, king, lead]
    difficulty: outlandish
    success:
      text: The reign of {hero} lasts one golden afternoon, and comes with a pension.
      meals: 6
      gift: very small crown
    failure:
      text: The hand closes into a fist.
      then: fight
weak_to: [perform]
proof_against: [threaten]
ideas:
  perform: >-
    The hand taps along with {hero}, and then, lacking another hand, applauds against a tree.
  recruit: The hand shakes {hero} by the hand. It is agony, but it is a deal.
  build: >-
    {hero} knocks up a hive with a porch. They move in before the roof is on.
success: The hand scratches where its head would be, and waves you through.
failure:
  text: You get through at a run, and they keep everything with jam on it.
  meals: -2
leave: You take a wide way round. The hand makes a gesture.
clue:
  hot: Before they go, the bees spell out their grievance. They lived at the dragon's until the whole comb melted.
  cold: Before they go, the bees spell out their grievance. They lived at the dragon's, huddled in a ball, shivering.
favour:
  text: A humming arrow hangs over a gap in the hedge. The bees have found you a short cut.
  days: -1
grudge:
  text: >-
    A humming arrow points left, so you go left. At dusk, in a bog, it turns into a different
    gesture.
  days: 1
rally: A large, humming hand pokes her in the eye.

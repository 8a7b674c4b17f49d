name: toll troll
title: The Toll Troll
author: Eggkeeper contributors
licence: CC BY 4.0
intro: >-
  A troll sits on a bridge with a cash box. The river dried up years ago, and you could walk
  round, but he has made a sign and everything. "Two coins," he says, without much hope.
talk: >-
  "Eleven years," says the troll, "and not one goat. Nobody even says it's a nice bridge."
called: >-
  "Gordon," says the troll. "Nobody has ever asked." He needs a moment.
foe: {name: troll, weapon: cash box}
approaches:
  - idea: pay the toll
    keywords: [pay, bribe, coin, money, tip]
    earns: thanks
    difficulty: easy
    coins: 2
    success: He writes you a receipt. His hand is shaking. It is receipt number one.
  - idea: admire the bridge
    keywords: [admire, praise, compliment, flatter, nice]
    earns: thanks
    success:
      text: He shows you every arch, waives the toll, and presses his lunch on you.
      meals: 2
    failure:
      text: '"Which bit?" says the troll. {hero} points at what turns out to be his mother.'
      then: fight
  - idea: sneak round
    keywords: [sneak, creep, tiptoe, wade, round, around]
    success: You creep over the river bed. He pretends not to see, which is worse.
    failure:
      text: The river bed has a toll too. It has a smaller troll.
      coins: -2
  - idea: bring back the river
    keywords: [river, rain, flood, water]
    earns: thanks
    difficulty: outlandish
    success:
      text: "{hero} kicks one rock, and the river comes home. The troll makes you partners."
      coins: 10
    failure:
      text: "{hero} kicks one rock. It was holding up the bridge."
      then: fight
weak_to: [charm]
proof_against: [force]
ideas:
  charm: >-
    {hero} says that the sign is beautifully lettered. The troll turns pink, in patches.
  recruit: He has never been asked to anything. He will shut early, and bring the cash box.
  steal: >-
    {hero} empties the cash box. It was his own money, put in to encourage people.
success: The troll looks for that in his regulations, cannot find it, and lifts the barrier.
failure:
  text: '"There is a surcharge for that," says the troll, and takes it.'
  coins: -1
leave: You walk round. Behind you, a troll slowly turns his sign to Closed.
clue:
  wet: The troll's ledger has the dragon down as owing for a mop. She drips all the way from home.
  dry: The troll's ledger says the dragon drank the river. There is not a drop where she lives.
favour:
  text: >-
    The troll at the next gorge has had a letter from his cousin. You cross by the members' bridge.
  days: -1
grudge:
  text: >-
    The troll at the next gorge has had a letter from his cousin. The bridge is closed for painting.
  days: 1
rally: The troll puts up a barrier, and charges her two coins to come any closer.

name: giant
title: The Handy Giant
author: Eggkeeper contributors
licence: CC BY 4.0
intro: >-
  A giant lies across the valley with his head under a windmill, sucking his teeth. "Who put this
  in for you?" he says. "Road's shut till I get the part. Could be spring."
talk: >-
  "Could go quicker with a bite to eat," says the giant. "Or small hands. I have dropped my pencil
  down my ear again."
called: >-
  "Big Dave. Of Big Dave and Sons. I am the small one."
foe: {name: giant, weapon: spanner, might: fearsome}
approaches:
  - idea: bring him a snack
    keywords: [snack, feed, food, tea, biscuit]
    earns: thanks
    difficulty: easy
    meals: 2
    success: It turns out that he had the part in the cart all along. He lifts a knee, and you walk under.
  - idea: fetch his pencil
    keywords: [pencil, ear, fetch, retrieve, help]
    earns: thanks
    easy_with: lantern
    success:
      text: "{hero} comes out with the pencil, and is told to keep it."
      gift: pike
    failure:
      text: It is a long way in, and there is a turning that you should not have taken.
      then: dungeon
  - idea: climb over him
    keywords: [climb, over, scale]
    easy_with: rope
    success:
      text: You cross by the waistcoat, and find that a pocket has not been emptied in years.
      coins: 4
    failure:
      text: He is ticklish. You land in the next county, and some of your change in the one after.
      coins: -3
  - idea: get a firm price from him
    keywords: [price, quote, estimate, date, haggle]
    difficulty: outlandish
    success:
      text: He names a price and a date. The miller faints, and later gives you a reward.
      coins: 12
    failure:
      text: There is a call-out charge.
      coins: -6
weak_to: [build]
proof_against: [threaten]
ideas:
  build: >-
    {hero} fixes the windmill with a spoon. "I was about to try that," says the giant, with respect.
  recruit: He can fit your dragon in on the day, some time between eight and six.
  trick: >-
    {hero} shouts that the kettle is on. The valley is clear in a moment.
success: '"Not how I would have done it," says the giant, but he shifts his legs.'
failure:
  text: '"That will have to come out again," says the giant, and adds you to the bill.'
  coins: -2
leave: You follow the diversion, which goes round his boots.
clue:
  built: A page from his job book drifts down. "Dragon. Rehung door, patched ceiling. Did not get paid."
  wild: A page from his job book drifts down. "Dragon. Wanted a shelf put up. No wall to put it on, and never has been."
favour:
  text: >-
    The bridge ahead is down. The giant lies across the gap for you, and does not charge for labour.
  days: -1
grudge:
  text: The road ahead has been dug up, and left. A very large note says "Back soon".
  days: 1
rally: The giant looks in. "Who did your scales?" he says, and she flinches.

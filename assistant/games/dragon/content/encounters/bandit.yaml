name: bandit
title: The Apprentice Bandit
author: Eggkeeper contributors
licence: CC BY 4.0
intro: >-
  A young bandit jumps out, reading from a card. "Your life or your money. No. Other way." In the
  bushes, an older bandit with a clipboard sighs and writes something down.
talk: >-
  "It is my third try at the test," he whispers. "Could you look a bit frightened? Mum is the
  examiner."
called: >-
  "Black Jake, Terror of the North." "Kevin," says the examiner.
foe: {name: bandit, weapon: cudgel, aliases: [robber]}
approaches:
  - idea: act terrified
    keywords: [act, pretend, scream, faint, terrified, frightened, scared, help]
    earns: thanks
    success:
      text: "{hero} faints twice. The boy passes with merit, and slips you your expenses."
      coins: 3
    failure:
      text: '"Collusion," says the examiner. "Now do it properly, Kevin."'
      then: fight
  - idea: hand over a coin
    keywords: [pay, hand, coin, money, surrender]
    earns: thanks
    difficulty: easy
    coins: 1
    success: He thanks you, loses a mark for thanking you, and scrapes a pass.
  - idea: rob him first
    keywords: [rob, steal, mug, threaten, intimidate, pickpocket]
    earns: grudge
    success:
      text: The examiner gives {hero} full marks, the boy's purse and a diploma.
      coins: 4
      gift: diploma
    failure:
      text: The examiner steps in to show how it is done. She is very good.
      coins: -6
  - idea: pose as inspectors
    keywords: [pose, inspector, impersonate, disguise, arrest]
    earns: grudge
    difficulty: outlandish
    success:
      text: You find the bushes below standard, and fine them both.
      coins: 10
    failure:
      text: The real inspector is behind you. Fraud is taken seriously among bandits.
      then: dungeon
weak_to: [threaten]
proof_against: [give]
ideas:
  threaten: >-
    {hero} says boo. He hands over the card, the purse and the cudgel, and loses nine marks.
  recruit: He asks his mother. He may come to the lair, if he wears a vest.
  help: >-
    {hero} takes him through it line by line. He robs a hedge, flawlessly.
success: That is not on his card. He turns it over, and over again, and you stroll past.
failure:
  text: To everyone's surprise, he robs you. His mother has to sit down.
  coins: -3
leave: You keep walking. "Stand and, um," he calls.
clue:
  high: The bandits' handbook says, "Do not rob the dragon. It is uphill all day, and you arrive too puffed to threaten."
  low: The bandits' handbook says, "Do not rob the dragon. You would have to haul all that gold back up."
favour:
  text: A masked rider holds you up. It is Kevin, qualified. He forces his first takings on you.
  coins: 6
grudge:
  text: >-
    A tree lies across the road, felled to a professional standard. Kevin's mother has signed it.
  days: 1
rally: >-
  "Your egg or your life!" shouts Kevin, the right way round.

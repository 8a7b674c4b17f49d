name: mermaid
title: The Mermaid in the Wheelbarrow
author: Eggkeeper contributors
licence: CC BY 4.0
intro: >-
  A mermaid sits in a wheelbarrow at the foot of a hill. "I am seeing the world," she says. "My
  porter has resigned. So far the world is this hill, and I do not think much of it."
talk: >-
  "I want a push, a drink, or some gossip," says the mermaid. "And do not ask me to sing. People
  walk into things."
called: It is a long, wet noise, like a bath emptying. "But inland I go by Brenda."
foe: {name: mermaid, weapon: tail}
approaches:
  - idea: push her up the hill
    keywords: [push, pull, wheel, carry, help, tow]
    earns: thanks
    easy_with: rope
    success:
      text: At the top she sees another hill. "Is it all like this?" she asks, and pays you off.
      coins: 4
    failure:
      text: Near the top, {hero} lets go to wave. She is waiting at the bottom, and she is not pleased.
      then: fight
  - idea: fetch her some water
    keywords: [water, drink, fetch, bucket, splash]
    earns: thanks
    difficulty: easy
    success:
      text: She pours it over her head, and gives you a relative she never liked.
      meals: 2
  - idea: tell her some gossip
    keywords: [gossip, story, rumour, news, joke]
    earns: thanks
    success:
      text: She had no idea about Olaf and the miller's widow. It is worth her second-best fork.
      gift: trident
    failure: She has heard it. Everything gets to the sea in the end.
  - idea: sing a duet
    keywords: [sing, duet, song]
    difficulty: outlandish
    success:
      text: A merchant ship, forty miles inland, runs aground beside you. You help with the salvage.
      coins: 12
    failure:
      text: She takes the high part. You all walk, smiling, into a well.
      then: dungeon
weak_to: [build]
proof_against: [perform]
ideas:
  build: >-
    {hero} fits the barrow with a sail. She takes the hill at nine knots.
  recruit: A dragon is on her list. She will get there if she has to go by drain.
  charm: >-
    {hero} admires her scales. She upgrades the hill to two stars.
success: '"How very inland," says the mermaid, and puts it in her travel diary.'
failure:
  text: She slaps the barrow with her tail, and your bread gets the worst of it.
  meals: -1
leave: '"One star," she calls after you.'
clue:
  wet: Her guidebook lies open at the dragon's lair. It says, "Fully accessible. Leave the wheelbarrow at the door."
  dry: Her guidebook lies open at the dragon's lair. It says, "Avoid. Our last reviewer is now a kipper."
favour:
  text: >-
    The mermaid surfaces in a horse trough. She has given you five stars, and a pearl that she was
    not using.
  coins: 6
grudge:
  text: >-
    The mermaid has reviewed you. The next three inns are suddenly full, and you walk all round the
    county.
  days: 1
rally: The mermaid hits a high note. The dragon walks into a wall.

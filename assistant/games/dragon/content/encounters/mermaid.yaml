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
foe: {name: mermaid, weapon: tail}
approaches:
  - idea: push her up the hill
    keywords: [push, pull, wheel, carry, help, tow]
    easy_with: rope
    success:
      text: At the top she sees another hill. "Is it all like this?" she asks, and pays you off.
      coins: 4
    failure:
      text: Near the top, {hero} lets go to wave. She is waiting at the bottom, and she is not pleased.
      then: fight
  - idea: fetch her some water
    keywords: [water, drink, fetch, bucket, splash]
    difficulty: easy
    success:
      text: She pours it over her head, and gives you a relative she never liked.
      meals: 2
  - idea: tell her some gossip
    keywords: [gossip, story, rumour, news, joke]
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
success: '"How very inland," says the mermaid, and puts it in her travel diary.'
failure:
  text: She slaps the barrow with her tail, and your bread gets the worst of it.
  meals: -1
leave: '"One star," she calls after you.'
clue:
  wet: Her guidebook lies open at the dragon's lair. It says, "Fully accessible. Leave the wheelbarrow at the door."
  dry: Her guidebook lies open at the dragon's lair. It says, "Avoid. Our last reviewer is now a kipper."

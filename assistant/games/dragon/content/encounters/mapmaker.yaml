name: mapmaker
title: The Lost Mapmaker
author: Eggkeeper contributors
licence: CC BY 4.0
intro: >-
  A woman sits in a ditch, wrapped in an enormous map. "Royal Mapmaker," she says. "I am not lost.
  The country is wrong. This ditch, for instance, is a cathedral."
talk: >-
  "I have not eaten since the sea, which was a barn," says the mapmaker. You notice that the
  writing on her map is upside down.
called: >-
  "Dame Philippa North. It has been no help at all."
foe: {name: mapmaker, weapon: compass, might: weak, aliases: [woman, map maker]}
approaches:
  - idea: share our food
    keywords: [share, feed, food, lunch]
    earns: thanks
    difficulty: easy
    meals: 1
    success:
      text: She names a mountain after {hero}, and parts with her measuring line.
      gift: rope
  - idea: turn the map round
    keywords: [turn, flip, rotate, upside, fix, correct]
    earns: thanks
    success:
      text: '"Ah," she says. "That explains the war." She pays you never to mention it.'
      coins: 4
    failure:
      text: Nobody touches the map.
      then: fight
  - idea: follow her directions
    keywords: [follow, directions, trust, guide]
    success:
      text: Her mistakes cancel out exactly, and you come out miles ahead.
      days: -1
    failure:
      text: The charming inn on her map is, on the ground, a hole.
      then: dungeon
  - idea: make the country match the map
    keywords: [match, build, cathedral, landscape]
    difficulty: outlandish
    success:
      text: By evening the ditch has a spire and a congregation. You keep the collection.
      coins: 12
    failure:
      text: You move one hill, and are fined by its owner.
      coins: -4
weak_to: [help]
proof_against: [search]
ideas:
  help: >-
    {hero} gets her out of the ditch. She marks the spot as the end of a successful expedition.
  recruit: She will meet you at the lair. She sets off south, so she probably will.
  trick: >-
    {hero} says that this is the sea. She thanks you, and holds her breath.
success: She marks you on the map as a helpful landmark, and strides off into a hedge.
failure:
  text: She explains why you are wrong, through two mealtimes.
  meals: -2
leave: '"Mind the bishop," she calls, as you step over a toad.'
clue:
  high: A page of her diary says, "Found dragon by mistake. Ears popped. Looked down on an eagle."
  low: A page of her diary says, "Found dragon by mistake. Dropped my pencil a mile off, and it rolled to her door."
favour:
  text: >-
    The mapmaker falls out of a tree. She swears that the left fork is quicker, so you go right, and
    it is.
  days: -1
grudge:
  text: >-
    The mapmaker has been correcting the signposts, with you in mind. You pass the same cow three
    times.
  days: 1
rally: The mapmaker wanders in, and asks the dragon if this is the library.

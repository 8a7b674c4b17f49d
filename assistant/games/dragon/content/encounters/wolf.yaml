name: wolf
title: The Wolf in the Nightgown
author: Eggkeeper contributors
licence: CC BY 4.0
intro: >-
  In a cottage by the road, a wolf sits up in bed in a nightgown. It has been waiting for some
  little girl for three years. It has taken up knitting. It looks at you over its spectacles.
talk: >-
  The wolf tries a quavering "come closer, dear", but it comes out as a growl. It seems to be
  longing for someone to remark on its eyes.
called: >-
  "Granny," says the wolf, in a bass voice. The knitting bag says Rolf.
foe: {name: wolf, weapon: knitting needle, aliases: [grandmother, granny]}
approaches:
  - idea: remark on its big eyes
    keywords: [eyes, ears, teeth, remark, compliment, along, grandmother]
    earns: thanks
    success:
      text: You do the eyes and the ears, and stop there. The wolf is so moved that it gives you its work.
      gift: long scarf
    failure:
      text: "{hero} gets carried away, and mentions the teeth."
      then: fight
  - idea: bring it a basket of food
    keywords: [basket, feed, food, cake, offer]
    earns: thanks
    difficulty: easy
    meals: 1
    success: It was only ever about the basket. The wolf eats with a napkin.
  - idea: raid the larder
    keywords: [raid, steal, search, larder, sneak, loot]
    earns: grudge
    success:
      text: You find three pies, and the real grandmother, who is subletting and wants no fuss.
      meals: 3
    failure:
      text: The larder door is the cellar door, and the cellar goes down a long way.
      then: dungeon
  - idea: teach it to fetch
    keywords: [fetch, teach, train, tame, stick]
    difficulty: outlandish
    success:
      text: It bounds off, nightgown flying, and comes back with a woodcutter's whole kit.
      gift: axe
      coins: 5
    failure:
      text: The wolf takes off its spectacles, and folds them.
      then: fight
weak_to: [perform]
proof_against: [trick]
ideas:
  perform: >-
    {hero} does the little girl, with the voice. Three years it has waited. It forgets its lines,
    and weeps.
  recruit: It casts off, and gets out of bed. It will keep the nightgown.
  help: >-
    {hero} holds the wool. By the second ball, it is telling you about its mother.
success: That is not how the story goes. The wolf drops a stitch, and you let yourselves out.
failure:
  text: The wolf throws back the covers.
  then: fight
leave: You say that you have the wrong cottage. It nods. Everybody does.
clue:
  hot: A postcard on the mat reads, "Visiting the dragon. Have shaved off all my fur, and am still panting."
  cold: A postcard on the mat reads, "Visiting the dragon. My howl froze, and I had to carry it indoors."
favour:
  text: >-
    A figure in a nightgown lopes up. The wolf knows a short cut through these woods. It always has.
  days: -1
grudge:
  text: In the night, something huffs, and puffs. You spend the next day looking for your tent.
  days: 1
rally: >-
  "What big teeth you have," says the wolf, one professional to another.

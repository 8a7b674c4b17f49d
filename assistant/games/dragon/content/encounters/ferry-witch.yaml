name: ferry witch
title: The Ferry Witch
author: Eggkeeper contributors
licence: CC BY 4.0
intro: >-
  A witch runs the ferry here. Several frogs in small hats watch from the bank. "Fare is one
  coin," she says. "Those are the people who asked about a group rate."
talk: >-
  "My back hurts, my cauldron wants scrubbing, and nobody has sung to me since the spring," says
  the witch. The frogs nod urgently.
called: >-
  "Mistress Agnes. The last one to call me Aggie is third from the left."
foe: {name: witch, weapon: hex, might: fearsome}
approaches:
  - idea: pay the fare
    keywords: [pay, fare, coin, money, bribe]
    difficulty: easy
    coins: 1
    success: She poles you over in silence. A frog salutes your good sense.
  - idea: scrub her cauldron
    keywords: [scrub, clean, wash, help, cauldron, row]
    earns: thanks
    difficulty: easy
    success:
      text: It takes hours, and some of it scrubs back. You ride free, and keep what was at the bottom.
      gift: mirror
  - idea: sing for our passage
    keywords: [sing, song, serenade, play, music]
    earns: thanks
    easy_with: fiddle
    success:
      text: The frogs come in on the chorus. The witch dabs her eye, and hands round buns.
      meals: 2
    failure: "{hero} crosses the river as a frog. It wears off, mostly."
  - idea: free the frogs
    keywords: [free, kiss, rescue, frog]
    earns: grudge
    difficulty: outlandish
    success:
      text: One kiss, and there stand nine wet accountants. They have a collection for you.
      coins: 9
    failure:
      text: That one was always a frog. He is also her husband.
      then: fight
weak_to: [help]
proof_against: [magic]
ideas:
  help: >-
    {hero} does something to her back that goes crack. She stands a foot taller, and delighted.
  recruit: >-
    "I could do with a day out," says the witch. She will bring the frogs.
  steal: >-
    {hero} lifts the fare box. Every frog looks carefully the other way.
success: '"Well, that was new," says the witch, and takes you over for the novelty.'
failure:
  text: She lets you swim. Your lunch goes on downstream without you.
  meals: -2
leave: You find a ford a mile upstream, and a great many footprints of the same opinion.
clue:
  wet: The frogs are saving up to move to the dragon's place. They hear it is paradise.
  dry: One frog has been to the dragon's place. He came back as thin and crisp as a leaf.
favour:
  text: >-
    The next river has no bridge. A frog in a hat is waiting, with the witch's compliments and a
    boat.
  days: -1
grudge:
  text: A small cloud arrives from the witch. You spend the day as frogs, and get nowhere.
  days: 1
rally: The witch mutters. For a moment the dragon wears a small hat.

name: bard
title: The Bard
author: Eggkeeper contributors
licence: CC BY 4.0
intro: >-
  A bard falls into step with you. He has been to the dragon's lair, and has made a ballad of it.
  It has four hundred verses. Verse one concerns his birth.
talk: >-
  "Requests? No. Tips? Yes. Rivals?" He narrows his eyes. "I should like to hear them try."
called: >-
  "Florian the Unabridged. It is all in verses two to thirty."
foe: {name: bard, weapon: lute, might: weak, aliases: [singer]}
approaches:
  - idea: listen to the whole thing
    keywords: [listen, endure, applaud, clap, hear]
    earns: thanks
    success:
      text: Nobody has ever reached the end. He has not written it. In shame, he gives you his spare.
      gift: fiddle
    failure:
      text: "{hero} snores in verse ninety. He starts again, and you eat through your rations."
      meals: -3
  - idea: pay him to stop
    keywords: [pay, tip, bribe, coin, money]
    difficulty: easy
    coins: 1
    success: This, it turns out, is how he makes his living.
  - idea: sing a better song
    keywords: [sing, song, duel, challenge, play, music]
    easy_with: fiddle
    success:
      text: Yours has two verses and a rude chorus. A crowd gathers, and pays.
      coins: 4
    failure:
      text: He knows that song. It is about his sister.
      then: fight
  - idea: teach him to be brief
    keywords: [teach, edit, shorten, brief, cut]
    difficulty: outlandish
    success:
      text: '"Went. Dragon. Left." It is a sensation, and you get royalties.'
      coins: 10
    failure:
      text: You flee his reply through the first door that you see. It locks behind you.
      then: dungeon
weak_to: [charm]
proof_against: [perform]
ideas:
  charm: >-
    {hero} calls verse one a triumph. He has to go and lie down.
  recruit: He has always wanted an ending. He will see you at the lair, from behind a rock.
  magic: >-
    {hero} casts silence. He carries on, and it is his best work.
success: He stops dead, and hurries off to put that in a new verse.
failure:
  text: He works it into the ballad, and charges you for the mention.
  coins: -1
leave: You walk faster. So does he, until about verse sixty.
clue:
  hot: One line sticks in your head. "And in her hall I doffed my shirt, and fried an egg upon the dirt."
  cold: One line sticks in your head. "And in her hall I licked my flute, and there it stuck, and I was mute."
favour:
  text: At the next inn they are singing about you. The bard has made you taller. Supper is free.
  meals: 3
  coins: 3
grudge:
  text: >-
    The bard got to the next village first. The song about you is short, and catchy, and they shut
    the gate.
  days: 1
rally: The bard starts verse one. She visibly loses the will to fight.

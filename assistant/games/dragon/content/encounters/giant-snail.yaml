name: giant snail
title: The Giant Snail
author: Eggkeeper contributors
licence: CC BY 4.0
intro: >-
  A snail the size of a cottage is wedged in the only pass. It is charging you. At its present
  speed it will arrive on Thursday, and it looks furious.
talk: >-
  The snail begins a word. After ten minutes you think it may be "lettuce".
called: It begins to tell you. By teatime you have "Ger".
foe: {name: snail, weapon: slow headbutt, might: weak}
approaches:
  - idea: lure it with food
    keywords: [lure, feed, food, lettuce, bait, tempt]
    earns: thanks
    difficulty: easy
    meals: 1
    success: It turns aside for your salad with a screech of slime.
  - idea: climb over the shell
    keywords: [climb, jump, vault, over, scale]
    easy_with: rope
    success:
      text: At the top you find the camp of an earlier expedition, and their lamp.
      gift: lantern
    failure:
      text: "{hero} slides down the front, and will be shiny for some time."
      then: stay
  - idea: dig under it
    keywords: [dig, tunnel, under, burrow]
    easy_with: shovel
    success: You come up behind it. Next week it will be astonished.
    failure:
      text: You dig down, and down, and then through somebody's ceiling.
      then: dungeon
  - idea: ride it north
    keywords: [ride, tame, saddle, mount, race]
    difficulty: outlandish
    success:
      text: Downhill, on its own slime, it is the fastest thing alive. You win a village derby by accident.
      coins: 8
    failure:
      text: You ride it all day, eat your rations, and get off where you got on.
      days: 1
      meals: -3
weak_to: [sneak]
proof_against: [force]
ideas:
  sneak: >-
    {hero} strolls round the side. On Friday it will look to see where you went.
  recruit: It sets off for the lair at once. It may just make it.
  threaten: It retreats into its shell, a rout that takes most of the afternoon.
success: The snail draws in its horns to think about that, and you squeeze by.
failure:
  text: You get by in the end, but the slime gets into the sandwiches.
  meals: -1
leave: You wait for it to go by. It is a chance to catch up on your mending.
clue:
  wet: The shell bears her claw marks. It lived at her place for years, and never once had to make its own slime.
  dry: The shell bears her claw marks. It fled her place before it shrivelled like a raisin.
favour:
  text: You come on a long, shining slide down the mountain. The snail has laid it for you.
  days: -1
grudge:
  text: The snail is wedged in the next pass too. Nobody knows how. It looks grimly satisfied.
  days: 1
rally: The snail arrives, at a full charge. She trips over it.

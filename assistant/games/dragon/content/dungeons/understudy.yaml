name: understudy
title: The Understudy
author: Eggkeeper contributors
licence: CC BY 4.0

opening: >
  You wake on a stage. "The sphinx is off sick," whispers a very small sphinx.
  "Three riddles, and you may go."
ending: The curtain rises on the open road. Behind you, she is still taking bows.
rescue: The little sphinx cannot bear it. She calls an interval, and you do not come back from it.

rooms:
  theatre:
    text: An empty theatre, with the curtain down.

things:
  sphinx:
    also: [understudy]
    in: theatre
    text: She is the size of a spaniel, and has her lines written on one paw. The questions only.
  curtain:
    in: theatre
    text: Painted stone. It is a safety curtain.

moves:
  - say: [applaud the sphinx, clap, cheer, praise the sphinx]
    text: She blushes to the wingtips, but rules are rules.
  - say: attack the sphinx
    text: She does a death scene for ten minutes, then gets up and waits for your answer.

riddles:
  first riddle:
    question: >
      "I copy all you do, and never get it wrong. At noon I hide beneath you, and by evening
      I am taller. In the dark I desert you. What am I?"
    answers: [a shadow, a silhouette, my own shadow, your own shadow, shade]
    text: '"It''s very like being an understudy," she sighs.'
    wrong: '"I''m meant to eat you now," she says. "Have another go."'
  second riddle:
    needs: {first riddle: solved}
    question: >
      "I have cities with no people, forests with no trees, and rivers that would be ruined
      by rain. What am I?"
    answers: [a map, an atlas, a chart, a globe, a paper map, a road map, a world map]
    text: '"And nobody can ever fold me up again. I added that bit."'
    wrong: She checks her paw, and shakes her head.
  last riddle:
    needs: {second riddle: solved}
    question: >
      "Wherever you go, we follow in single file. You make us in pairs and never look after us,
      and the tide takes us all. What are we?"
    answers: [footprints, footsteps, tracks, prints, steps, boot prints, footprints in the sand]
    then: {party: outside}
    text: '"I got through it!" she squeaks.'
    wrong: '"Ooh, no. But I loved the delivery."'

hints:
  - text: You each have one with you, so long as there is light.
    until: {first riddle: solved}
  - text: Stand with the sun behind you, and look at the ground.
    until: {first riddle: solved}
  - text: The rivers are made of ink.
    until: {second riddle: solved}
  - text: Pirates mark one with a cross.
    until: {second riddle: solved}
  - You leave more of them on a beach than on a road.
  - Walk through fresh snow, and then look behind you.

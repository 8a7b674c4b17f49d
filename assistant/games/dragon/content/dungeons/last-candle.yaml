name: last candle
title: The Last Candle
author: Eggkeeper contributors
licence: CC BY 4.0

opening: >
  You wake at a ghost's birthday party. "Beat me at candles and you can go," she says.
  "Nobody has yet. That's why it's so well attended."
ending: In the dark, a door creaks open. "Best of three?" calls the ghost. You keep walking.
rescue: You sing Happy Birthday, all three hundred verses. She begs you to leave.

rooms:
  parlour:
    text: >
      You and the ghost take turns to blow out one, two or three candles. Whoever blows out
      the last one wins. You go first.
    status: 'Candles burning: {candles}.'

things:
  candles:
    also: [flames]
    in: parlour
    holds: 10
    starts: 10
    text: 'Candles burning: {candles}. She is older than that, but it is a small cake.'
  ghost:
    in: parlour
    text: '"One, two or three, dear. I do love it when there are four left and it''s your go."'
  cake:
    in: parlour
    text: It died at about the same time that she did.
  turn: {states: [yours, hers]}

moves:
  - say: [blow out one candle, take one candle, put out one candle, just one candle]
    then: {candles: minus 1, turn: hers}
    otherwise: There are not that many.
    obvious: yes
  - say: [blow out two candles, take two candles, put out two candles, two candles]
    then: {candles: minus 2, turn: hers}
    otherwise: There are not that many.
    obvious: yes
  - say: [blow out three candles, take three candles, put out three candles, three candles]
    then: {candles: minus 3, turn: hers}
    otherwise: There are not that many.
    obvious: yes
  - say: [blow out the rest, take the rest]
    needs: {candles: [1, 2, 3]}
    then: {candles: 0, turn: hers}
    otherwise: '"One, two or three, dear." Candles burning: {candles}.'
  - say: [blow out four candles, blow out five candles, blow out ten candles]
    text: Or you would, but she puts her hand through your mouth. "One, two or three, dear."

events:
  - when: {turn: hers, candles: 0}
    text: That was the last. You win!
    then: {party: outside, turn: yours}
  - when: {turn: hers, candles: [1, 2, 3]}
    text: The ghost blows out the rest. "I win! Again!" They all flicker back to life.
    then: {candles: 10, turn: yours}
  - when: {turn: hers, candles: [4, 8]}
    text: The ghost frowns, and blows out one.
    then: {candles: minus 1, turn: yours}
  - when: {turn: hers, candles: [5, 9]}
    text: The ghost beams, and blows out one.
    then: {candles: minus 1, turn: yours}
  - when: {turn: hers, candles: 6}
    text: The ghost hums, and blows out two.
    then: {candles: minus 2, turn: yours}
  - when: {turn: hers, candles: 7}
    text: The ghost blows out three, which is good going with no lungs.
    then: {candles: minus 3, turn: yours}

hints:
  - Work backwards. How many candles would you hate to see, on your turn?
  - Whoever faces four candles loses. So leave her four. How can you be sure of that?
  - Leave her eight, and then four.

name: mountain clock
title: The Mountain's Clock
author: Eggkeeper contributors
licence: CC BY 4.0
mountain: yes

opening: >
  The cave has no way in or out. It has a clock. The mountain throws up whatever it has
  swallowed at noon, and the clock has stopped.
ending: The clock strikes noon. The mountain hiccups, there is a flash, and the cave is gone.
rescue: Even a stopped clock is right in the end. After a very long morning, there is a flash.

rooms:
  clock cave:
    text: >
      A gold wheel, a silver wheel and an iron wheel must all show noon. Each turns from dawn
      to noon to dusk and round again, and drags one other wheel with it.
    status: Gold, {gold wheel}. Silver, {silver wheel}. Iron, {iron wheel}.
  clock case:
    text: Inside the clock sits a stone cuckoo, who will not strike until you have done some arithmetic.

things:
  gold wheel:
    also: [golden wheel, gold dial]
    in: clock cave
    states: [dawn, noon, dusk]
    text: The gold wheel shows {gold wheel}. It drags the silver one.
  silver wheel:
    also: [silver dial]
    in: clock cave
    states: [dawn, noon, dusk]
    starts: noon
    text: The silver wheel shows {silver wheel}. It drags the iron one.
  iron wheel:
    also: [iron dial]
    in: clock cave
    states: [dawn, noon, dusk]
    starts: noon
    text: The iron wheel shows {iron wheel}. It drags the gold one.
  clock:
    also: [gears, wheels]
    in: clock cave
    text: >
      Gold drags silver, silver drags iron, and iron drags gold. They only turn forwards.
      Gold shows {gold wheel}, silver {silver wheel} and iron {iron wheel}.
  cuckoo:
    also: [bird]
    in: clock case
    text: '"Whole years only," says the cuckoo. "And twins count as the same age."'

moves:
  - say: [turn the gold wheel, move the gold wheel, push the gold wheel]
    in: clock cave
    then: {gold wheel: next, silver wheel: next}
    obvious: yes
  - say: [turn the silver wheel, move the silver wheel, push the silver wheel]
    in: clock cave
    then: {silver wheel: next, iron wheel: next}
    obvious: yes
  - say: [turn the iron wheel, move the iron wheel, push the iron wheel]
    in: clock cave
    then: {iron wheel: next, gold wheel: next}
    obvious: yes

events:
  - when: {gold wheel: noon, silver wheel: noon, iron wheel: noon}
    text: Three noons! A little door opens, and you are scooped inside.
    then: {party: clock case}

riddles:
  ages:
    in: clock case
    question: >
      "The dragon has three daughters. Their ages multiply to thirty-six. If I told you what they
      add up to, you still could not be sure of them. But one is older than both the others.
      How old is she?"
    answers:
      - nine
      - nine years
      - nine years old
      - she is nine
      - the eldest is nine
      - the oldest is nine
      - the eldest daughter is nine
      - the oldest daughter is nine
      - the oldest one is nine
      - two, two and nine
      - nine, two and two
    then: {party: outside}
    text: '"And the twins are two. It''s a terrible age."'
    wrong: '"Cuckoo," says the cuckoo, and it seems to be an opinion.'

hints:
  - text: The order of the turns makes no difference, and three turns of one wheel change nothing.
    until: {party: clock case}
  - text: Say "start the puzzle over". From there, silver and iron must each move three steps, and gold four.
    until: {party: clock case}
  - text: From the start, turn one wheel once and the other two twice. The once is the wheel that leaves gold alone.
    until: {party: clock case}
  - List the sets of three ages that multiply to thirty-six, and add each one up.
  - Only two sets have the same sum, which is thirteen. One of them is one, six and six.
  - The other set has twins of two, and a big sister.

name: pool
title: A pool of d6 that reads the highest
about: Give ratings, as in "my prowl is two". Then say "roll prowl", or "roll prowl with an extra die".
licence: MIT

stats:
  command:
  consort:
  finesse:
  hunt:
  prowl:
  skirmish:
  study:
  survey:
  sway:
  tinker:
  wreck:
  attune:

counters:
  stress: {start: 0, most: 9, full: "It is too much, and leaves a lasting mark"}

checks:
  action:
    roll: rating d6kh1
    at zero: 2d6kl1
    outcomes:
      - {top faces: 2, rating: 1, say: A critical success}
      - {total: 6, say: Full success}
      - {total: 4, say: "Partial success: you do it, at a cost"}
      - {say: "Failure: things get worse"}
  resist:
    also: [resistance]
    roll: rating d6kh1
    at zero: 2d6kl1
    outcomes:
      - {top faces: 2, rating: 1, say: Clear one stress}
      - {total: 6, say: It costs no stress}
      - {total: 5, say: It costs one stress}
      - {total: 4, say: It costs two stress}
      - {total: 3, say: It costs three stress}
      - {total: 2, say: It costs four stress}
      - {say: It costs five stress}

initiative: {roll: d6}

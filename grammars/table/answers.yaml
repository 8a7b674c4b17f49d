language: en
title: "Answering Keeper"
intents:
  "yes":
    data:
      - sentences: ["yes|yeah|yep|sure|correct|that's right|do it|go ahead|confirm|yes do it"]
        metadata:
          answers: yes-no
          example: "yes"
          about: Agrees to Keeper's question.
  "no":
    data:
      - sentences: ["no|nope|no way|don't|not yet|that's wrong"]
        metadata:
          answers: yes-no
          example: "no"
          about: Declines it.
  choose:
    data:
      - sentences: ["[the] {option}", "the {option} one", "(it's|i choose|we choose|i pick) [the] {option}"]
        metadata:
          answers: choice
  cancel:
    data:
      - sentences: ["never mind|cancel|forget it|nevermind"]
        metadata:
          example: never mind
          about: Drops Keeper's question.
  report_dice:
    data:
      - sentences:
          - "[<rolled>] <faces>"
          - "[<rolled>] <coloured> [[and] <coloured> [[and] <coloured> [[and] <coloured>]]]"
          - "[the] <colour> was <face> [and] [the] <colour> was <face>"
          - "[<rolled>] <on_colour> [[and] <on_colour>]"
          - "[<rolled>|[a] total [of|is]] {total:die} [total|in total]"
          - "[<rolled>] <alike> [[and] <alike> [[and] <alike>]]"
          - "snake {eyes:die}"
        metadata:
          answers: dice
          example: light five two, dark four
          about: Gives your real dice. In a fight, the total is enough.
expansion_rules:
  rolled: "(i got|i rolled|it's|that's|it was|that was) [a|an]"
  colour: "(light|dark)"
  face: "[and] [a] {face:die}"
  few: "{face:die} [<face> [<face> [<face>]]]"
  faces: >-
    {face:die} [<face> [<face> [<face> [<face> [<face> [<face> [<face> [<face> [<face> [<face>
    [<face> [<face>]]]]]]]]]]]]
  alike: "(([a] pair of|double|triple|all|two|three|four|five) {plural:die}|(double|triple|a) {face:die})"
  coloured: "[a|the|all] <colour> [is|are|were] ([a] <few>|[two|three|both] {plural:die}|double {face:die})"
  on_colour: "[a] {face:die} [<face> [<face>]] on [the] <colour>"
lists:
  face: {range: {from: 1, to: 6}}
  total: {range: {from: 7, to: 99}}
  plural: {values: [ones, twos, threes, fours, fives, sixes]}
  eyes: {values: [eyes]}

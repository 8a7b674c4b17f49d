language: en
title: "Dice and corrections"
intents:
  roll_dice:
    data:
      - sentences: ["(roll|{player} rolls) <simple_dice> [<roller>]"]
        slots: {count: 1}
        metadata:
          again: true
          example: roll two d six plus one
          about: Rolls any dice, in words or in notation, apart from the game.
      - sentences: ["<simple_dice>"]
        slots: {count: 1}
        metadata: {typed: true}
      - sentences: ["roll (a die|{count} dice)"]
        slots: {count: 1, sides: 6}
      - sentences: ["(roll|{player} rolls) {spoken_dice:dice} [<roller>]"]
        metadata: {example: roll a d twenty plus a d four against fifteen}
      - sentences:
          - "((roll|throw|toss) [<us>]|(i|{player}) (roll|rolls)) {typed_dice:dice} [<for_player>] [<roller>]"
          - "[r] {notation:dice}"
        metadata: {typed: true, example: roll 4d6kh3}
      - sentences: ["(flip|toss) a coin"]
        slots: {count: 1, sides: 2}
      - sentences: ["pick a number (from|between) one (to|and) {sides}"]
        slots: {count: 1}
        metadata: {typed: true}
  dice_odds:
    data:
      - sentences: ["<odds_of> {spoken_throw:dice}"]
        metadata:
          asks: true
          example: what are the odds of two d six against eight
          about: Gives the exact chances of any dice.
      - sentences: ["<odds_of> {typed_dice:dice}"]
        metadata: {asks: true, typed: true}
  report_dice:
    data:
      - sentences: ["[<rolled>] <any_face> [[and] <any_face> [[and] <any_face> [[and] <any_face>]]]"]
        metadata: {answers: dice, typed: true}
        expansion_rules: {any_face: "({large_face:die}|{fate_face:die})"}
  use_dice:
    data:
      - sentences:
          - "[<i>|{player}|{who}] [will] (use|uses|roll|rolls) {whose_dice:roller} dice"
          - "(use|roll) {whose_dice:roller} dice for ({player}|[the] {who})"
        metadata:
          example: I use my own dice
          about: Switches between real dice and Keeper's.
      - sentences: ["[you] roll for (me|{player}|[the] {who}) [from now on]"]
        slots: {roller: keeper}
        metadata:
          example: you roll for me
      - sentences: ["no more (real|physical) dice"]
        slots: {roller: keeper, who: everyone}
  correct:
    data:
      - sentences:
          - "[no] (that|it) was {player}"
          - "no i (said|meant) {player}"
        metadata:
          example: no, that was Bram
          about: Mends the last action, or one of its dice.
      - sentences:
          - "[no] the {colour} [die|one] was [a] {face}|no the {colour} [die|one] is [a] {face}"
          - "[no] the {nth:index} [{colour}] [die|one] (was|is) [a] {face}"
          - "[no] the [{colour}] {face:was} (was|should be) [a] {face}"
          - "[no] (change|make) the [{colour}] {face:was} [to|into] [a] {face}"
        metadata:
          example: the dark was a three
      - sentences:
          - "(no|correction) [(it|that|the total) was|i (said|rolled|got|meant)] (<few>|{total:die})"
          - "(no|correction) [it was|i (said|rolled|got|meant)] <coloured> [[and] <coloured>]"
          - "(i (said|meant)|(the|my|her|his|their) total was) ({face:die}|{total:die})"
          - "make that ({to_ten:die}|{total:die}|a {face:die})"
          - "[no] (that|it) was (a|an) ({face}|{total:die})"
        metadata: {example: "no, it was sixteen"}
expansion_rules:
  odds_of: "[<whats>] [the|<my>] (odds|chance|chances) (of|on|for|with)"
  simple_dice: "[{count}|a] (d {sides}|{percentile:sides}) [plus {modifier}|{penalty:modifier}]"
  # What the recogniser listens for. The dice reader decides what the words mean.
  handful: "[{count:_}|a] ([exploding] d <usual>|percentile dice|fate dice)"
  usual: "(four|six|eight|ten|twelve|twenty|one hundred)"
  which_faces: "(ones|sixes|tens|ones and twos|{to_ten:_} or (more|less))"
  dice_rule: >-
    ((keep|drop|take) [the] (highest|lowest) [two|three|four]|exploding [on <which_faces>]
    |(reroll|rerolling) <which_faces> [once]|(count|counting) (<which_faces>|successes at {to_ten:_}))
  edge_words: "with (advantage|disadvantage)"
  further: "(plus|minus) ({modifier:_}|[{to_ten:_}|a] d <usual>)"
  aim_words: "(against {mark:_}|needing {mark:_} or (more|less)|for a critical)"
  throw: >-
    (<handful> [<dice_rule>|<edge_words>] [<further> [<further>]]
    [<edge_words>|times {to_ten:_}|doubled|halved] [<aim_words>])
  dice_word: "([{count:_}|a] d [{sides:_}]|df|percentile|sided|(fate|fudge) (dice|die)|{count:_} dice)"
lists:
  count: {range: {from: 1, to: 20}}
  sides: {range: {from: 2, to: 100}}
  modifier: {range: {from: 0, to: 20}}
  penalty: {range: {from: -20, to: -1}}
  mark: {range: {from: 1, to: 40}}
  fate_face: {values: [plus, minus, blank]}
  to_ten: {range: {from: 2, to: 10}}
  percentile: {values: [{in: "percentile [dice]|d percent", out: 100}]}
  spoken_throw: {values: ["<throw>"]}
  spoken_dice: {values: ["<throw> [and <handful> [(plus|minus) {modifier:_}]|twice|six times]"]}
  typed_dice: {values: ["[{text:_}] <dice_word> [{text:_}]"]}
  notation: {values: ["[{count:_}] (d {sides:_}|df) [{text:_}]"]}
  who:
    values:
      - {in: "everyone|everybody|we|we all|us|all of us", out: everyone}
      - {in: "foes|monsters|enemies|dragon", out: foes}
  colour: {values: [light, dark]}
  nth:
    values:
      - {in: first, out: 1}
      - {in: second, out: 2}
      - {in: third, out: 3}
      - {in: fourth, out: 4}
      - {in: fifth, out: 5}
      - {in: sixth, out: 6}

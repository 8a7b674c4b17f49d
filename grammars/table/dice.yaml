language: en
title: "Dice and corrections"
intents:
  roll_dice:
    data:
      - sentences: ["roll <notation> [<keep>] [<check>]"]
        slots: {count: 1}
        metadata:
          again: true
          example: roll two d six plus one
          about: Rolls any dice, apart from the game. Also "d20 with advantage", "4d6 drop lowest", "against 15".
          cues:
            - "[roll] [{count}|{some:count}|a|an] [of] (d|dee) {sides} [s]"
            - "[roll] [{count}|{some:count}|a|an] [of] d {many_sides:sides}"
            - "[roll] [{count}|{some:count}|a|an] [of] {sides} (sided|side|sider|siders) [die|dice]"
            - "[roll] [{count}|a] (die|dice) with {sides} (sides|faces)"
            - "{percentile:sides}"
            - "roll a {usual:sides} <end>"
          fills: &dice_fills
            - "(plus|add|adding|bonus of|modifier of|modifier) [a] {modifier}"
            - "(with|and|at) [a] {modifier} (bonus|modifier)"
            - "{penalty:modifier}"
            - "penalty of {owed:modifier}|{owed:modifier} (penalty|off)"
            - "{keep}"
            - "(against|versus|vs|dc|difficulty|target|beat|needing|need a|needs a) [a|an|of|dc|number] {mark:target}"
            - "{critical}"
      - sentences: ["roll (a die|{count} dice) [<keep>] [<check>]"]
        slots: {count: 1, sides: 6}
        metadata:
          cues: ["(roll|throw|toss) [me|us] (a|{count}|{some:count}) [of] [regular|normal|plain] (die|dice)", "{count} (regular|normal|plain) (die|dice)"]
          fills: *dice_fills
      - sentences: ["(flip|toss) a coin"]
        slots: {count: 1, sides: 2}
      - sentences: ["pick a number (from|between) one (to|and) {sides}"]
        slots: {count: 1}
        metadata: {typed: true}
  use_dice:
    data:
      - sentences:
          - "[<i>|{player}|{who}] [will] (use|uses|roll|rolls) {whose_dice:roller} dice"
          - "(use|roll) {whose_dice:roller} dice for ({player}|[the] {who})"
        metadata:
          example: I use my own dice
          about: Switches between real dice and Keeper's.
          cues:
            - "(use|using|roll|rolling|throw|brought|prefer|want|wants|switch to|back to|have|has|got) [some] {whose_dice:roller} (dice|die)"
            - "(roll|rolling) [the dice|dice|for] {who_rolls:roller}"
          hints: ["{whose_dice:roller} dice"]
          fills: &whose ["<any_player>", "{who}"]
      - sentences: ["[you] roll for (me|{player}|[the] {who}) [from now on]"]
        slots: {roller: keeper}
        metadata:
          example: you roll for me
          cues:
            - "you [can] (roll <end>|roll for|roll the dice|do the rolling|handle the dice|do the dice)|(automatic|auto) (dice|rolls|rolling)"
            - "(stop using|done with|put away) (real|my own|my|physical) dice"
            - "[you] roll ([the dice] for (me|us|{player}|{who})|the dice) (from now on|automatically)"
          fills: *whose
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
          cues:
            - "(that|it|that one|that roll|that attack) (was|should be|should have been) [actually|really|meant|supposed to be] [for] <any_player>"
            - "i (said|meant) [for] {player}"
      - sentences:
          - "[no] the {colour} [die|one] was [a] {face}|no the {colour} [die|one] is [a] {face}"
          - "[no] the {nth:index} [{colour}] [die|one] (was|is) [a] {face}"
          - "[no] the [{colour}] {face:was} (was|should be) [a] {face}"
          - "[no] (change|make) the [{colour}] {face:was} [to|into] [a] {face}"
        metadata:
          example: the dark was a three
          cues:
            - "(the|that|my) {colour} [die|one] (was|should be|should have been|is actually|is really) [actually|really] [a] {face}"
            - "(the|that|my) [{colour}] {face:was} (was|should be|should have been|is actually|is really) [actually|really] [a] {face}"
            - "(change|make|fix|correct|set) (the|that|my) ({colour}|{nth:index} [{colour}]) [die] [to|into] [a] {face}"
          fills: []
      - sentences:
          - "(no|correction) [(it|that|the total) was|i (said|rolled|got|meant)] (<few>|{total:die})"
          - "(no|correction) [it was|i (said|rolled|got|meant)] <coloured> [[and] <coloured>]"
          - "(i (said|meant)|(the|my|her|his|their) total was|make that) ({face:die}|{total:die})"
          - "(that|it) was (a|an) ({face}|{total:die})"
        metadata: {example: "no, it was sixteen"}
expansion_rules:
  notation: "[{count}|a] (d {sides}|{percentile:sides}) [plus {modifier}|{penalty:modifier}]"
  keep: "[with|and] {keep}"
  check: "(against {mark:target}|(for|needing) a {critical})"
lists:
  count: {range: {from: 1, to: 20}}
  sides: {range: {from: 2, to: 100}}
  modifier: {range: {from: 0, to: 20}}
  penalty: {range: {from: -20, to: -1}}
  owed: {range: {from: 1, to: 20, multiplier: -1}}
  mark: {range: {from: 1, to: 40}}
  some: {values: [{in: "[a] (couple|pair)", out: 2}, {in: "[a] single", out: 1}, {in: "a dozen", out: 12}, {in: "half a dozen", out: 6}]}
  percentile: {values: [{in: "percentile [dice]|d percent", out: 100}]}
  many_sides:
    values:
      - {in: fours, out: 4}
      - {in: sixes, out: 6}
      - {in: eights, out: 8}
      - {in: tens, out: 10}
      - {in: twelves, out: 12}
      - {in: twenties, out: 20}
  usual: {values: [{in: eight, out: 8}, {in: ten, out: 10}, {in: twelve, out: 12}, {in: twenty, out: 20}]}
  keep:
    values:
      - {in: "advantage|(keep|take) [the] (highest|higher|best|better)", out: advantage}
      - {in: "disadvantage|(keep|take) [the] (lowest|lower|worst|worse)", out: disadvantage}
      - {in: "(drop|dropping) [the] lowest", out: drop_lowest}
      - {in: "(drop|dropping) [the] highest", out: drop_highest}
  critical: {values: [{in: critical|crit, out: true}]}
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

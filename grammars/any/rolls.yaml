language: en
title: "The books: checks, named rolls and tables"

expansion_rules:
  rolls: "([i] roll|({player}|[the] {figure:foe}) rolls|{the_party:who} (roll|rolls))"
  makes: "([i] make|({player}|[the] {figure:foe}) makes)"
  trial: >-
    ([plus|for|a|an] {stat} [{check}]|[to|for|a|an] {check} [(with|plus) {stat}])
  terms: >-
    [<bonus>] [with {edge}|with {to_ten:rating} dice] [<bonus>]
    [against [difficulty|d c] {modifier:target}|against [difficulty|d c] {mark:target}]
  bonus: "([with [a]] (plus {modifier:bonus}|{penalty:bonus})|with {extra:bonus})"
  any_terms: >-
    ([<bonus>];[[with|at] {edge}];[(against|versus|vs|at) [a] [dc|ac|difficulty] {fortune:target}|dc {fortune:target}];
    [<for_player>])
  the_table: "[the] ({table}|{text:table}) table"

lists:
  far_face: {values: [zero, one hundred]}
  edge: {values: [advantage, disadvantage]}
  extra: {values: [{in: "(an|one) extra die", out: 1}, {in: two extra dice, out: 2}]}
  roll: {live: true, values: [longsword]}
  table: {live: true, values: [weather]}
  weapon_name: {values: [longsword, dagger, initiative]} # few, lest they capture other names

intents:
  roll_check:
    data:
      - sentences:
          - "<rolls> <trial> <terms> [<roller>]"
          - "<makes> (a|an) {stat} {check} <terms>"
        metadata:
          again: true
          about: Makes the system's check, as in "Mira rolls stealth with advantage" or "roll plus cool".
      - sentences: ["(<rolls>|<makes>) <trial> [roll] <any_terms> [<roller>]"]
        metadata: {typed: true}

  check_odds:
    data:
      - sentences: ["<odds_of> [{player}'s|{player} rolling] (<trial>|{roll}) <terms>"]
        metadata: {asks: true, about: Gives the exact chances of a check or a named roll.}

  save_roll:
    data:
      - sentences: ["save [{player}'s|my] ({weapon_name:roll}|{text:roll}) as {spoken_dice:dice} [<for_player>]"]
        metadata:
          example: save longsword as d twenty plus five
          about: Names a roll, which "roll longsword" then makes. "Mira's longsword" is one hero's own.
      - sentences: ["(save|{player} saves) [{player}'s|my] {text:roll} as {text:dice} [<for_player>]"]
        metadata: {typed: true}

  roll_saved:
    data:
      - sentences: ["([i] roll [{player}'s|my]|{player} rolls) {roll} <terms> [<roller>]"]
        metadata: {again: true, about: Makes a named roll.}
      - sentences: ["([i] roll [{player}'s|my]|{player} rolls) {roll} <any_terms> [<roller>]"]
        metadata: {typed: true}

  report_dice:
    data:
      - sentences:
          - "[<rolled>] {count:die} [and] {count:die} [[and] {count:die}]"
          - "{fate_face:die} [{fate_face:die} [{fate_face:die} [{fate_face:die}]]]"
          - "[<rolled>] ((plus|minus) {face:die}|{far_face:die})"
        metadata: {answers: dice}

  roll_table:
    data:
      - sentences: ["roll on the {table} [table]"]
        metadata:
          again: true
          example: roll on the weather table
          about: Draws from a random table.
      - sentences: ["roll [on] <the_table>", "roll on {table}"]
        metadata: {typed: true}

  add_to_table:
    data:
      - sentences:
          - "(make|create) a [new|random] table (called|named) {text:table} [(with|of) {text}]"
          - "(make|create) (a|an) {text:table} table [(with|of) {text}]"
        slots: {anew: true}
        metadata:
          example: make a table called loot with a ring or a map or a key
          about: Makes a random table. "Add a coin to the loot table" extends it.
      - sentences: ["add {text} to <the_table>"]
      - sentences: ["add {text} to {table}"]
        metadata: {typed: true}

  strike_out:
    data:
      - sentences: ["(remove|delete) the {table} table", "(remove|delete|forget) [{player}'s|my|the] {roll} [roll]"]

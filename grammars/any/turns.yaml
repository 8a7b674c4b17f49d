language: en
title: "The books: foes and turn order"

expansion_rules:
  the_order: "(initiative|the (order|turn order|fight|initiative order))"
  sized: "with {tally:amount} {counter} [each]"

intents:
  add_foes:
    data:
      - sentences:
          - "add {count} ({monsters:foe}|{kinds:foe}) [<sized>]"
          - "add (a|an|one|another|the) ({monster:foe}|{figure:foe}) [<sized>]"
          - "add ({count}|a|an) [more] {text:foe} <sized>"
        metadata:
          example: add two goblins with seven hit points
          about: Adds foes of any kind, as goblin one and goblin two. They join an order that is running.
      - sentences:
          - "add {tally:count} [more] {text:foe} [with {fortune:amount} <what> [each]]"
          - "add (a|an|another) {text:foe} [to <the_order>]"
          - "add [a|an|the] [foe|enemy] [called] {text:foe} with {fortune:amount} {counter}"
          - "add ({tally:count}|a|an) {text:foe} {fortune:amount} {counter} [each]"
          - "add {tally:count} [more] {text:foe} to <the_order>"
          - "add [a|an] (foe|enemy) [called] {text:foe}"
        metadata: {typed: true}

  roll_initiative:
    data:
      - sentences:
          - "[everyone] roll [for] initiative"
          - "({player}|<a_foe>) (rolls|roll) [for] initiative [plus {modifier:bonus}|{penalty:bonus}]"
          - "({player}|<a_foe>) joins (initiative|the [turn] order)"
        metadata:
          example: roll initiative
          about: Puts everyone in order. Name one to bring in a latecomer.
      - sentences:
          - "(({player}|<a_foe>) (has|have)|i have) initiative {mark:amount}"
          - "<ones> initiative is {mark:amount}"
          - "(i|{player}) (rolled|got) [a|an] {mark:amount} (for|on) initiative"
        metadata: {example: Mira has initiative seventeen}
      - sentences: ["({player}|<a_foe>) (go|goes|act|acts) (on|at) [initiative] {tally:amount}"]
        metadata: {typed: true}

  next_turn:
    data:
      - sentences: ["next turn", "end [my|the] turn"]
        metadata:
          again: true
          example: next turn
          about: Calls the next in order, and ends conditions that have run out.
      - sentences: ["(next|new) round"]
        slots: {whole: true}

  strike_out:
    data:
      - sentences:
          - "remove [the] ({figure:foe}|{kinds:foe}) [from <the_order>]"
          - "[the] ({figure:foe} (is dead|dies|flees)|{kinds:foe} (are dead|flee))"
          - "remove {player} from <the_order>"
          - "({player}|[the] {figure:foe}) leaves <the_order>"
        metadata:
          example: Bram leaves the order
          about: Takes a hero out of the order. "Remove" also takes off a foe, counter, clock, roll or table.
      - sentences: ["kill [the] ({figure:foe}|{kinds:foe})"]
        metadata: {typed: true}

  end_order:
    data:
      - sentences: ["end (initiative|combat|the (turn order|combat|fight))"]
        metadata: {example: end combat, about: Clears the order and the foes.}

language: en
title: "The books: clocks and timers"

expansion_rules:
  the_clock: "([the] {clock} [clock]|the clock)"
  clock_name: "({usual_clock:clock}|{text:clock})"
  segments: "(segment|step|part)"
  how_long: >-
    ({sixty:minutes} (minute|minutes) [[and] {sixty:seconds} seconds]|{sixty:seconds} (second|seconds)
    |{to_ten:hours} (hour|hours)|{an_hour:hours}|{a_while:minutes})

lists:
  sixty: {range: {from: 1, to: 90}}
  an_hour: {values: [{in: (an|one) hour, out: 1}]}
  a_while: {values: [{in: a minute, out: 1}, {in: half an hour, out: 30}]}
  clock: {live: true, values: [alarm]}
  usual_clock: {values: [alarm, escape, ritual, suspicion]} # few, lest they capture other names
  so_often:
    values:
      - {in: "once|[by] one [segment]", out: 1}
      - {in: twice, out: 2}

intents:
  start_clock:
    data:
      - sentences:
          - "(start|make|add) (a|an) [{to_ten:segments} <segments>] clock [(called|named|for) <clock_name>]"
          - "(start|make|add) a clock (called|named|for) <clock_name> with {to_ten:segments} segments"
        metadata:
          example: start a six segment clock called alarm
          about: Starts a clock.
      - sentences:
          - "(start|make|add|create) (a|an) [new] {tally:segments} [<segments>] clock [called|named|for] {text:clock}"
          - "(start|make|add|create) a clock (called|named|for) {text:clock} with {tally:segments} segments"
          - "new clock [called|named|for] {text:clock} [with] {tally:segments} segments"
        metadata: {typed: true}

  tick_clock:
    data:
      - sentences: ["(tick|advance) <the_clock> [{so_often:amount}|[by] {to_ten:amount} [times|segments]]"]
        metadata:
          again: true
          example: tick alarm twice
          about: Fills segments. "Wind alarm back one" and "reset alarm" empty them.
      - sentences: ["(wind|tick|turn) <the_clock> back [{so_often:amount}|[by] {to_ten:amount}]"]
        slots: {change: lose}
      - sentences: ["set <the_clock> to {modifier:amount}", "reset <the_clock>"]
        slots: {change: set, amount: 0}
      - sentences:
          - "tick {text:clock} [{so_often:amount}|[by] {tally:amount} [times|segments]]"
          - "add ({tally:amount}|a) [tick|ticks|segment|segments] to <the_clock>"
        metadata: {typed: true}
      - sentences: ["fill <the_clock>"]
        slots: {change: fill}
        metadata: {typed: true}

  set_timer:
    data:
      - sentences:
          - "(set|start) a timer for <how_long> [(called|for) {text}]"
          - "(set|start) a <how_long> timer [(called|for) {text}]"
        metadata:
          example: set a timer for five minutes
          about: Tells you when the time is up.

  read_books:
    data:
      - sentences: ["(how is|how's|where is|check) [the] {clock} [clock]"]
        metadata: {asks: true}
      - sentences: ["how (long|much time) is left [on the timer]"]
        slots: {book: timers}
        metadata: {asks: true}

  strike_out:
    data:
      - sentences: ["(remove|delete) [the] {clock} [clock]"]
      - sentences: ["(cancel|stop|remove) the timer"]
        slots: {book: timers}

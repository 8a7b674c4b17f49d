language: en
title: Notes

expansion_rules:
  recite: "(read [us|me] [back|out]|reread|tell (us|me)|give (us|me)|show [us|me]|list|check|repeat)"

lists:
  entry:
    values:
      - {in: clue, out: clues}
      - {in: note, out: notes}
  entries:
    values: [clues, notes]
  entry_number:
    range: {from: 1, to: 100}
  house_rule: {values: ["[new] house rule {text:_}"]}

intents:
  read_entries:
    data:
      - sentences:
          - "[<recite>] [the|our|my] {entries:book} [again|so far]"
          - "what (are|were) (the|our|my) {entries:book}"
          - "what {entries:book} (do we have|have we got)"
          - "[<recite>|what (is|was)] {entry:book} [number] {entry_number:index}"
        metadata:
          example: read the notes
          about: Reads the clues or the notes, or one of them, as in "read note two".
          asks: true
      - sentences: ["{entry:book} [number] {entry_number:index} (again|please)"]
        metadata: {asks: true, typed: true}

  add_entry:
    data:
      - sentences:
          - "(add|make|take|write|record) a [new] {entry:book} [[that] {text}]"
          - "new {entry:book} [{text}]"
        metadata:
          example: make a note the duke owes us a horse
          about: Keeps a clue or a note.
      - sentences:
          - "(note [down]|write down|remember) that {text}"
          - "(note|write down) {text}"
        slots: {book: notes}
      - sentences: ["{house_rule:text}"]
        slots: {book: notes, ruling: true}
        metadata: {typed: true}
      - sentences:
          - "clue {text}"
          - "(your|the next) clue is [that] {text}"
          - "(here is|here's) (a|another|your) clue {text}"
        slots: {book: clues}
        metadata: {typed: true}

  remove_entry:
    data:
      - sentences:
          - "(remove|delete|erase|forget|strike out|cross out) {entry:book} [number] {entry_number:index}"
          - "(remove|delete|erase|forget|strike out|cross out) the last {entry:book}"
        metadata:
          example: remove note two
          about: Strikes out a clue or a note.

  recall:
    data:
      - sentences:
          - "what do (we|i|you) (know|remember) about {text:topic}"
          - "(remind <us>|what did we (note|learn|hear)) about {text:topic}"
          - "[find|read|any] [the|our] notes (about|on) {text:topic}"
        metadata:
          example: what do we know about the duke
          about: Finds the notes and clues on a subject.
          asks: true

  last_time:
    data:
      - sentences:
          - "what happened last (time|session|week)"
          - "[give <us> a] recap"
          - "where did we leave off"
        metadata:
          example: what happened last time
          about: Gives a short recap.
          asks: true

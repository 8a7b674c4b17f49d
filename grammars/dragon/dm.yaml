language: en
title: "The Dragon's Egg: sheets and notes"

expansion_rules:
  whose_sheet: "(({player}'s|my|the) [character] sheet|the sheet (of|for) {player})"

lists:
  entry:
    values:
      - {in: clue, out: clues}
      - {in: note, out: notes}
  entries:
    values: [clues, notes]
  entry_number:
    range: {from: 1, to: 100}
  supply:
    values:
      - {in: "(coin|coins|gold [piece|pieces|coins]|money)", out: coins}
      - {in: "(meal|meals|ration|rations|food)", out: meals}
  amount:
    range: {from: 0, to: 999}

intents:
  read_entries:
    data:
      - sentences:
          - "[<recite>] [the|our|my] {entries:book} [again|so far]"
          - "what (are|were) (the|our|my) {entries:book}"
          - "what {entries:book} (do we have|have we got)"
          - "[<recite>|what (is|was)] {entry:book} [number] {entry_number:index}"
        metadata:
          example: read the clues
          about: Reads the clues or the notes, or one of them, as in "read clue two".
          asks: true
          cues:
            - "(read|what) [the|our] {entries:book}"
          hints:
            - "{entries:book}"
      - sentences: ["{entry:book} [number] {entry_number:index} (again|please)"]
        metadata: {asks: true, typed: true}
      - sentences:
          - "what do we know [so far|about (the|her) lair]"
        slots: {book: clues}
        metadata: {asks: true}

  add_entry:
    data:
      - sentences:
          - "(add|make|take|write|record) a [new] {entry:book} [[that] {text}]"
          - "new {entry:book} [{text}]"
        metadata:
          example: add a clue she fears geese
          about: Keeps a clue or a note.
      - sentences:
          - "(note [down]|write down|remember) that {text}"
          - "(note|write down) {text}"
        slots: {book: notes}
      - sentences:
          - "clue {text}"
          - "(your|the next) clue is [that] {text}"
          - "(here is|here's) (a|another|your) clue {text}"
        slots: {book: clues}
        metadata: {typed: true, unless: ["(a|one|any|another|little|small|no) clue"]}

  hint:
    data:
      - sentences: ["clue (please|(me|us) in)"]  # no clue to write down
        metadata: {typed: true}

  remove_entry:
    data:
      - sentences:
          - "(remove|delete|erase|forget|strike out|cross out) {entry:book} [number] {entry_number:index}"
          - "(remove|delete|erase|forget|strike out|cross out) the last {entry:book}"
        metadata:
          example: remove note two
          about: Strikes out a clue or a note.

  read_sheet:
    data:
      - sentences:
          - "[<recite>|what's on|what is on] <whose_sheet>"
          - "what (is {player}|am i) carrying"
          - "how (much (money|food|gold)|many (coins|meals)) (does {player}|do i) have"
        metadata:
          example: read Mira's sheet
          about: Reads a hero's coins, meals, gear and whatever else is written there.
          asks: true
          hints:
            - "sheet"
      - sentences:
          - "[<recite>] (our|the|all [the]|everyone's) [character] sheets"
          - "how (much (money|food|gold)|many (coins|meals)) (do we have|have we got)"
        slots: {who: everyone}
        metadata:
          asks: true
          cues:
            - "how much (money|food|gold)"

  inventory:
    data:
      - sentences:
          - "(what's|what is|what do i have|what have i got) in (my|our|{player}'s) (bag|bags|pack|backpack|pockets)"
        metadata:
          asks: true
          cues:
            - "(what's|what is|what|check|look) [in] (my|our|{player}'s) (bag|bags|pack|backpack|pockets|inventory|gear|equipment)"

  write_sheet:
    data:
      - sentences:
          - "(write|put|note) on <whose_sheet> [{text}]"
          - "add to <whose_sheet> [{text}]"
          - "(write|put|note) {text} on <whose_sheet>"
          - "add {text} to <whose_sheet>"
        metadata:
          example: write on Mira's sheet hit points twelve
          about: Adds any line to a sheet. One that ends in a number replaces its like.

  erase_sheet:
    data:
      - sentences:
          - "(remove|erase|delete|take|cross) {text} (from|off) <whose_sheet>"
          - "{player} loses (the|a|an|his|her|their) {text}"
          - "take (the|a|an) {text} [away] from {player}"
        metadata:
          example: remove the rope from Mira's sheet
          about: Takes off a piece of gear, or a line.

  give_item:
    data:
      - sentences:
          - "give {player} (a|an|the|some) {text}"
          - "{player} (gains|finds|buys|receives) (a|an|the|some) {text}"
        metadata:
          example: give Bram a crossbow
          about: Adds a piece of gear. Robbers take it if it is a large weapon.

  change_supply:
    data:
      - sentences:
          - "(give|pay) {player} {amount} {supply}"
          - "give {amount} {supply} to {player}"
          - "{player} (gets|gains|finds|earns|receives) {amount} {supply}"
        slots: {step: 1}
        metadata:
          example: give Mira ten coins
          about: Adds coins or meals. "Mira loses two meals" and "Mira has ten coins" work too.
      - sentences:
          - "{player} (loses|spends|pays|eats) {amount} {supply}"
          - "take {amount} {supply} from {player}"
        slots: {step: -1}
      - sentences:
          - "{player} [now] has {amount} {supply}"
          - "set {player}'s {supply} to {amount}"

  roll_dice:
    data:
      - sentences: ["roll <notation> [{knack:_}] (check|save|saving throw) [<keep>] [<check>]"]
        slots: {count: 1}
        metadata: {typed: true}

language: en

expansion_rules:
  game_master: "(dm|gm|d m|dungeon master|game master)"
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
  dungeon:
    wildcard: true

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

  suggest_encounter:
    data:
      - sentences:
          - "(suggest|give (me|us)|i need|roll) (an|another|a random) encounter"
          - "random encounter"
        metadata:
          example: suggest an encounter
          about: Offers a human DM an encounter, with a size for its foe.
          cues:
            - "(suggest|idea for) [an|another] encounter"
          hints:
            - "encounter"

  start_dungeon:
    data:
      - sentences:
          - "(start|begin|play|run) (a|any|a random|another|the) dungeon"
          - "(throw|put|lock) (us|them|the party) (in|into) (a|the) dungeon"
          - "(start|begin|play|run) [the] dungeon [called] {dungeon}"
          - "(start|begin|play|run) the {dungeon} dungeon"
        metadata:
          example: start a dungeon
          about: Begins a dungeon, or a named one, as in "start the dungeon night shift".
      - sentences:
          - "(start|begin|play|run) (a|the) (mountain dungeon|dungeon under the mountain)"
        slots: {mountain: true}

  list_dungeons:
    data:
      - sentences:
          - "(list|name) [all] [the] dungeons"
          - "(what|which) dungeons (are there|do you (have|know))"
        metadata:
          example: list the dungeons
          about: Names every dungeon, your own among them.
          asks: true

  set_rule:
    data:
      - sentences:
          - "(we have|use|play with) (a human|our own) <game_master>"
          - "(i am|i'm|i'll be|i will be) the <game_master>"
        slots: {rule: dm, value: human}
        metadata:
          example: we have a human game master
          about: Keeper leaves the story to your DM, and keeps the books.
      - sentences:
          - "(you are|you're|you be|be) (the|our) <game_master>"
        slots: {rule: dm, value: keeper}

  start_fight:
    data:
      - sentences:
          - "(the|a|an) {foe} (attacks|ambushes) [us|them|the party]"

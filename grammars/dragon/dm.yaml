language: en
title: "The Dragon's Egg: sheets, notes and a human DM"

expansion_rules:
  game_master: "(dm|gm|d m|dungeon master|game master)"
  whose_sheet: "(({player}'s|my|the) [character] sheet|the sheet (of|for) {player})"
  is_dm: "(is|will be|is going to be|can be|wants to be) (the|our) <game_master> [now|tonight]"
  am_dm: "(i am|i'm|i'll be|i will be|(i want|i'd like|i would like|i'm going) to be|(let me|can i) be) (the|our) <game_master>"
  no_hero: "([and] not a (player|hero)|[and] (isn't|is not|not) playing|only)"
  the_foe: "([the] {foe:target}|the {creature:target})"
  any_foe: "(<the_foe>|the {stranger:target})"
  harm: "(damage|[point|points] of damage|die|dice|wound|wounds|hit point|hit points|hp)"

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
          - "<am_dm>"
          - "{player:dm} <is_dm>"
        slots: {rule: dm, value: human}
        metadata:
          example: we have a human game master
          about: Keeper leaves the story to your DM, and keeps the books.
          cues:
            - "<am_dm>"
            - "({player:dm}|{stranger:dm}) <is_dm>"
            - "(make|let) ({player:dm}|me) [be] (the|our) <game_master>"
            - "({player:dm}|i) (will|wants to|want to) (<game_master>|run the game)"
            - "human <game_master>"
      - sentences: ["({player:dm} <is_dm>|<am_dm>) <no_hero>"]
        slots: {rule: dm, value: human, heroless: true}
      - sentences:
          - "(you are|you're|you be|(i|we) want you to be|keeper is) (the|our) <game_master> [again]"
        slots: {rule: dm, value: keeper}
        metadata:
          cues:
            - "(<start>|you|you to) be (the|our) <game_master>"

  read_rules:
    data:
      - sentences: ["(who is|who's) (the|our) <game_master>"]
        slots: {rule: dm}
        metadata: {asks: true, typed: true}

  party_status:
    data:
      - sentences: ["is the (fight|combat|battle) over [yet]"]
        metadata: {asks: true, typed: true}

  roll_dice:
    data:
      - sentences: ["roll <notation> [{knack:_}] (check|save|saving throw) [<keep>] [<check>]"]
        slots: {count: 1}
        metadata: {typed: true}

  end_fight:
    data:
      - sentences:
          - "(end|stop|call off) (the|this) (fight|combat|battle)"
          - "the (fight|combat|battle) (is over|ends)"
        metadata:
          example: end the fight
          about: Calls a fight off. After "the goblins run away", the party has won it.
          cues:
            - "(end|stop|call off|cancel|break off) [the|this] (fight|fighting|combat|battle)"
            - "(fight|combat|battle) (is over|ends)"
      - sentences:
          - "<the_foe> (run away|runs away|flee|flees|surrender|surrenders)"
        slots: {beaten: true}
        metadata:
          cues:
            - "(<any_foe>|they|he|she) [all] ((run|runs|fly|flies) (away|off)|flee|flees|retreat|retreats|surrender|surrenders|(give|gives) up|(is|are) (dead|beaten|defeated))"
          fills: []

  change_dice:
    data:
      - sentences:
          - "({player}|<the_foe>|i) (take|takes|lose|loses) {amount} <harm>"
          - "({player}|<the_foe>|i) (take|takes|lose|loses) a (die|wound)"
        slots: {step: -1}
        metadata:
          example: Mira takes two damage
          about: Takes dice from a hero or the foe, one a point. "Mira heals two" gives them back.
          cues:
            - "({player}|<any_foe>) (take|takes|took|suffers|lose|loses) {amount} <harm>"
            - "[deal|do] {amount} damage to ({player}|<any_foe>)"
          fills: []
      - sentences:
          - "({player}|<the_foe>) (heal|heals|regain|regains|recovers) {amount} [<harm>]"
          - "{player} gets (a die|{amount} (die|dice)) back"
        slots: {step: 1}

  start_fight:
    data:
      - sentences:
          - "(the|a|an) {foe} (attacks|ambushes) [us|them|the party]"

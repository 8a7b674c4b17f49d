language: en
title: "The Dragon's Egg: sheets"
include: [any/notes]

expansion_rules:
  whose_sheet: "(({player}'s|my|the) [character] sheet|the sheet (of|for) {player})"

lists:
  supply:
    values:
      - {in: "(coin|coins|gold [piece|pieces|coins]|money)", out: coins}
      - {in: "(meal|meals|ration|rations|food)", out: meals}
  price:
    range: {from: 1, to: 99}
  amount:
    range: {from: 0, to: 999}

intents:
  read_entries:
    data:
      - sentences: ["what do we know [so far|about (the|her) lair]"]
        slots: {book: clues}
        metadata: {asks: true}

  hint:
    data:
      - sentences: ["clue (please|(me|us) in)"]  # no clue to write down
        metadata: {typed: true}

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
      - sentences:
          - "[<recite>] (our|the|all [the]|everyone's) [character] sheets"
          - "how (much (money|food|gold)|many (coins|meals)) (do we have|have we got)"
        slots: {who: everyone}
        metadata:
          asks: true

  inventory:
    data:
      - sentences:
          - "(what's|what is|what do i have|what have i got) in (my|our|{player}'s) (bag|bags|pack|backpack|pockets)"
        metadata:
          asks: true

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
          - "{player} buys (a|an|the|some) {text} for {price:amount} (coin|coins|gold)"
          - "{player:giver} (gives|hands) {player} (a|an|the|his|her|their) {text}"
          - "{player:giver} (gives|hands) (a|an|the|his|her|their) {text} to {player}"
        metadata:
          ranked: true
          example: give Bram a crossbow
          about: Adds a piece of gear. "Bram buys a rope for one coin" and "Mira gives Bram her lantern" work too.

  change_supply:
    data:
      - sentences:
          - "(give|pay) {player} {amount} {supply}"
          - "give {amount} {supply} to {player}"
          - "({player}|{whole_party:who}) (get|gets|gains|finds|earns|receives) {amount} {supply}"
        slots: {step: 1}
        metadata:
          example: give Mira ten coins
          about: Adds coins or meals. "Mira loses two meals" and "Mira has ten coins" work too.
      - sentences:
          - "({player}|{whole_party:who}) (loses|spends|pays|eats) {amount} {supply}"
          - "take {amount} {supply} from {player}"
        slots: {step: -1}
      - sentences:
          - "{player} [now] has {amount} {supply}"
          - "set {player}'s {supply} to {amount}"

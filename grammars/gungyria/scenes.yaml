language: en
title: "Egg of Gungyria: scenes"
intents:
  roll_skill:
    data:
      - sentences: ["([i] roll|{player} rolls) {skill} [against {skill:against}]"]
        metadata:
          bare: true
          example: roll smart against social
          about: Rolls a skill. The threat resists with the same one unless you name another.
      - sentences:
          - "[[<i>] (roll|use|try)|{player} [rolls|uses|tries]] {skill} [(against|versus) {skill:against}] [<for_player>] [<roller>]"
          - "[i] roll [<roller>]|{player} rolls"
        metadata:
          example: Mira rolls strong
      - sentences: ["{hero} (rolls|uses|tries) {skill} [against {skill:against}]"]
  correct:
    data:
      - sentences:
          - "([no] i (said|meant)|no [(it|that) was]|make that) {skill} [against {skill:against}]"
          - "(no [it was]|[no] i (said|meant)) against {skill:against}"
        metadata:
          example: no, I said strong
  egg_status:
    data:
      - sentences: [egg status]
        metadata: {bare: true, asks: true, example: egg status, about: Says how many hits the egg has taken.}
      - sentences: ["(how's|how is|check) the egg [doing]", "how many hits [are left]", "(did we win|have we won)"]
        metadata:
          asks: true
  odds:
    data:
      - sentences: ["[<whats>] [the|<my>] (odds|chances) (for|of|with|on|if i roll) {skill} [against {skill:against}]"]
        metadata:
          asks: true
          example: what are the odds for strong
  pick_scene:
    data:
      - sentences: ["[start|play] {player}'s scene [next]", "{player} goes (next|first)", "[it's] {player}'s turn"]
        metadata:
          example: Bram goes next
          about: Picks whose scene comes next.
  skip_scene:
    data:
      - sentences: ["skip (this|the|my|{player}'s) scene"]
        metadata: {example: skip this scene, about: Leaves a scene unplayed.}
  go_to_ending:
    data:
      - sentences: ["(go|skip) to the (ending|end|epilogue|epilogues)", "give us the ending", "[let's] finish the (game|story)"]
        metadata:
          example: go to the ending
          about: Goes straight to the epilogues.
  next:
    data:
      - sentences: ["skip (the|my|this) (epilogue|epilogues)"]
  set_hits:
    data:
      - sentences: ["set [the] [egg|egg's] hits to {hits}", "(set the egg to|the egg has) {hits} (hit|hits)"]
        metadata:
          example: set the hits to three
          about: Overrules the count.
word_classes:
  objects: strong smart social strength charisma intelligence brains muscle force charm
lists:
  skill: {values: [strong, smart, social]}
  hits: {range: {from: 0, to: 30}}

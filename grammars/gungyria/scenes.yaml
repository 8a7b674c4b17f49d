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
          cues:
            - "<skill> <end>"
            - "(i'll|i will|to|gonna) {deed:skill}"
            - "(roll|use|try) my (best|top|worst) skill"
            - "give <skill> a (go|shot|try|whirl)|take (my|our) chances (with|on) <skill>|see how <skill> (goes|does)"
            - "<start> <skill> (sounds|is what|is the|for|and|seems|should)"
            - "(roll|use|try|test|check|choose|pick|attempt|rely on|lean on|count as|calls for) [a|my|his|her|their|some|on|for|with] <skill>"
            - "(make|do|give me|go with|go for|go|call it|call that|with|time for|get|take|need|want) [it] [a|my|his|her|their|some] <skill> <end>"
            - "<skill> ((is|would be) my (pick|choice|best)|is the (way|one)|my way|through|all the way|for the win)"
            - "[a|the] <skill> (next <end>|route|way|one|roll|check|test|attempt|it is [roll]|this time|approach|option|skill|instead <end>|time)"
            - "(that's|that is|which is|left is|choice is|it's|this is|now|so|sounds like|that'll be|that would be|definitely|obviously|probably|(has|have|got) to be|gotta be) [a] <skill> <end>"
            - "[roll|use] <skill> (<against>|on|into|at) <the_threats> {any_skill:against}"
            - "<start> {skill} <end>"
            - "{skill} (then|please) <end>"
          hints: ["<skill>", "roll [it|the dice]"]
          unless:
            - "(a|an|the|is|are|was|were|he's|she's|they're|you're|looks|seems|feels|very|really|too|pretty|quite|how|stay) [so|really] {skill}"
            - "(that's so|that is so|{player}'s (the|so|very|really)) {skill}"
            - "(i|i'm|i'll|we|we're|we'll) (resist|resisting|defend|defending|counter|countering|answer|answering)"
          fills: &roll_fills
            - "<against> <the_threats> {any_skill:against}"
            - "((resist|defend|oppose|counter|answer) with|(threat|it|they|he|she) [is] (using|uses|goes)) <the_threats> {any_skill:against}"
            - "<rival> [is] (uses|using|has|got|goes|going with|picks|(resists|defends) with) <the_threats> {any_skill:against}"
            - "{any_skill:against} for the threat|the (threat is|threat's) {any_skill:against}"
            - "<skill>"
            - "{deed:skill}"
            - "<any_player>"
            - "<any_roller>"
      - sentences: ["{hero} (rolls|uses|tries) {skill} [against {skill:against}]"]
  correct:
    data:
      - sentences:
          - "([no] i (said|meant)|no [(it|that) was]|make that) {skill} [against {skill:against}]"
          - "(no [it was]|[no] i (said|meant)) against {skill:against}"
        metadata:
          example: no, I said strong
          cues: ["(i (said|meant)|(that|it) (was|should have been|should be) [meant to be|supposed to be]|change (that|it) to) [to] [roll|use] <skill> [roll] <end>", "i (said|meant) [to] [roll|use] <skill>"]
          fills: *roll_fills
  egg_status:
    data:
      - sentences: [egg status]
        metadata: {bare: true, asks: true, example: egg status, about: Says how many hits the egg has taken.}
      - sentences: ["(how's|how is|check) the egg [doing]", "how many hits [are left]", "(did we win|have we won)"]
        metadata:
          asks: true
          cues:
            - "(how|how's|what|what's|is|has|did|does|check|status|state|condition|update|about|inspect|look at|report) [is|on|of] (the|our) [poor|little|precious] (egg|shell|eggshell|cargo)"
            - "(egg|egg's|shell) (status|state|health|condition|check|report|update|damage|hits|count|hit points|hp|doing|holding|looking|okay|intact|safe|cracked|taken|take)"
            - "how (many|much) [more] (hits|cracks|damage)|(hits|cracks) (left|remaining|so far|taken|until|before|to go)|(hit|damage) (count|report|total|tally)"
            - "how (close|far|near|long) [is it|are we] (to|from|until|before) [it] (cracking|breaking|cracks|breaks)"
            - "(is|has|did) it [been] (cracked|crack|broken|break|intact|damaged|still in one piece)|how (cracked|damaged|broken)|what's the damage|any cracks"
          hints: ["egg|shell|hits|damage|cracks"]
  odds:
    data:
      - sentences: ["[<whats>] [the|<my>] (odds|chances) (for|of|with|on|if i roll) {skill} [against {skill:against}]"]
        metadata:
          asks: true
          example: what are the odds for strong
          cues: ["(would|will|is) <skill> (work|succeed|safe|risky|better|any good|a good)", "should i (roll|use|try|go with) <skill>"]
          fills: ["<against> <the_threats> {any_skill:against}", "<skill>"]
  pick_scene:
    data:
      - sentences: ["[start|play] {player}'s scene [next]", "{player} goes (next|first)", "[it's] {player}'s turn"]
        metadata:
          example: Bram goes next
          about: Picks whose scene comes next.
          cues: ["(start|play|do|begin|run|to) {player}'s scene", "(next scene|scene) (for|is|with|goes to) {player}", "let {player} go"]
  skip_scene:
    data:
      - sentences: ["skip (this|the|my|{player}'s) scene"]
        metadata: {example: skip this scene, about: Leaves a scene unplayed., cues: ["(skip|abandon|drop) [this|the|my|{player}'s] scene"]}
  go_to_ending:
    data:
      - sentences: ["(go|skip) to the (ending|end|epilogue|epilogues)", "give us the ending", "[let's] finish the (game|story)"]
        metadata:
          example: go to the ending
          about: Goes straight to the epilogues.
          cues: ["(go|skip|jump|cut|straight|move|get) to the (ending|end|epilogue|finale)|(start|begin|do) the (epilogue|ending)|end the (game|story)"]
  next:
    data:
      - sentences: ["skip (the|my|this) (epilogue|epilogues)"]
  set_hits:
    data:
      - sentences: ["set [the] [egg|egg's] hits to {hits}", "(set the egg to|the egg has) {hits} (hit|hits)"]
        metadata:
          example: set the hits to three
          about: Overrules the count.
          cues: ["(set|put|change|reset|make) [the] (egg|hits|damage) [to|at] {hits} [hits]", "egg should (have|be at|be on) {hits} [hits]"]
expansion_rules:
  skill: "{any_skill:skill}"
  against: "(against|versus|vs|v|opposed by|resisted by|to beat|to counter)"
  rival: "(he|she|it|they|he's|she's|it's|they're|(<start>|and|but) the [{threat:_}|{stranger:_}|threat|threat's])"
  the_threats: "[its|their|his|her|the threat's|the|{player:_}|{threat:_}]"
word_classes:
  objects: strong smart social strength charisma intelligence brains muscle force charm
lists:
  skill: {values: [strong, smart, social]}
  any_skill:
    values:
      - {in: "strong|strength|str|brawn|muscle|muscles|brute force|force|athletics|physical|[raw] power|might <end>", out: strong}
      - {in: "smart|[book] smarts|intelligence|int|intellect|brains|brain|wits|wit|clever|cleverness|cunning|logic|knowledge|wisdom|mental", out: smart}
      - {in: "social|charisma|cha|charm|persuasion|diplomacy|people skills|silver tongue|socially", out: social}
  deed:
    values:
      - {in: "overpower|punch|wrestle|muscle through|strong arm", out: strong}
      - {in: "outsmart|outwit|outthink|think my way|figure it out", out: smart}
      - {in: "sweet talk|persuade|negotiate|talk my way|convince", out: social}
  hits: {range: {from: 0, to: 30}}

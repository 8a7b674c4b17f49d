language: en
title: "The Dragon's Egg: exploring"

expansion_rules:
  doer: "(<we>|<i>|{player})"
  tries: "(try|tries|attempt|attempts|(am|are|is) (going to try|trying)|want to try)"
  map_place: "({lair}|{landmark:lair})"

word_classes:
  loose_slots: idea kind item deed target

lists:
  knack:
    values: [stealth, perception, athletics, acrobatics, persuasion, deception, intimidation,
      insight, investigation, arcana, survival, medicine, performance, lockpicking, luck, strength,
      dexterity, constitution, intelligence, wisdom, charisma]
  kit:
    values: [knight, wizard, barbarian, minstrel, miner, scholar, rogue, cook]
  topic:
    values:
      - {in: "the (dragon|lair)", out: dragon}
      - {in: the egg, out: egg}
      - {in: "(the|our) (tab|bill)", out: tab}
      - {in: "the (road|north|way)", out: road}
  ruling:
    values: [easy, risky, outlandish]

intents:
  attempt:
    data:
      - sentences:
          - "[<doer>] <tries> (to|and) ({idea}|{text:idea})"
          - "(we're|i'm) (going to try|trying) (to|and) ({idea}|{text:idea})"
          - "[<doer>] <tries> to {text:idea} [and] (call it|make it|that's) {ruling:difficulty}"
          - "[<doer>] {idea}"
        metadata:
          example: we try to juggle the sheep
          about: Tries any idea. It is easy, risky or outlandish, and never refused.
          ranked: true
      - sentences:
          - "(<doer> (roll|rolls)|roll) to {text}"
          - "{player} (make|makes|roll|rolls) (a|an) {text} (check|save|saving throw|test)"
        slots: {check: true}
        metadata:
          example: Mira makes a stealth check
          about: Rolls for a skill. In a fight, it takes nobody's turn.
          ranked: true
      - sentences:
          - "[<doer>] (make|makes|roll|rolls|do|does|give me|needs) [a|an] {text} (check|save|saving throw) [for {player}]"
          - "{player} (make|makes) (a|an) {text} roll"
          - "{player} (roll|rolls) [for] {knack:text}"
          - "[<doer>] roll [for] {knack:text} [for {player}]"
          - "[a|an] {knack:text} (check|roll|save) [for {player}]"
        slots: {check: true}
        metadata: {typed: true}
      - sentences:
          - "[{player}] (make|makes|roll|rolls) (a|an) {ruling:difficulty} (roll|deed|check)"
          - "(a|an) {ruling:difficulty} (roll|deed|check) for {player}"
        metadata:
          example: Mira makes a risky roll
          about: Rolls for a deed at the difficulty that the table names.
      - sentences:
          - "[(that'll|that will) be really (difficult|hard)] [{player}] you need a (crit|critical)"
          - "{player} needs a (crit|critical)"
        slots: {difficulty: outlandish}

  choose_kit:
    data:
      - sentences:
          - "(choose|pick|change) (my|our|your|{player}'s) (kit|gear)"
          - "(i am|i'm|i'll be|{player} is) (a|the) {kit}"
        metadata:
          example: I am a wizard
          about: Picks a hero's starting kit. "Choose my kit" lists them.
      - sentences: ["(my|{player}'s) kit is {text:item}"]
        metadata: {example: my kit is a whip and a hat, about: Makes up a kit of your own.}

  read_ties:
    data:
      - sentences:
          - "how do we stand"
          - "who are our (friends|enemies)"
          - "how many days (are left|do we have [left|to spare])"
          - "(what|how much) do we owe [olaf]"
        metadata:
          asks: true
          example: how do we stand
          about: Tells your friends, enemies, days to spare and debt.

  keep_egg:
    data:
      - sentences: ["[<we>] [want to] (keep the egg [and rule the world]|rule the world)"]
        metadata: {example: we rule the world, about: "Tries it, before you sell the egg."}

  next:
    data:
      - sentences:
          - "[<we>] (walk on|set out|set off|sleep on it|go to bed|sell the egg|settle up [with olaf])"
          - "[<we>] walk (past|away|round|around)"

  correct:
    data:
      - sentences:
          - "[no] (make|call) (that|it) {ruling:difficulty}"
          - "[no] that (should be|should have been|was|is) {ruling:difficulty}"
        metadata:
          example: make that easy
          about: Overrules the difficulty of the last idea.

  talk:
    data:
      - sentences:
          - "[<doer>] (talk|talks|speak|speaks|chat|chats) (to|with) ([the] {foe}|him|her|it|them|olaf)"
          - "[<doer>] (greet|greets|question|questions|say hello to) ([the] {foe}|him|her|it|them|olaf)"
          - "[<doer>] (ask|asks) ([the] {foe}|him|her|it|them|olaf) [for (directions|a clue)]"
          - "[<doer>] (ask|asks) [[the] {foe}|him|her|it|them|olaf] [what (he|she) knows] about {topic}"
          - "what (does ([the] {foe}|he|she|it|olaf)|do (they|you)) (say|want)"
        metadata:
          example: talk to them
          about: Hears what someone on the road has to say. It costs nothing.
      - sentences:
          - "[<doer>] (ask|asks) [[the] ({foe}|{creature:foe})|him|her|it|them|olaf] [for] (his|her|its|their) name"
          - "(what's|what is) (your|his|her|its) name"
        slots: {topic: name}
      - sentences: ["[<doer>] (ask|asks) [[the] {foe}|him|her|it|them|olaf] where the dragon (lives|is)"]
        slots: {topic: dragon}
      - sentences: ["[(can we|[<we>]) (get|have|order)] another round [of (ale|beer|drinks)]"]
        slots: {topic: drink}

  read_map:
    data:
      - sentences:
          - "[<recite>|<doer> (read|check|study)|look at] (the|our) map [again]"
          - "what's on the (map|beer mat)"
          - "what (are the [four] places|does the map say)"
          - "(tell (us|me) about|describe|what is|what's|read) the <map_place>"
          - "(is it|is she (in|at)|could it be) the <map_place>"
        metadata:
          example: read the map
          about: Describes the places where the lair may be.
          asks: true

  travel:
    data:
      - sentences:
          - "[<doer>] (travel|go|head|walk|march|set out) (to|for) [the] <map_place>"
          - "[<doer>] (choose|pick|try|search) the <map_place>"
          - "[it's|it is|it must be] the <map_place>"
          - "[<doer>] (choose|pick|guess) (the|her|a) lair"
        metadata:
          example: choose her lair
          about: Goes to a place on the map, as in "travel to the Seal Cave". A wrong one has a tenant.
      - sentences:
          - "[(i|we) (think|reckon|bet)] (she's|she is|she nests|she lives|the lair is) [in|at|on] the <map_place>"
          - "(i|we) (think|reckon|bet) (it's|it is) the <map_place>"
        slots: {unsure: true}

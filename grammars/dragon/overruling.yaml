language: en
title: "The Dragon's Egg: the DM's word"

expansion_rules:
  game_master: "(dm|gm|d m|dungeon master|game master)"
  is_dm: "(is|will be|is going to be|can be|wants to be) (the|our) <game_master> [now|tonight]"
  am_dm: "(i am|i'm|i'll be|i will be|(i want|i'd like|i would like|i'm going) to be|(let me|can i) be) (the|our) <game_master>"
  no_hero: "([and] not a (player|hero)|[and] (isn't|is not|not) playing|only)"
  the_foe: "([the] {foe:target}|the {creature:target})"
  harm: "(damage|[point|points] of damage|die|dice|wound|wounds)"

lists:
  dungeon:
    wildcard: true

intents:
  suggest_encounter:
    data:
      - sentences:
          - "(suggest|give (me|us)|i need|roll) (an|another|a random) encounter"
          - "random encounter"
        metadata:
          example: suggest an encounter
          about: Offers a human DM an encounter, with a size for its foe.

  run_encounter:
    data:
      - sentences: ["(run|play|use) (that|this) (one|encounter)", "(run|play) the encounter"]
        metadata: {example: run that one, about: Plays the encounter just suggested.}

  start_dungeon:
    data:
      - sentences:
          - "(start|begin|play|run) (a|any|a random|another|the) dungeon"
          - "(throw|put|lock) (us|them|the party) (in|into) (a|the) dungeon"
          - "(the party is|you are|they are) [captured and] (thrown|locked) (in|into) (a|the) dungeon"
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
      - sentences: ["({player:dm} <is_dm>|<am_dm>) <no_hero>"]
        slots: {rule: dm, value: human, heroless: true}
      - sentences:
          - "(you are|you're|you be|(i|we) want you to be|keeper is) (the|our) <game_master> [again]"
        slots: {rule: dm, value: keeper}

  read_rules:
    data:
      - sentences: ["(who is|who's) (the|our) <game_master>"]
        slots: {rule: dm}
        metadata: {asks: true, typed: true}

  party_status:
    data:
      - sentences: ["is the (fight|combat|battle) over [yet]"]
        metadata: {asks: true, typed: true}

  end_fight:
    data:
      - sentences:
          - "(end|stop|call off) (the|this) (fight|combat|battle)"
          - "the (fight|combat|battle) (is over|ends)"
        metadata:
          example: end the fight
          about: Calls a fight off. After "the goblins run away", the party has won it.
      - sentences:
          - "<the_foe> (run away|runs away|flee|flees|surrender|surrenders)"
        slots: {beaten: true}

  change_dice:
    data:
      - sentences:
          - "({player}|<the_foe>|i) (take|takes|lose|loses) {amount} <harm>"
          - "({player}|<the_foe>|i) (take|takes|lose|loses) a (die|wound)"
        slots: {step: -1}
        metadata:
          example: Mira takes two damage
          about: Takes dice from a hero or the foe, one a point. "Mira heals two" gives them back.
      - sentences:
          - "({player}|<the_foe>) (heal|heals|regain|regains|recovers) {amount} [<harm>]"
          - "{player} gets (a die|{amount} (die|dice)) back"
        slots: {step: 1}
      - sentences: ["{player} gets (an extra|a bonus) die [for {text:_}]"]
        slots: {step: 1, extra: true}
        metadata: {example: Mira gets an extra die, about: "Gives a hero one more, even past five."}

  start_fight:
    data:
      - sentences:
          - "(the|a|an) {foe} (attacks|ambushes) [us|them|the party]"
      - sentences: ["[the|a|an] {text:foe} (jump|jumps|leap|leaps) out (of|from) the {text:_}"]
        metadata: {typed: true}

  add_foe:
    data:
      - sentences:
          - "(the|a|an|another) {text:foe} [<pool>] joins the (fight|battle)"
          - "{text:foe} [<pool>] join the (fight|battle)"
        metadata:
          example: a wolf joins the fight
          about: Adds a foe, with dice of its own.

  foe_attacks:
    data:
      - sentences: ["([the] {foe}|the {creature:foe}) (attacks|strikes at|goes for) {player}"]
        metadata:
          example: the ogre attacks Mira
          about: Makes that foe's attack for the round now, at that hero.

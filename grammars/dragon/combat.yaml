language: en
title: "The Dragon's Egg: fights"
intents:
  attack:
    data:
      - sentences: ["([i] attack|{player} attacks) the {foe:target}"]
        metadata:
          bare: true
          example: attack the dragon
          about: Attacks, as the hero who is up or the one you name.
      - sentences:
          - "([<i>] attack|{player} attacks) the {creature:target}"
          - "([<i>] (attack|hit|strike)|{player} (attack|attacks|hits|strikes)) [[the] {foe:target}|her|him|it|them] [again] [<for_player>] [<roller>]"
          - "we attack|<all> (attack|attacks) [the {foe:target}]"
        metadata:
          example: Bram attacks the dragon
          about: '"Everyone attacks" plays out the round.'
          again: true
      - sentences:
          - "([<i>] (attack|hit|strike|shoot)|{player} (attacks|hits|strikes|shoots)) [[the] {foe:target}|her|him|it|them] with <the> {text:item}"
          - "([<i>] (fire|swing)|{player} (fires|swings)) (my|his|her|their) {text:item} at ([the] {foe:target}|her|him|it|them)"
          - "(i {text:deed} and (attack|attacks)|{player} {text:deed} and (attacks|attack)) [the {foe:target}|{foe:target}|her|him|it|them]"
        metadata:
          typed: true
          example: I swing from the chandelier and attack
          about: Attacks in your own words, which the story keeps.
  aid:
    data:
      - sentences:
          - "([<i>] (help|heal|aid)|{player} (helps|heals|aids)) {player:friend}"
          - "([<i>] patch|{player} patches) {player:friend} up"
          - "([<i>] cast|{player} casts) a healing spell on {player:friend}"
        metadata:
          example: Mira helps Bram
          about: Spends a turn giving a friend back a die, by the house rule teamwork.
  surrender:
    data:
      - sentences: ["[<we>] surrender", "we give ourselves up", "we lay down our (arms|weapons)"]
        metadata: {example: we surrender, about: "Loses the fight, once you confirm it."}
  correct:
    data:
      - sentences: ["[no] i (said|meant) the {foe:target}", "[no] (the|her) (firebolt|breath) was [a|an] {total}"]
  pass:
    data:
      - sentences: ["[<i>] pass", "{player} passes", "skip (my|{player}'s) turn", "<all> (pass|passes)"]
        metadata:
          example: Mira passes
          about: Lets a turn go by.
  flee:
    data:
      - sentences: ["[<we>] (flee|run away|retreat)"]
        metadata:
          example: we run away
          about: Leaves a fight before the first blow.
  rest:
    data:
      - sentences: ["[<we>] (rest|take a rest|make camp)", "(the party|{player}) rests"]
        metadata:
          example: we rest
          about: Refills everyone's dice between fights.
  start_fight:
    data:
      - sentences: ["<pick_fight> [(with|against) [the|a|an] {foe} [<pool>]]"]
        metadata:
          example: start a fight with the dragon
          about: Starts a fight with any foe. Add "with four dice" to size it.
      - sentences:
          - "<pick_fight> (with|against) [the|a|an] {text:foe} [<pool>] <armed>"
          - "<pick_fight> (with|against) [the|a|an] {text:foe} [<pool>]"
        metadata: {ranked: true}
  enter_lair:
    data:
      - sentences: ["(skip|go|jump) to the (lair|final fight)", "[<we>] enter the lair", "you (arrive at|reach) (the [dragon's]|her) lair"]
        metadata:
          example: skip to the lair
          about: Begins the final fight.
  set_dice:
    data:
      - sentences:
          - "set ({player}|the <known_target>) to {pool:dice} (dice|die)"
          - "set (my|{player}'s|[the] <known_target>) [dice] to {pool:dice} [dice|die]"
          - "(i have|{player} has|[the] {foe:target} has) {pool:dice} (dice|die)"
        metadata:
          example: set Mira to three dice
          about: Overrules a hero's or a foe's dice.
  party_status:
    data:
      - sentences: ["how many dice [are left|do (i|we) have]", "(how's|how is) the {foe:_} [doing]"]
        metadata:
          asks: true
expansion_rules:
  all: "{whole_party:who}"
  pick_fight: "(start|begin) [a|the] (fight|combat|battle)"
  armed: "(armed with|who fights with|who casts) {text:weapon}"
  pool: "[with|who has|that has|at] {pool:dice} (dice|die)"
  known_target: "({foe:target}|{creature:target})"
word_classes:
  objects: dragon goblin troll ogre bandit wolf
lists:
  whole_party: {values: [{in: "everyone|everybody|we all", out: everyone}]}
  foe: {live: true, values: [dragon]}
  creature:
    values: [goblin, troll, ogre, bandit, wolf,
      orc, kobold, skeleton, zombie, giant, spider, bear, bandits, wolves, goblins, ghost, ghoul, witch,
      wizard, knight, guard, guards, rat, snake, boar, wyvern, demon, vampire, golem, harpy, minotaur, thief,
      cultist, slime, lich, owlbear, hydra, werewolf]
  pool: {range: {from: 0, to: 30}}

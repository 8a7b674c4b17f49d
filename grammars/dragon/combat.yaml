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
          cues:
            - "<strike> [at|on|into] [<target>]"
            - "(<all>|<start> {all_of_us:who}) [will|just|now] (<strike>|charge|rush|hit) [at|on|into] [<target>]"
            - "<aim> ([<the>] <known_target>|her|him|(it|them) (<end>|with|in|on|again|hard))"
            - "(hit|charge|kill|fight|rush) <target>"
            - "(go|goes|aim|aims) for (the|her|his|its) (throat|eye|eyes|neck|heart|head|kill|belly|legs|wing)"
            - "<wield> [<the>] <weapon>"
            - "give (her|him|it|them|<target>) (a|another) [good|big|mighty] (<strike>|taste of <the> <weapon>)"
            - "(have|has|having) (a|another) (crack|go|pop|swing|shot) at (her|him|it|them|<target>)|keep fighting"
            - "roll [for] {player}'s attack|(go|goes) [again|in] with <the> <weapon>"
            - "(at|into|through|on|against) <target> with [<the>] <weapon>"
            - "(roll|rolling) (to hit|for attack|[an|my|the] attack|for damage)|(make|makes) an attack|(take|takes|taking) (a|another|my|his|her|their) (swing|shot|stab|swipe|whack|crack)|open fire|let rip|an attack (from|by) {player}|lash out|(launch|throw|hurl) (myself|himself|herself) at|let (her|him|it|them) have it"
          hints: ["<weapon> [<target>]", "fight|fire|charge|hit|kill", "roll [again|the dice] <end>"]
          unless: ["(the|that|first|last|an|her|its|to the|us in a) (attack|strike|kick|fight)", "{foe} (attacked|hit|struck|bit)", "(that's|that is|at|after) all"]
          fills:
            - "[the] {foe:target}|{creature:target}"
            - "<any_player>"
            - "<any_roller>"
      - sentences:
          - "([<i>] (attack|hit|strike|shoot)|{player} (attacks|hits|strikes|shoots)) [[the] {foe:target}|her|him|it|them] with <the> {text:item}"
          - "([<i>] (fire|swing)|{player} (fires|swings)) (my|his|her|their) {text:item} at ([the] {foe:target}|her|him|it|them)"
          - "(i|{player}) {text:deed} and (attack|attacks) [[the] {foe:target}|her|him|it|them]"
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
          cues:
            - "(<i>|i'm|{player}|to|gonna|just) pass <end>|({stranger:player}|he|she) passes <end>|(count|leave) me out|sit tight|pass (for|this|my|the turn|on (this|my))"
            - "<all> [will|just] (pass|do nothing|hold back)"
            - "(skip|forfeit|end|give up) (me|my [turn|go|attack]|(his|her|their) (turn|go)|{player}'s [turn]|this (turn|round))|(sit|sits|sitting) (this [one|round|turn]|it) out"
            - "(do|does|doing) nothing|(hold|holds|hang|hangs|stay|stays|stand|stands) back|(hold|holds) (my|his|her|their) (action|turn|attack|fire)|no (attack|action)|(not doing|don't do|won't do) anything this (turn|round)"
          hints: ["(pass|skip) <end>|(i|{player}) (wait|waits)"]
          fills: ["<any_player>"]
  flee:
    data:
      - sentences: ["[<we>] (flee|run away|retreat)"]
        metadata:
          example: we run away
          about: Leaves a fight before the first blow.
          cues: ["flee|retreat|run (away|for it|for our lives)|leg it|make a run|get out of here|fall back"]
          hints: ["run|escape|withdraw|bolt|bail"]
  rest:
    data:
      - sentences: ["[<we>] (rest|take a rest|make camp)", "(the party|{player}) rests"]
        metadata:
          example: we rest
          about: Refills everyone's dice between fights.
          cues:
            - "(<we>|to|party|should|better|must|and) rest|(take|have|need|get) (a|some) [short|long|quick] (rest|sleep)|(short|long|quick) rest|rest (up|here|for|a)"
            - "(make|set up|pitch) camp|camp (here|for|out)|heal up|catch our breath|(bind|tend|patch|lick) [to] our wounds|patch ourselves|(sleep|bed down|turn in) for the night|(pitch|put up|put) (the|our) (tent|tents)"
          hints: ["rest|camp|recover|heal|recuperate|we sleep"]
  start_fight:
    data:
      - sentences: ["<pick_fight> [(with|against) [the|a|an] {foe} [<pool>]]"]
        metadata:
          example: start a fight with the dragon
          about: Starts a fight with any foe. Add "with four dice" to size it.
          cues:
            - "(start|begin|pick|set up|run|initiate|kick off|enter|new) [a|the|an] (fight|combat|battle|brawl)|roll [for] initiative"
            - "fight (a|an) ({foe}|{creature:foe}) with {pool:dice} dice"
            - "(new|an) encounter [with] [a|an] ({foe}|{creature:foe})"
            - "(into|in) a (fight|battle|brawl) (with|against)"
            - "bring (on|in|out) [the|a] ({foe}|{creature:foe})|({foe}|{creature:foe}) (ambushes|attacks|jumps) (us|the party)"
          fills: ["{foe}|{creature:foe}", "(with|against) [<the>] {stranger:foe}", "{pool:dice} (dice|die|d six)"]
      - sentences:
          - "<pick_fight> (with|against) [the|a|an] {text:foe} [<pool>] <armed>"
          - "<pick_fight> (with|against) [the|a|an] {text:foe} [<pool>]"
        metadata: {brief: true}
  enter_lair:
    data:
      - sentences: ["(skip|go|jump) to the (lair|final fight)", "[<we>] enter the lair", "you (arrive at|reach) (the [dragon's]|her) lair"]
        metadata:
          example: skip to the lair
          about: Begins the final fight.
          cues:
            - "(skip|go|jump|head|straight|take us|cut|forward|get) [ahead|right|straight] (to|into) (the|her) [dragon's] (lair|den|nest)"
            - "(enter|storm|raid|<travel> (to|into)) (the|her) [dragon's] lair"
            - "[start|begin] [the] (final|last|boss) (fight|battle|showdown|combat)"
  set_dice:
    data:
      - sentences:
          - "set ({player}|the <known_target>) to {pool:dice} (dice|die)"
          - "set (my|{player}'s|[the] <known_target>) [dice] to {pool:dice} [dice|die]"
          - "(i have|{player} has|[the] {foe:target} has) {pool:dice} (dice|die)"
        metadata:
          example: set Mira to three dice
          about: Overrules a hero's or a foe's dice.
          cues:
            - "(set|put|change|make|reset) (me|my|<any_player>|{stranger:player}|<target>) [dice|pool] [back] (to|at) {pool:dice} [dice]"
            - "(i|{player}|<target>) should (have|be at|be on) {pool:dice} [dice]"
          fills: []
  party_status:
    data:
      - sentences: ["how many dice [are left|do (i|we) have]", "(how's|how is) the {foe:_} [doing]"]
        metadata:
          asks: true
          cues:
            - "hit points|how (many|much) [more] (dice|health|hit points|hp|life)|dice (left|remaining|count|check|totals)"
            - "(how's|how is|how (hurt|strong|weak|wounded) is) (the (fight|battle|{foe:_}|{creature:_})|she)|(fight|combat|battle|{foe:_}) (status|health)|who's winning|on (their|his|her|our) feet|is ({player:_}|the {foe:_}) [still] (alive|conscious|standing|hurt|dead|okay)|(closest|close) to (passing out|going down|dying)"
            - "(who's|who has) [got] [the] (fewest|most|least) dice|(what's|what is) (everyone|{player:_}|the {foe:_}) (on|down to) <end>|what the {foe:_}'s on"
expansion_rules:
  all: "{whole_party:who}"
  pick_fight: "(start|begin) [a|the] (fight|combat|battle)"
  armed: "(armed with|who fights with|who casts) {text:weapon}"
  pool: "[with|who has|that has|at] {pool:dice} (dice|die)"
  target: "([<the> [{stranger:_}]] ({foe:target}|{creature:target})|(the|that|this|a|those) {stranger:target})"
  known_target: "({foe:target}|{creature:target})"
  strike: >-
    (attack|strike|stab|slash|swing|smack|whack|shoot|punch|kick|bash|smite|slice|lunge|blast|zap|slay
    |clobber|wallop|cleave|skewer|impale|pummel|thwack|bonk|hack|chop|headbutt|assault|bludgeon|jab|backstab|poke|thump|whale|batter|pierce|maul|gore|nail|clock|belt|swipe|incinerate|wound)
  aim: >-
    (hit|charge|rush|fight|kill|tackle|smash|cut|bite|burn|engage|finish|finish off|hurt|get|thump|club
    |crush|ram|target|take on|take down|go for|going for|go after|go at|have at|lay into|fire at|fire on|aim at|aim for
    |leap at|jump on|run at|lash out at|let loose on|unload on|wail on)
  wield: "(cast|throw|hurl|fire|loose|launch|drive|plunge|thrust|sling|unleash|bring|sink|bury|let fly|send|use|chuck|lob|ram)"
  weapon: >-
    (sword|axe|spear|arrow|bow|crossbow|dagger|knife|hammer|mace|blade|javelin|bolt|fireball|lightning|spell
    |magic missile|rock|club|warhammer|greatsword|lance|rapier|staff|flail|halberd|scimitar|sling|shield|fist|firebolt)
word_classes:
  objects: dragon goblin troll ogre bandit wolf
lists:
  all_of_us: {values: [{in: "all [of us]|the whole party", out: everyone}]}
  whole_party: {values: [{in: "everyone|everybody|we all", out: everyone}]}
  foe: {live: true, values: [dragon]}
  creature:
    values: [goblin, troll, ogre, bandit, wolf,
      orc, kobold, skeleton, zombie, giant, spider, bear, bandits, wolves, goblins, ghost, ghoul, witch,
      wizard, knight, guard, guards, rat, snake, boar, wyvern, demon, vampire, golem, harpy, minotaur, thief,
      cultist, slime, lich, owlbear, hydra, werewolf]
  pool: {range: {from: 0, to: 30}}

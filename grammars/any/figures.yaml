language: en
title: "The books: counters and conditions"

expansion_rules:
  a_foe: "([the] ({figure:foe}|{kinds:foe})|the {monster:foe})"
  one: "({player}|<a_foe>|{the_party:who})"
  ones: "({player}'s|my|[the] {figure:foe}'s)"
  has: "(<one> [now] (has|have|is (at|on|down to))|i (have|am at))"
  loses: "(<one> (loses|lose|spends|uses)|i (lose|spend|use))"
  gains: "(<one> (gains|gain|gets)|i (gain|get))"
  takes: "(<one> (takes|take|suffers|marks)|i (take|mark))"
  heals: "(<one> (heals|heal|regains|recovers|clears)|i (heal|regain|clear))"
  what: "({counter}|{text:counter})"
  so_much: "({tally:amount}|{harm_dice:dice})"
  is: "(<one> (is|are)|i am|i'm)"
  lasting: "for ({to_ten:rounds} (rounds|turns)|{a_round:rounds})"

lists:
  tally: {range: {from: 0, to: 200}}
  fortune: {range: {from: -1000000, to: 1000000}}
  damage_word: {values: [damage, dmg]}
  below_zero: {range: {from: -5, to: -1}}
  a_round: {values: [{in: "(a|one) (round|turn)", out: 1}]}
  the_party: {values: [{in: "everyone|everybody|the party", out: everyone}]}
  harm_dice: {values: ["[{to_ten:_}|a] d <usual> [plus {modifier:_}]"]}
  condition: {live: true, values: [poisoned, prone, stunned, unconscious]}
  counter:
    live: true
    values: [hit points, hit point, damage, health, stress, harm, wounds, armor, luck, mana, gold,
      coins, arrows, experience, fate points, spell slots, {in: hp|h p, out: hit points}]
  # The recogniser prefers a listed word to a like one that is not, so these lists are long.
  monster:
    values: [archer, assassin, bandit, bat, bear, beast, boar, boss, captain, cultist, demon, devil,
      dog, dragon, drone, dwarf, elemental, elf, ghost, ghoul, giant, goblin, golem, guard, hag,
      harpy, hound, hunter, imp, knight, kobold, lizard, mage, mercenary, minion, monster, mummy,
      ogre, orc, pirate, priest, raider, rat, robot, sailor, scout, shadow, shark, skeleton, slime,
      snake, soldier, spider, spirit, thief, thug, troll, vampire, warrior, werewolf, witch, wizard,
      wolf, wraith, zombie]
  monsters:
    values: [archers, assassins, bandits, bats, bears, beasts, boars, bosses, captains, cultists,
      demons, devils, dogs, dragons, drones, dwarves, elementals, elves, ghosts, ghouls, giants,
      goblins, golems, guards, hags, harpies, hounds, hunters, imps, knights, kobolds, lizards,
      mages, mercenaries, minions, monsters, mummies, ogres, orcs, pirates, priests, raiders, rats,
      robots, sailors, scouts, shadows, sharks, skeletons, slimes, snakes, soldiers, spiders,
      spirits, thieves, thugs, trolls, vampires, warriors, werewolves, witches, wizards, wolves,
      wraiths, zombies]

intents:
  set_counter:
    data:
      - sentences:
          - "<has> ({tally:amount}|{below_zero:amount}|plus {modifier:amount}) <what> [left]"
          - "<has> {tally:amount} [out] of {tally:most} <what>"
          - "(<ones> {counter} (is|are)|set <ones> <what> to) ({tally:amount}|{below_zero:amount}|plus {modifier:amount})"
        metadata:
          example: Mira has twenty four hit points
          about: Sets a counter or a stat, of any name. "Bram has two of nine stress" gives a maximum.
      - sentences:
          - "(<ones> (maximum|max) <what> (is|are)|set <ones> (maximum|max) <what> to) {tally:most}"
      - sentences:
          - "<has> {fortune:amount} [([out] of|/) {fortune:most}] <what>"
          - "the {text:foe} has {fortune:amount} {counter}"
          - "set <ones> <what> to {fortune:amount}"
          - "<has> {stat:counter} [plus] {fortune:amount}"
          - "set <one> to {fortune:amount} {counter}"
          - "set <ones> (maximum|max) <what> to {fortune:most}"
        metadata: {typed: true}

  change_counter:
    data:
      - sentences: ["<loses> <so_much> <what>"]
        slots: {change: lose}
        metadata:
          example: Mira loses seven hit points
          about: Moves a counter, by a number or by dice.
      - sentences: ["<takes> <so_much> [[points of] <what>]"]
        slots: {change: take}
        metadata: {example: Bram takes two stress}
      - sentences: ["<gains> <so_much> [more] <what> [back]"]
        slots: {change: gain}
      - sentences: ["<heals> (<so_much> [<what>]|all [his|her|their|my] {counter}|fully)"]
        slots: {change: heal}
        metadata: {example: Mira heals four}
      - sentences: ["<loses> ({fortune:amount}|{notation:dice}) {counter}", "<loses> {fortune:amount} <what>"]
        slots: {change: lose}
        metadata: {typed: true}
      - sentences:
          - "<takes> ({fortune:amount}|{notation:dice}) {counter}"
          - "({player:_}|[the] {figure:_}) hits <one> for {fortune:amount} [damage]"
          - "[deal] ({fortune:amount}|{notation:dice}) [{text:_}] damage to <one>"
        slots: {change: take}
        metadata: {typed: true}
      - sentences:
          - "<gains> {fortune:amount} <what>"
          - "give <one> {fortune:amount} <what>"
          - "(add|give) {fortune:amount} [more] <what> to <one>"
          - "add {fortune:amount} to <ones> {counter}"
        slots: {change: gain}
        metadata: {typed: true}
      - sentences:
          - "heal <one> [for|by] <so_much> [{counter}]"
          - "(remove|subtract|deduct) {fortune:amount} {damage_word:counter} from <one>"
        slots: {change: heal}
        metadata: {typed: true}
      - sentences: ["(remove|subtract|deduct) {fortune:amount} <what> from <one>"]
        slots: {change: lose}
        metadata: {typed: true}
      - sentences: ["({player} spends|i spend) (a|an) <what>"]
        slots: {change: lose, amount: 1}
        metadata: {typed: true}
      - sentences: ["({player} marks|i mark) [a|an] {counter}"]
        slots: {change: take, amount: 1}
        metadata: {typed: true}

  set_condition:
    data:
      - sentences: ["<is> [now] {condition} [<lasting>]"]
        metadata:
          example: Bram is poisoned
          about: Marks a condition. Add "for two rounds" and it ends by itself.
      - sentences:
          - "({player}|[the] {figure:foe}) is [now] {text:condition} [<lasting>]"
          - "<is> {text:condition} <lasting>"
          - "mark <one> as {text:condition} [<lasting>]"
          - "<is> {condition} for {tally:rounds} rounds"
        metadata: {typed: true}

  clear_condition:
    data:
      - sentences: ["<is> no longer {condition}", "<is> not {condition} (anymore|any more)"]
        metadata: {example: Bram is no longer poisoned, about: Ends a condition.}
      - sentences: ["clear <ones> conditions"]
      - sentences: ["<is> no longer {text:condition}", "(remove|clear) {condition} from <one>"]
        metadata: {typed: true}
      - sentences: ["<one> (stands|stand) [back] up"]
        slots: {condition: prone}
        metadata: {typed: true}

  read_books:
    data:
      - sentences:
          - "how (many|much) <what> (does <one>|do <one>|do i) have [left]"
          - "<whats> <ones> {counter}"
          - "(how is|how's|how are) ({player}|<a_foe>) [doing]"
        metadata:
          asks: true
          example: how many hit points does Mira have
          about: Reads a counter. "How is Mira" reads them all.
      - sentences: ["is ({player}|<a_foe>) [still] {condition:_}", "<recite> <ones> (sheet|counters|stats)"]
        metadata: {asks: true, typed: true}
      - sentences: ["(<recite>|<whats>) [the|our] {book}"]
        metadata: {asks: true, example: read the turn order}
        lists:
          book:
            values: [conditions, clocks, foes, tables, timers, checks, stats,
              {in: "[saved|named] rolls", out: rolls}, {in: "[turn|initiative] order", out: order}]

  strike_out:
    data:
      - sentences: ["(remove|delete) <ones> {counter}"]

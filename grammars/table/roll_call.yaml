# While names are awaited, speech is taken down whole, so `typed` sentences are heard there too.
language: en
title: "Games and players"
intents:
  name_players:
    data:
      - sentences: ["[the] players are {names:players}"]
        metadata:
          unconfirmed: true
          weighty: true
          example: the players are Mira, Bram and Zoë
          about: Says who is playing. Keeper reads spoken names back first.
      - sentences:
          - "{name:dm} is the (dm|d m|dungeon master|game master) [[and] {names:players} (is|are) playing]"
        metadata: {answers: names, typed: true}
  count_players:
    data:
      - sentences: ["[we have|there are] {seats:count} (players|player)", "[there are] {seats:count} of us"]
        metadata:
          example: three players
          about: Seats Player One, Player Two and so on, to be named later or never.
      - sentences: ["[just] {seats:count} [people]", "[just] number us"]
        metadata: {answers: names, typed: true}
      - sentences: ["(just|only) me"]
        slots: {count: 1}
        metadata: {answers: names, typed: true}
  one_by_one:
    data:
      - sentences: ["[names|one name] one (at a time|by one)", "one name at a time"]
        metadata: {example: one at a time, about: Asks each player's name in turn.}
      - sentences: ["[let me|i'll|can i|can we] spell (it|that|them|my name|the names|our names)"]
        slots: {spelt: true}
        metadata: {example: let me spell it, about: 'Takes a name by its letters, or as "tango, oscar, mike".'}
  spell:
    data:
      # The table supplies {letter} only while it waits for one.
      - sentences:
          - >-
            <letter> <letter> [<letter> [<letter> [<letter> [<letter> [<letter> [<letter> [<letter>
            [<letter> [<letter> [<letter> [<letter> [<letter>]]]]]]]]]]]]
        metadata: {answers: letters, unconfirmed: true}
  skip_name:
    data:
      - sentences: &skip ["skip [it|me|this one]"]
        metadata: {answers: names, typed: true}
      - sentences: *skip
        metadata: {answers: letters}
  all_named:
    data:
      - sentences: &all ["(that's|that is) (everyone|every one|everybody|all [of us]|it)", "(nobody|no one) else"]
        metadata: {answers: names, typed: true}
      - sentences: *all
        metadata: {answers: letters}
  wrong_names:
    data:
      - sentences: ["(the|our) names are wrong", "you (got|have) (the|our) names wrong"]
        metadata: {example: the names are wrong, about: "Asks for them again or, in mid-game, whose to mend."}
      - sentences:
          - "(a|my|{player}'s) name is wrong|that's not my name"
          - "you (got|have) (a|my|{player}'s) name wrong"
          - "(rename|fix) {player}"
        slots: {one: true}
        metadata: {example: a name is wrong, about: "Asks whose, by number, and then for the right one."}
  go_back:
    data:
      - sentences: &back ["go back", "back up", "wrong game"]
        metadata: {answers: names, typed: true}
      - sentences: *back
        metadata: {answers: letters}
      - sentences: *back
        metadata: {answers: choice}
      - sentences: *back
        metadata: {answers: yes-no}
  where_are_we:
    data:
      - sentences: ["where were we", "where are we", "(what's|what is) going on"]
        metadata: {asks: true, example: where were we, about: Says where the game stands and what is next.}
  explain:
    data:
      - sentences: ["how does (this game|the game|this|it) work", "what (are the games|games are there)"]
        metadata: {asks: true}
      - sentences: ["the egg (game|one)"]
        metadata: {asks: true, answers: choice}
expansion_rules:
  letter: "{letter:letters}"
lists:
  seats: {range: {from: 1, to: 8}}

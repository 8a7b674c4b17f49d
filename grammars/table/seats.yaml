language: en
title: "Games and players"
intents:
  new_game:
    data:
      - sentences: ["[start a] new game [of {game}]", "[let's] (play|switch to) {game}", "start (over|again)"]
        metadata:
          weighty: true
          example: new game
          about: Starts another game. The old one is kept.
  play_again:
    data:
      - sentences: ["[let's] play again"]
        metadata:
          example: play again
          about: Plays on after an ending.
  join:
    data:
      - sentences:
          - "add [a] [new] player [called|named] {name:player}"
          - "new player [called|named] {name:player}"
          - "add {name:player} to the (game|table|party)"
          - "{name:player} (joins|is joining|wants to join|has joined) [us|the (game|table|party)]"
          - "add [a] [new] player"
          - "{player} (joins|is back|is here [now])"
        metadata:
          unconfirmed: true
          example: add player Zoë
          about: Seats a late arrival. A name may be spelt out.
  leave:
    data:
      - sentences: ["{player} (leaves|is leaving) [the (game|table|party)]", "(remove|drop) [player] {player}"]
        metadata:
          weighty: true
          example: Bram leaves the game
          about: Gives up a seat.
  sit:
    data:
      - sentences: ["(i am|i'm|this is|my name is) {player}"]
        metadata:
          example: I am Mira
          about: Binds this keyboard to a seat.
  free_seat:
    data:
      - sentences: ["(free|release|hand back) {player}'s seat", "(free|release|hand back) the seat (of|for) {player}"]
        metadata:
          example: free Bram's seat
          about: Takes a seat back from a lost phone.
  nickname:
    data:
      - sentences:
          - "(call|nickname) (me|{player}) [as] {name:nickname}"
          - "(my|{player}'s) nickname is {name:nickname}"
          - "{player} (goes by|is also called) {name:nickname}"
        metadata: {example: call Bram Bee, about: Adds a name that Keeper also answers to.}
  rename:
    data:
      - sentences:
          - "rename (me|{player}) (to|as) {name}"
          - "change (my|{player}'s) name to {name}"
        metadata: {unconfirmed: true, example: rename Bram to Sam, about: Changes a player's name.}
      - sentences: ["[no] my name is {name}", "rename {name:player} to {name}"]
        metadata: {typed: true}
  pronounce:
    data:
      - sentences:
          - "(pronounce|say) (my name|{player}) (as|like) {text:sound}"
          - "(my name|{player}) (is pronounced|sounds like) {text:sound}"
        metadata: {example: pronounce Mira as meera, about: Fixes how Keeper says a name.}

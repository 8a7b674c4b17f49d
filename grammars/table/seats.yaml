language: en
title: "Games and players"
intents:
  new_game:
    data:
      - sentences: ["[start a] new game [of {game}]", "[let's] (play|switch to) {game}", "start (over|again)"]
        metadata:
          example: new game
          about: Starts another game. The old one is kept.
          cues: ["(new|fresh|different|another) game", "(play|start|switch to) {game}", "start (over|from scratch|afresh)|restart the game"]
          hints: ["<start> ({game}|restart) <end>"]
  play_again:
    data:
      - sentences: ["[let's] play again"]
        metadata:
          example: play again
          about: Plays on after an ending.
          cues: ["play [it|that] again|rematch|one more game|(do|play|have) another (one|round) <end>"]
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
          cues:
            - "<start> (add|seat|welcome|deal in|bring in) {stranger:player} <end>|deal {stranger:player} in"
            - "{stranger:player} (joins|is joining|wants to (join|play)|just arrived|has arrived|is playing too)"
            - "[my friend] {stranger:player} (is here|is back|came back|[just] (showed|turned) up|walked in) [can (he|she|they) (play|join)]|can {stranger:player} (play|join)"
            - "(new|another|extra) player|someone [else|new] (is joining|wants to join)"
          hints: ["join [{stranger:player}]"]
          fills: ["{stranger:player}"]
  leave:
    data:
      - sentences: ["{player} (leaves|is leaving) [the (game|table|party)]", "(remove|drop) [player] {player}"]
        metadata:
          example: Bram leaves the game
          about: Gives up a seat.
          cues:
            - "{player} (has to|needs to|had to|must|is going|went|has gone|is heading) (leave|home|go home|go <end>|head out)"
            - "{player} (is dropping out|drops out|quits|has left|left the (game|table))"
            - "(remove|drop|take|kick) <any_player> (from|out of) the (game|table|party)|(remove|unseat) {stranger:player}"
            - "(i'm|i am) (leaving|dropping out of) the (game|table)|(remove|drop) me"
  sit:
    data:
      - sentences: ["(i am|i'm|this is|my name is) {player}"]
        metadata:
          example: I am Mira
          about: Binds this keyboard to a seat.
          hints: ["(i am|i'm|my name is|i'm playing|i play|sit as|this keyboard is) {player}", "{player} here"]
  free_seat:
    data:
      - sentences: ["(free|release|hand back) {player}'s seat", "(free|release|hand back) the seat (of|for) {player}"]
        metadata:
          example: free Bram's seat
          about: Takes a seat back from a lost phone.
          cues: ["(free|release|unlock|hand back|give back|reset|disconnect) [up] {player}'s (seat|phone)"]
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

language: en
title: "The Dragon's Egg: exploring"
intents:
  look:
    data:
      - sentences: ["[<we>] look [around]", "where are we", "describe (the|this) (room|place)", "what (do|can) (we|i) see", "<whats> the exits"]
        metadata:
          answers: move
          asks: true
          example: look around
          about: Describes where you are.
  go:
    data:
      - sentences: ["[<we>] (go|head|walk) {direction}", "{compass:direction}"]
        metadata:
          answers: move
          again: true
          example: go north
          about: Moves the party.
      - sentences: ["go"]
  hint:
    data:
      - sentences: ["[give <us>] (a|another) hint", "hint", "we're stuck", "(we|i) need a hint"]
        metadata:
          answers: move
          example: give us a hint
          about: Gives the next hint.
  # In a dungeon, this is about the puzzle and not the whole game.
  restart_dungeon:
    data:
      - sentences: ["[<we>] start (over|again)"]
        metadata: {answers: move, typed: true}
  cancel:
    data:
      - sentences: ["no (hints|spoilers)"]
        metadata: {typed: true}
  answer:
    data:
      - sentences: ["(our|my|the) [final] answer is {text}", "(we|i) answer {text}", "answer {text}"]
        metadata:
          answers: move
          ranked: true
          example: our answer is a teapot
          about: Answers a riddle. Nothing else counts as an answer.
      - sentences: ["(i|we) (think|say|guess) the answer is {text}", "(our|my|the) answer's {text}", "final answer {text}",
          "[(we|i|we'd|i'd) [like|want] [to]] answer with {text}", "the (answer|solution) [to (the|this) (riddle|puzzle)] is {text}",
          "[lock in|we give|we say] {text} (is|as) (our|my) [final] answer"]
        metadata:
          typed: true
          ranked: true
lists:
  compass: {values: [north, south, east, west]}
  direction:
    values: [north, south, east, west, up, down, left, right, back,
      {in: north east|northeast, out: northeast}, {in: north west|northwest, out: northwest},
      {in: south east|southeast, out: southeast}, {in: south west|southwest, out: southwest}]

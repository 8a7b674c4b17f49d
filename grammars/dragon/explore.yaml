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
          cues:
            - "look (around|about|round)|(have|take) a look <end>|surroundings|exits|ways out|where (are we|am i|can we go)"
            - "what (do|can) (we|i) see|what's (in here|here|around|nearby|in (the|this) room|in front of us)|what (have we got|do we have) in (here|(the|this) room)|what (i'm|we're|am i|are we) looking at|what is (in here|here|around|this place|in (the|this) room)"
            - "(describe|survey|scan|about|look at|check out|examine) (the|this|our) (room|area|place|scene|chamber|location)|(room|place|it|area) look like"
            - "(which|what) (way|ways|direction|directions|doors|room) (can|are|is)|(any|are there) [other] doors"
  go:
    data:
      - sentences: ["[<we>] (go|head|walk) {direction}", "{compass:direction}"]
        metadata:
          answers: move
          again: true
          example: go north
          about: Moves the party.
          cues:
            - "<travel> [to|toward|towards|through|on|out|back|down|up] [the] {way:direction} [<passage>]"
            - "(take|try|through|follow|use|down|into|enter|pick|choose) the {way:direction} (<passage>|one)"
            - "<passage> (on|to|going|leading|heading) [the|our] {way:direction}"
            - "{way:direction} [the (stairs|ladder|steps|hole|rope|tunnel|shaft)] (we go|it is)"
            - "{climb:direction}"
            - "(we|i|let's|off we|everyone) {stranger:_} [on|off|to the] {compass:direction}"
            - "[the] {way:direction} <passage>|(stairs|ladder|steps|corridor|tunnel|passage|path) {way:direction}"
          hints: ["{way:direction}"]
          fills: ["{way:direction}"]
          unless: ["(who|is|the|all|that's|you're|have|has|what's) (left|right)", "(mic|it|that|put|pick|bed|stand|sit|calm|you|you're) (back|down|up)", "you left", "in the {compass}"]
      - sentences: ["go"]
  hint:
    data:
      - sentences: ["[give <us>] (a|another) hint", "hint", "we're stuck", "(we|i) need a hint"]
        metadata:
          answers: move
          example: give us a hint
          about: Gives the next hint.
          cues:
            - "hint|nudge|(a|another|any|some|little|more) (clue|tip|pointer|tips|pointers) (<end>|would|wouldn't|(for|on|about) (the|this) (riddle|puzzle))|stumped|(we're|i'm|we are|i am|totally|completely) stuck"
            - "(help|guidance|advice) [<us>] [out] (with|on|solve|solving) (this|the|that) (riddle|puzzle|one|room|dungeon)|what (are we|am i) missing"
            - "(can't|cannot) (figure|work|solve|crack) (this|it|out)|(point|push|steer) <us> in the right direction|throw <us> a bone|how do we (solve|get out)"
  # In a dungeon, these are about the puzzle and not the whole game.
  restart_dungeon:
    data:
      - sentences: ["[<we>] start (over|again)"]
        metadata: {answers: move, typed: true, fills: []}
  dungeon_move:
    data:
      - sentences: ["<whats> the rules [again]"]
        metadata: {answers: move, typed: true}
  cancel:
    data:
      - sentences: ["no (hints|spoilers)"]
        metadata: {typed: true, cues: ["no (hint|hints|clues|spoilers)"]}
  answer:
    data:
      - sentences: ["(our|my|the) [final] answer is {text}", "(we|i) answer {text}", "answer {text}"]
        metadata:
          answers: move
          brief: true
          example: our answer is a teapot
          about: Answers a riddle. Nothing else counts as an answer.
      - sentences: ["(i|we) (think|say|guess) the answer is {text}", "(our|my|the) answer's {text}", "final answer {text}",
          "[(we|i|we'd|i'd) [like|want] [to]] answer with {text}", "the (answer|solution) [to (the|this) (riddle|puzzle)] is {text}",
          "[lock in|we give|we say] {text} (is|as) (our|my) [final] answer"]
        metadata:
          typed: true
          brief: true
          cues:
            - "(our|my|the) [final] (answer|solution) [to (the|this) (riddle|puzzle)] (is|must be|has to be|will be|would be) {text}"
            - "(we|i|we'd|i'd|we'll|i'll) [like|want] [to] answer [with] {text}"
            - "(lock in|(go|going) with|give|say|submit|put down|choose) {text} (as|for) (our|my|the) [final] answer"
expansion_rules:
  travel: >-
    (go|head|walk|move|travel|continue|proceed|run|climb|turn|march|venture|wander|step|crawl|sneak|ride
    |press on|carry on|set off|keep|bear|explore|try|make our way|take a|take us|hang a|veer|make for|file|push|creep|slip|push on|onward|onwards|lead (us|everyone|the party|the way)|tiptoe|hurry)
  passage: "(door|doorway|tunnel|passage|passageway|path|corridor|exit|road|way|hall|hallway|stairs|fork|gate|trail|route|arch|archway|opening)"
word_classes:
  objects: north south east west left right
lists:
  compass: {values: [north, south, east, west]}
  direction:
    values: [north, south, east, west, up, down, left, right, back,
      {in: north east|northeast, out: northeast}, {in: north west|northwest, out: northwest},
      {in: south east|southeast, out: southeast}, {in: south west|southwest, out: southwest}]
  way:
    values:
      - {in: north|northward|northwards|northern, out: north}
      - {in: south|southward|southwards|southern, out: south}
      - {in: east|eastward|eastwards|eastern, out: east}
      - {in: west|westward|westwards|western, out: west}
      - {in: north east|northeast, out: northeast}
      - {in: north west|northwest, out: northwest}
      - {in: south east|southeast, out: southeast}
      - {in: south west|southwest, out: southwest}
      - {in: up|upstairs|upward|upwards, out: up}
      - {in: down|downstairs|downward|downwards, out: down}
      - {in: left|left hand, out: left}
      - {in: right|right hand, out: right}
      - {in: back|backward|backwards, out: back}
  climb:
    values:
      - {in: "ascend|climb the (stairs|ladder|steps|rope)|up the (stairs|ladder|steps)", out: up}
      - {in: "descend|down the (stairs|ladder|steps)", out: down}
      - {in: "retrace our steps|the way we came|(previous|last) room|turn around", out: back}

language: en
title: "In any game"
intents:
  quick_start:
    data:
      - sentences: ["quick start|quickstart", "[let's] (start|begin) [the game|playing]", "skip [the] set up"]
        metadata:
          weighty: true
          example: quick start
          about: Deals whatever is not chosen yet, and begins.
  next:
    data:
      - sentences: ["next [scene]", "[let's] (move on|carry on|continue)", "(go|move on|on) to the next scene"]
        metadata:
          example: next scene
          about: Moves the story on.
  party_status:
    data:
      - sentences: [party status]
        metadata: {bare: true, asks: true, example: party status, about: Says how everyone stands.}
      - sentences: ["status", "how (is|are) (the party|we|everyone) [doing]", "<whats> the score"]
        metadata:
          asks: true
  whose_turn:
    data:
      - sentences: ["whose (turn|go|scene) [is it]", "(who's|who is) (up|next)", "is it my turn"]
        metadata:
          asks: true
          example: whose turn is it
          about: Says whom Keeper is waiting for.
  odds:
    data:
      - sentences: ["[<whats>|<tell>] [the|<my>] (odds|chances)"]
        metadata:
          asks: true
          example: what are the odds
          about: Gives exact chances, from what the whole table knows.
  undo:
    data:
      - sentences: ["undo [that|it|one]", "take (that|it) back", "scratch that", "undo [the last] {steps} [steps|times|things]", "undo {twice:steps}"]
        metadata:
          example: undo
          about: Takes back the last exchange. "Undo three" takes back three.
  redo:
    data:
      - sentences: ["redo [that|it|one]", "redo [the last] {steps} [steps|times|things]"]
        metadata:
          example: redo
          about: Puts back what was undone.
  repeat:
    data:
      - sentences: ["say (that|it) again", "repeat [that]", "what did you say", "come again|pardon"]
        metadata:
          asks: true
          example: say that again
          about: Repeats the last reply.
  again:
    data:
      - sentences: ["again", "do (it|that) again", "[the] same again"]
        metadata:
          typed: true
          example: again
          about: After an attack, a dungeon move or casual dice, does the same. Otherwise repeats the reply.
  details:
    data:
      - sentences: ["[<tell>] [the] details", "read [me] the dice", "what were the dice"]
        metadata:
          asks: true
          example: details
          about: Reads every die of the last roll.
  why:
    data:
      - sentences: ["why [is that]", "explain [that]"]
        metadata:
          asks: true
          example: why
          about: Explains the rule behind the last result.
  help:
    data:
      - sentences: ["help", "what can (we|i) (say|do) [now]", "<whats> <my> options", "what now"]
        metadata:
          asks: true
          example: what can we say
          about: Names three things that work now. "How do I ...?" asks about one.
      - sentences: ["how (do (we|i|you)|to) play [this|the game]"]
        slots: {topic: explain}
        metadata: {asks: true}
  explain:
    data:
      - sentences: ["[how do (i|we)] save [the game]"]
        slots: {topic: save}
        metadata: {asks: true, typed: true}
      - sentences: ["explain the (rules|game)", "<whats> the rules [again]", "how do (we|i|you) (win|lose)", "what's the difference"]
        metadata:
          asks: true
          example: explain the rules
          about: Tells how the game goes. "What is a stack?" asks about one word.
      - sentences:
          - "(what's|what is) (a|an) {text:topic}"
          - "(<whats>|explain) ({rule:topic}|{rule_value:topic})"
          - "what (does|do) [a|an|the] {text:topic} mean"
          - "what do you mean by {text:topic}"
          - "explain [the|a|an] {text:topic}"
        metadata: {asks: true, typed: true}
  stop:
    data:
      - sentences: ["stop [talking]", "[be] quiet", "hush|shut up|enough|hold on"]
        metadata:
          asks: true
          unconfirmed: true
          example: stop
          about: Cuts a reply short.
  pause_listening:
    data:
      - sentences: ["[let's] take a break", "stop listening", "go to sleep", "pause [listening]"]
        metadata:
          example: take a break
          about: Stops listening until it is woken.
  resume_listening:
    data:
      - sentences: ["wake up", "(start|resume) listening", "we're back"]
        metadata:
          example: wake up
          about: Listens again.
  quit:
    data:
      - sentences: ["quit [the game]", "exit|goodbye|good night", "save and (quit|exit)"]
        metadata:
          weighty: true
          example: quit
          about: Saves and closes.
  describe:
    data:
      - sentences:
          - "(describe|dictate) [the|my|an|{player}'s] {subject}"
          - "(describe|dictate) [the|my|an] {subject} <for_player>"
        metadata:
          example: describe the damage
          about: Takes down a look, a threat, damage or an epilogue for the story.
      - sentences:
          - "(describe|dictate) [the|my|{player}'s] {subject} [as] {text}"
          - "(my|{player}'s) {own_subject:subject} is {text}"
          - "{own_subject:subject} {text}"
          - "the {damage:subject} is {text}"
      - sentences: ["i look like {text}", "{player} looks like {text}", "my (hero|character) looks [like] {text}"]
        slots: {subject: look}
  read_aloud:
    data:
      - sentences: ["(read|say) (aloud|out loud) {text}", "(narrate|announce) {text}", "tell the table {text}"]
        metadata: {typed: true, example: "read aloud Stand back, all of you!", about: Speaks your typed words to the table.}
  toggle_talk:
    data:
      - sentences: ["toggle talk"]
        metadata: {typed: true, example: toggle talk, about: "Opens or closes the microphone, in push-to-talk."}
lists:
  twice: {values: [{in: twice, out: 2}]}
  steps: {range: {from: 2, to: 20}}
  subject:
    values:
      - {in: "look|looks|appearance|hero|character", out: look}
      - {in: "threat|threat's nature", out: threat}
      - damage
      - epilogue
  own_subject: {values: [epilogue, {in: appearance, out: look}]}
  damage: {values: [damage]}

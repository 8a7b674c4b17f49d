language: en
title: "In any game"
intents:
  quick_start:
    data:
      - sentences: ["quick start|quickstart", "[let's] (start|begin) [the game|playing]", "skip [the] set up"]
        metadata:
          example: quick start
          about: Deals whatever is not chosen yet, and begins.
          cues:
            - "quick start|quickstart|(fast|instant) start"
            - "skip [all] [the] (set up|setup|character creation|intro|introduction|preamble)"
            - "(let's|just|ready to|can we) (get started|get going|jump in|dive in|jump right in|kick off|kick things off|get playing)"
            - "(deal|randomize|randomise|pick|choose) (everything|the rest|us in|whatever's left|for us and (start|begin|go))|fill in the (rest|blanks)"
            - "(deal|pick|choose|make|generate) [us] [some|our|random] (heroes|characters) [for us]|and (get going|kick off) <end>"
            - "(start|begin|kick off) the (game|adventure|quest|story|first scene)"
          hints: ["start|begin|get started|let's (go|play)|we're ready|start us off|start playing"]
  next:
    data:
      - sentences: ["next [scene]", "[let's] (move on|carry on|continue)", "(go|move on|on) to the next scene"]
        metadata:
          example: next scene
          about: Moves the story on.
          cues:
            - "(next|new|another|following) (scene|epilogue|encounter|chapter|threat)"
            - "(move|moving|press|carry|crack) on|move [things|it|us|the story] (along|forward)"
            - "(done|finished|through) with (this|that|the|my) (scene|epilogue|one)"
            - "(scene|epilogue|scene's) [is] (over|done|finished)|(end|wrap up|finish|close) (the|this|my) scene"
            - "(on to|onto|bring on) the next|advance the (story|scene|plot|game)"
          hints:
            - "next [one|player|person|hero|up]|continue|onward|onwards|proceed|keep going|advance|go on|on we go"
            - "what happens next|(we're|i'm) done [here]|that's a wrap|end scene"
  party_status:
    data:
      - sentences: [party status]
        metadata: {bare: true, asks: true, example: party status, about: Says how everyone stands.}
      - sentences: ["status", "how (is|are) (the party|we|everyone) [doing]", "<whats> the score"]
        metadata:
          asks: true
          cues:
            - "did we (win|lose)|have we (won|lost)|who won|what (am i|is {player:_}) (good|best|bad) at"
            - "(party|party's|team|group|everyone's|everybody's|our|my) (status|health|state|condition|stats|report|summary|check|skills|hit points|hp)"
            - "(how's|how is|how are) [the|our] (everyone|party|team|group|heroes|we|gang|crew|us|things)"
            - "(how's|how is) {player:_}|how am i|how (hurt|healthy|badly|beat up|bad) (is|are|am) (we|i|everyone|{player:_})"
            - "(status|state|rundown|summary|overview|update|report|condition|health|check) (of|on) [the|our] (party|team|group|heroes|everyone|us)"
            - "where [do] (we|things|everyone|i) [all] (stand|stands)|where are we at|what shape (are we|is everyone|is the party)"
            - "(who's|who is|anyone|anybody) [still] (hurt|unconscious|down|standing|conscious|wounded|injured|alive|knocked out|out|okay)"
            - "the score|sitrep|rundown|recap|status (report|update|check)|remind me (of|what) my (skills|stats)"
            - "(who's|who is) (in the party|playing|at the table)|how (is|are) (everyone|we|we all) holding up"
          hints: ["status|party|summary|stats|health|score|situation|how's it going"]
  whose_turn:
    data:
      - sentences: ["whose (turn|go|scene) [is it]", "(who's|who is) (up|next)", "is it my turn"]
        metadata:
          asks: true
          example: whose turn is it
          about: Says whom Keeper is waiting for.
          cues:
            - "(whose|who's) (turn|go|scene|move|roll|epilogue) [is it|is this|are we (on|doing|in)]"
            - "(who's|who is) (up|next|on deck|going|acting|rolling|first|left|on|after|[playing] the threat|in the spotlight)"
            - "who (goes|acts|rolls|plays|attacks|moves|should go|is supposed to|gets to|needs to|hasn't|has not|still|has yet|has to|comes next|do we need)"
            - "is it me [now] <end>|(is it|is this|it is not) (me|my (turn|go|scene|move)|{player:_}'s [turn])|am i (up|next|on)|is {player:_} (up|next)"
            - "who (are we|are you|we're|you're) waiting|waiting (on|for) (me|who|whom)|(turn|initiative) order"
            - "(do i|does {player:_}) go (now|next|first)|(have i|has {player:_}|has everyone|did everyone) (gone|go|had a turn|acted)|when (is|do) (my turn|i go)"
          hints: ["turn|my turn|who now"]
  odds:
    data:
      - sentences: ["[<whats>|<tell>] [the|<my>] (odds|chances)"]
        metadata:
          asks: true
          example: what are the odds
          about: Gives exact chances, from what the whole table knows.
          unless: ["take (my|our) chances"]
          cues:
            - "[<whats>|<tell>] [the|<my>] (odds|chances|probability|probabilities|likelihood|percentage)"
            - "(what|what's|any|percent|much|have|stand|got) [a|the|my|our] chance|chance (of|to|that)"
            - "how (likely|risky|dangerous|safe|doomed|screwed|hard is it|good is|good are)|(is it|am i|are we) likely"
            - "(best|safest|safer|better) (bet|skill|shot|option|choice|stat)|(decent|good|fair|any|real) shot (with|at|of|if)"
            - "(which|what) (skill|stat|one) (should|would|is|gives|has)|(can|will|could) we [even|still|actually] (win|beat|survive|make it)"
            - "(are we|am i) (going to|gonna) (win|make it|survive|hit|lose|die)|(is|would) (it|that) (risky|a good idea|worth)|(run|give me) the numbers"
  undo:
    data:
      - sentences: ["undo [that|it|one]", "take (that|it) back", "scratch that", "undo [the last] {steps} [steps|times|things]"]
        metadata:
          example: undo
          about: Takes back the last exchange. "Undo three" takes back three.
          cues:
            - "undo [one more] <end>|(undo|reverse|take back|cancel) (what|whatever) [you|we|i] [just] (happened|did|said|rolled)"
            - "(didn't|did not|never) (ask for|want|mean to|tell you to) [a|to|that] (roll|attack)|(weren't|not) supposed to (roll|do that)"
            - "(strike|get rid of|void|bin|wipe|nix) that (from|last|roll|result)|(have|get|take) that [one] back"
            - "undo [the|that|my|{player:_}'s] [last] (attack|roll|move|hit|swing|rest|pass|fight)"
            - "undo|rewind|revert|unroll|oops undo|ctrl z|control z|backtrack"
            - "(take|put|roll|wind|walk|change) (that|it|this|things|the [last] (roll|attack|move|turn|one|action)|my [last] (roll|attack|move|turn|action)) back"
            - "(take|roll) back (that|the|my|our|what)|(scratch|strike|scrap|reverse|erase|void|retract) (that|the last|my last) <end>"
            - "(cancel|scratch|scrap|reverse|erase|delete|void|ignore|forget|disregard|retract|strike|remove) (that|the|my|our|{player:_}'s) (last|previous|roll|attack|move|action|turn) [roll|attack|move|action|turn|one|command]"
            - "(shouldn't|doesn't|didn't|should not|does not|don't) count|not what (i|we|he|she|they) (said|meant|wanted|asked)"
            - "(i|we) (didn't|did not|never) (mean|meant|say|said|ask for|ask you) (that|to|it)|(wasn't|weren't|not) talking to you|wasn't (meant|a command|for you|supposed to)"
            - "by (accident|mistake)|shouldn't have happened|scrub that|(that|it) was (a mistake|an accident|a misfire)|you (misheard|misunderstood|heard wrong|got that wrong)"
            - "(go|step|back) (back|up) (a|one|{several:steps}) (step|steps|turn|turns|move|moves|roll|action|<end>)|mulligan|pretend that (didn't|never)"
          hints: ["oops|whoops|cancel that|back up|ignore that|reverse|take back|takeback|do over|my mistake|nobody said"]
          fills: ["{several:steps} (steps|times|things|moves|turns|rolls|actions|attacks|commands)", "(last|undo) {several:steps}", "{twice:steps}"]
  redo:
    data:
      - sentences: ["redo [that|it|one]", "redo [the last] {steps} [steps|times|things]"]
        metadata:
          example: redo
          about: Puts back what was undone.
          cues:
            - "(put|bring) back what (you|we|i) [just] undid|redo <end>|[back] [the way it was] before (the|that|my) undo|(undid|went back) too (much|many|far)"
            - "redo|re do|reapply|reinstate|unundo|(undo|cancel|reverse|revert|take back) (the|that|my) undo"
            - "(restore|bring back|put back) (that|it|the [last] (roll|attack|move)|what (you|we|i) undid)"
            - "(didn't mean to|shouldn't have|didn't want to) (undo|undone)|bring (it|that) back|(keep|count) (it|that) [roll] after all"
  repeat:
    data:
      - sentences: ["say (that|it) again", "repeat [that]", "what did you say", "come again|pardon"]
        metadata:
          asks: true
          example: say that again
          about: Repeats the last reply.
          cues:
            - "repeat|pardon|come again|say again|(say|read|tell me|tell us|play|hear|run) (that|it|this) [by me] (again|back|once more|one more time)"
            - "what (did|was it) you [just] (say|said)|what was (that|the last|the result|the question)|what'd you say|you said what"
            - "(didn't|did not|couldn't|could not) [quite] (catch|hear|get|make out) (that|it|you|what|the)|(i|we) missed (that|it|what|the)"
            - "(wasn't|weren't) (listening|paying attention)|last (line|thing|bit|part|message) again|what just happened"
          hints: ["<start> (what|huh|eh|sorry) <end>|again please|sorry what|say what|once more|one more time|excuse me"]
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
          cues:
            - "details|breakdown|more detail|break (it|that) down"
            - "(what were|what was|read|show|list|tell) [me|us|out] (the|each|every|all the|my) [individual|exact|actual] (dice|die|faces|numbers|rolls|roll)"
            - "what did (i|we|he|she|they|it|the dice|{player}) [just] (roll|get|show|say)"
  why:
    data:
      - sentences: ["why [is that]", "explain [that]"]
        metadata:
          asks: true
          example: why
          about: Explains the rule behind the last result.
          cues: ["<start> why [was it|is it|only|so many] [one|two|three|four] (hit|hits|miss)", "<start> (why (did|was|is|does|do)|how come) [the egg|that|it|i|we]", "explain (that|why|the (result|roll|ruling))", "how did (that|you get)"]
  help:
    data:
      - sentences: ["help", "what can (we|i) (say|do) [now]", "<whats> <my> options", "what now"]
        metadata:
          asks: true
          example: what can we say
          about: Names three things that work now. "How do I ...?" asks about one.
          cues:
            - "(list|examples) of (things|what|commands|phrases)|things (to|i can|we can) say|how to <end>"
            - "how (do|can|would) (i|we) (check|ask|say|tell you)"
            - "what (can|could|should|do|am|are) (i|we) [supposed to|meant to|allowed to] (say|do|ask|type|tell)|what (can|do) you (do|understand)"
            - "commands|instructions|tutorial|(<my>|the) (options|choices)|walk (me|us) through|(need|want|some) help"
            - "how (do|does) (i|we|you|this|it|the game|this game|this thing) (work|use)|(explain|teach me|teach us) how"
            - "(don't know|no idea|not sure|forgot|forget) (what to (say|do)|how)|(i'm|we're|i am) (lost|confused|new)"
          hints: ["help [me|us] [out]|options|menu|now what|what next|what's next|manual|guide"]
      - sentences: ["how (do (we|i|you)|to) play [this|the game]"]
        slots: {topic: explain}
        metadata: {asks: true, cues: ["how (do (we|i|you)|to) play"]}
  explain:
    data:
      - sentences: ["explain the (rules|game)", "<whats> the rules [again]", "how do (we|i|you) (win|lose)", "what's the difference"]
        metadata:
          asks: true
          example: explain the rules
          about: Tells how the game goes. "What is a stack?" asks about one word.
          cues:
            - "(explain|teach me|teach us|tell me|tell us|go over|what are) the rules|how do (we|i|you) (win|lose)|what's the (goal|point|aim|difference)"
            - "<start> [how do (i|we)] {saving:topic} [the game|our game|my game] <end>|is (it|this|the game) {saving:topic}"
      - sentences:
          - "(what's|what is) (a|an) {text:topic}"
          - "(<whats>|explain) ({rule:topic}|{rule_value:topic})"
          - "what (does|do) [a|an|the] {text:topic} mean"
          - "what do you mean by {text:topic}"
          - "explain [the|a|an] {text:topic}"
        metadata: {asks: true, typed: true, hints: ["<whats> [the] {stranger:topic}"]}
  stop:
    data:
      - sentences: ["stop [talking]", "[be] quiet", "hush|shut up|enough|hold on"]
        metadata:
          asks: true
          unconfirmed: true
          example: stop
          about: Cuts a reply short.
          cues: ["stop stop [stop]", "(stop|quit) (talking|speaking|reading|narrating)|shut up|be quiet|that's enough|pipe down|zip it|stop (there|now) <end>"]
          hints: ["stop|hush|shush|shh|quiet|silence|enough|we get it|got it"]
  pause_listening:
    data:
      - sentences: ["[let's] take a break", "stop listening", "go to sleep", "pause [listening]"]
        metadata:
          example: take a break
          about: Stops listening until it is woken.
          cues:
            - "not listen|stop paying attention|ears off|off the record|intermission|mute yourself"
            - "(stop|don't|do not|quit|pause|no more|no need to) (listening|listen|eavesdropping|eavesdrop)"
            - "(take|taking|have|having|need|on|for) a (break|nap|breather|pause|timeout|time out)|<start> take (five|ten) <end>|go to sleep"
            - "(snack|bathroom|pizza|coffee|tea|dinner|bio|smoke|quick|short|lunch) break|(break|nap) time|be right back|brb"
            - "(ignore|tune out) (us|everything|what we)|tune (us out|out)|(cover|close|shut|plug) your ears|(mute|turn off|switch off) (the|your) (mic|microphone|ears)|(turn|switch) (the|your) (mic|microphone|ears) off"
            - "(pause|hold) (the game|for|everything|things)|(stand by|standby|snooze|sleep) (for|until|mode)|(give us|leave us) (a minute|a moment|some privacy|alone|a few minutes)"
          unless: ["(about|going|need|want|have) to go to sleep"]
          hints: ["pause|sleep|break|time out|timeout|stand by|standby|snooze|mute"]
  resume_listening:
    data:
      - sentences: ["wake up", "(start|resume) listening", "we're back"]
        metadata:
          example: wake up
          about: Listens again.
          cues:
            - "wake up|wakey|unpause|unmute|rise and shine|(we're|we are|i'm|everyone's) [all] back|back from (the|our) break"
            - "(start|resume|back to|carry on) listening|listen (again|up|to us)|can listen|(break's|break is|break) (over|finished|done)|pay attention"
          hints: ["wake|resume [the game]|listen|come back|are you (there|awake)"]
  quit:
    data:
      - sentences: ["quit [the game]", "exit|goodbye|good night", "save and (quit|exit)"]
        metadata:
          example: quit
          about: Saves and closes.
          cues:
            - "(quit|exit|close) (the|this) (game|program|app|session)|save and (quit|exit|close|stop)|shut (down|yourself down|it down)"
            - "(done|finished|stop|enough|that's all|that's it|wrap up|wrap it up|quit) for (tonight|today|(the|one) (night|day|evening))|call it (a night|a day|quits)"
            - "end the session|stop playing|(want|like|time) to (quit|exit)|let's (quit|exit) <end>"
          hints: ["(quit|exit) <end>|bye|goodbye|good bye|good night|goodnight|log off|power off|see you"]
  describe:
    data:
      - sentences:
          - "(describe|dictate) [the|my|an|{player}'s] {subject}"
          - "(describe|dictate) [the|my|an] {subject} <for_player>"
        metadata:
          example: describe the damage
          about: Takes down a look, a threat, damage or an epilogue for the story.
          cues: ["(describe|dictate|record|write|narrate|give|take down|add) [down] [the|my|an|a|{player}'s] {subject}"]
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
  saving: {values: [{in: save|saved, out: save}]}
  steps: {range: {from: 2, to: 20}}
  several: {values: [{in: two, out: 2}, {in: three, out: 3}, {in: four, out: 4}, {in: five, out: 5}]}
  twice: {values: [{in: twice|both, out: 2}]}
  subject:
    values:
      - {in: "look|looks|appearance|hero|character", out: look}
      - {in: "threat|threat's nature", out: threat}
      - damage
      - epilogue
  own_subject: {values: [epilogue, {in: appearance, out: look}]}
  damage: {values: [damage]}

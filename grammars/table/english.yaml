# What the tolerant matcher and the readers of dice and names know of English.
language: en
expansion_rules:
  negation: >-
    neither|nor|don't|do not|not|never|won't|can't|cannot|shouldn't|wouldn't|couldn't|didn't|doesn't|isn't|aren't|wasn't
    |ain't|instead of|rather than|without|no need [to]|no point|no way|refuse to|refuses to|anything but|except
    |hold off|forget|avoid|stop|nobody|no one|no more|enough with
  # A command after one of these is asked about, not given.
  question: >-
    how (do|does|did|would|can|should|is|are|to|many|much|often)|what (if|happens|happened|would|does|do|did|is|are|was)
    |what's|(should|did) (i|we|he|she|they|you|{player}|it|that)|<opening> (is|are|was|were|does|has|am) (it|that|this|there|i|we|the|{player})
    |<opening> (can|could|will|would) (the|she|he|it|they)|<opening> (do|have) (i|we)|<opening> (is|does|which|when|where|who|who's|whose|why|what|how|should)|(would|will) (it|that)|whether|i wonder|wondering
    |explain|tell (me|us) how|am i (allowed|able)|are we (allowed|able)
  opening: "<start> [so|ok|okay|um|uh|hey|wait|and|but|well]"
  # With one of these, Keeper asks before it acts.
  hedge: >-
    <start> maybe|maybe <end>|part of me|can't decide|<start> (i|we) could (attack|roll|try|go|just)|one day|some day|someday|(when|after|once|wait until) (i|we|he|she|they|i'm|we're|i've|we've)|later|earlier|last (time|scene|week|round|game|session)
    |next (time|turn|round|week)|might|perhaps|thinking (about|of)|tempted|considering|not sure|hypothetically|yesterday|tomorrow
    |in a (minute|second|moment|bit)|almost|nearly|(was|were) going to|(should|would|could) have|(i|we) wish|or not|<start> suppose|torn between|ago
    |(you|someone|somebody) should|i'd (attack|roll|go|use|try)|always|imagine|(hate|love|loved|hated)|do you think|will be|used to
    |would be|at some point|eventually|after (dinner|lunch|tea|(this|that|the) (break|round|fight|scene|turn|one))|(that|it|just) yet <end>|(i'm|we're|still) thinking <end>
    |remember when|attacked (me|us)|went (badly|well|wrong)|(hit|hits|got) (me|us) (hard|again|<end>)
  postponement: "before (i|we|you)" # a hedge, but only ahead of the command
  second_thought: >-
    no|nope|wait|sorry|actually|i mean|i meant|make (that|it)|or rather|scratch that|on second (thought|thoughts)
    |correction|oops|hang on|hold on|change that to|never mind
  # Words that end a brief free text, unless they begin it.
  aside: >-
    please|thanks|thank you|i (think|guess|reckon|mean|meant) <end>|i (mean|meant)|sorry|actually|oops|or rather|scratch that
    |make (that|it) (a|an|the|{count})|never mind|hang on|final answer|(he's|she's|it's) got|(he|she|it) has {count}|give (it|him|her|them) {count}
    |<start> (no|wait)|no (wait|a|an|the|it's|sorry|actually|make|{count} dice)
  # A clause begins with one of these, with or without a comma, unless it follows a lead-in.
  clause: >-
    i|i'm|i'll|i'd|i've|we|we'll|we'd|we've|he|she|let's|it's|that's|so|but|who's|whose|what's|how's|(can|could|would) (you|i|we)
    |(what|how) (are|is|do|did|can|many)|straight to|no|sorry|wait|<imperative>
  imperative: "roll|give|gimme|undo|redo|skip|take|put|tell|stop|goodbye|go back"
  no_clause: "roll (<end>|please|for|against|then|this time|would|if)" # as in "a strong roll"
  prohibition: "(<start>|please|you|but|and|just|no|wait|{player}) (don't|do not|never)"
  lead_in: >-
    a|an|the|my|your|our|his|their|this|another|last|next|to|of|for|with|from|about|like|than|as|and|or|so|but|if|unless|until|when|while
    |because|before|after|once|since|where|why|what|how|who|which|whatever|time|i|we|you|he|she|they|i'll|we'll|i'd|we'd|let's|let (me|us|him|her|them|it)
    |(make|makes|made|have|help) (me|us|him|her|them)|(make|have) (everyone|someone)|do|does|did|am|is|are|was|were|have|has|had|will|would|can|could|shall|should|may|must
    |just|gonna|wanna|gotta|better|rather|please|maybe|said|say|saying|think|thought|sure|mean|meant|guess|hope|reckon|good|nice|great|bad|there's|got|i'm|feel|oh
    |everyone|everybody|all|{player}|{player}'s|d {sides}
  retraction: >-
    [no|actually|wait] (no wait|wait no|wait|never mind|nevermind|scratch that|forget it|cancel [that]|don't|not yet|hold on|hang on)
    |[or] maybe not|actually no|just kidding|no
  politeness: >-
    (can|could|would|will) you|(can|could|may) (i|we)|would you mind|do you mind|if you (would|could|can|please|don't mind)
    |i'd (like|love)|i want|if (i|we) (may|can|could) <end>|let's see if|if (nobody|no one) minds|if that's (ok|okay|all right|alright)|can the (party|group)|for (me|us)|go ahead|why (don't|not) [we|you|i]|(how|what) about|what (do you say|say we)|do me a (favor|favour)|be a dear
    |you know [what]|this (one|time)|right now|real quick|let's do it|i (say|reckon)|what the (hell|heck)|wait a (sec|second|minute)
  several_players: "{player} (and|plus) ({player}|i|me)"
  dice_tail: "(adds|add|comes|came|sums) [up] (to|out to)|for a total|to hit|which is|that makes|for (the|my)|for (light|dark) (<end>|[and] [a] {face} [[and] {face}] for)"
synonyms:
  roll: throw toss rol
  attack: atk attk
  start: commence launch
  next: nxt
  minus: subtract less negative away
  please: pls plz
  you: u ya
  are: r
  everyone: everybody yall
  anyone: anybody somebody someone
  versus: vs
  say: speak
  stop: cease halt
  odds: chances
  advantage: adv
  disadvantage: disadv dis
  lowest: low smallest worst
  highest: high biggest
  drop: discard remove ignore
  scene: vignette
  hint: hints
  what: wat wut
  game: session
  set: change put
  show: display
  delete: erase
  volume: loudness vol
  speed: pace tempo
  dice: die
  look: glance peek
  egg: eggy eg
  give: gimme
  let: lemme
# What the recogniser writes for a word, when it has its whole vocabulary to choose from.
sound_alikes:
  roll: role rule rolled row roles rural real world wrote rowe raul rome
  rolls: roles rules rose
  d: the de di dee t b
  one: won
  two: to too
  three: free tree
  four: for fore
  six: sex sicks
  eight: ate
  sixes: sexes success
  fours: force
  light: lai like late lied lights white life
  dark: dogs doc dog duck dock
  egg: eg ag eggs aig
  dice: days dies nice
  die: dye
  odds: ads odd arts
  hint: hand hints tint
  scene: seen
  whose: who's
  who's: whose
  turn: term
  undo: undue
  redo: reader
  pass: past path
  passes: passage
  rest: wrest
  lair: layer blair
  right: write
  we: wee
  see: sea
  here: hear
  hear: here
  wait: weight
  break: brake
  flee: flea
  skill: scale
  hits: hit its
  strong: strung
  shoot: shoe chute
  attack: attacked tack
  dragon: dragons dragging
word_classes:
  # These say little by themselves, so they count for little whether they match or not.
  small: >-
    a an the this that these those it its i ill im id ive me my we well were weve us our you your youre he
    she her him his they them their theyre is are am was be been being do does did have has had will
    would can could shall should may might must to of in on at for with by from as into onto and or but so
    then than if just now here there thats theres lets let please kindly thanks thank ok okay alright um uh
    er hey hi oh ah hmm yeah yes right really very quite some any all 1 go going gonna get got want wanna
    like need think guess maybe ahead again too also about up out s keeper sure mind quick quickly bit little
    try time currently actually still even already yet exactly real
  # A word of a longer name that must not stand for the whole of it.
  reserved: >-
    north south east west down left back light dark strong smart social dragon egg roll attack next stop
    help old sir lady lord who very under
  forenames: will may # small words that also begin names
  titles: sir lady lord dame dr doctor mr mrs ms miss captain old young little big king queen saint st
  particles: the of ap de van von der la le al bin ibn mac
  # What ends a negation, and what carries it on.
  breaks: but so just instead then i ill im we well lets because only undo
  reporting: said say saying think thought sure mean suggest suggesting # after these, it goes on
  links: against versus vs with for or and on at to
  # Signs of whether an order is meant, and of who acts.
  alternatives: or either
  conditions: if unless
  reservations: but except though although
  not_names: everyone everybody nobody someone no who
  pronouns: 1 another other
  determiners: the a an my his her their
  copulas: is was are seems looks
  remarks: nice great good than about from before rolled attacked
  quantities: twice half 2 3 4 5 6
  fillers: so but and then now just ok okay um uh er oh please thanks
  selves: me my us our ive were weve wed
  speakers: i ill im id we lets well
  auxiliaries: is will would wants should can gonna
  agency: with for as this its let have here turn go roll attack
  # Real dice.
  dice_talk: >-
    rolled roll die dice got quad double pair couple triple treble quadruple ones twos threes fours fives sixes snake
    eyes boxcars other another first second last shows show showing came landed result x times plus only hundred
    twice thrice rest minus l flat natural nat straight across board
  light: light lights lite white whites pale
  dark: dark darks black blacks
  initials: l d
  total: together total totals totalling totaling altogether sum adds makes equals
  slip: sorry no wait mean actually oops rather correction
  disowning: not isnt wasnt need needed needing beat beats against # the next number is no die
  ditto: so same too also likewise well
  every: all both every each rest
  link: is are was were shows show showing came
  # Never taken for a typo, or for the name of an unknown player.
  common: >-
    able above across act after against ago air alone along always among angry another answer anyway anything
    arm armor around arrive away awesome back bad bag basically beast beat because bed before behind believe
    below best better between big bite black block blood blow board boat body bone book boom both bottom box
    boy brave bread bridge bright bring broke brother buddy build burn buy call came camp care careful carry cart
    case cat catch cave certain chain chair chest child city claw clean clear cliff climb close cold come cool
    corner course cover crap crazy creature cross crowd cry cut damn dance danger day dead deal dear death deep
    desk dirt dodge dog door doubt drag draw dream dress drink drive drop duck dude during each ear early earth
    easy eat edge either else empty end enemy enough ever every everything eye face fact fail fall family far
    fast father fear feel feet fell few field fill final find fine finger finish fire flank floor fly folks
    follow food fool foot forest form found free friend front full fun funny gate gave girl give glad glory
    god gold gone good gosh grab grass great green ground group grow guy guys hair half hand happen happy hard
    hate head hear heart heavy held hell hello hide high hill hold hole home honest honor hope horse hot hour
    house huge hurry hurt ice idea inside iron job joke jump keep kept key kid kill kind king knee knew knock
    know lake land large late laugh lead lean leap learn least ledge leg less lie life lift line list live
    lock long lose lost lot love low luck lucky mad made main man many mark mate matter mean meet men middle mine
    minute miss moment money monster moon morning most mother mountain mouth much mud name near neck new news nice
    night nobody noise none nose note nothing off often old once open order other outside over own pain paper
    part past pay people person piece pizza place plan plant play point poor power pretty problem pull push put
    quiet race rage rain raise ran reach ready reason red remember revenge rich ride ring rise river road rock
    roof room rope round rush sad safe said sake same sand sat save saw scale scream sea seat second seem seen sell
    send sense shall shame share sharp shield ship shoe shop short shoulder shout side sight sign silly since sing
    sister sit size skin sky small smell smile smoke snack snow soft some something son song soon sort sound space
    spend spot stair stand star state stay steal step stick stone stood store storm story strange street string
    stuff stupid such sudden sun sweet swim table tail take talk tall taste tea teach teeth tent terrible
    thing though thought throat through tie tired today together told tonight took tooth top touch tough toward
    town track trade trap tree trick trip troll trouble true trust truth try twice ugh ugly under until upon use usual
    victory village wagon wait walk wall war warm wash watch water wave way weak wear weather week weird went wet
    whatever wheel when while whole whoa wide wild win wind window wing winter wise within woman wonder wood word
    work world worry worse wow write wrong yay year yell young yep nope guys attic stark
    afraid apple argue awful balance barrel basket battered bell belly bend blanket boot borrow boulder branch
    brick bucket bush candle castle ceiling chase cheek chin cloak cloud coat crawl crossed cup dash dinner distract
    ditch dive dust elbow fence flame flex float frighten garden gather glass grin grip grit growl handle
    hat hedge helmet horrible hungry kitchen ladder lantern lever lovely lucky marsh mercy mess narrow nasty nervous
    notice pattern pillar pocket pole polite pretend promise proud puddle quietly reckon ridge roar rough rubbish
    scared scary shake shin shine shove sick slide slope snap sneeze soldier spin spit squeeze steady steep stomach
    stream stretch stumble sweat sweep tide tight torch tower tumble twist valley wade warn wedge whisper whistle wipe wrist

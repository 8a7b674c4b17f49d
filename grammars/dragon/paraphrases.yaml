# Loose ways of saying things, from which the tolerant matcher learns which words go with what.
language: en
paraphrases:
  party_status: >-
    how wounded are we | who's lowest on dice | who's in bad shape | is anyone out cold | how many
    hit points does everyone have | health totals | how injured is everybody | what's left in
    everyone's pool | count up our dice | how much fight does the dragon have left | is she nearly
    beaten | who needs healing | did anybody faint | are we all still standing | how many dice are
    in front of me | who's winning this fight | what's the dragon down to | how many dice do i have
    left | who's still standing | how hurt is the dragon | how many dice has the dragon got | what's
    everyone's health | dice count | how's bram doing | who's knocked out | how much health do we
    have | what's my hp | are we winning | how many dice is bram on | how many dice are left | how
    many dice have i got | is anyone down | who's hurt | is everyone still up | how much has the
    dragon got left | what's the dice situation | read out everyone's dice | who has the most dice |
    how badly are we hurt | how's the fight going | am i still conscious | is the dragon nearly dead
    | how many dice does mira have | health check | who's still in the fight | how close is the
    dragon to dying | is bram still awake | who's been knocked out | how much health does everybody
    have | hit points for everyone please | i glance round at my friends, how wounded are they |
    health check for the whole party | how are we doing for dice | who's in the worst shape | are
    any of us out cold | party hp | how many dice does everyone have | how many dice do we each have
    left | how is the dragon doing | who's in trouble | who has the fewest dice left | what is
    everybody down to | tell me how many dice i've got
  whose_turn: >-
    who's due to attack | who hasn't swung yet | who attacks next | has everyone attacked | is it
    the dragon's turn | who hasn't gone this round | who's left to go before she breathes
  attack: >-
    i take my shot | mira takes her swing | i draw my blade and go for the neck | i bury my axe in
    her side | i loose a bolt at it | i fire a ray of frost | i wade in | i go on the offensive | i
    run it through | i aim for the heart | i smack her with my staff | i let fly | i drive my blade
    home | i go at her with both daggers | light her up | i hit back | i unleash a thunderbolt | i
    throw everything at her | i bite its leg | i'm going in | i let loose an arrow | i bash it with
    my shield | swing away | i'll have a go at it | i take another swing | sword time | let me at
    her | roll to attack | i make an attack | i attack with my axe | i smash it | same again i
    attack | i'll hit it with everything i've got | i cut off its tail | i shoot | i hurl a fireball
    | time to attack | attack roll please | i go for the throat | i kick it in the shins | i slice
    at her wing | i'm gonna whack it | get her | i draw my sword and charge | i aim for the eye and
    fire | i throw a punch | i fight | i poke it with my spear | i'm swinging | magic missile | i
    keep attacking | one more attack | i go after the dragon | strike the dragon | i'll take on the
    dragon | i stick my sword in the dragon | let's get that dragon | i cast a spell on the dragon |
    i want to hit the dragon with my mace | an arrow for the dragon | i plunge my dagger into the
    dragon's side | i rush the dragon | i'm going to stab that stupid dragon | fireball the dragon |
    attack on the dragon | i chuck my axe at the dragon | i climb up its back and hit the dragon on
    the head | down with the dragon i attack | slay the dragon | i target the dragon | i headbutt
    the dragon | i unleash my fury on the dragon | i roll to hit the dragon | i fling a knife at the
    dragon | i give the dragon a good whack | i bring my sword down on the dragon | mira swings |
    mira takes a shot | attack for mira | mira's turn she attacks | mira strikes | mira fires her
    crossbow | mira rolls to hit | let mira attack | this is mira attacking | mira goes in swinging
    | i swing my axe | i loose an arrow at her | attack again | i cast fireball at her | i lunge
    with my rapier | can i get an attack roll please | i draw my dagger and go for the throat |
    shoot her | i'd like to make an attack | go on, i'll clobber it | same as last round, i slash at
    her | i shoot the dragon with my crossbow | i'm going to stab the dragon in the belly | please
    roll an attack on the dragon | i hurl a rock at the dragon's head | er, i guess i hit the dragon
    | i fire a frost ray at the big red dragon | one more swing at the dragon | i punch the bandit |
    let me bash the ogre | eww, i stab the spider | mira takes her shot | an attack for mira please
    | bram has a go at it with his club | bram wants to hit her | bram roars and buries his axe in
    her flank | make an attack roll for bram | mira is going to attack now | mira fires two arrows
    at the dragon | this is mira, i'm hitting the dragon | uh, bram, bram slashes the dragon | roll
    for bram hitting the dragon | have mira shoot the dragon | mira goes at the troll with her
    knives | bram thumps the goblin | mira sets the bandit on fire | bram gets stuck into the troll
    | i raise my sword and bring it down on her head | i run in and swing my hammer | i dodge the
    flames and stab at her belly | i jump on its back and start hacking | i pull out my bow and
    shoot the dragon | i charge at the dragon with my spear | i scream and attack the dragon | i
    throw my lantern at the troll | i slash at the goblin with my sword | i swing my club at the
    ogre | i fire an arrow at the wolf | i stab the bandit with my dagger | i hit the skeleton with
    my mace | i'm going to attack the orc | i cast lightning at the giant | i take a deep breath and
    attack | i duck under her tail and strike | i step forward and hit her as hard as i can | i grip
    my axe with both hands and swing | i'll attack her again | i want to attack | i'd like to take a
    swing at the dragon | can i attack the dragon | let me hit the dragon | okay, i'm attacking the
    dragon | it's my turn, so i attack | roll an attack for me | i'll keep hitting it | i try again
    with my sword | i'm not done yet, i attack again | have another swing at her | i shoot her in
    the eye | i go for her wings with my blade | attack the goblin, no, the troll | mira attacks
    with her bow | bram swings his axe at the dragon | mira runs up and stabs the dragon | bram
    charges in and hits the troll | bram is attacking the dragon | mira wants to attack the goblin |
    bram would like to attack | roll an attack for bram | mira casts a fireball at the dragon | bram
    throws his hammer at her | bram, sorry, mira attacks | it's bram, i attack the dragon | mira
    draws her sword and attacks | bram takes a swing at the ogre
  pass: >-
    i give my go a miss | i skip this round | i hide and do nothing | no attack from me | i'll wait
    this turn | leave me out this round | someone else can go instead of me | i stay out of it | i
    cower behind a rock this turn | i pass | skip my turn | i'll sit this one out | i do nothing |
    i'll hold back this round | don't attack, i pass | mira passes | skip mira | mira does nothing
    this round | mira will pass | i do nothing this turn | um, pass, i think | i hide behind a rock
    and give my go a miss | mira here, no attack from me, i pass | bram holds back and forfeits his
    turn | pass for bram | mira skips this go | i'm going to pass this turn | i'll pass this round |
    i think i'll skip my go | just skip me this time | i stay back and watch | i keep my head down
    and pass | nothing from me this round | bram is going to pass | bram is away, skip his turn |
    mira sits this one out | skip mira's turn please | i'd like to pass
  rest: >-
    we bed down and recover | we sleep at the inn | we take a breather and heal | we have a kip |
    time to recuperate | we sit by the fire and mend | we stop for the night | get our dice back
    with a rest | we put our feet up | let's rest | we make camp | take a short rest | we should
    rest up | we set up camp for the night | let's take a rest and heal up | we bed down by the fire
    and recover | can we rest to get our dice back | we're shattered, we have a kip at the inn | um,
    we'd like to rest please | mira takes a rest to recover | everyone has a rest | we all take a
    rest | let's stop and rest for a while | we need to rest and get our dice back | we pitch our
    tents and sleep | the party makes camp | can we take a rest here | we light a fire and rest
    until morning | let's have a long rest
  flee: >-
    we run for our lives | let's get away from here | we turn tail | back away from the fight | run
    away | we flee | let's get out of here | run for it
  start_fight: >-
    put us in a fight with a giant | we get into a brawl with a troll | throw a goblin at us | set
    up a battle against an ogre | time for combat with a wolf | we want to face a bandit | spawn an
    orc to fight | start a fight with the dragon | begin combat with the dragon | let's pick a fight
    with the dragon | bring on the dragon | start a fight with a goblin with three dice | start a
    fight against a goblin, 3 dice | begin combat against the dragon | the dragon swoops down on the
    road, start the battle | set up a fight with a troll | a bandit jumps out, begin the fight |
    start a fight with an ogre with six dice | start a fight with a skeleton, four dice, no, five |
    right, it's a scrap, begin the fight | um, put us in a fight with a giant please | let's start a
    fight with a goblin | start a fight against a troll with five dice | begin a battle with an ogre
    | we want to fight a wolf | set up a fight against a bandit with three dice | can we start a
    fight with the dragon
  enter_lair: >-
    skip to the dragon's den | jump ahead to her nest | take us to the final battle | fast forward
    to the showdown | straight to the boss | cut to the climax in the lair | skip to the lair | take
    us to the lair | go straight to the final fight | let's do the boss fight | let's jump to the
    final fight | skip ahead to the boss battle | skip to the liar | enough travelling, go to the
    lair | cut to the final showdown please | it's getting late, skip to the dragon's den | let's go
    to the dragon's lair | can we skip to the final fight | we walk into the lair | we're ready to
    face the dragon in her lair | jump straight to the lair please
  hint: >-
    a small pointer would help | any chance of a hint | we can't work it out | we give in, help with
    the puzzle | what are we overlooking | nudge us along | we're going in circles | the riddle has
    us beaten | suggest something to try | we're at a loss | make it easier with a tip | i'm baffled
    | help with the riddle | what's the next clue for this puzzle | we're clueless | put us on the
    right track | drop us a hint | what haven't we tried | this has us stumped | are we getting warm
    | give me a hint | can we get a clue | we need a nudge | i'm stumped | any hints | hint please |
    we can't figure this out | a little help with this puzzle | we have no idea how to solve this |
    point us in the right direction | give us a clue | this puzzle is too hard | we need help with
    this puzzle | can we have a hint | i have no idea | give us a nudge | we're out of ideas | any
    clues | throw us a bone | can you give us a little push | what should we try | we could use a
    hint | one more hint | i don't get this puzzle | how do we solve this | a bigger hint please |
    we're getting nowhere | is there a trick to this | help us solve it | we're totally stuck here |
    clue please | what's the trick | steer us a bit | got any tips | this riddle is impossible | are
    we on the right track | hint us | can we have a clue | i haven't the foggiest, any hints | point
    us in the right direction with this puzzle | we can't work this riddle out, help | um, could we
    maybe get a hint | hint | don't tell us the answer, just a clue | that hint didn't help, is
    there a bigger one | gis a clue | any chance of a wee hint | mira would like a hint | a small
    pointer would be lovely | could you give us a hint please | we're stuck, can we have a clue | we
    need another hint | give us one more clue | this one is too hard for us, help | we don't know
    the answer, any tips | i'd like a hint for this riddle
  look: >-
    survey the cave | we take in our surroundings | i peer into the dark, what's there | have a nose
    around | what have we walked into | give us the room description | what kind of place is this |
    i glance about | we get our bearings | what's visible | what objects are here | where do the
    doors lead | i hold up the torch and look | describe where we're standing | what's the layout |
    what's ahead of us | tell me what's around me | inspect the chamber | what paths are open | i
    cast my eyes around | what do we notice | what's inside this cell | what are our ways out |
    anything we can see | describe the room | where are we | what's in this room | i look around the
    room | what can we see | have a look around | which ways can we go | tell us about this place |
    what does the room look like | i check my surroundings | what's here | where can we go from here
    | remind us where we are | let's see what's around | what's in the room | describe our
    surroundings | what does it look like here | let me look around | what do i see here | where are
    we now | tell me about this room | what's this place | we take a look around | is there anything
    in here | what doors are there | describe it again | read the room description | how do we get
    out of this room | what's nearby | scan the room | we search the room | set the scene | what's
    in front of me | any way out | what room is this | which way can we go | paint us a picture | i
    have a look | survey the area | what can i see | check out the room | anything interesting here
    | what does this place look like | can you describe our surroundings | which ways can we go from
    here | take a look around | i scan the chamber | we check out the area | give us the room
    description again | what's in front of us | we stop and take in our surroundings | paint us a
    picture of this place | i peer into the gloom, what's there | let's have a nosey around | bram
    looks round the cavern | what can we see in here | let's have a look around this room | can you
    describe the room again | where have we ended up | tell us what we can see | what are the exits
    from here | i look around carefully
  go: >-
    we sneak north | off we trot to the south | i open the east door and step through | eastward ho
    | we wander west | up the rope we climb | we slip down the passage on the left | we squeeze
    through the gap to the right | we return the way we came | go west | we go west | west it is |
    let's take the western tunnel | move west | head to the west | we leave by the west door | try
    the door to the west | everyone heads west | we'll go westward | we run west | to the west |
    let's check out the west passage | we follow the corridor west | west door | open the west door
    and go through | we creep west | i'd like to go west | not east go west | we go down | take the
    stairs down | down we go | climb down | let's head down the hole | go downstairs | we drop down
    the shaft | down the steps | go left | turn left | the left one | we take the door on our left |
    left please | hang a left | bear left | let's try the left hand path | let's go back the way we
    came | back to the last room | we retrace our steps | turn around | we head back | backtrack to
    the previous room | up the ladder | we climb the stairs | head up | take the stairs up | up we
    go | let's head north | we creep north with our weapons drawn | walk south | take us south |
    onward to the west | let's mosey on west | we go upstairs | head downstairs | we descend the
    steps | right, we go left | take a right | head back to the previous room | let's go through the
    north door | we head south down the corridor | i open the door and go west | we carry on to the
    east | can we go north | we walk carefully to the south | let's try going east | we take the
    passage to the north | i think we should go west | we grab the torch and head north | go north,
    no, south | let's go up the stairs | we go back to where we were
  odds: >-
    what are the odds if i attack | what's my chance to hit | how likely am i to hit the dragon |
    odds of beating the dragon | what are the chances i land this one | odds of us surviving this
  undo: >-
    i didn't mean to attack, take it back | undo taht attack
  help: >-
    what do i say to hit something | what can i do in a fight
  none: >-
    the dragon is huge | my sword has a name | that was a big hit | she nearly killed me | i feel
    bad for the goblin | this dungeon is creepy | my axe was my father's | i'm still counting | what
    a horrible troll

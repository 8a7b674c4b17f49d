# Loose ways of saying things, from which the tolerant matcher learns which words go with what.
language: en
paraphrases:
  egg_status: >-
    are we close to breaking it | how near is the egg to shattering | is it in danger of cracking |
    how much punishment can it take | how many knocks has it had | is the egg hurt | how's our
    little passenger | what does the egg look like now | how is the egg faring | how many hits
    before we lose | is it holding together | any fractures | have we cracked it | how much margin
    do we have on the egg | what's the egg's total | have a look at the egg | i check the egg for
    cracks | is the shell sound | what's the limit on hits | how battered is it | is it intact | did
    that damage the egg | egg check | is the egg okay | how much more can the egg take | how many
    hits left | how's our egg holding up | is it cracked | give me the egg's health | what's the egg
    at | how damaged is the egg | how many more hits until it breaks | tell me about the egg |
    status of the egg | is the egg still in one piece | how bad is the shell | where's the egg at |
    any damage so far | how many cracks do we have | did the egg survive | remind me how the egg is
    doing | how beat up is the egg | how's the egg doing | is the egg alright | egg report | how
    many hits so far | how many hits can it still take | how much damage have we done to the egg |
    is the egg safe | is our egg broken | check the egg | what's the state of the egg | how's the
    shell | are there any cracks in it | how near are we to breaking it | what condition is the egg
    in | is it still whole | how fragile is the egg now | update on the egg | how's our precious
    cargo | how many hits are we at | is the egg about to break | what's the hit count | how's the
    baby | egg health | how much life does the egg have | did we break it | is the egg going to be
    okay | how cracked is it | can the egg take another hit | tell us how the egg's looking | what's
    left on the egg | how many more hits can the egg take | is the shell still in one piece | how
    banged up is the egg | um, where are we with the egg | how many hits till it cracks | i peek
    into the basket, what state is the egg in | is the wee egg all right | are we close to breaking
    the egg | check on the egg for us | how many knocks has the egg had | how far from cracking are
    we | how many hits on teh egg | egg report please | is the egg in danger yet | how is the egg
    doing now | can you tell me how the egg is | how many hits has the egg taken | how many hits
    does the egg have left | what's the damage to the egg so far | is our egg still okay after that
    | could we get an egg update | just checking, is the egg cracked | how much more damage can it
    take | i'm worried about the egg, how is it | where are we on hits | how many hits have we taken
    | what shape is the egg in | let me know how the egg is holding up
  roll_skill: >-
    put me down for strong | gimme social | only smart is left | smart for my second try | i'll give
    social a whirl | strong is what i'm going for | i'm thinking social | switching to strong | lock
    in social | social sounds good | i'll do this the smart way | this one is strong | i rely on
    strong here | let's have smart | roll it with social | i'm just going to punch through it,
    strong | strong i think | let's see what strong gets me | we'll need muscle for this so strong |
    give strong a go | i heave the gate open with a strong roll | may as well go strong | time for
    some brute force | strong's my best so let's roll that | i brace myself against the door that's
    strength | i'm rolling might | let's do a feat of strength | i carry the egg across the river on
    my back strong | strong one please | i'll go the strong route | hit it with strong | run a
    strong test | i grab him by the collar and that would be strong | strong again | forget smart
    i'm going strong | raw power | i'm leading with strong | dice for strong please | strong for
    sure | gotta go strong here | i'm picking strong | i choose violence so strong | brains | i'm
    thinking smart | smart sounds right | i'd say that's a smart roll | let me think my way out of
    this with smart | i'll be clever about it | i rig a pulley so smart | it has to be smart | my
    character is a scholar so i'm using smart | can we do smart | i wanna do smart | smart it is
    then | lock in smart | i read the ancient map so let's call that smart | i'll outwit them | roll
    my smart stat | go ahead and roll smart | i'm switching to smart | second try with smart | how
    about smart | let's give smart a shot | why don't we roll smart | we're going smart | test my
    intellect | smart roll incoming | book smarts | i'll take smart | social didn't work so smart |
    i'll charm them | i talk to the king and try to win him over social | turn on the charm | social
    is the way to go | i'm going to schmooze so social | i bribe the guard which is social | i give
    a rousing speech roll social for it | social skill | i'll try being social | roll persuade | i'd
    like to make a charisma check | that leaves social | last one left is social so roll it | let's
    hear it for social, roll | i negotiate with the bandits using social | um social i guess | i
    want to sweet talk him | time to get social | i flirt with the toll keeper social roll | right,
    i'll have a go with strong | um, strong, i think, yeah, strong | give us a strong roll would you
    | talking didn't work so now i try strong | could you do a strength roll for me | strong for my
    second try | i'm leaning on my strong stat, go ahead and roll | i'll outsmart him, roll for it |
    using my brains for this, roll them | er, can we do smart | i'm gonna use my smarts | make it a
    smart check | i choose smart as my skill | only smart left so roll that | would you mind rolling
    smart | okay okay smart, final answer | let me do a quick smart roll | hit me with a smart roll
    | persuasion check | let's have a social roll then | hmm, going with social | may i roll social
    | people skills, go ahead and roll them | lock in social and roll | diplomacy roll please |
    fine, i'll attempt social instead | i'm after a social roll, cheers | my brains against his
    brawn, roll it | strength against strength, let's go | i'm rolling smart and the king defends
    with social | pit my strong against her smart | against its smart i'll roll my social | can we
    do intelligence opposed by social | i'm going strong into their social | this is mira, rolling
    social | have bram make a smart check | mira picks smart | mira would like to roll social | mira
    uses smart against strong | roll strong against strong for mira | i put my shoulder to the
    boulder and roll strong | i haul the wagon out of the mud, so roll strong | i wrestle the bear
    to the ground with strong | i swim against the current, that's a strong check | i climb the
    cliff with the egg on my back, rolling strong | i smash through the wall, give me a strong roll
    | i'm going to lift the portcullis, strong please | i stand my ground and use strong | i chop
    down a tree for a bridge, i'll roll strong | i drag the sledge through the snow using strength |
    i catch the falling beam, so i'm rolling strong | i'd like to try strong this time | can i roll
    strong for that | let's roll strong and hope for the best | here we go, rolling strong | that
    sounds like a strong roll to me | i study the tracks and roll smart | i solve the riddle on the
    gate, so that's smart | i spot a gap in the fence, roll smart for me | i build a raft out of
    barrels, rolling smart | i remember an old story about this, i'll use smart | i set a trap and
    wait, smart roll please | i've got a cunning plan, so i roll smart | i pick the lock with a
    hairpin, that's a smart check | i search the library for an answer using smart | i'm going to
    try smart on this one | could i have a smart roll please | i want to use my intelligence here |
    i calm the crowd with a speech and roll social | i tell the guard a sad story, so that's social
    | i make friends with the wolves, rolling social | i haggle with the ferryman, give me a social
    roll | i smile sweetly and use social | i lie through my teeth, social check please | i bow to
    the queen and ask nicely, i'll roll social | i buy everyone a drink, so social | i'm going to
    talk him down with social | let me try social instead | that didn't work, so let's roll social |
    i'd like to roll smart against strong | roll strong against social please | i'm using social
    against her smart | i go with smart and the threat uses strong | my strong versus its social |
    it's social against social this time | roll smart, no wait, strong | strong, sorry, i meant
    social | not social, roll smart | actually make it strong | mira is rolling smart | bram is
    going to roll strong | bram wants to try social | roll social for bram please | mira climbs the
    tower and rolls strong | bram tries to reason with him using social | can mira roll smart | it's
    mira and i'm rolling strong | a smart roll for mira | bram goes with strong against smart
  odds: >-
    which skill is likeliest to work | what's the smartest pick odds wise | how does strong look |
    how would smart fare | which stat should i go for | what are my chances with smart | odds on
    smart | what are the odds if i roll smart | how good is smart here | is smart a good idea |
    chance of success with intelligence | before i roll what are the odds for smart | what are the
    odds with social | how likely is social | is social risky | chances if i go social | how would
    social do | would social work | what if i use social what are the odds | what's my chance using
    charisma | how safe is a social roll | give me the social odds | how good are my chances with
    social | is it worth trying social | what's my best skill to roll here | which is safest | which
    one gives me the best chance | what should i roll | what's the safest option | which skill gives
    me the best chance | how likely is it that the egg cracks | what's the likelihood i fail this |
    what are my odds with strong | is strong a good bet | odds for smart, no, for strong | give me
    the odds on smart | what's the probability smart succeeds | what chance have i got rolling
    intelligence | how likely am i to fail with smart | what are the chances social works | is
    social likely to succeed | could you work out my chances using social | say i tried social, what
    are the odds then
  whose_turn: >-
    who's the hero in this scene | who's in the spotlight now | whose scene are we doing
  undo: >-
    i wasn't ready to roll, undo it | we hadn't finished that scene, undo
  help: >-
    what do i say to move to the next scene | how do i check on the egg
  next: >-
    okay, that scene is done, next one | can we go to the next scene | let's have the next scene |
    we're ready to move on | time for a new scene | i'm finished, who gets a new scene | take us to
    the next scene please | shall we move on | that's it for this scene | let's get on with the next
    one | we've described the damage, carry on | start the next scene
  none: >-
    he's a strong lad | strong people scare me | that was a smart move | she's not very social | i'm
    no good at being social | smart people don't do that | strong coffee, this | the egg is in the
    basket | that scene was brilliant | i'm still thinking | i haven't picked a skill yet | my hero
    is big and strong

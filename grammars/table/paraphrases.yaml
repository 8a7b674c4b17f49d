# Loose ways of saying things, from which the tolerant matcher learns which words go with what.
language: en
paraphrases:
  party_status: >-
    how is everybody holding up | what state are we all in | give me an overview of the heroes |
    summarise the party | brief me on the team | is everybody fine | how are my friends doing | how
    are my companions | what condition is the group in | run down everyone's numbers | tell me about
    our characters | roll call | where's everyone at | what are everyone's skills | fill me in on
    the crew | how is the company faring | quick check on all of us | what are the standings | how
    are the others doing | are we all okay | give us the lay of the land on the party | list the
    heroes | everybody's stats | scoreboard | what's the tally | how are we faring | how are we
    doing | status report | how is everyone | party stats | how's the team looking | give me a
    status update | where does everybody stand | what's our situation | how's the party holding up |
    check on the party | is everyone okay | tell me how everyone's doing | how's the party | how are
    we all holding up | give me everyone's status | what shape are we in | party report | how are
    the heroes | how's the group | run through the party for me | status of the party please |
    what's the state of play | how are things looking | sum up where we are | how's everyone feeling
    | team status | read out the party | catch me up | how we doing | tell us how we're doing |
    what's everybody at | what shape is the party in | can we get a party update | is everyone all
    right | um, what's everybody's situation | how are all us lot getting on | i'd like an overview
    of all our characters
  whose_turn: >-
    who is due | who acts now | which one of us goes | which hero is next | i forget who goes | lost
    track of whose go it is | who's holding things up | who has the floor | who's in the hot seat |
    who is the active player | whose shot is it | who's yet to go | is someone meant to be going |
    are we up to me | does bram go now | was it my go | who comes after mira | who's the current
    hero | who is in this scene | is it back to me | should i be going | who did you call on | who
    went last and who's next | who's it down to | is everyone waiting for me | who has the dice | am
    i the one who's up | anyone still to go this round | who's next | whose go is it | who goes now
    | is it my turn yet | am i up | who should be going | who's turn is it | remind me who's up |
    who hasn't gone yet | is it bram's turn | whos up | who is supposed to act | which of us is next
    | who's got the next move | who's it on | who's going | who is it now | whose move | who goes
    next | is it my go | am i next | who's turn | who plays now | who needs to go | who are you
    waiting for | whose turn are we on | who's after me | do i go now | is it on me | tell me whose
    turn it is | who's left to go | who's on | who's at bat | which player is up | i lost track
    who's up | has everyone gone | is mira up | who's meant to be going | where are we in the order
    | who do you need | are you waiting on me | whos turn is it | which of us is up now | i was in
    the loo, whose turn | could you tell me who is up | um, is it my go | we've lost track of turns,
    who is it | who acts next | whose turn is it now | sorry, whose go is it | can you tell us whose
    turn it is | who is up next | i forgot whose turn it is | is it me next | who are we waiting for
    | so who goes now
  odds: >-
    what's the risk | how good a chance have we got | is it likely to succeed | what are the chances
    of failing | how probable is a win | would that be a gamble | how dicey is it | do the maths for
    me | crunch the numbers | what percent would that be | is it hopeless | are the odds in our
    favour | could we realistically win | how often does that work | rate our chances | is it a safe
    bet | what's the success rate | any hope of winning | how are our prospects | is it fifty fifty
    | how hard would that be | is it worth the risk | think we can win | what are our chances | give
    me the odds | how likely are we to win | can we even win this | what's the probability we make
    it | odds please | do we stand a chance | what are the chances | how are our odds looking | are
    we going to make it | what are my odds | what chance do we have | how are our chances | what's
    the likelihood of success | how bad are the odds | give us the numbers | how risky is this | is
    this going to work | how likely is that | do we have a shot | what are the percentages | how
    doomed are we | tell me my chances | what's our win chance | am i likely to succeed | can we
    pull this off | odds | what are we looking at odds wise | is it a long shot | how likely are we
    to pull this off | give me the probabilities | percent chance of success please | tell me the
    odds before i commit | what are the odds of winning | can you tell me the odds | what are our
    chances right now | how likely is it to work | what are my chances of making it
  undo: >-
    take the last one back | that one didn't count | throw that result out | scrap that last action
    | wipe the last roll | go back to how it was | turn back time | back it up one | we didn't want
    that | wrong command | that's not right, reverse it | you rolled by mistake | i was only joking
    | i was talking to bram not you | nobody told you to roll | that was just table talk | cancel
    what you just did | discard that result | nix that | act like that never happened | i misspoke |
    that wasn't what we asked for | reset to before the roll | remove the last thing | can we rewind
    a bit | i take it back | that shouldn't have happened | false alarm | you jumped the gun | you
    heard that wrong | take back the last attack | i changed my mind about that last move | back one
    | take that back | oops undo | go back a step | that was a mistake | i didn't mean that |
    scratch that | revert the last action | undo please | can you undo that | we didn't mean to do
    that | that wasn't a command | forget that last roll | you misheard me | roll that back | wait
    that's wrong take it back | ignore that last command | nobody asked for that, undo | that
    doesn't count | reverse that | can we go back one | i never said that | whoops, take back my
    move | undo twice | undo the last two | go back two steps | undo two moves | undo it | take it
    back | oops take that back | go back | that was wrong | cancel the last thing | roll it back |
    can we take that one back | i didn't say that | you got that wrong | that was an accident |
    revert that | back that up | pretend that didn't happen | we were just talking | i wasn't ready,
    undo | delete that roll | that wasn't meant for you | please reverse the last move | un do that
    | step back one | we didn't ask for a roll | erase that | strike that from the record | that
    roll was a mistake | wrong, take it back | put it back how it was | i didn't want to roll |
    mulligan | no no no go back to before that | get rid of that last roll | don't count that | can
    i have that back | you weren't supposed to roll | oops, undo | can we rewind one step | i didn't
    mean to do that | revert the last thing | pretend that never happened | back up one action | er,
    no, wrong, undo | undo one more | bin that last one | the cat walked on the keyboard, undo that
    | void that result | disregard that last roll | that roll was an accident | can you undo the
    last roll | undo what you just did | sorry, that was a mistake, undo it | please take back that
    last one | let's undo that | no, that's wrong, go back | i didn't ask for that, take it back |
    we weren't ready, undo that | could you take that back please
  redo: >-
    put back what you undid | restore what we took back | that undo was a mistake | we want that
    roll after all | go forward again | bring back the undone move | reapply it | it did count after
    all | i shouldn't have undone that | redo that | put it back again, redo | undo the undo | bring
    that roll back | i didn't mean to undo | actually put back what you just undid | bring back the
    roll we undid | on second thoughts that did count, redo it | can you redo that | redo the last
    thing | we went back too far, redo it | put that roll back, we want it | actually, redo it
    please
  repeat: >-
    say the last bit again | i didn't quite hear | what was that you said | we missed it | read that
    out once more | the same thing again please | give me that again | it was too noisy, again | the
    dog was barking what did you say | can we have that one more time | sorry i was miles away |
    play it back | what were you saying | nobody heard that | i lost the end of that | restate that
    | echo that | what did you tell us | sorry, missed it | didn't get a word of that | can you go
    through that again | what was the result again | rerun that line | someone coughed, say it over
    | say again | come again | what was that | one more time | can you repeat the last thing | i
    didn't hear you | repeat please | say that one more time | what did you say again | tell me that
    again | run that by me again | could you say it again | what | say that once more | again please
    | i didn't get that | what did it say | can you say that again | repeat the last line | read it
    again | once more please | i couldn't hear that | what was the last thing you said | didn't
    catch that | beg your pardon | go over that again | could you repeat yourself | wait what | tell
    me again | we were talking over you what was that | what was that last bit | replay that | i
    zoned out | can i hear that again | come again please | excuse me | one more time for bram | say
    again please | i didn't catch that | the dog was barking, say it again | would you mind saying
    that once more | say what now | i couldn't hear you | sorry i zoned out, again please | um, i
    missed the end of that | didn't quite get that, sorry | you what | please say the same thing
    again | give us that last line again | sorry, what did you just say | can you repeat that please
    | i missed that, say it again | could you read that out again | what was the number again | we
    didn't hear, one more time please
  help: >-
    what am i allowed to say | list the things i can say | what phrases work | show us how it's done
    | how is this played | give me a quick guide | i have no clue how to use you | what are my
    choices right now | what can i ask you | how do we get going with this | explain the basics |
    what moves do i have | what actions can i take | first time playing | i'm not sure what to say |
    tell us what you respond to | give me some example commands | where do i start | what are you
    able to do | can you help me | talk me through it | what are we meant to do | cheat sheet | how
    does a turn work | i need some guidance | what's the command for that | what are the magic words
    | show me the ropes | help me | what can we do | i'm lost | how does this work | what do i say |
    what commands are there | i don't know what to do | what now | show me the options | what am i
    supposed to do | how do we play | i need help | what do you understand | what are we allowed to
    do here | what can i do | help us out | what are the commands | how do i use this | i'm confused
    | what should we say | tell me what i can say | how do i play | what do we do now | i don't know
    how this works | what can you do | give me some instructions | what are we supposed to say |
    which commands work now | what words do you know | i'm new here | can you explain how to play |
    how do i talk to you | what's possible | teach me | what do you want from us | need a hand here
    | what are the controls | remind me what to say | how does rolling work | how do i undo | what
    do i do next | any tips on using this | help please | i don't know what to say to you | i'm new,
    how do i use this | what am i supposed to say now | show me the instructions | can you tell me
    what i'm allowed to do | what are the voice commands | give us a list of things to say | what
    can we do at this point | could you give me a quick how to | got a cheat sheet for the commands
    | help menu | what can i say to you | can you tell us what to do | we need some help here | what
    are our options | i've never done this before, help
  pause_listening: >-
    switch your ears off | stop hearing us | mute the microphone for now | we're having a private
    chat | take some time off | don't mind us for a while | we're breaking for dinner | someone's at
    the door, pause | hold everything for ten minutes | go on standby | have a snooze | doze off for
    a bit | we need a few minutes | deafen yourself | we're grabbing drinks, hold on | put the game
    on hold | phone call, hang on a while | ignore the next few minutes | pay no attention for a bit
    | go offline for a moment | we'll call you when we're back | rest your ears | turn the mic off |
    back in five | not listen for a while | let's take five | we need a break | stop listening for a
    while | mute yourself | hold on we're ordering pizza don't listen | bathroom break | take a nap
    | go quiet for a few minutes | we're taking a break | cover your ears | pause the game | don't
    listen to this part | tune out for a minute | take a break | stop listening for now | don't
    listen for a bit | go to sleep for a while | we're on a break | pause listening | give us a
    minute | ears off | we're going to chat for a bit ignore us | mute the mic | hold on we need
    five minutes | pizza's here take a break | sleep | stand down | go away for a bit | we'll be
    right back | turn off the microphone | leave us alone for a sec | pause for a moment | time out
    | snooze for a bit | stop paying attention | we're stepping away | take a rest keeper | this
    next bit is off the record | you can stop listening now | quit listening | let's pause here |
    we're going to eat now | intermission | take five, keeper | we're going to have a chat, don't
    listen in | have a nap | pizza's here, tune us out | cover your ears a sec | could you not
    listen for a bit | we're putting the kettle on, have a break | hold on, phone call, pause the
    microphone | um, take a little break | sleep mode please | we need some privacy, stop
    eavesdropping | bathroom break, mute the mic | stop listening for a few minutes | we're going to
    take a short break | turn the microphone off for a while | please don't listen for a minute | go
    to sleep until we need you | go quiet while we chat | we're getting food, pause for now
  resume_listening: >-
    turn the mic back on | ears on | we're ready again | everyone has returned | you can pay
    attention again | nap time is over | back to the game | let's pick up where we left off | we
    need you again | switch the microphone on | time to wake | dinner's done, listen up | are you
    with us | come off standby | up and at them | wake up | we're back | start listening again |
    okay you can listen now | break's over | we're back, start listening | resume listening please |
    okay, we're back, wake up | you can listen again | the break is over, start listening | wake up,
    we're ready to play | we're all here again
  quit: >-
    that's us done for the night | we're packing up | close everything down | time to go home, bye |
    end the program | turn yourself off | we're finished playing | see you next week | log us out |
    close the app | we'll stop here for today | game over for tonight, thanks | switch off | exit
    the game | let's call it a night | we're done for today | shut down | save and quit | quit the
    game | exit | close the program | that's us finished, goodbye | end the session | we're packing
    up, close it down | let's stop for tonight | save the game and quit | we have to go, goodbye |
    that's all for today, thanks | i want to quit the game | good night, see you next time
  stop: >-
    cut it short | that'll do | you can stop there | skip the speech | enough talking | stop reading
    that | no more, thanks | we heard you | quiet please | hush now | we get the idea | stop talking
    | be quiet | okay that's enough | okay okay, shush | that's enough, stop reading | stop stop
    stop | hush a second | please cut it short there | okay, you can stop talking now | stop there
    please | that's plenty, thank you | all right, be quiet | stop, we know
  quick_start: >-
    do the quick setup | set everything up for us | fill in the rest and begin | just pick for us
    and go | random characters and start | use the defaults | get us playing right away | jump
    straight in | auto setup | deal the rest and kick off | skip ahead to playing | fast setup | we
    don't care, just start | get the game going | generate everything | quick start | let's get
    started | just start the game | skip the setup | deal us in and begin | quick start please |
    skip the setup and start playing | can we do the quick setup | fill in the rest and kick off |
    just give us a quick start | pick everything for us and begin | make up some heroes and get
    going | surprise us and start | choose the rest at random and start the game | let's skip the
    setup and play
  next: >-
    ready for the next one | that scene is finished | bring on the next challenge | on with the
    story | let's keep it moving | and scene | cut to the next part | we're all done here, move
    along | what comes next, go ahead | time for the next bit | wrap this up and go on | take us
    onward | push the story forward | next please | next scene please | let's move on | on to the
    next one | we're done with this scene | moving on | okay next | that's the end of the scene | on
    to the next scene | let's move the story along | okay, what's next, new scene please | and the
    curtain falls, next | that wraps up my scene, carry on | ready for the next challenge | next
    epilogue | proceed with the next scene please | end scene, start the next
  details: >-
    read me each die | what were the actual numbers | show the full roll
  none: >-
    pass the crisps | pass me the salt | pass us the bottle | pass me that one | where did i put my
    phone | that's a great idea | i love this game | the pizza is here | this is so much fun | who
    wants a drink | what time is it | my character is from the coast | he looks angry | she is
    really big | i can't decide | give me a second to think | that was a good roll | nice one | what
    a mess | is there any more tea | how was your week | how's your mum | what's for dinner | tell
    me a joke | what's the weather like | i'm going to the kitchen | i'll be honest with you | we
    should play more often | good job everyone | that hurt | oh no | this is tense | can you pass me
    a pencil | who brought the snacks | what do you think, bram | i have work tomorrow | my back
    hurts | the cat is on the table | are you free next week | i think we're doing well | part of me
    wants to | maybe, i don't know | he was always the strong one | you're so smart | i hate dragons
    | it's cold in here | i like your dice | look at this photo | did you see the match | it's your
    turn to buy the beer | hello | thank you | let me think | hang on a moment | hold on, i'm
    thinking about it | wait a second | i need a minute to decide | let me have a look at my notes |
    sorry, i was talking to bram | one moment please | i'm just thinking out loud | i've no idea
    what i was saying | whose drink is this | can someone get the door | that's so funny | well done
    | good luck | i was only asking about it | i'm just wondering | we were only chatting about the
    weather

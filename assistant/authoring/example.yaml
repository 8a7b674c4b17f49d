# A dungeon for Eggkeeper. Change whatever you like, then:
#   eggkeeper dungeon check FILE    finds mistakes, and proves that there is a way out
#   eggkeeper dungeon play FILE     tries it
#   eggkeeper dungeon add FILE      puts it in your games
# Indent with spaces. Put "quotes" round text that holds a colon or a #, or begins with { or [.

name: pantry                # a few plain words: "start the pantry dungeon"
title: The Pantry
author: Your Name
licence: CC BY 4.0
mountain: no                # yes for a harder one, which ends in a teleport

opening: You wake on a shelf, between the pickles and the jam. You have been labelled.
ending: You step out into the sun, well before your use-by date.
rescue: The cook throws you out with the stale bread.     # said if the party gives up

# The party wakes in the first room. An exit to "outside" ends the dungeon.
rooms:
  pantry:
    text: A pantry, with one very large jar of jam.
    exits:
      north: kitchen
  kitchen:
    text: A kitchen, with a door to the east and a cat on guard.
    exits:
      south: pantry
      east:
        to: outside
        needs: {door: open, cat riddle: solved}
        otherwise: Both the door and the cat must agree to that.

# Things can be looked at. Some have states, and start in the first.
# A portable thing's state is the room that it lies in, or "carried", or "hidden".
things:
  jar:
    also: [jam]             # other names for it
    in: pantry
    text: Plum. Something glints at the bottom.
  key:
    portable: yes           # with no "in", it starts hidden
    text: Small, brass and sticky.
  door:
    in: kitchen
    states: [locked, open]
    text: The door is {door}.     # {door} is filled in with its state
  cat:
    in: kitchen
    text: The cat is in charge here.

# Give a few wordings for each move. Players' own words work too, if they are near.
moves:
  - say: [search the jar, reach into the jar, open the jar, empty the jar]
    in: pantry
    needs: {key: hidden}
    then: {key: carried}
    text: You come up with a key, and a sleeve full of jam.
    otherwise: There is only jam now.
  - say: [unlock the door, use the key on the door]
    in: kitchen
    needs: {key: carried}
    then: {door: open}
    text: The lock turns with a squelch.
    otherwise: It is locked, and you have no key.

# Players reply with "our answer is ...". List the synonyms; homophones are added for you.
riddles:
  cat riddle:
    in: kitchen
    question: 'The cat asks: "What must be broken before you can use it?"'
    answers: [an egg, an eggshell, a glow stick]
    text: The cat moves aside, as if it had meant to all along.
    wrong: The cat washes an ear.

# Gentlest first. A hint is passed over once its "until" is true.
hints:
  - text: Have a good look at the jam.
    until: {key: carried}
  - The cat is thinking of breakfast.
  - You are on a quest to steal a very big one.

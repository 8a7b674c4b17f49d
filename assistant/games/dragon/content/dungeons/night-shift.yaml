name: night shift
title: The Night Shift
author: Eggkeeper contributors
licence: CC BY 4.0

opening: >
  You wake in a cell. Its door is wide open, because the dragon has spent the whole budget
  on the guard.
ending: You tiptoe past, and out under the stars. Somebody will be getting a written warning.
rescue: The day guard arrives, cannot find your paperwork, and sweeps you out with the straw.

rooms:
  cell:
    text: A cell, with a bunk and some writing on the wall.
    exits: {north: kitchen}
  kitchen:
    text: The staff kitchen, with a stove and a note.
    exits: {south: cell, east: gatehouse}
  gatehouse:
    text: The gatehouse. A troll in an armchair guards the way out, to the north.
    status: The troll is {troll}.
    exits:
      west: kitchen
      north:
        to: outside
        needs: {troll: asleep}
        otherwise: The troll picks you up and turns you round. "Not while I'm awake," he says.

things:
  writing:
    also: [wall, graffiti, words]
    in: cell
    text: It reads, "Day 400. Tried fighting him. Day 401. Ow. Day 402. Taking up reading in bed."
  bunk:
    also: [bed, mattress, pillow, lump]
    in: cell
    text: The mattress has a lump in it, with corners.
  book:
    also: [story, bedtime story, storybook]
    portable: yes
    text: '"The Three Billy Goats Gruff: The Troll''s Side."'
  stove:
    also: [fire, oven, hob]
    in: kitchen
    text: It is lit, and just right for warming something up.
  note:
    in: kitchen
    text: >
      From the troll's mother. "Dear Gravel. On duty, keep away from warm milk, blankets and
      bedtime stories. You know what happens when you have all three."
  milk:
    also: [mug, cup, drink]
    in: kitchen
    portable: yes
    text: A mug of milk, marked "World's Best Obstacle".
  heat:
    states: [cold, warm]
  blanket:
    also: [cover, quilt]
    in: cell
    portable: yes
    text: Prison issue, but surprisingly snug.
  troll:
    also: [guard, gravel, monster]
    in: gatehouse
    states: [wide awake, yawning, drowsy, asleep]
    text:
      wide awake: '"Nine years and never a nap," says the troll. "Mum worries. She leaves notes."'
      yawning: '"Bit chilly in here," says the troll.'
      drowsy: '"Go on, then," mumbles the troll. "Once upon a what?"'
      asleep: He is drooling on the keys, and the gate is not even locked.

moves:
  - say: [search the bunk, look under the mattress, lift the mattress, take the lump]
    in: cell
    needs: {book: hidden}
    then: {book: carried}
    text: The lump is a book of bedtime stories. You keep it.
    otherwise: There is nothing else, unless you collect fleas.
  - say: [warm the milk, put the milk on the stove, boil the milk, cook the milk]
    in: kitchen
    needs: {milk: [kitchen, carried], heat: cold}
    then: {milk: carried, heat: warm}
    text: It steams gently. You take it with you.
    otherwise: That has been seen to.
  - say: [give the milk to the troll]
    in: gatehouse
    needs: {milk: carried, heat: warm}
    then: {milk: hidden, troll: next}
    text: '"I really shouldn''t," he says, already wiping his lip.'
    otherwise: You have no milk to give.
  - say: [give the milk to the troll]
    in: gatehouse
    needs: {milk: carried}
    text: He hands it back. "Cold? What am I, a cat?"
  - say:
      - give the blanket to the troll
      - put the blanket on the troll
      - cover the troll with the blanket
      - wrap the troll in the blanket
      - tuck the troll in
      - tuck him in with the blanket
    in: gatehouse
    needs: {blanket: carried}
    then: {blanket: hidden, troll: next}
    text: '"This is purely tactical," he says, pulling it up to his chin.'
    otherwise: You have no blanket to give.
  - say: [read the book to the troll, tell the troll a story, give the book to the troll]
    in: gatehouse
    needs: {book: carried, troll: drowsy}
    then: {troll: asleep}
    text: He is gone by the second goat.
    otherwise: You need something to read from, and a listener who is awake.
  - say: [read the book to the troll]
    in: gatehouse
    needs: {book: carried, troll: not asleep}
    text: He listens keenly and takes notes. He is not nearly cosy enough to nod off.
  - say: [attack the troll, push the troll]
    in: gatehouse
    text: It is like picking a fight with a hill. He does not notice.
  - say: [sneak past the troll, run past the troll, walk past the troll]
    in: gatehouse
    needs: {troll: asleep}
    then: {party: outside}
    otherwise: '"I can see you," says the troll. "I''m awake. It''s most of the job."'

hints:
  - text: Nobody beats the troll. But it is very late, and somebody has left a note in the kitchen.
    until: {troll: [drowsy, asleep]}
  - text: Warm the milk on the stove, and bring the blanket from the cell.
    until: {troll: [drowsy, asleep]}
  - text: He wants a story. The last prisoner liked reading in bed.
    until: {book: carried}
  - Read to him, then leave by the north gate.

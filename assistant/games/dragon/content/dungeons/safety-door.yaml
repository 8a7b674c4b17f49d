name: safety door
title: The Safety Door
author: Eggkeeper contributors
licence: CC BY 4.0

opening: >
  You wake beside an emergency exit. It was designed by a committee of gnomes, who were not
  speaking to each other.
ending: The door swings open. A sign outside asks how you would rate your emergency.
rescue: A gnome comes to inspect the door, and lets you out through the ordinary one behind you.

rooms:
  stairwell:
    text: >
      The door has three bolts, which must all be open. There is a red lever, a green lever,
      a blue lever and a notice.
    status: Top bolt {top bolt}, middle {middle bolt}, bottom {bottom bolt}.

things:
  notice:
    also: [sign, instructions, door]
    in: stairwell
    text: >
      "In an emergency, calmly note the following. Red moves the top and middle bolts.
      Green moves the middle and bottom. Blue moves all three, but only while the top is open
      and the bottom is shut."
  red lever:
    also: [red handle]
    in: stairwell
    text: Red moves the top and middle bolts.
  green lever:
    also: [green handle]
    in: stairwell
    text: Green moves the middle and bottom bolts.
  blue lever:
    also: [blue handle]
    in: stairwell
    text: Blue moves all three bolts, but only while the top is open and the bottom is shut.
  top bolt: {in: stairwell, states: [open, shut]}
  middle bolt: {in: stairwell, states: [shut, open]}
  bottom bolt: {in: stairwell, states: [open, shut]}

moves:
  - say: [pull the red lever, push the red lever, move the red lever]
    then: {top bolt: next, middle bolt: next}
    obvious: yes
  - say: [pull the green lever, push the green lever, move the green lever]
    then: {middle bolt: next, bottom bolt: next}
    obvious: yes
  - say: [pull the blue lever, push the blue lever, move the blue lever]
    needs: {top bolt: open, bottom bolt: shut}
    then: {top bolt: next, middle bolt: next, bottom bolt: next}
    otherwise: For your safety, blue only moves while the top bolt is open and the bottom is shut.
    obvious: yes
  - say: [draw the bolts by hand, open the middle bolt, pull the middle bolt, open the top bolt, open the bottom bolt, open the door]
    text: Or you would, but a little plaque says "Please use the levers provided."

events:
  - when: {top bolt: open, middle bolt: open, bottom bolt: open}
    then: {party: outside}

hints:
  - Red and green each move two bolts, so they alone can never do it. You need blue, once.
  - Things must get worse first. Blue needs the top bolt open and the bottom one shut.
  - From the start, it takes three pulls, one of each, with blue in the middle.

name: ferry
title: The Ferry
author: Eggkeeper contributors
licence: CC BY 4.0

opening: >
  You wake by an underground river. The ferryman has retired, and left you his last three
  passengers.
ending: >
  All ashore, and nobody eaten. The bear shows you the stairs, and the goose bites you
  for your trouble.
rescue: In the end there is only the bear, who is too full to stop you leaving.

rooms:
  river cave:
    text: >
      Row them all across. The boat takes you and one passenger, or you can row alone.
      Left unwatched, the bear eats the goose, and the goose eats the cake.
    status: 'Near bank: {near}. Far bank: {far}.'

things:
  bear:
    in: river cave
    states: [near, far]
    text: The bear is on the {bear} bank. It would eat the goose, but is off cake.
  goose:
    also: [bird]
    in: river cave
    states: [near, far]
    text: The goose is on the {goose} bank. It would eat the cake, and fears nothing.
  cake:
    in: river cave
    states: [near, far]
    text: The cake is on the {cake} bank. It has paid full fare, and threatens nobody.
  boat:
    also: [ferry]
    in: river cave
    states: [near, far]
    text: You and the boat are at the {boat} bank. It has room for one passenger.
  river:
    also: [bank, water]
    in: river cave
    text: 'Too cold to swim. Near bank: {near}. Far bank: {far}.'

moves:
  - say: [row the bear across, put the bear in the boat, go with the bear, take the bear across the river]
    needs: {bear: same as boat}
    then: {bear: next, boat: next}
    otherwise: The bear is on the other bank.
    obvious: yes
  - say: [row the goose across, put the goose in the boat, go with the goose, take the goose across the river]
    needs: {goose: same as boat}
    then: {goose: next, boat: next}
    otherwise: The goose is on the other bank.
    obvious: yes
  - say: [row the cake across, put the cake in the boat, go with the cake, take the cake across the river]
    needs: {cake: same as boat}
    then: {cake: next, boat: next}
    otherwise: The cake is on the other bank.
    obvious: yes
  - say: [row across alone, row the boat across, go back alone, come back alone, back again, return, cross, cross the river]
    then: {boat: next}
    obvious: yes
  - say: eat the cake
    text: You do not eat the passengers. It is the first rule of ferrying.

events:
  - when: {bear: same as goose, boat: not same as goose}
    text: The bear ties on a napkin and smiles at the goose. You turn back at once.
    forbid: yes
  - when: {cake: same as goose, boat: not same as goose}
    text: The goose advances on the cake. You turn back at once.
    forbid: yes
  - when: {bear: far, goose: far, cake: far}
    then: {party: outside}

hints:
  - One passenger is part of both problems. Start with that one.
  - Nothing says that a passenger may only travel one way.
  - When you bring the second passenger over, take the goose back with you.

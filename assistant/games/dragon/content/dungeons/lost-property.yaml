name: lost property
title: Lost Property
author: Eggkeeper contributors
licence: CC BY 4.0

opening: You wake on a shelf, with a ticket tied to your toe. You have been handed in.
ending: You duck under the gate and claim yourselves. No questions are asked.
rescue: After ninety days, unclaimed items go to a jumble sale. Olaf gets the lot of you for a penny.

rooms:
  office:
    text: The lost property office. There is a trunk, which is {trunk}, and a drain in the floor.
    exits: {east: cloakroom, north: loading bay}
  cloakroom:
    text: The cloakroom. A suit of armour stands here, trying to see its own back.
    exits: {west: office}
  loading bay:
    text: The loading bay. A winch works the gate to the north.
    status: The gate is {gate}.
    exits:
      south: office
      north:
        to: outside
        needs: {gate: up}
        otherwise: The gate is down, and weighs as much as a cow. Hence the winch.

things:
  trunk:
    also: [chest, box, lock]
    in: office
    states: [locked, open]
    text:
      locked: The label says, "Property of a tin man. Key mislaid, quite near here."
      open: Empty, but for a receipt for one heart.
  drain:
    also: [grate, grating, floor]
    in: office
    states: [glinting, bare]
    text:
      glinting: An iron key lies at the bottom, far deeper than any arm or umbrella.
      bare: Nothing is left down there that you would want.
  string:
    also: [twine, ball of string]
    in: office
    portable: yes
    text: A long ball of string, last used in a labyrinth.
  armour:
    also: [armor, suit, knight]
    in: cloakroom
    states: [decorated, plain]
    text:
      decorated: A magnet holds a sign to its back. The sign says "Kick me".
      plain: It stands a little taller now.
  magnet:
    in: cloakroom
    portable: yes
    text: A strong one, with a hole that something could be tied through.
  umbrella:
    in: cloakroom
    portable: yes
    text: It will never open again, but it is steel, and bent just like a handle.
  fishing line:
    also: [line, magnet on a string]
    portable: yes
    text: A magnet on a string. The fish would have to be iron.
  key:
    also: [iron key]
    portable: yes
    text: Trunk sized, and best not sniffed.
  oil:
    also: [oil can]
    portable: yes
    text: Half full, and good for stiff joints.
  winch:
    also: [gears, socket]
    in: loading bay
    states: [rusty, oiled]
    text:
      rusty: It is rusted solid.
      oiled: The gears gleam.
  handle:
    also: [crank]
    in: loading bay
    states: [missing, fitted]
    text:
      missing: The handle has been lost. Nobody handed it in.
      fitted: It is an umbrella, doing its best.
  gate:
    also: [door]
    in: loading bay
    states: [down, up]

moves:
  - say: [tie the string to the magnet, put the string through the magnet, make a fishing line]
    needs: {string: carried, magnet: carried}
    then: {string: hidden, magnet: hidden, fishing line: carried}
    text: You now have a fishing line, for a very particular kind of fish.
    otherwise: You need two things in hand to tie together.
  - say:
      - fish in the drain with the fishing line
      - fish for the key
      - lower the fishing line into the drain
      - put the fishing line down the drain
    in: office
    needs: {fishing line: carried, drain: glinting}
    then: {key: carried, drain: bare}
    text: A bite! You land an iron key. It was this big.
    otherwise: Nothing comes up. Only something long, that iron would cling to, could help here.
  - say: [unlock the trunk, use the key on the trunk, put the key in the trunk]
    in: office
    needs: {key: carried}
    then: {key: hidden, trunk: open, oil: carried}
    text: Inside is a can of oil, which you take.
    otherwise: The trunk is {trunk}, and you have no key.
  - say: [oil the winch, pour the oil on the winch]
    in: loading bay
    needs: {oil: carried}
    then: {oil: hidden, winch: oiled}
    text: The rust lets go.
    otherwise: You have no oil.
  - say: [fit the umbrella to the winch, put the umbrella in the winch, use the umbrella as a handle]
    in: loading bay
    needs: {umbrella: carried}
    then: {umbrella: hidden, handle: fitted}
    text: It makes a better handle than it ever did an umbrella.
    otherwise: You have nothing that fits.
  - say: [turn the winch, turn the handle, turn the umbrella, raise the gate, open the gate, lift the gate]
    in: loading bay
    needs: {winch: oiled, handle: fitted, gate: down}
    then: {gate: up}
    text: Round it goes.
    otherwise: It will not turn. The winch is {winch}, its handle is {handle}, and the gate is {gate}.
    obvious: yes
  - say: kick the armour
    in: cloakroom
    text: It has been waiting for years. It kicks you back.

events:
  - when: {magnet: carried}
    then: {armour: plain}
    text: A sign saying "Kick me" flutters off the armour.

hints:
  - text: The trunk's key is in this office, a long way down. It is made of iron.
    until: {drain: bare}
  - text: Tie the string to the magnet from the cloakroom, and go fishing in the drain.
    until: {drain: bare}
  - text: What is in the trunk will do the winch good.
    until: {winch: oiled}
  - text: The winch needs a handle. Something in the cloakroom is the right shape.
    until: {handle: fitted}

name: royal tomb
title: The Tomb of Otto the Careless
author: Eggkeeper contributors
licence: CC BY 4.0

opening: You wake in the tomb of King Otto the Careless. He is not in it. They lost him.
ending: The slab rolls back. Otto's own keys are in the lock, on the outside.
rescue: You lean on the wall in despair. It is not attached. Otto built it himself.

rooms:
  tomb:
    text: >
      A slab bears four runes: a crown, a horse, a ship and a sword. Carved above is,
      "Press them in the order that he lost them."
    status: 'Still dark: {dark}.'
    exits: {east: gallery}
  gallery:
    text: A gallery of Otto's deeds, with a tapestry, a statue and a scroll.
    exits: {west: tomb}

things:
  slab:
    also: [carving, runes, door]
    in: tomb
    text: >
      The runes are a crown, a horse, a ship and a sword. Press all four, in the order that he
      lost them. The gallery tells his story.
  crown rune: {in: tomb, states: [dark, glowing]}
  horse rune: {in: tomb, states: [dark, glowing]}
  ship rune: {also: boat rune, in: tomb, states: [dark, glowing]}
  sword rune: {in: tomb, states: [dark, glowing]}
  tapestry:
    in: [gallery, tomb]
    text: >
      The tapestry shows Otto betting his crown to win back his horse. The crown was the very
      next thing that he lost.
  statue:
    also: [otto, king]
    in: [gallery, tomb]
    text: The statue is of Otto on the deck of his ship, bareheaded. The crown was already gone.
  scroll:
    in: [gallery, tomb]
    text: The scroll says, "His sword was neither the first thing that he lost, nor the last."
  pressed: {holds: 4}
  tale: {states: [faithful, muddled]}

moves:
  - say: [press the crown rune, light the crown rune, choose the crown rune]
    in: tomb
    needs: {crown rune: dark, pressed: 1}
    then: {crown rune: glowing, pressed: plus 1}
    otherwise: &lit It is glowing already. To begin afresh, wipe the slab.
    obvious: yes
  - say: press the crown rune
    in: tomb
    needs: {crown rune: dark}
    then: {crown rune: glowing, pressed: plus 1, tale: muddled}
  - say: [press the horse rune, light the horse rune, choose the horse rune]
    in: tomb
    needs: {horse rune: dark, pressed: 0}
    then: {horse rune: glowing, pressed: plus 1}
    otherwise: *lit
    obvious: yes
  - say: press the horse rune
    in: tomb
    needs: {horse rune: dark}
    then: {horse rune: glowing, pressed: plus 1, tale: muddled}
  - say: [press the ship rune, light the ship rune, choose the ship rune]
    in: tomb
    needs: {ship rune: dark, pressed: 3}
    then: {ship rune: glowing, pressed: plus 1}
    otherwise: *lit
    obvious: yes
  - say: press the ship rune
    in: tomb
    needs: {ship rune: dark}
    then: {ship rune: glowing, pressed: plus 1, tale: muddled}
  - say: [press the sword rune, light the sword rune, choose the sword rune]
    in: tomb
    needs: {sword rune: dark, pressed: 2}
    then: {sword rune: glowing, pressed: plus 1}
    otherwise: *lit
    obvious: yes
  - say: press the sword rune
    in: tomb
    needs: {sword rune: dark}
    then: {sword rune: glowing, pressed: plus 1, tale: muddled}
  - say: [wipe the slab, clear the slab, reset the slab]
    in: tomb
    then: &afresh
      pressed: 0
      tale: faithful
      crown rune: dark
      horse rune: dark
      ship rune: dark
      sword rune: dark
    text: The runes go out.

events:
  - when: {pressed: 4, tale: faithful}
    text: All four runes blaze, with a kind of embarrassment.
    then: {party: outside}
  - when: {pressed: 4, tale: muddled}
    text: The runes go out. Even Otto did not manage it in that order.
    then: *afresh

hints:
  - The tapestry, the statue and the scroll each give one fact. You can read them from either room.
  - The horse and the crown go together, in that order, and the ship comes some time after.
  - The sword is not first or last, and cannot come between the horse and the crown.

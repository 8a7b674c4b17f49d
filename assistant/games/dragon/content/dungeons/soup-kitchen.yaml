name: soup kitchen
title: The Soup Kitchen
author: Eggkeeper contributors
licence: CC BY 4.0

opening: >
  You wake in an apron. "Four pints of soup," says an ogre. "Exactly four, doctor's orders.
  Then I'll move away from this door."
ending: The ogre drinks, sighs, and shifts one buttock. It is enough. You squeeze out.
rescue: The ogre complains to the management, and you are sacked. Out of the door, in a sack.

rooms:
  kitchen:
    text: >
      There is endless soup, a big jug that holds five pints, and a small jug that holds three.
      You can fill a jug, empty it, or pour it into the other.
    status: Big jug, {big jug}. Small jug, {small jug}.

things:
  big jug:
    also: [large jug, bigger jug, five pint jug]
    in: kitchen
    holds: 5
    text: The big jug holds five pints, and has {big jug} in it. There are no marks on the side.
  small jug:
    also: [little jug, smaller jug, three pint jug]
    in: kitchen
    holds: 3
    text: The small jug holds three pints, and has {small jug} in it.
  ogre:
    in: kitchen
    text: '"Four pints, in one jug. And no guessing. I can always tell."'
  soup:
    also: [pot, cauldron]
    in: kitchen
    text: Soup of the day. The day is not specified.

moves:
  - say: [fill the big jug, fill the big jug with soup, top up the big jug]
    needs: {big jug: not 5}
    then: {big jug: 5}
    otherwise: The big jug is already full.
    obvious: yes
  - say: [fill the small jug, fill the small jug with soup, top up the small jug]
    needs: {small jug: not 3}
    then: {small jug: 3}
    otherwise: The small jug is already full.
    obvious: yes
  - say:
      - pour the big jug into the small jug
      - pour the big jug into the other
      - fill the small jug from the big jug
      - empty the big jug into the small jug
    then: {big jug: pour into small jug}
    otherwise: Nothing would pour. The big jug has {big jug}, and the small jug {small jug}.
    obvious: yes
  - say:
      - pour the small jug into the big jug
      - pour the small jug into the other
      - fill the big jug from the small jug
      - empty the small jug into the big jug
    then: {small jug: pour into big jug}
    otherwise: Nothing would pour. The big jug has {big jug}, and the small jug {small jug}.
    obvious: yes
  - say: [empty the big jug, pour out the big jug, pour away the big jug, pour the big jug into the pot]
    needs: {big jug: not 0}
    then: {big jug: 0}
    otherwise: The big jug is already empty.
    obvious: yes
  - say:
      - empty the small jug
      - pour out the small jug
      - pour away the small jug
      - pour the small jug into the pot
    needs: {small jug: not 0}
    then: {small jug: 0}
    otherwise: The small jug is already empty.
    obvious: yes
  - say: [serve the ogre, give the soup to the ogre, give the big jug to the ogre, give the small jug to the ogre]
    text: '"That''s not four," says the ogre, without looking.'
  - say: [taste the soup, drink the soup, eat the soup]
    text: It tastes you back.

events:
  - when: {big jug: 4}
    text: Four pints, to the drop!
    then: {party: outside}

hints:
  - Pouring stops when the other jug is full. What is left behind is a new amount.
  - Fill the big jug and pour it into the small one. That leaves two pints. Keep those.
  - With two pints in the small jug, it has room for just one more from a full big jug.

name: ghost
title: The Ghost of the Last Party
author: Eggkeeper contributors
licence: CC BY 4.0
intro: >-
  A ghost sits on a milestone, smoking slightly. "Going for the egg?" she says. "So were we. I am
  not dead, you know, nobody dies in this game. I am just extremely embarrassed."
talk: >-
  "I left a tab at Olaf's," says the ghost. "Two coins. It weighs on me. That, and I buried our
  savings, and forgot under which tree."
called: >-
  "Hilda the Fireproof," she says. "I would rather not discuss it."
foe: {name: ghost, weapon: wail}
approaches:
  - idea: cheer her up
    keywords: [cheer, comfort, console, joke, hug, encourage]
    earns: thanks
    success:
      text: She laughs, gets her colour back, and drops through the air with a thump. She insists you take her bow.
      gift: longbow
    failure:
      text: '"It could happen to anyone," says {hero}. "Let us see," says the ghost.'
      then: fight
  - idea: settle her tab
    keywords: [settle, pay, tab, debt, coin]
    earns: thanks
    difficulty: easy
    coins: 2
    success:
      text: She turns solid with relief, and shares out her sandwiches, which are toasted.
      meals: 3
  - idea: dig for her savings
    keywords: [dig, savings, treasure, search, tree]
    earns: thanks
    easy_with: shovel
    success:
      text: It is the ninth tree. She goes halves.
      coins: 6
    failure:
      text: It is not that tree. That tree has a shaft under it.
      then: dungeon
  - idea: banish her
    keywords: [banish, exorcise, spell, magic, cast]
    earns: thanks
    difficulty: outlandish
    easy_with: spellbook
    success: She vanishes, and reappears at home in bed, which is all she wanted.
    failure:
      text: You banish your own lunch.
      meals: -4
weak_to: [charm]
proof_against: [force]
ideas:
  charm: >-
    {hero} says that smouldering suits her. She goes a pleased sort of grey.
  recruit: >-
    "A second go?" She brightens until you could read by her.
  search: Behind the milestone is the rest of her party, too ashamed even to haunt.
success: '"We never thought of that," says the ghost, and drifts off looking almost hopeful.'
failure:
  text: '"Yes, we tried that," she says. Her sigh turns your bread stale.'
  meals: -1
leave: You walk through her, apologising.
clue:
  built: Her voice follows you. "We would have got away with it, if I had not tripped on the doorstep."
  wild: Her voice follows you. "We wasted an hour looking for a door. There is not a wall or a step in the place."
favour:
  text: >-
    The ghost puts her head out of a rock. "Not that way. We went that way." It saves you miles.
  days: -1
grudge:
  text: >-
    The ghost sits on your tent all night, sighing. Nobody is fit to walk until the next evening.
  days: 1
rally: >-
  "Remember me?" says the ghost, from inside her ear.

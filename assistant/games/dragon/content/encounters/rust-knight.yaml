name: rust knight
title: The Rusted Knight
author: Eggkeeper contributors
licence: CC BY 4.0
intro: >-
  A knight stands in the middle of the road with his sword raised. A robin is nesting in his
  elbow. "None shall pass," he says. "Also, I have not been able to move since Tuesday."
talk: >-
  "I vowed to stand here until someone yields," says the knight. "Have you anything greasy? Butter
  would do."
called: >-
  "Sir Oswin the Swift," he says. The robin looks away.
foe: {name: knight, weapon: stiff sword, might: weak}
approaches:
  - idea: grease his joints
    keywords: [grease, oil, butter, help, free, loosen]
    earns: thanks
    difficulty: easy
    meals: 1
    success:
      text: One buttered sandwich later he lowers his arm, sobs with relief, and gives you what was in it.
      gift: broadsword
  - idea: yield to him
    keywords: [yield, surrender, kneel, bow]
    earns: thanks
    difficulty: easy
    success: '"Victory!" cries the knight, and falls over backwards, fulfilled.'
  - idea: carry him to the verge
    keywords: [carry, lift, push, drag, move, shove]
    earns: grudge
    easy_with: rope
    success: You stand him in a cabbage field, where he is a great success with the crows.
    failure:
      text: "{hero} heaves, something cracks, and the knight finds that he can move after all."
      then: fight
  - idea: train the robin as his squire
    keywords: [robin, bird, squire, train]
    difficulty: outlandish
    success:
      text: The robin takes the vow over, and nobody passes for years. The knight tips you handsomely.
      coins: 6
    failure:
      text: The robin was the dangerous one. You abandon your lunch to it.
      meals: -3
weak_to: [sneak]
proof_against: [threaten]
ideas:
  sneak: >-
    {hero} steps out of his field of view, which is four inches wide.
  recruit: He swears to stand by you. Standing is his strong point.
  help: >-
    {hero} works at the rust until one knee bends. He kneels on it at once, in thanks.
success: '"I shall allow it," says the knight, who has little choice.'
failure:
  text: '"Ha!" says the knight. The visor drops shut, and you spend a coin prising it open.'
  coins: -1
leave: You pass. "That does not count," he calls.
clue:
  wet: The knight's armour was bright as a spoon until he spent one hour in her lair.
  dry: The knight lay a month in her lair with never a speck of rust, and came out mad with thirst.
favour:
  text: >-
    Robbers leap out, and then scatter. The knight is coming, at a squeak. He awards you their
    purse.
  coins: 6
grudge:
  text: The knight has had himself carted to a narrow bridge. This time, none shall pass.
  days: 1
rally: The knight plants himself on her tail, and seizes up.

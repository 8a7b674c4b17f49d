name: sheep
title: The Surviving Sheep
author: Eggkeeper contributors
licence: CC BY 4.0
intro: >-
  A ram in a helmet blocks the road. Behind him, forty sheep are drilling. This flock has been
  the dragon's larder for years, and it has had enough. He appears to want a password.
talk: >-
  "Baa," says the ram, and waits. You feel that there is a right answer, and that it is not a
  long one.
called: >-
  "Baa," says the ram. You gather that it is Colonel Baa.
foe: {name: ram, weapon: helmet, aliases: [sheep, flock]}
approaches:
  - idea: bleat the password
    keywords: [bleat, password, imitate, answer]
    success: It is all in the vibrato. The ranks part, and one of them presents arms, and falls over.
    failure:
      text: That was last week's.
      then: fight
  - idea: donate to the cause
    keywords: [donate, feed, food, grass, supplies]
    earns: thanks
    difficulty: easy
    meals: 1
    success:
      text: The ram accepts it gravely, and issues {hero} with the uniform.
      gift: woolly jumper
  - idea: creep through on all fours
    keywords: [creep, disguise, fours, blend, wool]
    success: You get through undetected. {hero} is promoted twice.
    failure:
      text: You try to count the sentries. You wake at dusk, and your bags have been grazed.
      meals: -3
  - idea: take command of the flock
    keywords: [command, lead, herd, recruit, bark]
    earns: grudge
    difficulty: outlandish
    success:
      text: They would follow you anywhere. They follow you to a wool fair.
      coins: 11
    failure:
      text: There is a court martial. It is unanimous, as they always are.
      then: dungeon
weak_to: [recruit]
proof_against: [charm]
ideas:
  recruit: >-
    It is the alliance that they have been drilling for. Forty hooves salute, and there is some
    falling over.
  threaten: >-
    {hero} says "mint sauce". The line breaks, and leaves its pay chest.
  trick: >-
    {hero} walks one sheep through a gate. The rest have no choice.
success: One sheep decides that you are all right, and then of course they all do.
failure:
  text: The ram lowers his visor.
  then: fight
leave: You retire in good order, and go round by the next field.
clue:
  hot: You pass their assault party, training for her lair. Every one has been shorn to the skin, and carries a fan.
  cold: You pass their assault party, training for her lair. Every one is wearing a second sheep's wool over its own.
favour:
  text: >-
    A sheep in camouflage drops from a tree, and leads you through the lines by a secret path.
  days: -1
grudge:
  text: >-
    The ram has mobilised. Nine thousand sheep cross the road in front of you, in single file.
  days: 1
rally: Forty sheep charge, in helmets. She has never been attacked by lunch.

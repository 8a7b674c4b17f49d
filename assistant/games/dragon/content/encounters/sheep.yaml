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
    difficulty: outlandish
    success:
      text: They would follow you anywhere. They follow you to a wool fair.
      coins: 11
    failure:
      text: There is a court martial. It is unanimous, as they always are.
      then: dungeon
success: One sheep decides that you are all right, and then of course they all do.
failure:
  text: The ram lowers his visor.
  then: fight
leave: You retire in good order, and go round by the next field.
clue:
  hot: You pass their assault party, training for her lair. Every one has been shorn to the skin, and carries a fan.
  cold: You pass their assault party, training for her lair. Every one is wearing a second sheep's wool over its own.

name: d20
title: A d20 against a difficulty
about: >-
  Give bonuses, as in "my stealth is plus three".
  Then say "roll stealth with advantage against fifteen".
licence: MIT

stats:
  strength: {also: [str]}
  dexterity: {also: [dex]}
  constitution: {also: [con]}
  intelligence: {also: [int]}
  wisdom: {also: [wis]}
  charisma: {also: [cha]}
  acrobatics: {otherwise: dexterity}
  arcana: {otherwise: intelligence}
  athletics: {otherwise: strength}
  deception: {otherwise: charisma}
  history: {otherwise: intelligence}
  insight: {otherwise: wisdom}
  intimidation: {otherwise: charisma}
  investigation: {otherwise: intelligence}
  medicine: {otherwise: wisdom}
  nature: {otherwise: intelligence}
  perception: {otherwise: wisdom}
  performance: {otherwise: charisma}
  persuasion: {otherwise: charisma}
  religion: {otherwise: intelligence}
  stealth: {otherwise: dexterity}
  survival: {otherwise: wisdom}
  animal handling: {otherwise: wisdom}
  sleight of hand: {otherwise: dexterity}

counters:
  hit points: {also: [hp], health: yes}
  armor class: {also: [armour class, ac]}

conditions:
  poisoned: Attacks and checks are harder
  prone: Easier to hit from close by, and slow to move
  stunned: No actions until it ends

checks:
  check:
    also: [test]
    roll: d20 + rating
    advantage: d20 + rating with advantage
    disadvantage: d20 + rating with disadvantage
  save:
    also: [saving throw]
    roll: d20 + rating
    advantage: d20 + rating with advantage
    disadvantage: d20 + rating with disadvantage
  attack:
    roll: d20 + rating
    advantage: d20 + rating with advantage
    disadvantage: d20 + rating with disadvantage
    outcomes:
      - &critical {natural: 20, say: A critical hit}
      - &fumble {natural: 1, say: A sure miss}
    against:
      - *critical
      - *fumble
      - {margin: 0, say: A hit}
      - {say: A miss}

initiative: {roll: d20 + rating, stat: dexterity}

# A system: what your game's rolls are, and what they mean. The guide is docs/game-systems.md.
# Try it with: eggkeeper play any --system FILE

name: lantern # as in --system lantern, or "set system to lantern"
title: Lantern and Rope
about: Say "my nerve is plus two", and then "roll nerve".

stats: # numbers that checks use; players set them at the table
  nerve: {also: [courage]}
  wits:
  climbing: {otherwise: nerve} # nerve stands in until climbing is set

counters:
  grit: {start: 6, most: 6, health: yes} # "Mira takes two damage" comes off this
  oil: {start: 3, empty: The lantern goes out}

conditions:
  dazzled: Roll with disadvantage until you rest

checks: # the first is the one meant by "roll nerve"
  test:
    roll: 2d8 + rating # "rating" is the stat, plus any bonus that is said
    advantage: 3d8kh2 + rating
    disadvantage: 3d8kl2 + rating
    outcomes: # the first that fits is said
      - {top faces: 2, say: A triumph}
      - {total: 12, say: Success}
      - {total: 8, say: "Success, but the lantern gutters"}
      - {say: Failure}
  hold fast:
    also: [hang on]
    stat: nerve
    roll: d8 + rating
    target: 5
    against: # in place of outcomes, when there is a target
      - {margin: 0, say: You hold}
      - {say: You fall}

initiative: {roll: d8 + rating, stat: wits}

tables:
  sounds: [dripping water, a distant bell, your own name]

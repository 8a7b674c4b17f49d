name: 2d6
title: Two d6, with partial success
about: Give stats, as in "my cool is plus one". Then say "roll plus cool".
licence: MIT

stats:
  charm:
  cool:
  hard:
  hot:
  sharp:
  tough:
  weird:

counters:
  harm: {start: 0, most: 6, full: That is more than a body can bear}
  experience: {also: [xp], start: 0, most: 5, full: "Take an advance, and clear it"}

checks:
  move:
    roll: 2d6 + rating
    advantage: 3d6kh2 + rating
    disadvantage: 3d6kl2 + rating
    outcomes:
      - {total: 10, say: Full success}
      - {total: 7, say: "Partial success: you do it, at a cost"}
      - {say: "A miss: things get worse"}

initiative: {roll: 2d6 + rating, stat: sharp}

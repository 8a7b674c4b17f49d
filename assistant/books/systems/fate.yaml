name: fate
title: Four Fate dice and a skill
about: Give skills, as in "my fight is plus three". Then say "roll fight against two".
licence: MIT

stats:
  athletics:
  deceive:
  empathy:
  fight:
  investigate:
  lore:
  notice:
  physique:
  provoke:
  rapport:
  shoot:
  stealth:
  will:
  careful:
  clever:
  flashy:
  forceful:
  quick:
  sneaky:

counters:
  fate points: {start: 3}
  stress: {start: 0, most: 3, full: Any more must be a consequence}

checks:
  overcome:
    roll: 4dF + rating
    outcomes: &ladder
      - {total: 6, say: Fantastic}
      - {total: 5, say: Superb}
      - {total: 4, say: Great}
      - {total: 3, say: Good}
      - {total: 2, say: Fair}
      - {total: 1, say: Average}
      - {total: 0, say: Mediocre}
      - {say: Poor}
    against: &shifts
      - {margin: 3, say: Success with style}
      - {margin: 1, say: Success}
      - {margin: 0, say: A tie}
      - {say: Failure}
  create an advantage: {roll: 4dF + rating, outcomes: *ladder, against: *shifts}
  attack: {roll: 4dF + rating, outcomes: *ladder, against: *shifts}
  defend: {also: [defense, defence], roll: 4dF + rating, outcomes: *ladder, against: *shifts}

initiative: {roll: 4dF + rating, stat: notice}

# Every table loads this file, so that it can ask for the game by its title.
language: en
intents:
  new_game:
    data:
      - sentences:
          - "[neither] just (roll [the] dice|keep the books) [for us]"
          - "(we're|we are) playing (dungeons and dragons|d and d|pathfinder|something else|another game)"
        slots: {game: any}
lists:
  game:
    live: true
    values: [{in: "any other game|something else|dungeons and dragons|d and d", out: any}]

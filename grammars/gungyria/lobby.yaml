# Every table loads this file, so that it can ask for the game by its title.
language: en
lists:
  game:
    live: true
    values: [{in: "[the] [egg of] gungyria", out: gungyria}]

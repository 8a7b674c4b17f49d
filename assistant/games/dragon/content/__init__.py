"""What is written for the game: its format, and the passages, places, encounters and dungeons."""

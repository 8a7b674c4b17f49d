"""How fast a dungeon is checked, and how well its answers are heard."""

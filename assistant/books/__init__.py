"""The books of any game: counters, conditions, clocks, turn order, rolls, tables and notes."""

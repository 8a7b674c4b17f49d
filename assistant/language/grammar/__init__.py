"""The exact grammar: its files, and matching, drawing and rewording its sentences."""

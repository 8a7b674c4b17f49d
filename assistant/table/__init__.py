"""One conversation with one group of players, and its journal."""

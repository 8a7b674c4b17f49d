"""Pure rules and their wording: no I/O, no clock, and dice handed in."""

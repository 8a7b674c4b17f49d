"""Dungeons and encounters as files: reading, checking and shelving them."""

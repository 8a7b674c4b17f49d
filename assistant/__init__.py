"""Eggkeeper: an offline voice and chat assistant for a live tabletop game."""

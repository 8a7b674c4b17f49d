"""Egg of Gungyria: one scene for each hero, and an egg that must not crack."""

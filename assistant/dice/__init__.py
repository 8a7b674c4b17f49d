"""Dice of any kind: read from notation or words, rolled, said back, and counted exactly."""

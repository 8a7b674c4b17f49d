"""Trains the ranker that `assistant.language.ranking` runs."""

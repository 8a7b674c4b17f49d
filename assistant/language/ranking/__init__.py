"""The learned ranker, which scores a line against the moves that fit."""

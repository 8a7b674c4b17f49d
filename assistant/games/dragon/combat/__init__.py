"""Fights: their rules, odds, commands, telling and endings."""

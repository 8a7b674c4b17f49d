"""Dungeons: puzzles written as data, and the one engine that both plays and checks them."""

from assistant.games.dragon.dungeon.delve import Delve
from assistant.games.dragon.dungeon.format import Dungeon
from assistant.games.dragon.dungeon.narration import recap
from assistant.games.dragon.dungeon.turns import INTENTS, enter, is_guessing, names_a_thing, play

__all__ = ["INTENTS", "Delve", "Dungeon", "enter", "is_guessing", "names_a_thing", "play", "recap"]

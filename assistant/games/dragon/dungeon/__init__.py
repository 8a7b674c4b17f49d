"""Dungeons: puzzles written as data, and the one engine that both plays and checks them."""

from assistant.games.dragon.dungeon.delve import Delve
from assistant.games.dragon.dungeon.format import Dungeon
from assistant.games.dragon.dungeon.moves import moves
from assistant.games.dragon.dungeon.narration import recap
from assistant.games.dragon.dungeon.turns import INTENTS, enter, play

__all__ = ["INTENTS", "Delve", "Dungeon", "enter", "moves", "play", "recap"]

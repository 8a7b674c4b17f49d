"""The moves that fit now."""

from assistant.core.move import Move
from assistant.games.dragon.state import Quest


def fitting(state: Quest) -> tuple[Move, ...]:
    return ()

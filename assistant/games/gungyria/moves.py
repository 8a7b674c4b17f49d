"""The moves that fit now."""

from assistant.core.move import Move
from assistant.games.gungyria.state import State


def fitting(state: State) -> tuple[Move, ...]:
    return ()

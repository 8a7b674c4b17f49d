"""Every game that Eggkeeper plays. Each is imported only when it is wanted."""

from functools import cache
from typing import Any

from assistant.core.game import Game, Games


@cache
def _gungyria() -> Game[Any]:
    from assistant.games.gungyria.game import Gungyria

    return Gungyria()


@cache
def _dragon() -> Game[Any]:
    from assistant.authoring.shelf import Shelf
    from assistant.games.dragon.game import Dragon

    return Dragon(Shelf())


GAMES: Games = {"gungyria": _gungyria, "dragon": _dragon}

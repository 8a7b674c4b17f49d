"""Every game that Eggkeeper plays: its own, and installed ones. Each is made when it is wanted."""

from functools import cache, partial
from typing import TYPE_CHECKING, Any

from assistant.core import plugins
from assistant.core.errors import UserError
from assistant.core.game import Game, Games

if TYPE_CHECKING:
    from assistant.books.system import System


def catalogue(trying: System | None = None) -> Games:
    """`trying` is a system from a file that has not been added."""
    own: Games = {
        "gungyria": _gungyria,
        "dragon": partial(_dragon, trying),
        "any": partial(_any, trying),
    }
    others: Games = {
        name: partial(_installed, name) for name in plugins.installed() if name not in own
    }
    return {name: cache(make) for name, make in {**own, **others}.items()}


def _gungyria() -> Game[Any]:
    from assistant.games.gungyria.game import Gungyria

    return Gungyria()


def _dragon(trying: System | None) -> Game[Any]:
    from assistant.authoring.shelf import Shelf
    from assistant.games.dragon.bookkeeping import DragonWithBooks

    shelf = Shelf(trying)
    return DragonWithBooks(shelf, shelf)


def _any(trying: System | None) -> Game[Any]:
    from assistant.authoring.shelf import Shelf
    from assistant.games.any import AnyGame

    return AnyGame(Shelf(trying))


def _installed(name: str) -> Game[Any]:
    entry = plugins.installed()[name]
    try:
        game: Game[Any] = entry.load()()
        if game.name != name:
            raise ValueError(f"it calls itself {game.name}")
    except Exception as error:  # it is another's code, so anything may come of it
        cause = f"{type(error).__name__}: {error}"
        raise UserError(f"the installed game {name} ({entry.value}) is broken: {cause}") from error
    return game


GAMES = catalogue()

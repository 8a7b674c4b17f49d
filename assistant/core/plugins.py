"""Games that other packages have installed, found by their entry points."""

from functools import cache
from importlib.metadata import EntryPoint, entry_points
from importlib.util import find_spec
from pathlib import Path

GROUP = "eggkeeper.games"


@cache
def installed() -> dict[str, EntryPoint]:
    return {entry.name: entry for entry in entry_points(group=GROUP)}


def grammar_folder(name: str) -> Path | None:
    """The folder `grammar`, beside the module that holds the game."""
    entry = installed().get(name)
    spec = find_spec(entry.module) if entry else None
    return Path(spec.origin).parent / "grammar" if spec and spec.origin else None

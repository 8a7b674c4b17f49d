"""The one way in which a dungeon, an encounter or a system is read from a file."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from assistant.authoring.nodes import MAX_BYTES, Flaw, Node, parse
from assistant.authoring.shapes import fitted
from assistant.authoring.systems import verify
from assistant.books.system import System
from assistant.core.errors import UserError
from assistant.games.dragon.content.format import Encounter
from assistant.games.dragon.dungeon import Dungeon
from assistant.games.dragon.dungeon.machine import Machine
from assistant.games.dragon.dungeon.mistake import Mistake, Where

Content = Dungeon | Encounter | System
_ENCOUNTER_KEYS = frozenset({"intro", "approaches", "clue", "foe"})


@dataclass(frozen=True)
class Source:
    """A file as it was read."""

    path: Path
    data: bytes
    tree: Node
    content: Content

    def at(self, where: Where, remark: str) -> str:
        return f"{self.path}:{self.tree.line_of(where)}: {remark}"

    @contextmanager
    def located(self) -> Iterator[None]:
        """Gives the engine's mistakes their file and line."""
        try:
            yield
        except Mistake as mistake:
            raise UserError(self.at(mistake.where, str(mistake))) from None


def read(path: Path) -> Source:
    """A dungeon or an encounter, whichever it seems to be."""
    return _read(path, _dungeon_or_encounter)


def read_system(path: Path) -> Source:
    return _read(path, lambda tree: fitted(tree, System))


def _dungeon_or_encounter(tree: Node) -> Content:
    keys = {key.casefold() for key in tree.value} if isinstance(tree.value, dict) else set()
    is_encounter = "rooms" not in keys and keys & _ENCOUNTER_KEYS
    return fitted(tree, Encounter) if is_encounter else fitted(tree, Dungeon)


def _read(path: Path, fit: Callable[[Node], Content]) -> Source:
    """Raises `UserError` with the file, the line and the cause. What it returns can be played."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}") from None
    try:
        tree = parse(data)
        content = fit(tree)
    except Flaw as flaw:
        raise UserError(f"{path}:{flaw.line}: {flaw}") from None
    source = Source(path, data, tree, content)
    with source.located():
        if isinstance(content, Dungeon):
            Machine(content)
        elif isinstance(content, System):
            verify(content)
    return source

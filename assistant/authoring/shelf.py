"""The shipped dungeons and encounters, and the user's own."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from assistant.authoring.homophones import with_homophones
from assistant.authoring.reader import Content, Source, read
from assistant.core.errors import UserError
from assistant.core.home import home
from assistant.games import dragon
from assistant.games.dragon.content.format import Encounter
from assistant.games.dragon.dungeon import Dungeon
from assistant.games.dragon.dungeon.words import words_of

SHIPPED = Path(dragon.__file__).parent / "content"
FOLDERS: dict[type[Content], str] = {Dungeon: "dungeons", Encounter: "encounters"}


class Shelf:
    """A `Library` that reads nothing until it is asked."""

    def __init__(self, trying: Content | None = None) -> None:
        """What is being tried takes the place of all others of its kind."""
        self._trying = trying
        self._sources: dict[type[Content], dict[str, Source]] = {}
        self.problems: list[str] = []  # why each file that was left out was

    def dungeons(self) -> Sequence[Dungeon]:
        return self._dungeons

    @cached_property
    def _dungeons(self) -> Sequence[Dungeon]:
        return [with_homophones(d) for d in self._contents(Dungeon) if isinstance(d, Dungeon)]

    def encounters(self) -> Sequence[Encounter]:
        return [e for e in self._contents(Encounter) if isinstance(e, Encounter)]

    def _contents(self, kind: type[Content]) -> list[Content]:
        if isinstance(self._trying, kind):
            return [self._trying]
        return [source.content for source in self.sources(kind).values()]

    def sources(self, kind: type[Content]) -> dict[str, Source]:
        """By `slug`. A broken file is left out, so that it cannot stop a game."""
        if kind not in self._sources:
            found = self._sources[kind] = {}
            for path in (*_files(SHIPPED / FOLDERS[kind]), *_files(home() / FOLDERS[kind])):
                try:
                    source = read(path)
                    if not isinstance(source.content, kind):
                        raise UserError(f"{path}: does not belong among the {FOLDERS[kind]}")
                    first = found.setdefault(slug(source.content), source)
                    if first is not source:
                        raise UserError(source.at(("name",), f"{first.path} has this name too"))
                except UserError as error:
                    self.problems.append(str(error))
        return self._sources[kind]

    def add(self, source: Source, *, replace: bool = False) -> Path:
        """Copy a file into the user's own folder."""
        kind, name = type(source.content), slug(source.content)
        path = home() / FOLDERS[kind] / f"{name}.yaml"
        if first := self.sources(kind).get(name):
            if first.path.is_relative_to(SHIPPED):
                raise UserError(source.at(("name",), "a shipped one has this name; choose another"))
            path = first.path
        if path.exists() and not replace:
            raise UserError(f"{path} is already there; change the name, or use --replace")
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(".part")
        draft.write_bytes(source.data)
        return draft.replace(path)


def slug(content: Content) -> str:
    """Its name as it sounds, and safe as a file's."""
    return "-".join(words_of(content.name)) or "unnamed"


def _files(folder: Path) -> list[Path]:
    return sorted(
        p for p in folder.glob("*") if p.suffix.lower() in (".yaml", ".yml") and p.is_file()
    )

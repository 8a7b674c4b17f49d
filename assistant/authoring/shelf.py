"""The shipped dungeons, encounters and systems, and the user's own."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from assistant.authoring.homophones import with_homophones
from assistant.authoring.reader import Content, Source, read, read_system
from assistant.books import system as systems
from assistant.books.system import NO_SYSTEM, System
from assistant.core.errors import Refusal, UserError
from assistant.core.home import home
from assistant.games import dragon
from assistant.games.dragon.content.format import Encounter
from assistant.games.dragon.dungeon import Dungeon
from assistant.games.dragon.dungeon.mistake import unknown
from assistant.games.dragon.dungeon.words import words_of

SHIPPED = Path(dragon.__file__).parent / "content"
FOLDERS: dict[type[Content], Path] = {
    Dungeon: SHIPPED / "dungeons",
    Encounter: SHIPPED / "encounters",
    System: Path(systems.__file__).parent / "systems",
}
"""Those that are shipped. The user's own folders have the same names."""


class Shelf:
    """A `Library` and a `Systems`, which reads nothing until it is asked."""

    def __init__(self, trying: Content | None = None) -> None:
        """What is being tried takes the place of all others of its kind, but for systems."""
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

    def system_names(self) -> Sequence[str]:
        """Every launch asks, so the shipped files, which are named for them, are not read."""
        own = self.sources(System) if _files(home() / FOLDERS[System].name) else ()
        tried = [slug(self._trying)] if isinstance(self._trying, System) else []
        return [*dict.fromkeys([*(path.stem for path in _files(FOLDERS[System])), *own, *tried])]

    def system(self, name: str) -> System:
        found = self._trying if self._trying and slug(self._trying) == name else None
        if not found and name in self.sources(System):
            found = self.sources(System)[name].content
        if not isinstance(found, System):
            raise Refusal(f"There is no system called {name}.")
        return found

    def find_system(self, named: str) -> tuple[str, System | None]:
        """The name of a system on the shelf; else that of the one in a file, and that system."""
        names, path = [NO_SYSTEM.name, *self.system_names()], Path(named)
        if not path.suffix and (name := "-".join(words_of(named))) in names:
            return name, None
        if not path.suffix and not path.exists():
            raise UserError(str(unknown((), "system", named, names)))
        system = read_system(path).content
        assert isinstance(system, System)
        return slug(system), system

    def _contents(self, kind: type[Content]) -> list[Content]:
        if isinstance(self._trying, kind):
            return [self._trying]
        return [source.content for source in self.sources(kind).values()]

    def sources(self, kind: type[Content]) -> dict[str, Source]:
        """By `slug`. A broken file is left out, so that it cannot stop a game."""
        if kind not in self._sources:
            found = self._sources[kind] = {}
            folder = FOLDERS[kind]
            for path in (*_files(folder), *_files(home() / folder.name)):
                try:
                    source = read_system(path) if kind is System else read(path)
                    if not isinstance(source.content, kind):
                        raise UserError(f"{path}: does not belong among the {folder.name}")
                    first = found.setdefault(slug(source.content), source)
                    if first is not source:
                        raise UserError(source.at(("name",), f"{first.path} has this name too"))
                except UserError as error:
                    self.problems.append(str(error))
        return self._sources[kind]

    def add(self, source: Source, *, replace: bool = False) -> Path:
        """Copy a file into the user's own folder."""
        kind, name = type(source.content), slug(source.content)
        path = home() / FOLDERS[kind].name / f"{name}.yaml"
        if first := self.sources(kind).get(name):
            if first.path.is_relative_to(FOLDERS[kind]):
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

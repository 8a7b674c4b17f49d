"""Loads grammar files. Their format is described in grammars/README.md."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec

from assistant.core.errors import UserError
from assistant.core.plugins import grammar_folder
from assistant.core.question import Awaited
from assistant.core.wording import printable
from assistant.language.grammar.pattern import Pattern, Slot, walk

if TYPE_CHECKING:  # hassil and yaml are slow to import, and a table can greet without them
    from assistant.language.grammar.templates import Templates

MAX_FILE_BYTES = 1_000_000
_PACKAGE = Path(__file__).parents[2]
FOLDER = _PACKAGE / "grammars" if (_PACKAGE / "grammars").is_dir() else _PACKAGE.parent / "grammars"
TABLE = "table"
EXAMPLE_PLAYERS = ("Mira", "Bram")


class Marks(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A block's metadata."""

    example: str = ""
    about: str = ""
    bare: bool = False
    answers: Awaited | None = None
    typed: bool = False
    asks: bool = False
    secret: bool = False
    again: bool = False
    unconfirmed: bool = False
    ranked: bool = False
    weighty: bool = False


class _Data(msgspec.Struct):
    sentences: list[str]
    slots: dict[str, Any] = {}
    metadata: dict[str, Any] | None = None
    expansion_rules: dict[str, str] = {}
    lists: dict[str, dict[str, Any]] = {}


class _Intent(msgspec.Struct):
    data: list[_Data]


class _File(msgspec.Struct):
    title: str = ""
    include: list[str] = []
    intents: dict[str, _Intent] = {}
    expansion_rules: dict[str, str] = {}
    lists: dict[str, dict[str, Any]] = {}
    skip_words: list[str] = []
    word_classes: dict[str, str] = {}


@dataclass(frozen=True, eq=False)
class Block:
    """Sentences that give one intent, with the same fixed slots and marks."""

    intent: str
    texts: tuple[str, ...]
    templates: Templates
    slots: Mapping[str, Any] = field(default_factory=dict)
    marks: Marks = field(default_factory=Marks)
    source: str = ""  # its folder and file, as "table/dice"
    title: str = ""  # its file's heading on the command card

    @cached_property
    def sentences(self) -> tuple[Pattern, ...]:
        return tuple(map(self.templates.compile, self.texts))

    def could_fit(self, present: set[str]) -> bool:
        return any(not any(map(present.isdisjoint, needs)) for needs in self._rough_needs)

    @cached_property
    def _rough_needs(self) -> list[Sequence[set[str]]]:
        return list(map(self.templates.rough_needs, self.texts))

    @cached_property
    def open_slots(self) -> list[Slot]:
        return [node for node in walk(*self.sentences) if isinstance(node, Slot)]

    @property
    def bare(self) -> bool:
        return self.marks.bare

    @property
    def answers(self) -> Awaited | None:
        return self.marks.answers

    @property
    def typed(self) -> bool:
        return self.marks.typed

    @property
    def example(self) -> str:
        return self.marks.example


@dataclass(frozen=True, eq=False)
class Grammar:
    blocks: tuple[Block, ...]
    templates: Templates
    skip_words: tuple[str, ...]
    word_classes: Mapping[str, list[str]]
    shipped: bool

    @cached_property
    def by_intent(self) -> dict[str, list[Block]]:
        blocks = defaultdict(list)
        for block in self.blocks:
            blocks[block.intent].append(block)
        return dict(blocks)


@cache
def shipped(*games: str | None) -> Grammar:
    """The table's sentences, those of these games, and what every game needs to be asked for."""
    files: dict[Path, _File] = {}

    def add(paths: Iterable[Path]) -> None:
        for path in paths:
            if path not in files:
                files[path] = _read(path)
                add(each for name in files[path].include for each in _paths(name))

    add(path for name in (TABLE, *filter(None, games)) for path in _paths(name))
    add(sorted(FOLDER.glob("*/lobby.yaml")))
    return _joined({f"{path.parent.name}/{path.stem}": files[path] for path in files}, ours=True)


def _paths(name: str) -> list[Path]:
    """The files of a shipped folder or an installed game, or one shipped file, as "any/notes"."""
    if (file := FOLDER / f"{name}.yaml").is_file():
        return [file]
    folder = FOLDER / name if (FOLDER / name).is_dir() else grammar_folder(name)
    return sorted(folder.glob("*.yaml")) if folder else []


def games() -> list[str]:
    return sorted(path.name for path in FOLDER.iterdir() if path.is_dir() and path.name != TABLE)


def every_game() -> Grammar:
    return shipped(*games())


def from_file(path: Path) -> Grammar:
    """Any hassil file, checked whole. All its sentences are bare, and its metadata is ignored."""
    import yaml
    from hassil.parser import ParseError

    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise ValueError(f"it is over {MAX_FILE_BYTES} bytes")
        grammar = _joined({path.stem: _read(path)}, ours=False)
        if not [sentence for block in grammar.blocks for sentence in block.sentences]:
            raise ValueError("it has no sentences")
        return grammar
    except OSError as error:
        cause = error.strerror or str(error)
    except ParseError, AssertionError:
        cause = "a template's brackets are empty or do not match"
    except KeyError as error:
        cause = f"a list lacks the key {error}"
    except RecursionError:
        cause = "it is nested too deeply, or a rule or list refers to itself"
    except (ValueError, TypeError, yaml.YAMLError, msgspec.ValidationError) as error:
        cause = str(error)
    raise UserError(printable(f"Cannot use the grammar {path}: {cause}"))


def _read(path: Path) -> _File:
    import yaml

    return msgspec.convert(yaml.load(path.read_bytes(), yaml.CSafeLoader), _File)


def _joined(files: Mapping[str, _File], *, ours: bool) -> Grammar:
    from assistant.language.grammar.templates import Templates

    rules = {name: rule for file in files.values() for name, rule in file.expansion_rules.items()}
    lists: dict[str, dict[str, Any]] = {}
    for name, spec in (item for file in files.values() for item in file.lists.items()):
        lists[name] = _added(name, lists[name], spec) if name in lists else spec
    shared = Templates(rules, lists, live=ours)

    def block(source: str, intent: str, data: _Data) -> Block:
        title = files[source].title or source
        own = Templates(rules | data.expansion_rules, lists | data.lists, live=ours)
        templates = own if data.expansion_rules or data.lists else shared
        marks = msgspec.convert(data.metadata or {}, Marks) if ours else Marks(bare=True)
        return Block(intent, tuple(data.sentences), templates, data.slots, marks, source, title)

    return Grammar(
        blocks=tuple(
            block(source, name, data)
            for source, file in files.items()
            for name, intent in file.intents.items()
            for data in intent.data
        ),
        templates=shared,
        skip_words=tuple(word for file in files.values() for word in file.skip_words),
        word_classes=_merged(file.word_classes for file in files.values()),
        shipped=ours,
    )


def _added(name: str, one: dict[str, Any], other: dict[str, Any]) -> dict[str, Any]:
    if "values" not in one or "values" not in other:
        raise ValueError(f"two files define {{{name}}}, and only lists of values add up")
    return one | other | {"values": one["values"] + other["values"]}


def _merged(tables: Iterable[Mapping[str, str]]) -> dict[str, list[str]]:
    merged: dict[str, list[str]] = defaultdict(list)
    for table in tables:
        for name, words in table.items():
            merged[name] += words.split()
    return dict(merged)

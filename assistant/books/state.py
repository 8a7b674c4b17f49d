"""Everything that saved books hold. The system is kept whole, so its file may change."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from assistant.books.system import NO_SYSTEM, System
from assistant.core.command import Command
from assistant.core.errors import Refusal
from assistant.core.game import Alarm, Turn
from assistant.core.host import Host
from assistant.core.reply import Line, Tier

MAX_ENTRIES = 100  # in any one list but the notes, since each save holds them all
_CHRONICLED = 5


@dataclass(frozen=True)
class Tally:
    value: int
    most: int | None = None


@dataclass(frozen=True)
class Duration:
    """It counts down each time that the order comes round to where it began."""

    rounds: int
    since: str | None  # whose turn that was


@dataclass(frozen=True)
class Figure:
    """A hero or a foe."""

    kind: str = ""  # only a foe has one; those of a kind act together
    counters: dict[str, Tally] = field(default_factory=dict)
    conditions: dict[str, Duration | None] = field(default_factory=dict)
    rolls: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Books:
    system: System = NO_SYSTEM
    figures: dict[str, Figure] = field(default_factory=dict)
    away: dict[str, Figure] = field(default_factory=dict)  # heroes whose players have left
    order: dict[str, int] = field(default_factory=dict)  # each one's initiative, the first first
    up: str | None = None
    round: int = 0
    clocks: dict[str, Tally] = field(default_factory=dict)
    rolls: dict[str, str] = field(default_factory=dict)  # those that anyone may use
    tables: dict[str, tuple[str, ...]] = field(default_factory=dict)
    timers: dict[str, Alarm] = field(default_factory=dict)
    notes: tuple[str, ...] = ()
    clues: tuple[str, ...] = ()
    chronicle: tuple[str, ...] = ()  # the last few things worth a recap
    throws: int = 0  # gives each roll a key of its own
    last_roll: Command | None = None

    @property
    def heroes(self) -> list[str]:
        return [name for name, figure in self.figures.items() if not figure.kind]

    @property
    def foes(self) -> list[str]:
        return [name for name, figure in self.figures.items() if figure.kind]

    def with_figure(self, name: str, **changes: Any) -> Books:
        return replace(self, figures=self.figures | {name: replace(self.figures[name], **changes)})

    def chronicling(self, news: str) -> Books:
        return replace(self, chronicle=(*self.chronicle, news)[-_CHRONICLED:])


Handler = Callable[[Books, Command, Host], Turn[Books]]


def written(books: Books, *lines: Line | str) -> Turn[Books]:
    """A turn whose plain strings are results."""
    return Turn(books, tuple(Line(line) if isinstance(line, str) else line for line in lines))


def read_out(books: Books, *lines: str) -> Turn[Books]:
    return Turn(books, tuple(Line(line, Tier.PROMPT) for line in lines))


def entered[T](entries: Mapping[str, T], name: str, entry: T) -> dict[str, T]:
    if name not in entries and len(entries) >= MAX_ENTRIES:
        raise Refusal(f"That list is full, at {MAX_ENTRIES} entries. Remove one first.")
    return {**entries, name: entry}


def without[T](entries: Mapping[str, T], *names: str) -> dict[str, T]:
    return {name: entry for name, entry in entries.items() if name not in names}

"""Finds where a pattern fits a line of words.

Each pattern is tried once at each word and keeps one best path to each end, so no line and no
grammar can make the work exponential.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from assistant.language.grammar.pattern import (
    OPEN,
    Choice,
    Edge,
    FreeText,
    Live,
    Numbers,
    Pattern,
    Series,
    Slot,
    Value,
    Word,
)
from assistant.language.words import Token, as_typed, numbers_at

_TIE_BREAK = 0.001


class Free(NamedTuple):
    """What a wildcard took."""

    list_name: str
    start: int
    end: int


class Path(NamedTuple):
    score: float = 0
    used: int = 0  # a bit for each token
    slots: tuple[tuple[str, Any], ...] = ()


Paths = dict[int, Path]  # by where they end
_EMPTY = Path()


class Matcher:
    """Matches exactly. Each word scores one, but for those that a wildcard takes."""

    def __init__(self, text: str, tokens: Sequence[Token], lists: Mapping[str, Pattern]) -> None:
        self.text = text
        self.tokens = tokens
        self.lists = lists
        self.readings: list[dict[str, float]] = [{token.key: 1} for token in tokens]  # key: score
        self.present = {token.key for token in tokens}
        self._known: dict[tuple[Pattern, int], Paths] = {}

    def could_fit(self, pattern: Pattern) -> bool:
        return not any(map(self.present.isdisjoint, pattern.needs))

    def whole(self, pattern: Pattern) -> Path | None:
        return self.paths(pattern, 0).get(len(self.tokens)) if self.could_fit(pattern) else None

    def anywhere(self, pattern: Pattern) -> Iterator[Path]:
        if self.could_fit(pattern):
            for start in range(len(self.tokens)):
                yield from (path for path in self.paths(pattern, start).values() if path.used)

    def paths(self, pattern: Pattern, at: int) -> Paths:
        readings = self.readings[at] if at < len(self.tokens) else {}
        if isinstance(pattern, Word):
            score = readings.get(pattern.key)
            return {} if score is None else {at + 1: Path(score, 1 << at)}
        if (
            not pattern.optional
            and OPEN not in pattern.first
            and pattern.first.isdisjoint(readings)
        ):
            return {}
        if (known := self._known.get((pattern, at))) is None:
            known = self._known[pattern, at] = self._paths(pattern, at, readings)
        return known

    def typed(self, start: int, end: int) -> str:
        return as_typed(self.text, self.tokens, start, end)

    def _paths(self, pattern: Pattern, at: int, readings: Mapping[str, float]) -> Paths:
        best: Paths = {}
        match pattern:
            case Series():
                return self._series(pattern, at)
            case Choice():
                for first in (*readings, OPEN):
                    for option in pattern.by_first.get(first, ()):
                        for end, path in self.paths(option, at).items():
                            _keep(best, end, path)
            case Slot():
                for end, path in self.paths(pattern.body, at).items():
                    slots = tuple((name or pattern.name, value) for name, value in path.slots)
                    best[end] = Path(path.score, path.used, slots)
            case Value():
                for end, path in self.paths(pattern.body, at).items():
                    best[end] = self._value(pattern, path, at, end)
            case Live():
                return self.live(pattern.list_name, at)
            case Numbers():
                for number, end in self.numbers(pattern, at):
                    value = number * pattern.multiplier if pattern.multiplier else number
                    best[end] = Path(self.worth(at, end), span(at, end), (("", value),))
            case FreeText():
                for end in range(at + 1, len(self.tokens) + 1):
                    best[end] = Path(0, span(at, end), (("", Free(pattern.list_name, at, end)),))
            case Edge() if self.is_edge(at):
                best[at] = _EMPTY
        return best

    def _series(self, pattern: Series, at: int) -> Paths:
        reached = {at: _EMPTY}
        for item in pattern.parts:
            following: Paths = {}
            for end, so_far in reached.items():
                for start, cost in self.gaps(end) if so_far.used else ((end, 0),):
                    for further, path in self.paths(item, start).items():
                        if path.used or start == end:
                            score, used = so_far.score + path.score - cost, so_far.used | path.used
                            _keep(following, further, Path(score, used, so_far.slots + path.slots))
            if not (reached := following):
                break
        return reached

    def _value(self, pattern: Value, path: Path, at: int, end: int) -> Path:
        typed = self.text[self.tokens[at].start : self.tokens[end - 1].end] if end > at else ""
        value = typed if pattern.value is None else pattern.value
        as_written = typed.casefold() == str(value).casefold()  # tells Zoë from Zoe
        inner = tuple(slot for slot in path.slots if slot[0])
        return Path(path.score + as_written * _TIE_BREAK, path.used, (("", value), *inner))

    def live(self, name: str, at: int) -> Paths:
        return self.paths(self.lists[name], at) if name in self.lists else {}

    def numbers(self, pattern: Numbers, at: int) -> Iterator[tuple[int, int]]:
        below_zero = at < len(self.tokens) and self.tokens[at].key in ("minus", "negative")
        for number, end in numbers_at(self.tokens, at + below_zero):
            if (number := -number if below_zero else number) in pattern.values:
                yield number, end

    def worth(self, start: int, end: int) -> float:
        return end - start

    def gaps(self, at: int) -> Sequence[tuple[int, float]]:
        """Where a sentence may go on from here, and at what cost."""
        return ((at, 0),)

    def is_edge(self, at: int) -> bool:
        return at in (0, len(self.tokens)) or self.tokens[at].after_pause


def span(start: int, end: int) -> int:
    return (1 << end) - (1 << start)


def _keep(best: Paths, end: int, path: Path) -> None:
    if end not in best or path.score > best[end].score:
        best[end] = path

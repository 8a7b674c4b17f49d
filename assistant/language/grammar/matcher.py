"""Finds where a pattern fits a line of words.

Each pattern is tried once at each word and keeps one best path to each end, so no line and no
grammar can make the work exponential.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from assistant.language.grammar.pattern import (
    OPEN,
    Choice,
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
    slots: tuple[tuple[str, Any], ...] = ()


Paths = dict[int, Path]  # by where they end
_EMPTY = Path()


class Matcher:
    """Matches exactly. Each word scores one, but for those that a wildcard takes."""

    def __init__(self, text: str, tokens: Sequence[Token], lists: Mapping[str, Pattern]) -> None:
        self.text = text
        self.tokens = tokens
        self.lists = lists
        self.present = {token.key for token in tokens}
        self._known: dict[tuple[Pattern, int], Paths] = {}

    def could_fit(self, pattern: Pattern) -> bool:
        return not any(map(self.present.isdisjoint, pattern.needs))

    def whole(self, pattern: Pattern) -> Path | None:
        return self.paths(pattern, 0).get(len(self.tokens)) if self.could_fit(pattern) else None

    def anywhere(self, pattern: Pattern) -> Iterator[Path]:
        if self.could_fit(pattern):
            for start in range(len(self.tokens)):
                yield from (path for end, path in self.paths(pattern, start).items() if end > start)

    def paths(self, pattern: Pattern, at: int) -> Paths:
        word = self.tokens[at].key if at < len(self.tokens) else ""
        if isinstance(pattern, Word):
            return {at + 1: Path(1)} if word == pattern.key else {}
        if not pattern.optional and pattern.first.isdisjoint((word, OPEN)):
            return {}
        if (known := self._known.get((pattern, at))) is None:
            known = self._known[pattern, at] = self._paths(pattern, at, word)
        return known

    def typed(self, start: int, end: int) -> str:
        return as_typed(self.text, self.tokens, start, end)

    def _paths(self, pattern: Pattern, at: int, word: str) -> Paths:
        best: Paths = {}
        match pattern:
            case Series():
                return self._series(pattern, at)
            case Choice():
                for first in (word, OPEN):
                    for option in pattern.by_first.get(first, ()):
                        for end, path in self.paths(option, at).items():
                            _keep(best, end, path)
            case Slot():
                for end, path in self.paths(pattern.body, at).items():
                    slots = tuple((name or pattern.name, value) for name, value in path.slots)
                    best[end] = Path(path.score, slots)
            case Value():
                for end, path in self.paths(pattern.body, at).items():
                    best[end] = self._value(pattern, path, at, end)
            case Live() if pattern.list_name in self.lists:
                return self.paths(self.lists[pattern.list_name], at)
            case Numbers():
                for number, end in self._numbers(pattern, at):
                    value = number * pattern.multiplier if pattern.multiplier else number
                    best[end] = Path(end - at, (("", value),))
            case FreeText():
                for end in range(at + 1, len(self.tokens) + 1):
                    best[end] = Path(0, (("", Free(pattern.list_name, at, end)),))
        return best

    def _series(self, pattern: Series, at: int) -> Paths:
        reached = {at: _EMPTY}
        for item in pattern.parts:
            following: Paths = {}
            for end, so_far in reached.items():
                for further, path in self.paths(item, end).items():
                    joined = Path(so_far.score + path.score, so_far.slots + path.slots)
                    _keep(following, further, joined)
            if not (reached := following):
                break
        return reached

    def _value(self, pattern: Value, path: Path, at: int, end: int) -> Path:
        typed = self.text[self.tokens[at].start : self.tokens[end - 1].end] if end > at else ""
        value = typed if pattern.value is None else pattern.value
        as_written = typed.casefold() == str(pattern.value).casefold()  # tells Zoë from Zoe
        inner = tuple(slot for slot in path.slots if slot[0])
        return Path(path.score + as_written * _TIE_BREAK, (("", value), *inner))

    def _numbers(self, pattern: Numbers, at: int) -> Iterator[tuple[int, int]]:
        below_zero = at < len(self.tokens) and self.tokens[at].key in ("minus", "negative")
        for number, end in numbers_at(self.tokens, at + below_zero):
            if (number := -number if below_zero else number) in pattern.values:
                yield number, end


def _keep(best: Paths, end: int, path: Path) -> None:
    if end not in best or path.score > best[end].score:
        best[end] = path

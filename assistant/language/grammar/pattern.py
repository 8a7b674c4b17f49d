"""Sentences as trees of whole words: what both the matcher and the word graph are made from."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from assistant.language.words import key, tokenize

OPEN = "*"
"""Among a pattern's first words: it cannot be told in advance."""


class Pattern:
    parts: tuple[Pattern, ...] = ()
    optional = False  # it can match no words at all
    first = frozenset([OPEN])  # the keys that it can begin with
    # Any match holds a key from each of these sets, which rules most lines out at once.
    needs: tuple[frozenset[str], ...] = ()


class Word(Pattern):
    def __init__(self, word: str) -> None:
        self.word = word
        self.key = key(word)
        self.first = frozenset([self.key])
        self.needs = (self.first,)


class Series(Pattern):
    def __init__(self, items: Iterable[Pattern]) -> None:
        self.parts = tuple(items)
        self.optional, self.first = True, frozenset()
        for item in self.parts:
            self.needs = tuple(dict.fromkeys(self.needs + item.needs))
            if self.optional:
                self.first |= item.first
                self.optional = item.optional


class Choice(Pattern):
    def __init__(self, options: Iterable[Pattern]) -> None:
        self.parts = tuple(options)
        self.optional = any(option.optional for option in self.parts)
        self.first = frozenset().union(*(option.first for option in self.parts))
        if all(option.needs for option in self.parts):
            self.needs = (frozenset().union(*(option.needs[-1] for option in self.parts)),)

    @cached_property
    def by_first(self) -> dict[str, list[Pattern]]:
        index = defaultdict(list)
        for option in self.parts:
            for first in [OPEN] if option.optional else option.first:
                index[first].append(option)
        return dict(index)


class _Wrapper(Pattern):
    def __init__(self, body: Pattern) -> None:
        self.body, self.parts = body, (body,)
        self.optional, self.first, self.needs = body.optional, body.first, body.needs


class Value(_Wrapper):
    """One entry of a list. With no value of its own, it gives the words that matched."""

    def __init__(self, body: Pattern, value: Any) -> None:
        super().__init__(body)
        self.value = value


class Slot(_Wrapper):
    """Keeps a list's value under a name."""

    def __init__(self, body: Pattern, name: str) -> None:
        super().__init__(body)
        self.name = name


@dataclass(eq=False)
class Numbers(Pattern):
    values: range
    multiplier: float | None = None


@dataclass(eq=False)
class FreeText(Pattern):
    list_name: str


@dataclass(eq=False)
class Live(Pattern):
    """A list that the table fills."""

    list_name: str


NOTHING = Series(())


def series(items: Iterable[Pattern]) -> Pattern:
    kept = [item for item in items if item is not NOTHING]
    return Series(kept) if len(kept) > 1 else kept[0] if kept else NOTHING


@lru_cache(4096)  # a grammar says the same few words again and again
def literal(text: str) -> Pattern:
    """Exactly these words; brackets and the like in a name mean nothing."""
    return series(Word(token.word) for token in tokenize(text))


def with_ending(pattern: Pattern, ending: str) -> Pattern:
    """As in {player}'s. A live list must be supplied under that longer name."""
    match pattern:
        case Word():
            return Word(pattern.word + ending) if pattern.key.isalpha() else pattern
        case Series() if pattern.parts:
            return Series([*pattern.parts[:-1], with_ending(pattern.parts[-1], ending)])
        case Choice():
            return Choice(with_ending(option, ending) for option in pattern.parts)
        case Value():
            return Value(with_ending(pattern.body, ending), pattern.value)
        case Slot():
            return Slot(with_ending(pattern.body, ending), pattern.name)
        case Live():
            return Live(pattern.list_name + ending)
    return series([pattern, literal(ending)])


def walk(*patterns: Pattern) -> Iterator[Pattern]:
    """Every node, once, in reading order."""
    seen, waiting = set(), list(reversed(patterns))
    while waiting:
        if (pattern := waiting.pop()) not in seen:
            seen.add(pattern)
            yield pattern
            waiting += reversed(pattern.parts)

"""Sentences as trees of whole words: what both the matcher and the word graph are made from."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from assistant.language.words import key, tokenize

OPEN = "*"
"""Among a pattern's first words: it cannot be told in advance."""


class Pattern:
    optional = False  # it can match no words at all

    @property
    def parts(self) -> tuple["Pattern", ...]:
        return ()

    @cached_property
    def first(self) -> frozenset[str]:
        """The keys that it can begin with."""
        return frozenset().union(*(part.first for part in self.parts) if self.parts else [{OPEN}])

    @cached_property
    def needs(self) -> tuple[frozenset[str], ...]:
        """Sets of keys. Any match holds a key from each, which rules most lines out at once."""
        return ()


class Word(Pattern):
    def __init__(self, word: str) -> None:
        self.word = word
        self.key = key(word)
        self.first = frozenset([self.key])
        self.needs = (self.first,)


class Series(Pattern):
    def __init__(self, items: Iterable[Pattern]) -> None:
        self.items = tuple(items)
        self.optional = all(item.optional for item in self.items)

    @property
    def parts(self) -> tuple[Pattern, ...]:
        return self.items

    @cached_property
    def first(self) -> frozenset[str]:
        first: frozenset[str] = frozenset()
        for item in self.items:
            first |= item.first
            if not item.optional:
                break
        return first

    @cached_property
    def needs(self) -> tuple[frozenset[str], ...]:
        return tuple(need for item in self.items for need in item.needs)


class Choice(Pattern):
    def __init__(self, options: Iterable[Pattern]) -> None:
        self.options = tuple(options)
        self.optional = any(option.optional for option in self.options)

    @property
    def parts(self) -> tuple[Pattern, ...]:
        return self.options

    @cached_property
    def by_first(self) -> dict[str, list[Pattern]]:
        index = defaultdict(list)
        for option in self.options:
            for first in [OPEN] if option.optional else option.first:
                index[first].append(option)
        return dict(index)

    @cached_property
    def needs(self) -> tuple[frozenset[str], ...]:
        if not all(option.needs for option in self.options):
            return ()
        return (frozenset().union(*(option.needs[-1] for option in self.options)),)


class _Wrapper(Pattern):
    def __init__(self, body: Pattern) -> None:
        self.body = body
        self.optional = body.optional

    @property
    def parts(self) -> tuple[Pattern, ...]:
        return (self.body,)

    @cached_property
    def needs(self) -> tuple[frozenset[str], ...]:
        return self.body.needs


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


class Edge(Pattern):
    """The start or end of a clause."""

    optional = True


NOTHING = Series(())
EDGE = Edge()


def series(items: Iterable[Pattern]) -> Pattern:
    kept = [item for item in items if item is not NOTHING]
    return Series(kept) if len(kept) > 1 else kept[0] if kept else NOTHING


def literal(text: str) -> Pattern:
    """Exactly these words; brackets and the like in a name mean nothing."""
    return series(Word(token.word) for token in tokenize(text))


def with_ending(pattern: Pattern, ending: str) -> Pattern:
    """As in {player}'s. A live list must be supplied under that longer name."""
    match pattern:
        case Word():
            return Word(pattern.word + ending) if pattern.key.isalpha() else pattern
        case Series() if pattern.items:
            return Series([*pattern.items[:-1], with_ending(pattern.items[-1], ending)])
        case Choice():
            return Choice(with_ending(option, ending) for option in pattern.options)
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

"""Patterns as the smallest graph of words that accepts them, for the recogniser."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache

from assistant.core.errors import UserError
from assistant.language.grammar.pattern import Choice, FreeText, Live, Numbers, Pattern, Word
from assistant.language.words import number_words, said

ANY = "<any>"
"""The word on a wildcard's arc. It stands for one or more words."""
MAX_NUMBERS = 20_000
MAX_STATES = 100_000

_Rest = tuple[Pattern | str, ...]  # what remains to be said


@dataclass(frozen=True)
class Automaton:
    """Deterministic, with no cycles, empty arcs or dead ends."""

    start: int
    arcs: list[dict[str, int]]  # for each state, where each word leads
    finals: set[int]

    @property
    def words(self) -> set[str]:
        return {word for arcs in self.arcs for word in arcs} - {ANY}


def build(patterns: Iterable[Pattern], lists: Mapping[str, Pattern]) -> Automaton:
    states: dict[tuple[bool, tuple[tuple[str, int], ...]], int] = {}

    @cache
    def steps(rest: _Rest) -> frozenset[tuple[str, _Rest]]:
        """Each word that can come next, with what remains after it; no word, if it can end."""
        if not rest:
            return frozenset([("", ())])
        if isinstance(rest[0], str):
            return frozenset([(rest[0], rest[1:])])
        return frozenset().union(*(steps(way + rest[1:]) for way in _ways(rest[0], lists)))

    @cache
    def state(rests: frozenset[_Rest]) -> int | None:
        if state.cache_info().currsize > MAX_STATES:
            raise UserError(f"The grammar is too large to listen for: over {MAX_STATES} states.")
        after = defaultdict(set)
        for word, remainder in frozenset().union(*map(steps, rests)):
            after[word].add(remainder)
        final = bool(after.pop("", None))
        targets = ((word, state(frozenset(after[word]))) for word in sorted(after))
        arcs = tuple((word, target) for word, target in targets if target is not None)
        return states.setdefault((final, arcs), len(states)) if final or arcs else None

    start = state(frozenset((pattern,) for pattern in patterns))
    if start is None:
        return Automaton(0, [{}], set())
    finals = {number for (final, _), number in states.items() if final and number != start}
    return Automaton(start, [dict(arcs) for _, arcs in states], finals)


def _ways(pattern: Pattern, lists: Mapping[str, Pattern]) -> list[_Rest]:
    match pattern:
        case Word():
            return [tuple(said(pattern.word))]
        case Choice():
            return [(option,) for option in pattern.parts]
        case Live():
            return [(lists[pattern.list_name],)] if pattern.list_name in lists else []
        case FreeText():
            return [(ANY,)]
        case Numbers():
            if len(pattern.values) > MAX_NUMBERS:
                raise UserError(
                    f"A range of over {MAX_NUMBERS} numbers is too large to listen for."
                )
            return [tuple(number_words(n)) for n in pattern.values]
    return [pattern.parts]

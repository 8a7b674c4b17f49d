"""Matches a move in a player's own words to the moves that the author wrote.

Both are boiled down alike, to the things that they name and the few words that say what to do.
"""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property
from itertools import chain, pairwise
from typing import NamedTuple

from assistant.games.dragon.dungeon.format import Dungeon
from assistant.games.dragon.dungeon.words import (
    ARTICLES,
    FILLERS,
    LOOK,
    SOURCES,
    TARGETS,
    USE,
    name_words,
    numbers,
    stem,
    synonyms,
    words_of,
)

Mention = frozenset[str]
"""The things that some words could mean: "the lever" may be any of three."""

_LINKS = FILLERS | SOURCES | TARGETS
_FROM, _PLAIN, _INTO = range(3)


class Fit(NamedTuple):
    """How well some words fit a move. They compare field by field, and higher is better."""

    aimed: bool  # both send something into or to the same thing
    whole: bool  # every thing of the move's is named
    share: float  # of the move's other words
    words: int
    in_order: bool


@dataclass(frozen=True)
class Phrase:
    mentions: tuple[Mention, ...]  # where something comes from before where it goes
    target: Mention
    deed: tuple[str, ...]  # the other words that matter, as stems

    def says(self, words: Iterable[str]) -> bool:
        return any(stem(word) in self.deed for word in words)


class _Run(NamedTuple):
    """Neighbouring words that name one thing."""

    role: int
    stems: list[str]
    things: set[str]


class Phrasebook:
    def __init__(self, dungeon: Dungeon) -> None:
        self._named: dict[tuple[str, ...], set[str]] = {}
        self._partly: dict[str, set[str]] = {}
        for name, thing in dungeon.sights.items():
            for alias in (name, *thing.also):
                stems = tuple(stem(word) for word in name_words(alias))
                self._named.setdefault(stems, set()).add(name)
                for word in stems:
                    self._partly.setdefault(word, set()).add(name)
        self._scenery = {
            name
            for name, thing in dungeon.sights.items()
            if not (thing.portable or thing.states or thing.holds)
        }
        self._wordings: dict[str, list[str]] = {}
        self._involved: dict[str, set[str]] = {}
        for move in dungeon.moves:
            self._wordings.setdefault(move.say[0], []).extend(move.say)
            self._involved.setdefault(move.say[0], set()).update(move.needs, move.then)

    def parse(self, text: str, reach: Collection[str] = (), *, typos: bool = False) -> Phrase:
        """`reach` settles which thing is meant, if the words leave it open."""
        runs: list[_Run] = []
        deed: list[str] = []
        role, adjoining, opening = _PLAIN, False, True
        for before, word in pairwise(["", *words_of(text)]):
            root = self._mended(stem(word)) if typos else stem(word)
            things = self._partly.get(root)
            naming = things and (before in ARTICLES or (adjoining and things & runs[-1].things))
            if (word in _LINKS or word == "1") and not naming:  # "the well" is no filler
                role = _FROM if word in SOURCES else _INTO if word in TARGETS else role
                adjoining &= word == "of"
                opening &= word not in ARTICLES
            elif not things or (opening and root in synonyms()):
                deed.append(root)  # "oil the hinge" opens with a verb, even if there is oil
                role, adjoining = _PLAIN if opening else role, False
                opening &= root != USE and root not in synonyms()
            elif adjoining and things & runs[-1].things:
                runs[-1].stems.append(root)
                runs[-1].things.intersection_update(things)
            else:
                runs.append(_Run(role, [root], set(things)))
                role, adjoining, opening = _PLAIN, True, False
        runs.sort(key=lambda run: run.role)
        mentions = [self._meant(run, runs, reach) for run in runs]
        target = mentions[-1] if runs and runs[-1].role == _INTO else frozenset()
        return Phrase(tuple(dict.fromkeys(mentions)), target, tuple(deed))

    def _meant(self, run: _Run, runs: Iterable[_Run], reach: Collection[str]) -> Mention:
        near = run.things.intersection(reach) or run.things
        if any(other.things < run.things for other in runs):  # "the rune with the sword"
            return frozenset(near)
        return frozenset(near & self._named.get(tuple(run.stems), near) or near)

    @cached_property
    def _known(self) -> set[str]:
        written = words_of(" ".join(chain(*self._wordings.values())))
        return {*self._partly, *synonyms(), *numbers(), *map(stem, written)}

    def _mended(self, root: str) -> str:
        if len(root) < 4 or root in self._known:
            return root
        known = sorted(word for word in self._known if word[0] == root[0])
        return next(iter(get_close_matches(root, known, n=1, cutoff=0.82)), root)

    def concerns(self, move: str, said: Phrase) -> bool:
        """Whether the words name just the things that the move does, whatever their verb."""
        written = self.parse(move).mentions
        return len(written) == len(said.mentions) > 0 and all(
            any(mention & heard for heard in said.mentions) for mention in written
        )

    def fits(self, said: Phrase, moves: Iterable[str]) -> Mapping[str, Fit]:
        """How well each of these moves fits, leaving out those that do not."""
        found = {}
        written = {move: [self.parse(say) for say in self._wordings[move]] for move in moves}
        scenery = self._scenery.difference(
            *(m for p in chain(*written.values()) for m in p.mentions)
        )
        for move, phrases in written.items():
            involved = self._involved[move].union(*(m for p in phrases for m in p.mentions))
            others = [mention for mention in said.mentions if not mention & involved]
            if all(mention <= scenery for mention in others):  # "... over the bridge"
                fits = (_fit(said, phrase) for phrase in phrases)
                if scores := [f for f in fits if f and (not others or (f.whole and f.words > 1))]:
                    found[move] = max(scores)
        return found


def _fit(said: Phrase, written: Phrase) -> Fit | None:
    if numbers().intersection(said.deed) != numbers().intersection(written.deed):
        return None
    places = [
        next((place for place, heard in enumerate(said.mentions) if heard & mention), None)
        for mention in written.mentions
    ]
    named = [place for place in places if place is not None]
    whole = len(set(named)) == len(places)
    met = [
        1.0 if word in said.deed else 0.8 if synonyms().get(word, set()) & {*said.deed} else 0.0
        for word in written.deed
    ]
    share = sum(met) / len(met) if met else 0.0
    if not places:
        enough = share > 0.5
    elif met and written.deed[0] in synonyms()["look"]:  # or else it is only a look at the thing
        enough = bool(named) and all(met) and (met[0] == 1 or len(met) > 1)
    elif met and met[0]:
        enough = bool(named) or not said.mentions
    elif len(met) > 1 and all(met[1:]):  # "the goat, across"
        enough = whole or (not said.mentions and len(said.deed) < len(met))
    else:  # "use the key", or any verb at all between the right two things
        enough = whole and (set(said.deed) <= {USE} or (len(places) > 1 and not said.says(LOOK)))
    if not enough:
        return None
    aimed = bool(said.target & written.target)
    return Fit(aimed, whole, share, len(named) + sum(map(bool, met)), named == sorted(named))

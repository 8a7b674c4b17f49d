"""Matches a move in a player's own words to the moves that the author wrote.

Both are boiled down alike, to the things that they name and the few words that say what to do.
"""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from difflib import get_close_matches

from assistant.games.dragon.dungeon.format import Dungeon
from assistant.games.dragon.dungeon.words import (
    FILLERS,
    SOURCES,
    TARGETS,
    USE,
    numbers,
    stem,
    synonyms,
    words_of,
)

Mention = frozenset[str]
"""The things that some words could mean: "the lever" may be any of three."""

Fit = tuple[bool, float, int, bool]
"""Higher is better: nothing left out, the share and number of words met, things in order."""

_LINKS = FILLERS | SOURCES | TARGETS


@dataclass(frozen=True)
class Phrase:
    mentions: tuple[Mention, ...]  # where something comes from before where it goes
    deed: tuple[str, ...]  # the other words that matter, as stems

    def says(self, words: Iterable[str]) -> bool:
        return any(stem(word) in self.deed for word in words)


class Phrasebook:
    def __init__(self, dungeon: Dungeon) -> None:
        self._named: dict[tuple[str, ...], set[str]] = {}
        self._partly: dict[str, set[str]] = {}
        for name, thing in dungeon.sights.items():
            for alias in (name, *thing.also):
                stems = tuple(stem(word) for word in words_of(alias) if word not in _LINKS)
                self._named.setdefault(stems, set()).add(name)
                for word in stems:
                    self._partly.setdefault(word, set()).add(name)
        self._wordings: dict[str, list[str]] = {}
        self._involved: dict[str, set[str]] = {}
        for move in dungeon.moves:
            self._wordings.setdefault(move.say[0], []).extend(move.say)
            self._involved.setdefault(move.say[0], set()).update(move.needs, move.then)

    def parse(self, text: str, reach: Collection[str] = (), *, typos: bool = False) -> Phrase:
        """`reach` settles which thing is meant, if the words leave it open."""
        runs: list[tuple[int, list[str], set[str]]] = []
        deed, role, adjoining = [], 1, False
        for word in words_of(text):
            root = self._mended(stem(word)) if typos else stem(word)
            things = self._partly.get(root)
            if word in _LINKS or word == "1":
                role = 0 if word in SOURCES else 2 if word in TARGETS else role
                adjoining &= word == "of"
            elif not things or (not runs and not deed and root in synonyms()):
                deed.append(root)  # "oil the hinge" opens with a verb, even if there is oil
                adjoining = False
            elif adjoining and things & runs[-1][2]:
                runs[-1][1].append(root)
                runs[-1][2].intersection_update(things)
            else:
                runs.append((role, [root], set(things)))
                role, adjoining = 1, True
        mentions = []
        for _, stems, things in sorted(runs, key=lambda run: run[0]):
            near = things.intersection(reach) or things
            mentions.append(frozenset(near & self._named.get(tuple(stems), near) or near))
        return Phrase(tuple(dict.fromkeys(mentions)), tuple(deed))

    def _mended(self, root: str) -> str:
        if len(root) < 4 or root in self._partly or root in synonyms() or root in numbers():
            return root
        known = [word for word in (*self._partly, *synonyms()) if word[0] == root[0]]
        return next(iter(get_close_matches(root, known, n=1, cutoff=0.8)), root)

    def fits(self, text: str, said: Phrase, moves: Iterable[str]) -> Mapping[str, Fit]:
        """How well each of these moves fits, leaving out those that do not."""
        found, words = {}, words_of(text)
        for move in moves:
            if words_of(move) == words:
                return {move: (True, 1.0, len(words), True)}
            phrases = [self.parse(wording) for wording in self._wordings[move]]
            involved = self._involved[move].union(*(m for p in phrases for m in p.mentions))
            if all(mention & involved for mention in said.mentions):
                scores = [fit for phrase in phrases if (fit := _fit(said, phrase))]
                if scores:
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
    elif met and met[0]:
        enough = bool(named) or not said.mentions
    else:  # "use the key on the door", or "the goat, across"
        rest = len(met) > 1 and all(met[1:])
        enough = (whole or not said.mentions) if rest else whole and set(said.deed) <= {USE}
    if not enough:
        return None
    return whole, share, len(named) + sum(map(bool, met)), named == sorted(named)

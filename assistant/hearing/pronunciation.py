"""Lets a recogniser with a fixed lexicon hear any word, as a run of words that sound like it."""

import heapq
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from typing import NamedTuple

from assistant.hearing.english import Lexicon
from assistant.hearing.phonemes import VOWELS, dictionary, listed_ways, pronunciations

_RUNS = 5  # kept for each pronunciation
_JOIN = 0.4  # the cost of one more word in a run
_LONGEST_PIECE = 8  # in phones
_MOST_PHONES = 30
_NEAR = (  # noqa: SIM905
    "AH-IH AH-AA AH-EH AH-UH AH-ER AH-AE AH-OW AA-AO AA-AE AE-EH EH-IH EH-EY IH-IY UH-UW "
    "AO-OW AA-AW EY-IY ER-R S-Z TH-DH TH-F F-V T-D K-G P-B CH-JH CH-SH SH-ZH N-NG M-N "
    "Y-IY W-UW"
).split()
_NEIGHBOURS: dict[str, list[str]] = {}
for _one, _other in (pair.split("-") for pair in _NEAR):
    _NEIGHBOURS.setdefault(_one, []).append(_other)
    _NEIGHBOURS.setdefault(_other, []).append(_one)


class Run(NamedTuple):
    cost: float
    words: tuple[str, ...]


class Pronouncer:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.runs = cache(self._runs)

    def _runs(self, word: str, is_name: bool) -> list[Run]:
        """Ways to hear the word. People say names in more ways than a lexicon lists."""
        listed = [Run(0, (word,))] if word in self.lexicon else []
        if listed and not is_name:
            return listed
        covered = listed_ways(word) if listed else []
        best = {run.words: run.cost for run in listed}
        for phones in pronunciations(word):
            runs = [] if phones in covered else self._search(phones.split()[:_MOST_PHONES])
            for cost, words in runs:
                best.setdefault(words, cost - runs[0].cost)
        return [Run(cost, words) for words, cost in best.items()]

    def _search(self, phones: Sequence[str]) -> list[Run]:
        reaching: list[list[Run]] = [[Run(0, ())]]
        for end in range(1, len(phones) + 1):
            runs = (
                Run(run.cost + cost + _JOIN, (*run.words, word))
                for start in range(max(0, end - _LONGEST_PIECE), end)
                for cost, word in self._pieces(phones, start, end)
                for run in reaching[start]
            )
            dropped = (Run(run.cost + 2.5, run.words) for run in reaching[-1])
            reaching.append(heapq.nsmallest(_RUNS, {*runs, *dropped}))
        return [run for run in reaching[-1] if run.words and run.cost < reaching[-1][0].cost + 1.5]

    def _pieces(self, phones: Sequence[str], start: int, end: int) -> Iterator[tuple[float, str]]:
        """Words within one slip of these phones."""
        piece = list(phones[start:end])
        slips = [(0.0, piece)]
        for at, phone in enumerate(piece):
            slips += [
                (1, [*piece[:at], near, *piece[at + 1 :]]) for near in _NEIGHBOURS.get(phone, ())
            ]
        if start and phones[start - 1] not in VOWELS:  # two words may share a consonant
            slips.append((0.6, [phones[start - 1], *piece]))
        slips += [(1.8, [*piece[:at], "AH", *piece[at:]]) for at in range(len(piece) + 1)]
        for cost, sounds in slips:
            if word := self._by_sound.get(" ".join(sounds)):
                yield cost, word

    @cached_property
    def _by_sound(self) -> dict[str, str]:
        """Prefers words that are said only one way, since the others would be heard too."""
        usable = [entry for entry in dictionary().items() if entry[0] in self.lexicon.ids]
        sounds = {way: word for word, ways in usable if "," in ways for way in ways.split(",")}
        sounds.update((ways, word) for word, ways in usable if "," not in ways)
        return sounds


def sound_distance(one: Sequence[str], other: Sequence[str]) -> float:
    """How many phones must change to turn one into the other; a slight change counts as less."""
    row = [float(n) for n in range(len(other) + 1)]
    for a in one:
        above, row = row, [row[0] + 1]
        for n, b in enumerate(other):
            slight = b in _NEIGHBOURS.get(a, ())
            swap = 0 if a == b else 0.5 if slight else 1
            row.append(min(above[n] + swap, above[n + 1] + 1, row[n] + 1))
    return row[-1]

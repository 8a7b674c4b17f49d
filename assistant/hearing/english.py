"""The model's own knowledge of English: its words, and the n-grams in its `graph/Gr.fst`."""

import struct
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from sys import intern
from typing import Any

import numpy as np
from numpy.typing import NDArray

from assistant.hearing.openfst import HEADER, MAGIC

type Numbers = NDArray[np.int32]
type Costs = NDArray[np.float32]

NO_HISTORY, START = 0, 1  # states


@dataclass(frozen=True)
class Lexicon:
    """The words that a model can hear, and how rare its language model finds each."""

    ids: dict[str, int]
    costs: np.ndarray  # by id

    def __contains__(self, word: object) -> bool:
        return word in self.ids

    def cost(self, word: str) -> float:
        return float(self.costs[self.ids[word]])

    def commonest(self, count: int) -> list[str]:
        dearest = np.partition(self.costs, count)[count]
        common = set(np.flatnonzero(self.costs < dearest).tolist())
        return [word for word, index in self.ids.items() if index in common]


@dataclass(frozen=True)
class Ngrams:
    """Each state is a history of words. Its parent is the same history without its oldest word."""

    parents: Numbers
    oldest: Numbers
    backoffs: Costs  # of going to the parent
    finals: Costs
    firsts: Numbers  # where each state's arcs begin, and the last one's end
    words: Numbers  # of each arc
    costs: Costs

    def arcs(self, states: range) -> tuple[Numbers, Numbers, Costs]:
        """The source, word and cost of each."""
        firsts = self.firsts[states.start : states.stop + 1]
        sources = np.arange(states.start, states.stop, dtype=np.int32).repeat(np.diff(firsts))
        return sources, self.words[firsts[0] : firsts[-1]], self.costs[firsts[0] : firsts[-1]]

    def targets(self, sources: Numbers, words: Numbers) -> Numbers:
        """The longest known history that each arc leaves behind."""
        targets = self._after_one[words]
        for older in self._histories[:-1]:
            wanted = targets.astype(np.int64) << 32 | older[sources]
            found = self._keys.searchsorted(wanted).clip(max=len(self._keys) - 1)
            targets = np.where((self._keys[found] == wanted) & (targets > 0), found, targets)
        return targets

    @cached_property
    def pairs(self) -> range:
        """The states whose history is one word."""
        return range(START, START + int(np.sum(self.parents == NO_HISTORY)))

    @cached_property
    def _keys(self) -> NDArray[np.int64]:
        return self.parents.astype(np.int64) << 32 | self.oldest

    @cached_property
    def _after_one(self) -> Numbers:
        states = np.zeros(self.words.max() + 1, np.int32)
        states[self.oldest[self.pairs]] = self.pairs
        return states

    @cached_property
    def _histories(self) -> list[Numbers]:
        """Each state's last word, then the one before, and so on; -1 where there is none."""
        histories: list[Numbers] = []
        level = np.array([NO_HISTORY])
        while len(level := np.flatnonzero(np.isin(self.parents, level))):
            for words in histories:
                words[level] = words[self.parents[level]]
            histories.append(np.full_like(self.oldest, -1))
            histories[-1][level] = self.oldest[level]
        return histories


def read_english(path: Path) -> tuple[Lexicon, Callable[[], Ngrams]]:
    """From an n-gram FST that carries its word tables. Raises ValueError for anything else.

    The n-grams are too large to keep, so they are read when they are wanted.
    """
    data = path.read_bytes()
    at = 0

    def read(layout: str) -> tuple[int, ...]:
        nonlocal at
        at += struct.calcsize(layout)
        return struct.unpack_from(layout, data, at - struct.calcsize(layout))

    def text() -> bytes:
        nonlocal at
        (size,) = read("<I")
        at += size
        return data[at - size : at]

    try:
        if (read("<i"), text(), text(), read(HEADER)[1]) != ((MAGIC,), b"ngram", b"standard", 3):
            raise ValueError("not an n-gram graph with word tables")
        table_start = at
        _, _, (_, count) = read("<i"), text(), read("<qq")
        ids = {}
        size_at, id_at = struct.Struct("<I").unpack_from, struct.Struct("<q").unpack_from
        for _ in range(count):  # spelled out, since this loop is a tenth of the launch
            end = at + 4 + size_at(data, at)[0]
            ids[intern(data[at + 4 : end].decode())] = id_at(data, end)[0]
            at = end + 8
        at += at - table_start  # the output table repeats the input table
        _, words, costs = _read_ngrams(path, at).arcs(range(START))
    except (struct.error, OverflowError) as error:
        raise ValueError("cut short") from error
    by_id = np.full(max(ids.values()) + 1, np.inf, np.float32)
    by_id[words] = costs
    # Vosk kills the process if a graph holds a marker such as <eps> or #0.
    spoken = {word: index for word, index in ids.items() if word[0].isalpha()}
    return Lexicon(spoken, by_id), partial(_read_ngrams, path, at)


def _read_ngrams(path: Path, offset: int) -> Ngrams:
    """They follow the word tables, as two trees of bits and their arrays."""

    def array(kind: str, count: int) -> NDArray[Any]:
        nonlocal offset
        values = np.memmap(path, kind, "r", offset, count).view(np.ndarray)
        offset += values.nbytes
        return values

    def bits(count: int) -> NDArray[np.bool_]:
        return (
            np.unpackbits(array("u1", (count + 63) // 64 * 8), count=count, bitorder="little") > 0
        )

    states, arcs, endings = array("<u8", 3).tolist()
    tree, shares, ends = map(bits, (2 * states + 1, arcs + states + 1, states + 1))
    oldest, words = array("<i4", states + 1)[:states], array("<i4", arcs)
    backoffs, finals = array("<f4", states + 1)[:states], np.full(states, np.inf, np.float32)
    finals[ends[:states]] = array("<f4", endings)
    parents = (np.flatnonzero(tree) - np.arange(states) - 1).astype(np.int32)
    firsts = (np.flatnonzero(~shares) - np.arange(states + 1)).astype(np.int32)
    return Ngrams(parents, oldest, backoffs, finals, firsts, words, array("<f4", arcs))

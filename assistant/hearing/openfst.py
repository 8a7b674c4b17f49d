"""Just enough of OpenFst's file format. Its Python bindings cannot share a process with Vosk."""

import struct
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from typing import BinaryIO, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

MAGIC = 2125659606
HEADER = "<iiQqqq"  # version, flags, properties, first state, states, arcs

_SORTED_BY_INPUT = 0x10000001
_ARC = np.dtype([("word", "<i4"), ("label", "<i4"), ("cost", "<f4"), ("target", "<i4")])
_STATE = np.dtype(
    [("final", "<f4"), *((name, "<i4") for name in ("first", "arcs", "wordless", "unlabelled"))]
)


class Columns(NamedTuple):
    """Arcs, in arrays. Words and labels are numbers, and 0 is none."""

    sources: NDArray[np.integer]
    words: ArrayLike
    labels: ArrayLike
    costs: ArrayLike
    targets: ArrayLike


class Part(NamedTuple):
    """A run of states, and all their arcs, whose sources count from the first of the run."""

    endings: ArrayLike  # each state's cost of ending there
    arcs: Sequence[Columns]


def write(path: Path, states: int, parts: Iterable[Part]) -> None:
    """A graph that begins at state 0. It comes in parts so that a large one needs little memory."""
    opening = struct.pack("<ii5si8s", MAGIC, 5, b"const", 8, b"standard")
    with path.open("wb") as file:
        file.seek(len(opening) + struct.calcsize(HEADER) + states * _STATE.itemsize)
        table = np.concatenate([_write_arcs(file, part) for part in parts])
        table["first"] = table["arcs"].cumsum() - table["arcs"]
        header = struct.pack(HEADER, 2, 0, _SORTED_BY_INPUT, 0, states, table["arcs"].sum())
        file.seek(0)
        file.write(opening + header + table.tobytes())


def _write_arcs(file: BinaryIO, part: Part) -> NDArray[np.void]:
    """Returns the part's states."""
    sources = np.concatenate([columns.sources for columns in part.arcs], dtype=np.int64)
    arcs, at = np.empty(len(sources), _ARC), 0
    for first, *columns in part.arcs:
        for name, column in zip(_ARC.names or (), columns, strict=True):
            arcs[name][at : at + len(first)] = column
        at += len(first)
    file.write(arcs.take(np.argsort(sources << 32 | arcs["word"], kind="stable")).data)
    states = np.zeros(np.size(part.endings), _STATE)
    states["final"] = part.endings
    states["arcs"] = np.bincount(sources, minlength=len(states))
    states["wordless"] = np.bincount(sources[arcs["word"] == 0], minlength=len(states))
    states["unlabelled"] = np.bincount(sources[arcs["label"] == 0], minlength=len(states))
    return states


class Arc(NamedTuple):
    word: str  # what is listened for; empty for nothing
    label: str  # what the recogniser reports for it
    cost: float
    target: int


@dataclass
class Graph:
    """A weighted word transducer that begins at state 0. Costs are negative log chances."""

    arcs: list[list[Arc]] = field(default_factory=lambda: [[]])
    finals: dict[int, float] = field(default_factory=dict)

    def state(self) -> int:
        self.arcs.append([])
        return len(self.arcs) - 1

    def add(
        self, source: int, target: int, word: str = "", label: str = "", cost: float = 0
    ) -> None:
        self.arcs[source].append(Arc(word, label, cost, target))

    def endings(self) -> list[float]:
        return [self.finals.get(state, np.inf) for state in range(len(self.arcs))]

    def columns(self, word_ids: Mapping[str, int], labels: dict[str, int]) -> Columns:
        """A label that `labels` lacks is given the next number there."""
        words, names, costs, targets = zip(*chain(*self.arcs), strict=True)
        return Columns(
            np.arange(len(self.arcs)).repeat(list(map(len, self.arcs))),
            np.array([word_ids[word] if word else 0 for word in words]),
            np.array([labels.setdefault(name, len(labels)) for name in names]),
            np.array(costs),
            np.array(targets),
        )

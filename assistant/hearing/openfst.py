"""Just enough of OpenFst's file formats. Its Python bindings cannot share a process with Vosk."""

import math
import struct
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import numpy as np

_MAGIC = 2125659606
_HEADER = "<iiQqqq"  # version, flags, properties, first state, states, arcs
_SORTED_BY_INPUT = 0x10000003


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

    def write(self, folder: Path, word_ids: dict[str, int]) -> list[str]:
        """Writes Gr.fst and words.txt, which calls each label by its place in the result."""
        labels = {"": 0}
        out = [struct.pack("<ii6si8s", _MAGIC, 6, b"vector", 8, b"standard")]
        out.append(struct.pack(_HEADER, 2, 0, _SORTED_BY_INPUT, 0, len(self.arcs), 0))
        pack = struct.Struct("<iifi").pack
        for state, arcs in enumerate(self.arcs):
            out.append(struct.pack("<fq", self.finals.get(state, math.inf), len(arcs)))
            rows = [
                (word_ids[word] if word else 0, labels.setdefault(label, len(labels)), cost, target)
                for word, label, cost, target in arcs
            ]
            out += [pack(*row) for row in sorted(rows)]
        (folder / "Gr.fst").write_bytes(b"".join(out))
        table = "".join(f"{index} {index}\n" for index in labels.values())
        (folder / "words.txt").write_text(table, encoding="ascii")
        return list(labels)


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


def read_lexicon(path: Path) -> Lexicon:
    """From an n-gram FST that carries its word tables. Raises ValueError for anything else."""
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

    def array(kind: str, count: int) -> np.ndarray:
        nonlocal at
        values = np.frombuffer(data, kind, count, at)
        at += values.nbytes
        return values

    def bits(count: int) -> np.ndarray:
        return array("u1", (count + 63) // 64 * 8)

    try:
        if (read("<i"), text(), text(), read(_HEADER)[1]) != ((_MAGIC,), b"ngram", b"standard", 3):
            raise ValueError("not an n-gram graph with word tables")
        table_start = at
        _, _, (_, count) = read("<i"), text(), read("<qq")
        ids = {}
        size_at, id_at = struct.Struct("<I").unpack_from, struct.Struct("<q").unpack_from
        for _ in range(count):  # spelled out, since this loop is a tenth of the launch
            end = at + 4 + size_at(data, at)[0]
            ids[data[at + 4 : end].decode()] = id_at(data, end)[0]
            at = end + 8
        at += at - table_start  # the output table repeats the input table
        states, futures, finals = read("<QQQ")
        _, future_bits, _ = bits(2 * states + 1), bits(futures + states + 1), bits(states + 1)
        _, words = array("<i4", states + 1), array("<i4", futures)
        _, costs = array("<f4", states + 1 + finals), array("<f4", futures + 1)
    except (struct.error, OverflowError) as error:
        raise ValueError("cut short") from error
    unigrams = int(np.unpackbits(future_bits[:count], bitorder="little")[1:].argmin())
    by_id = np.full(max(ids.values()) + 1, np.inf, np.float32)
    by_id[words[:unigrams]] = costs[:unigrams]
    # Vosk kills the process if a graph holds a marker such as <eps> or #0.
    return Lexicon({word: index for word, index in ids.items() if word[0].isalpha()}, by_id)

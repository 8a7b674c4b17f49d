"""The ranker's network: all-MiniLM-L6-v2, fine-tuned by `training/ranker`, in plain numpy.

It is small enough that a runtime would take longer to load than this takes to run.
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
from numpy.typing import NDArray

from assistant.language.ranking.pieces import Encoded, Pieces

MODEL = Path(__file__).with_name("ranker.npz")
LAYERS, HEADS = 6, 12
_LOOKED_UP = ("lessons", "pieces", "moves")  # these stay in 8 bits

type Floats = NDArray[np.float32]


class Lessons(msgspec.Struct):
    """What the rows of the network's tables stand for."""

    vocabulary: list[str]
    usual: list[str]
    moves: list[tuple[str, dict[str, Any]]]  # those with a vector of their own
    wordings: list[str]  # those of the shipped content, encoded in advance
    slots: list[str]
    takes: dict[str, list[str]]  # by a move's shape, the slots that it was taught


class Network:
    """A matrix is stored in 8 bits, beside a scale for each row."""

    def __init__(self, stored: Mapping[str, NDArray[Any]]) -> None:
        self.lessons = msgspec.json.decode(stored["lessons"].tobytes(), type=Lessons)
        self.pieces = Pieces(self.lessons.vocabulary, self.lessons.usual)
        self._stored = stored
        whole = [name for name in stored if name not in _LOOKED_UP and "/scale" not in name]
        self._weights = {name: self.rows(name, ...) for name in whole}
        self._stored = {name: stored[name] for name in stored.keys() - whole}

    def __getitem__(self, name: str) -> Floats:
        return self._weights[name]

    def rows(self, name: str, rows: Any) -> Floats:
        values: Floats = self._stored[name][rows].astype(np.float32)
        if f"{name}/scale" in self._stored:
            values *= self._stored[f"{name}/scale"][rows]
        return values

    def read(self, line: Encoded) -> tuple[Floats, Floats]:
        """A unit vector for the line's meaning, and one vector for each of its words."""
        size = len(line.ids)
        x = self.rows("pieces", line.ids) + self["positions"][:size] + self["named"][line.named]
        x = self._norm("embedded", x)
        for layer in range(LAYERS):
            mixed = self._linear(f"{layer}/attend", x).reshape(size, 3, HEADS, -1)
            query, key, value = mixed.transpose(1, 2, 0, 3)
            weights = softmax(query @ key.transpose(0, 2, 1) / query.shape[-1] ** 0.5)
            gathered = (weights @ value).transpose(1, 0, 2).reshape(size, -1)
            x = self._norm(f"{layer}/attended", x + self._linear(f"{layer}/gather", gathered))
            wide = _gelu(self._linear(f"{layer}/widen", x))
            x = self._norm(f"{layer}/done", x + self._linear(f"{layer}/narrow", wide))
        meaning = x[line.first :].mean(axis=0)
        return meaning / np.linalg.norm(meaning), x[line.starts]

    def marks(self, words: Floats, move: Floats, slot: Floats) -> Floats:
        """For each word, the chances that it is in the slot, and that it begins a new value."""
        hidden = self._linear("mark/word", words) + self._linear("mark/move", move) + slot
        marks: Floats = 1 / (1 + np.exp(-self._linear("mark/out", np.maximum(hidden, 0))))
        return marks

    def _linear(self, name: str, x: Floats) -> Floats:
        y: Floats = (self[f"{name}/weight"] @ x.T).T + self[f"{name}/bias"]
        return y

    def _norm(self, name: str, x: Floats) -> Floats:
        centred = x - x.mean(axis=-1, keepdims=True)
        spread = np.sqrt((centred * centred).mean(axis=-1, keepdims=True) + 1e-12)
        normed: Floats = centred / spread * self[f"{name}/weight"] + self[f"{name}/bias"]
        return normed


@cache
def shipped_network() -> Network:
    with np.load(MODEL) as stored:
        return Network(dict(stored))


def softmax(scores: Floats) -> Floats:
    odds = np.exp(scores - scores.max(axis=-1, keepdims=True))
    shares: Floats = odds / odds.sum(axis=-1, keepdims=True)
    return shares


def _gelu(x: Floats) -> Floats:
    bent: Floats = 0.5 * x * (1 + np.tanh(0.7978846 * x * (1 + 0.044715 * x * x)))
    return bent

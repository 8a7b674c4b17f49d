"""Remembers what Vosk made of each piece of audio, for tuning.

Thresholds can then be changed and scored again without decoding again.
"""

import hashlib
import pickle
import sqlite3
from collections.abc import Callable
from functools import cache

import numpy as np

from assistant.hearing import kaldi
from assistant.hearing.acoustics import ADJUSTMENTS
from assistant.hearing.openfst import Graph
from assistant.hearing.recognizer import Recognizer
from assistant.hearing.requests import Requests
from benchmarks.hearing.synthesis import CACHE


@cache
def _store() -> sqlite3.Connection:
    CACHE.mkdir(parents=True, exist_ok=True)
    store = sqlite3.connect(CACHE / "decoded.sqlite", timeout=60, isolation_level=None)
    store.executescript(
        "PRAGMA journal_mode=WAL; PRAGMA synchronous=OFF;"
        "CREATE TABLE IF NOT EXISTS results (key BLOB PRIMARY KEY, value BLOB)"
    )
    return store


def recall(decoder: bytes, audio: np.ndarray, decode: Callable[[], object]):
    key = hashlib.sha1(decoder + audio.tobytes()).digest()
    if row := _store().execute("SELECT value FROM results WHERE key=?", [key]).fetchone():
        return pickle.loads(row[0])
    result = decode()
    _store().execute("REPLACE INTO results VALUES (?, ?)", [key, pickle.dumps(result)])
    return result


class Remembering:
    """A recogniser that only troubles the real one with audio or a graph that is new."""

    def __init__(self, recognizer: Recognizer) -> None:
        self.name, self.lexicon = recognizer.name, recognizer.lexicon
        self._real = recognizer
        self._audio: list[np.ndarray] = []

    def load(self, graph: Graph) -> None:
        self._real.load(graph)
        self._graph = _digest(self.name, graph, kaldi.FIRST_PASS[:-1])
        self._audio = []

    def hear(self, samples: np.ndarray) -> None:
        self._audio.append(samples)

    def conclude(self):
        audio, self._audio = np.concatenate(self._audio), []
        return recall(self._graph, audio, lambda: self._real.hear(audio) or self._real.conclude())

    def teach(self, requests: Callable[[], Requests]) -> None:
        """Put off until it is needed."""
        self._requests, self._taught = cache(requests), None

    def transcribe(self, samples: np.ndarray):
        if not self._taught:
            self._taught = _digest(self.name, self._requests().graph, kaldi.SECOND_PASS[:-1])
            self._real.teach(self._requests)
        return recall(self._taught, samples, lambda: self._real.transcribe(samples))


def _digest(*settings: object) -> bytes:
    return hashlib.sha1(repr(settings).encode() + ADJUSTMENTS.read_bytes()).digest()

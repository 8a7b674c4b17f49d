"""Vosk, made to follow a word graph by giving it a model folder that holds one."""

import json
import os
import shutil
import tempfile
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import vosk

from assistant.core.errors import UserError
from assistant.hearing import acoustics, openfst
from assistant.hearing.english import read_lexicon
from assistant.hearing.graph import ADDRESS
from assistant.hearing.models import vosk_path
from assistant.hearing.openfst import Graph, Part
from assistant.hearing.recognizer import BEAM, KEPT_GRAPHS, OPEN_BEAM, Hypothesis, Span
from assistant.hearing.requests import Requests
from assistant.hearing.samples import RATE, Samples, pcm

OPTIONS = {"beam": 13, "lattice-beam": BEAM, "max-active": 800}
OPEN_OPTIONS = {"beam": 12, "lattice-beam": OPEN_BEAM, "max-active": 2000}
_PATHS_A_BEAM = 5  # how many are reported, for each step of the lattice's beam

_BYTES_A_SECOND = 2 * RATE
_STEP, _OPENING_WORDS = _BYTES_A_SECOND // 8, 2
_REPLACED = ("final.mdl", "Gr.fst", "words.txt", "model.conf", "rescore", "rnnlm")


class _Decoder:
    def __init__(self, folder: Path, labels: dict[str, int], paths: int) -> None:
        try:
            model = vosk.Model(vosk_path(folder))
        except Exception as error:  # Vosk raises nothing more specific
            raise UserError("Vosk cannot load the speech model.") from error
        self._labels = [""] * (max(labels.values()) + 1)
        for label, number in labels.items():
            self._labels[number] = label
        self._kaldi = vosk.KaldiRecognizer(model, RATE)
        self._kaldi.SetMaxAlternatives(paths)
        self._kaldi.SetWords(True)
        self.heard = b""  # since the last result
        self._seconds = 0.0  # before that: Vosk's times run on from one result to the next

    def hear(self, audio: bytes) -> None:
        self._kaldi.AcceptWaveform(audio)
        self.heard += audio

    def catch_up(self, audio: bytes) -> None:
        """Hears all of this, though only what is new if it has heard the start already."""
        if not audio.startswith(self.heard):
            self.conclude()
        self.hear(audio[len(self.heard) :])

    def so_far(self) -> list[str]:
        numbers = json.loads(self._kaldi.PartialResult())["partial"].split()
        return [self._labels[int(number)] for number in numbers]

    def conclude(self) -> list[Hypothesis]:
        zero = self._seconds
        self._seconds, self.heard = zero + len(self.heard) / _BYTES_A_SECOND, b""
        return [
            Hypothesis(
                tuple(
                    Span(label, word["start"] - zero, word["end"] - zero)
                    for word in path.get("result", ())
                    if (label := self._labels[int(word["word"])])
                ),
                path["confidence"],
            )
            for path in json.loads(self._kaldi.FinalResult()).get("alternatives", ())
        ]


class _Loaded(NamedTuple):
    graph: Graph
    ready: Future[_Decoder]


class Vosk:
    name = "vosk"

    def __init__(self, folder: Path) -> None:
        vosk.SetLogLevel(-2)
        self._folder = folder
        # Vosk loads without holding Python's lock.
        self._loader, self._teacher = ThreadPoolExecutor(1), ThreadPoolExecutor(1)
        try:
            self.lexicon = read_lexicon(folder / "graph/Gr.fst")
        except ValueError as error:
            raise UserError(
                f"Cannot use the speech model in {folder}: graph/Gr.fst is {error}."
            ) from error
        self._loaded: list[_Loaded] = []  # the one in use comes last
        self._whole: Future[_Decoder] = Future()

    def load(self, graph: Graph) -> None:
        known = next((loaded for loaded in self._loaded if loaded.graph is graph), None)
        self._loaded = [loaded for loaded in self._loaded if loaded is not known][1 - KEPT_GRAPHS :]
        self._loaded.append(known or _Loaded(graph, self._loader.submit(self._strict, graph)))

    def teach(self, requests: Callable[[], Requests]) -> None:
        self._whole.cancel()
        self._whole = self._teacher.submit(self._open, requests)

    def hear(self, samples: Samples) -> None:
        """Once Keeper seems to be called, the second pass follows too, and so ends as soon."""
        first = self._loaded[-1].ready.result()
        steps = len(first.heard) // _STEP
        first.hear(pcm(samples))
        is_due = len(first.heard) // _STEP > steps and self._whole.done()
        if is_due and ADDRESS in first.so_far()[:_OPENING_WORDS]:
            self._whole.result().catch_up(first.heard)

    def conclude(self) -> list[Hypothesis]:
        return self._loaded[-1].ready.result().conclude()

    def transcribe(self, samples: Samples) -> list[Hypothesis]:
        decoder = self._whole.result()
        decoder.catch_up(pcm(samples))
        return decoder.conclude()

    def _strict(self, graph: Graph) -> _Decoder:
        labels = {"": 0}
        part = Part(graph.endings(), [graph.columns(self.lexicon.ids, labels)])
        return self._install(len(graph.arcs), [part], labels, OPTIONS)

    def _open(self, make: Callable[[], Requests]) -> _Decoder:
        assert self.lexicon.ngrams
        requests, english = make(), self.lexicon.ngrams()
        labels = {"": 0, " ": len(self.lexicon.costs), **self.lexicon.ids}
        states = len(requests.graph.arcs) + len(english.parents)
        return self._install(states, requests.parts(english, labels), labels, OPEN_OPTIONS)

    def _install(
        self, states: int, parts: Iterable[Part], labels: dict[str, int], options: dict[str, float]
    ) -> _Decoder:
        with tempfile.TemporaryDirectory(prefix="eggkeeper-") as scratch:
            folder = Path(scratch) / "model"
            shutil.copytree(
                self._folder,
                folder,
                ignore=shutil.ignore_patterns(*_REPLACED),
                copy_function=shutil.copyfile if os.name == "nt" else os.symlink,
            )
            for part in ("am", "graph", "conf"):
                (folder / part).chmod(0o700)  # the original may be read-only
            network = acoustics.adjusted((self._folder / "am/final.mdl").read_bytes())
            (folder / "am/final.mdl").write_bytes(network)
            openfst.write(folder / "graph/Gr.fst", states, parts)
            numbers = "".join(f"{n} {n}\n" for n in range(max(labels.values()) + 1))
            (folder / "graph/words.txt").write_text(numbers, "ascii")
            settings = "".join(f"\n--{name}={value}" for name, value in options.items())
            stock = (self._folder / "conf/model.conf").read_bytes()
            (folder / "conf/model.conf").write_bytes(stock + settings.encode() + b"\n")
            return _Decoder(folder, labels, round(_PATHS_A_BEAM * options["lattice-beam"]))

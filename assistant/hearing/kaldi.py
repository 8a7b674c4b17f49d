"""Vosk, made to follow a strict word graph by giving it a model folder that holds one."""

import json
import os
import shutil
import tempfile
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import vosk

from assistant.core.errors import UserError
from assistant.hearing.models import vosk_path
from assistant.hearing.openfst import Graph, read_lexicon
from assistant.hearing.recognizer import BEAM, KEPT_GRAPHS, MOST_PATHS, Hypothesis, Span
from assistant.hearing.samples import RATE, Samples, pcm

OPTIONS = {
    "beam": 13,
    "lattice-beam": BEAM,
    "max-active": 800,
}
_UNKNOWN = ["[unk]"] * 20  # weighs in for the words that a bigram lacks


class _Decoder:
    """Given lines, it follows a bigram of those in place of the model's own graph."""

    def __init__(self, model: vosk.Model, lines: tuple[str, ...] = ()) -> None:
        self.model, self.lines = model, lines
        phrases = [json.dumps([*lines, *_UNKNOWN])] if lines else []
        self._kaldi = vosk.KaldiRecognizer(model, RATE, *phrases)
        self._kaldi.SetMaxAlternatives(MOST_PATHS)
        self._kaldi.SetWords(True)
        self._heard = self._concluded = 0  # Vosk's times run on from one result to the next

    def hear(self, samples: Samples) -> None:
        self._kaldi.AcceptWaveform(pcm(samples))
        self._heard += len(samples)

    def conclude(self) -> list[Hypothesis]:
        zero, self._concluded = self._concluded / RATE, self._heard
        return [
            Hypothesis(
                tuple(
                    Span(w["word"], w["start"] - zero, w["end"] - zero)
                    for w in path.get("result", ())
                ),
                path["confidence"],
            )
            for path in json.loads(self._kaldi.FinalResult()).get("alternatives", ())
        ]


class _Loaded(NamedTuple):
    graph: Graph
    ready: Future[tuple[_Decoder, list[str]]]  # with the labels that its results index


def _open(folder: Path) -> _Decoder:
    try:
        model = vosk.Model(vosk_path(folder))
    except Exception as error:  # Vosk raises nothing more specific
        raise UserError(f"Vosk cannot load the speech model in {folder}.") from error
    return _Decoder(model)


class Vosk:
    name = "vosk"

    def __init__(self, folder: Path) -> None:
        vosk.SetLogLevel(-2)
        self._folder = folder
        self._loader = ThreadPoolExecutor(2)  # Vosk loads without holding Python's lock
        self._whole = self._loader.submit(_open, folder)
        try:
            self.lexicon = read_lexicon(folder / "graph/Gr.fst")
        except ValueError as error:
            raise UserError(
                f"Cannot use the speech model in {folder}: graph/Gr.fst is {error}."
            ) from error
        self._loaded: list[_Loaded] = []  # the one in use comes last
        self._taught: _Decoder | None = None

    def load(self, graph: Graph) -> None:
        known = next((loaded for loaded in self._loaded if loaded.graph is graph), None)
        self._loaded = [loaded for loaded in self._loaded if loaded is not known][1 - KEPT_GRAPHS :]
        self._loaded.append(known or _Loaded(graph, self._loader.submit(self._install, graph)))

    def _install(self, graph: Graph) -> tuple[_Decoder, list[str]]:
        with tempfile.TemporaryDirectory(prefix="eggkeeper-") as scratch:
            folder = Path(scratch) / "model"
            shutil.copytree(
                self._folder,
                folder,
                ignore=shutil.ignore_patterns(
                    "Gr.fst", "words.txt", "model.conf", "rescore", "rnnlm"
                ),
                copy_function=shutil.copyfile if os.name == "nt" else os.symlink,
            )
            for part in ("graph", "conf"):
                (folder / part).chmod(0o700)  # the original may be read-only
            labels = graph.write(folder / "graph", self.lexicon.ids)
            options = "".join(f"\n--{name}={value}" for name, value in OPTIONS.items())
            stock = (self._folder / "conf/model.conf").read_bytes()
            (folder / "conf/model.conf").write_bytes(stock + options.encode() + b"\n")
            return _open(folder), labels

    def hear(self, samples: Samples) -> None:
        decoder, _ = self._loaded[-1].ready.result()
        decoder.hear(samples)

    def conclude(self) -> list[Hypothesis]:
        decoder, labels = self._loaded[-1].ready.result()
        return [
            Hypothesis(tuple(s._replace(label=labels[int(s.label)]) for s in spans), score)
            for spans, score in decoder.conclude()
        ]

    def transcribe(self, samples: Samples) -> list[Hypothesis]:
        decoder = self._whole.result()
        decoder.hear(samples)
        return decoder.conclude()

    def transcribe_like(self, samples: Samples, lines: tuple[str, ...]) -> list[Hypothesis]:
        if not self._taught or self._taught.lines != lines:
            self._taught = _Decoder(self._whole.result().model, lines)
        self._taught.hear(samples)
        return self._taught.conclude()

"""Vosk, made to follow a word graph by giving it a model folder that holds one."""

import os
import shutil
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import vosk

from assistant.core.errors import UserError
from assistant.core.scratch import scratch_folder
from assistant.hearing import acoustics, openfst
from assistant.hearing.decoder import Decoder, Search
from assistant.hearing.english import read_english
from assistant.hearing.graph import seems_meant
from assistant.hearing.openfst import Graph, Part
from assistant.hearing.recognizer import BEAM, KEPT_GRAPHS, OPEN_BEAM, Hypothesis
from assistant.hearing.requests import Requests
from assistant.hearing.samples import Samples, pcm

FIRST_PASS = Search(beam=13, lattice_beam=BEAM, active=800, paths=15, lifetime=40)
SECOND_PASS = Search(beam=12, lattice_beam=OPEN_BEAM, active=2000, paths=22, lifetime=10)

_REPLACED = ("final.mdl", "Gr.fst", "words.txt", "model.conf", "rescore", "rnnlm")


class _Loaded(NamedTuple):
    graph: Graph
    ready: Future[Decoder]


class Vosk:
    name = "vosk"

    def __init__(self, folder: Path) -> None:
        vosk.SetLogLevel(-2)
        self._folder = folder
        # Vosk loads without holding Python's lock.
        self._loader, self._teacher = ThreadPoolExecutor(1), ThreadPoolExecutor(1)
        try:
            self.lexicon, self._ngrams = read_english(folder / "graph/Gr.fst")
        except ValueError as error:
            raise UserError(
                f"Cannot use the speech model in {folder}: graph/Gr.fst is {error}."
            ) from error
        self._loaded: list[_Loaded] = []  # the one in use comes last
        self._whole: Future[Decoder] = Future()

    def load(self, graph: Graph) -> None:
        known = next((loaded for loaded in self._loaded if loaded.graph is graph), None)
        self._loaded = [loaded for loaded in self._loaded if loaded is not known][1 - KEPT_GRAPHS :]
        self._loaded.append(known or _Loaded(graph, self._loader.submit(self._strict, graph)))

    def teach(self, requests: Callable[[], Requests]) -> None:
        self._whole.cancel()
        self._whole = self._teacher.submit(self._open, requests)

    def hear(self, samples: Samples) -> None:
        """Once this seems to be for Keeper, the second pass follows too, and so ends as soon."""
        first = self._loaded[-1].ready.result()
        is_due = first.hear(pcm(samples)) and self._whole.done()
        if is_due and seems_meant(first.so_far()):
            self._whole.result().catch_up(first.heard)

    def conclude(self) -> list[Hypothesis]:
        return self._loaded[-1].ready.result().conclude()

    def transcribe(self, samples: Samples) -> list[Hypothesis]:
        decoder = self._whole.result()
        decoder.catch_up(pcm(samples))
        return decoder.conclude()

    def _strict(self, graph: Graph) -> Decoder:
        labels = {"": 0}
        part = Part(graph.endings(), [graph.columns(self.lexicon.ids, labels)])
        return self._install(len(graph.arcs), [part], labels, FIRST_PASS)

    def _open(self, make: Callable[[], Requests]) -> Decoder:
        requests, english, labels = make(), self._ngrams(), {"": 0}
        states = len(requests.graph.arcs) + len(english.parents)
        return self._install(states, requests.parts(english, labels), labels, SECOND_PASS)

    def _install(
        self, states: int, parts: Iterable[Part], labels: dict[str, int], search: Search
    ) -> Decoder:
        with scratch_folder() as scratch:
            folder = scratch / "model"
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
            numbers = "".join(f"{n} {n}\n" for n in labels.values())
            (folder / "graph/words.txt").write_text(numbers, "ascii")
            stock = (self._folder / "conf/model.conf").read_bytes()
            (folder / "conf/model.conf").write_bytes(stock + search.options.encode())
            return Decoder(folder, labels, search)

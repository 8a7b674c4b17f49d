"""PocketSphinx, the stopgap for when Vosk's model cannot be had. It only hears well up close."""

import math
from collections.abc import Callable

import numpy as np
import pocketsphinx

from assistant.hearing.english import Lexicon
from assistant.hearing.openfst import Graph
from assistant.hearing.phonemes import dictionary, listed_ways
from assistant.hearing.recognizer import Hypothesis, Span
from assistant.hearing.requests import Requests
from assistant.hearing.samples import Samples, pcm

_FRAMES_A_SECOND = 100
_LEAD = 8.0  # its scores do not compare, so a path through the graph leads any transcript
_RAREST_LOOPED = 8.0  # its grammar search is too slow for a loop of thousands of words


class Sphinx:
    name = "pocketsphinx"

    def __init__(self) -> None:
        self._open = pocketsphinx.Decoder(loglevel="FATAL")
        language, logs = self._open.get_lm(), self._open.logmath
        costs = [-logs.log_to_ln(language.prob([word])) for word in dictionary()]
        self.lexicon = Lexicon({word: n for n, word in enumerate(dictionary())}, np.array(costs))
        self._labels: dict[str, str] = {}
        self._audio: list[Samples] = []

    def load(self, graph: Graph) -> None:
        """It reports words, not labels, so each word with its label gets a name of its own."""
        self._strict = pocketsphinx.Decoder(lm=None, dict=None, bestpath=False, loglevel="FATAL")
        names: dict[tuple[str, str], str] = {}
        end = len(graph.arcs)
        steps: list[tuple[object, ...]] = [
            (state, end, math.exp(-cost)) for state, cost in graph.finals.items()
        ]
        for state, arcs in enumerate(graph.arcs):
            for word, label, cost, target in arcs:
                step = (state, target, min(1.0, math.exp(-cost)))
                if not word:
                    steps.append(step)
                elif label.isalpha() or len(arcs) < 1000 or cost < _RAREST_LOOPED:
                    steps.append((*step, names.setdefault((word, label), f"w{len(names)}")))
        for (word, _), name in names.items():
            for n, phones in enumerate(listed_ways(word), 1):
                self._strict.add_word(f"{name}({n})" if n > 1 else name, phones, False)
        self._strict.add_fsg("graph", self._strict.create_fsg("graph", 0, end, steps))
        self._strict.activate_search("graph")
        self._labels = {name: label for (_, label), name in names.items()}
        self._audio = []

    def hear(self, samples: Samples) -> None:
        self._audio.append(samples)

    def conclude(self) -> list[Hypothesis]:
        audio, self._audio = self._audio, []
        spans = _decode(self._strict, np.concatenate(audio)) if audio else []
        known = [s._replace(label=self._labels[s.label]) for s in spans if s.label in self._labels]
        return [Hypothesis(tuple(known), _LEAD)]

    def transcribe(self, samples: Samples) -> list[Hypothesis]:
        spans = _decode(self._open, samples)
        return [Hypothesis(tuple(span for span in spans if span.label in self.lexicon), 0)]

    def teach(self, requests: Callable[[], Requests]) -> None:
        """Its own language model must do."""


def _decode(decoder: pocketsphinx.Decoder, samples: Samples) -> list[Span]:
    decoder.start_utt()
    decoder.process_raw(pcm(samples), full_utt=True)
    decoder.end_utt()
    return [
        Span(
            part.word.partition("(")[0],
            part.start_frame / _FRAMES_A_SECOND,
            (part.end_frame + 1) / _FRAMES_A_SECOND,
        )
        for part in decoder.seg() or ()
    ]

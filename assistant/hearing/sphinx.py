"""PocketSphinx, the stopgap for when Vosk's model cannot be had. It only hears well up close."""

import math
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import chain, product

import numpy as np
import pocketsphinx

from assistant.hearing.english import Lexicon
from assistant.hearing.graph import ADDRESS
from assistant.hearing.openfst import Arc, Graph
from assistant.hearing.phonemes import dictionary, listed_ways
from assistant.hearing.recognizer import Hypothesis, Span
from assistant.hearing.requests import Requests
from assistant.hearing.samples import Samples, pcm
from assistant.hearing.speller import MORE

_FRAMES_A_SECOND = 100
_LANGUAGE_WEIGHT = 6.5  # PocketSphinx's own, which it gives to n-grams but not to a graph
_WORD_BEAM = 1e-36  # room for a graph's weighted costs
_CALL_WEIGHT = 500  # the address word is this many times likelier than the average word
_LEAD = 8.0  # its scores do not compare, so a path through the graph leads any transcript
_RAREST_LOOPED = 8.0  # its grammar search is too slow for a loop of thousands of words


class Sphinx:
    name = "pocketsphinx"

    def __init__(self) -> None:
        logs = pocketsphinx.LogMath()
        config = pocketsphinx.Config(loglevel="FATAL")
        language = pocketsphinx.NGramModel(config, logs, config["lm"])
        costs = [-logs.log_to_ln(language.prob([word])) for word in dictionary()]
        self.lexicon = Lexicon({word: n for n, word in enumerate(dictionary())}, np.array(costs))
        self._open_decoder = lru_cache(1)(_open_decoder)
        self._labels: dict[str, str] = {}
        self._audio: list[Samples] = []

    def load(self, graph: Graph) -> None:
        """It reports words, not labels, so each word with its label gets a name of its own."""
        self._strict = pocketsphinx.Decoder(
            lm=None, dict=None, bestpath=False, loglevel="FATAL", wbeam=_WORD_BEAM
        )
        names: dict[tuple[str, str], str] = {}
        end = len(graph.arcs)
        steps: list[tuple[object, ...]] = [
            (state, end, _chance(cost)) for state, cost in graph.finals.items()
        ]
        for state, arcs in enumerate(graph.arcs):
            for word, label, cost, target in arcs:
                step = (state, target, _chance(cost))
                if not word:
                    steps.append(step)
                elif label.isalpha() or len(arcs) < 1000 or cost < _RAREST_LOOPED:
                    steps.append((*step, names.setdefault((word, label), f"w{len(names)}")))
        for (word, _), name in names.items():
            _add_word(self._strict, name, listed_ways(word))
        self._strict.add_fsg("graph", self._strict.create_fsg("graph", 0, end, steps))
        self._strict.activate_search("graph")
        self._labels = {name: label for (_, label), name in names.items()}
        calls = (_sounds(graph, arc) for arc in chain(*graph.arcs) if arc.label == ADDRESS)
        self._open = self._open_decoder(tuple(dict.fromkeys(chain(*calls))))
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
        words = (span for span in spans if span.label in self.lexicon or span.label == ADDRESS)
        return [Hypothesis(tuple(words), 0)]

    def teach(self, requests: Callable[[], Requests]) -> None:
        """Its own language model must do."""


def _open_decoder(calls: tuple[str, ...]) -> pocketsphinx.Decoder:
    """For all of English, and the address word, which would otherwise be heard as "cheaper"."""
    decoder = pocketsphinx.Decoder(loglevel="FATAL")
    decoder.get_lm().add_word(ADDRESS, _CALL_WEIGHT)
    _add_word(decoder, ADDRESS, list(calls), update=True)
    return decoder


def _sounds(graph: Graph, arc: Arc) -> Iterator[str]:
    """The ways to say the word or phrase that begins with this arc."""
    onward = [_sounds(graph, more) for more in graph.arcs[arc.target] if more.label == MORE]
    for first, rest in product(listed_ways(arc.word), chain(*onward) if onward else [""]):
        yield f"{first} {rest}".strip()


def _add_word(
    decoder: pocketsphinx.Decoder, name: str, ways: list[str], *, update: bool = False
) -> None:
    for n, phones in enumerate(ways, 1):
        decoder.add_word(f"{name}({n})" if n > 1 else name, phones, update and n == len(ways))


def _chance(cost: float) -> float:
    return min(1.0, math.exp(-_LANGUAGE_WEIGHT * cost))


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

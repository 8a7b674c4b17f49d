"""Eggkeeper's own listener and its peers, each turning a case's audio into decisions."""

import json
import random
import re
import time
from dataclasses import replace
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import vosk
from rapidfuzz import fuzz, process

from assistant.core.command import UNCLEAR
from assistant.core.expectation import Expectation
from assistant.hearing.kaldi import Vosk
from assistant.hearing.listener import Listener
from assistant.hearing.models import find_model
from assistant.hearing.samples import FRAME, RATE, pcm
from assistant.language.grammar.files import Grammar, from_file
from assistant.language.grammar.phrasebook import Phrasebook
from assistant.language.words import spoken
from benchmarks.hearing.memo import Remembering, recall
from benchmarks.hearing.sentences import ADDRESSED, BARE
from benchmarks.hearing.suites import ORDERS, Case

FUZZY = 80


class Decision(NamedTuple):
    intent: str
    slots: dict[str, Any]
    text: str
    at: float  # the second of the audio
    unsure: bool = False  # it asks, and does not act
    work: float = 0  # seconds of processor time in the last step


@cache
def model() -> Path:
    """Raises if there is none, so the stopgap is never measured by accident."""
    return find_model(print)


@cache
def orders_grammar(data: Path) -> Grammar:
    return from_file(data / "speech/orders/grammar.yaml")


class Eggkeeper:
    def __init__(self, data: Path, remember: bool) -> None:
        self._data, self._remember = data, remember
        self._listeners: dict[str, Listener] = {}
        self._asked = count()

    def recognizer(self):
        return Remembering(Vosk(model())) if self._remember else Vosk(model())

    def decide(self, case: Case, audio: np.ndarray) -> list[Decision]:
        expectation = replace(case.expectation, asked=next(self._asked))
        if case.game not in self._listeners:
            grammar = orders_grammar(self._data) if case.game == ORDERS else None
            self._listeners[case.game] = Listener(self.recognizer(), expectation, grammar=grammar)
        listener = self._listeners[case.game]
        listener.expect(expectation)
        start, decisions = listener.now, []
        for at in (*range(0, len(audio), FRAME), None):
            before = time.thread_time()
            for heard in listener.finish() if at is None else listener.feed(audio[at : at + FRAME]):
                command, work = heard.command, time.thread_time() - before
                unsure = command.doubtful or command.intent == UNCLEAR
                decisions.append(
                    Decision(
                        command.intent,
                        dict(command.slots),
                        command.text,
                        heard.at - start,
                        unsure,
                        work,
                    )
                )
        return decisions


class PocketSphinx(Eggkeeper):
    """Given Eggkeeper's graph and listener, which serve it better than a grammar of its own."""

    def recognizer(self):
        from assistant.hearing.sphinx import Sphinx

        return Remembering(Sphinx()) if self._remember else Sphinx()


class Transcribing:
    """A peer that writes text. It need only choose among the benchmark's own table sentences."""

    engine: str

    def __init__(self, data: Path, remember: bool, least: int = FUZZY) -> None:
        self._data, self._remember, self._least = data, remember, least

    def transcribe(self, game: str, audio: np.ndarray) -> list[tuple[str, float, float]]:
        """Each piece of text, the second at which it was ready, and the work of the last step."""
        raise NotImplementedError

    def decide(self, case: Case, audio: np.ndarray) -> list[Decision]:
        if self._remember:
            key = repr((self.engine, case.game, sorted(_sentences(case.game)))).encode()
            pieces = recall(key, audio, lambda: self.transcribe(case.game, audio))
        else:
            pieces = self.transcribe(case.game, audio)
        if case.game == ORDERS:
            text = " ".join(text for text, _, _ in pieces)
            return [Decision("orderDrink", self._order(text), text, len(audio) / RATE)]
        sentences, decisions = _sentences(case.game), []
        for text, at, work in pieces:
            words = " ".join(spoken(text))
            if found := process.extractOne(
                words, list(sentences), scorer=fuzz.ratio, score_cutoff=self._least
            ):
                decisions.append(Decision(*sentences[found[0]], text, at, work=work))
        return decisions

    def _order(self, text: str) -> dict[str, str]:
        """Slots read off the transcript, longest value first."""
        import yaml

        lists = yaml.safe_load((self._data / "speech/orders/grammar.yaml").read_bytes())["lists"]
        values = [(value, slot) for slot, spec in lists.items() for value in spec["values"]]
        text, slots = " ".join(spoken(text)), {}
        for value, slot in sorted(values, key=lambda pair: -len(pair[0])):
            if slot not in slots and re.search(rf"\b{value}\b", text):
                text, slots[slot] = text.replace(value, "|", 1), value
        return slots


class OpenVocabulary(Transcribing):
    engine = "vosk"

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._recognizer = cache(self.recognizer)

    def recognizer(self, game: str) -> vosk.KaldiRecognizer:
        return vosk.KaldiRecognizer(_stock_model(), RATE)

    def transcribe(self, game: str, audio: np.ndarray) -> list[tuple[str, float, float]]:
        recognizer, pieces, step = self._recognizer(game), [], 2 * FRAME
        for at in range(0, len(audio), step):
            before = time.thread_time()
            if recognizer.AcceptWaveform(pcm(audio[at : at + step])):
                text = json.loads(recognizer.Result())["text"]
                pieces.append((text, (at + step) / RATE, time.thread_time() - before))
        pieces.append((json.loads(recognizer.FinalResult())["text"], len(audio) / RATE, 0))
        return [piece for piece in pieces if piece[0]]


class PhraseList(OpenVocabulary):
    engine = "vosk phrase list"

    def recognizer(self, game: str) -> vosk.KaldiRecognizer:
        phrases = self._some_orders() if game == ORDERS else list(_sentences(game))
        return vosk.KaldiRecognizer(_stock_model(), RATE, json.dumps([*phrases, "[unk]"]))

    def _some_orders(self) -> list[str]:
        """The grammar has millions of sentences; Vosk only counts pairs of words in these."""
        book = Phrasebook(orders_grammar(self._data), Expectation())
        automaton, rng, orders = book.automaton(book.blocks), random.Random(0), []
        for _ in range(3000):
            state, words = automaton.start, []
            while automaton.arcs[state] and not (state in automaton.finals and rng.random() < 0.3):
                word, state = rng.choice(sorted(automaton.arcs[state].items()))
                words.append(word)
            orders.append(" ".join(words))
        return orders


class Whisper(Transcribing):
    engine = "openai/whisper-base"

    def transcribe(self, game: str, audio: np.ndarray) -> list[tuple[str, float, float]]:
        processor, whisper = _whisper(self.engine)
        features = processor(audio, sampling_rate=RATE, return_tensors="pt").input_features
        tokens = whisper.generate(features, language="en", task="transcribe", max_new_tokens=48)
        text = processor.batch_decode(tokens, skip_special_tokens=True)[0]
        return [(text, len(audio) / RATE, 0)]


@cache
def _stock_model() -> vosk.Model:
    vosk.SetLogLevel(-2)
    return vosk.Model(str(model()))


@cache
def _whisper(name: str):
    import transformers

    transformers.logging.set_verbosity_error()
    return (
        transformers.WhisperProcessor.from_pretrained(name),
        transformers.WhisperForConditionalGeneration.from_pretrained(name),
    )


@cache
def _sentences(game: str) -> dict[str, tuple[str, dict[str, Any]]]:
    return {" ".join(spoken(s.text)): s[2:] for s in (*BARE, *ADDRESSED) if s.game == game}

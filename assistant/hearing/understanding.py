"""Keeps the word graph in step with the table, and takes each utterance through it."""

import math

from assistant.core.command import Command
from assistant.core.expectation import Expectation, Listening
from assistant.hearing import graph
from assistant.hearing.concerns import concerns
from assistant.hearing.judge import Judge, Moment, Verdict
from assistant.hearing.pronunciation import Pronouncer
from assistant.hearing.reading import NOTHING, read
from assistant.hearing.recognizer import Hypothesis, Recognizer
from assistant.hearing.transcription import DICTATED, Transcriber
from assistant.hearing.utterance import Utterance
from assistant.language.grammar import Grammar, shipped
from assistant.language.phrasebook import Phrasebook

_GAIN_SLACK_DB = 6
_BEFORE_ADDRESS = 0.1


class Understanding:
    def __init__(self, recognizer: Recognizer, grammar: Grammar | None) -> None:
        self._recognizer = recognizer
        self._grammar = grammar
        self._pronouncer = Pronouncer(recognizer.lexicon)
        self._transcriber = Transcriber(recognizer, self._pronouncer)
        self._loaded: object = None
        self._options: tuple[str, ...] = ()
        self._pushed = False
        self._followed, self._gain = 0, 0.0  # how many frames the recogniser has, and how loud
        self._told: set[str] = set()

    def expect(self, expectation: Expectation) -> bool:
        """Whether a new graph was needed. One graph serves every question but a new choice."""
        self._expectation = expectation
        vocabulary, question = expectation.vocabulary, expectation.question
        self._book = Phrasebook(self._grammar or shipped(vocabulary.game), expectation)
        if expectation.listening != Listening.CLOSED:
            self._pushed = expectation.listening == Listening.PUSHED
        stale = (vocabulary, self._pushed) != self._loaded or bool(
            question and question.options and question.options != self._options
        )
        if stale:
            self._sentences = graph.Sentences.of(self._book)
            self._recognizer.load(
                graph.build(self._book, self._sentences, self._pronouncer, pushed=self._pushed)
            )
            self._loaded, self._followed = (vocabulary, self._pushed), 0
            self._options = question.options if question else ()
        self._judge = Judge(self._book, self._sentences)
        self._transcriber.expect(expectation, self._book, self._judge)
        return stale

    def concerns(self) -> list[str]:
        found = concerns(self._expectation.vocabulary, self._sentences, self._recognizer.lexicon)
        new = [concern for concern in found if concern not in self._told]
        self._told.update(new)
        return new

    def follow(self, utterance: Utterance) -> None:
        """Decodes speech as it arrives, once its loudness is known, to leave little for the end."""
        if utterance.settled:
            self._catch_up(utterance)

    def forget(self) -> None:
        if self._followed:
            self._conclude()

    def weigh(self, utterance: Utterance, moment: Moment) -> Verdict:
        self._catch_up(utterance)
        paths = self._conclude()
        best = read(paths[0], utterance) if paths else NOTHING
        if best.address and best.talk_before and best.address.start > 3 * _BEFORE_ADDRESS:
            # Alone, the command gets a gain of its own, and rivals that are not just other talk.
            utterance.drop_before(best.address.start - _BEFORE_ADDRESS, follows_talk=True)
            return self.weigh(utterance, moment)

        def open_score() -> float:
            transcripts = self._recognizer.transcribe(utterance.audio(self._gain))
            return transcripts[0].score if transcripts else -math.inf

        verdict = self._judge.weigh(paths, utterance, moment, open_score)
        dictating = self._book.awaited in DICTATED and (moment.answer or moment.everything)
        if dictating and best.end and not (best.address or (verdict.addressed and verdict.command)):
            return Verdict(best, free=True, unfinished=True)
        return verdict

    def in_full(self, utterance: Utterance, verdict: Verdict) -> Command | None:
        return self._transcriber.command(utterance.audio(utterance.gain), verdict)

    def _catch_up(self, utterance: Utterance) -> None:
        if abs(utterance.gain - self._gain) > _GAIN_SLACK_DB:
            self.forget()
        if not self._followed:
            self._gain = utterance.gain
        if self._followed < len(utterance.frames):
            self._recognizer.hear(utterance.audio(self._gain, self._followed))
            self._followed = len(utterance.frames)

    def _conclude(self) -> list[Hypothesis]:
        self._followed = 0
        return self._recognizer.conclude()

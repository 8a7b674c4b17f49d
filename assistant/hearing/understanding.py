"""Keeps the word graph in step with the table, and takes each utterance through it."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from assistant.core.command import Command
from assistant.core.expectation import Expectation, Listening, Vocabulary
from assistant.hearing.concerns import concerns
from assistant.hearing.graph import Sentences, build
from assistant.hearing.judge import Judge, Moment, Verdict, same
from assistant.hearing.openfst import Graph
from assistant.hearing.pronunciation import Pronouncer
from assistant.hearing.reading import NOTHING, in_whole_words, read
from assistant.hearing.recognizer import KEPT_GRAPHS, Hypothesis, Recognizer
from assistant.hearing.requests import Requests
from assistant.hearing.transcription import DICTATED, Transcriber
from assistant.hearing.utterance import Utterance
from assistant.language.grammar.files import Grammar, shipped
from assistant.language.grammar.phrasebook import Phrasebook

_GAIN_SLACK_DB = 6
_BEFORE_ADDRESS = 0.1


class _Built(NamedTuple):
    key: object
    sentences: Sentences
    graph: Graph


class Understanding:
    def __init__(self, recognizer: Recognizer, grammar: Grammar | None) -> None:
        self._recognizer = recognizer
        self._grammar = grammar
        self._pronouncer = Pronouncer(recognizer.lexicon)
        self._taught: object = None
        self._transcribed: tuple[object, list[Hypothesis]] = None, []
        self._graphs: list[_Built] = []  # the one in use comes last
        self._pushed = False
        self._followed, self._gain = 0, 0.0  # how many frames the recogniser has, and how loud
        self._told: set[str] = set()

    def expect(self, expectation: Expectation) -> bool:
        """Whether another graph was needed: each kind of question has its own."""
        self._expectation = expectation
        vocabulary, question = expectation.vocabulary, expectation.question
        self._book = Phrasebook(self._grammar or shipped(vocabulary.game), expectation)
        if expectation.listening != Listening.CLOSED:
            self._pushed = expectation.listening == Listening.PUSHED
        asked = question and (question.awaited, question.options)
        key = vocabulary, self._pushed, asked, expectation.prompted
        changed = not self._graphs or self._graphs[-1].key != key
        if changed:
            self.forget()
            known = next((built for built in self._graphs if built.key == key), None)
            others = [built for built in self._graphs if built is not known]
            self._graphs = [*others, known or self._build(key)][-KEPT_GRAPHS:]
            self._recognizer.load(self._graphs[-1].graph)
        self._judge = Judge(self._book, self._graphs[-1].sentences)
        self._transcriber = Transcriber(expectation, self._book)
        self._teach(replace(vocabulary, words={}))
        return changed

    def _teach(self, vocabulary: Vocabulary) -> None:
        """The second pass knows all English, so a change in the game's words leaves it alone."""
        if self._taught != (vocabulary, self._pushed):
            self._taught = vocabulary, self._pushed
            book = Phrasebook(self._book.grammar, Expectation(vocabulary))
            self._recognizer.teach(partial(Requests, book, self._pronouncer, pushed=self._pushed))

    def _build(self, key: object) -> _Built:
        sentences = Sentences.of(self._book, self._expectation.prompted)
        return _Built(
            key, sentences, build(self._book, sentences, self._pronouncer, pushed=self._pushed)
        )

    def concerns(self) -> list[str]:
        found = concerns(self._expectation.vocabulary, self._book.grammar, self._recognizer.lexicon)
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
        dictating = self._book.awaited in DICTATED and (moment.answer or moment.everything)
        called = best.address if best.talk_before and not dictating else None
        if called and called.start > 3 * _BEFORE_ADDRESS:
            # Alone, the command gets a gain of its own, and rivals that are not just other talk.
            utterance.drop_before(called.start - _BEFORE_ADDRESS, follows_talk=True)
            return self.weigh(utterance, moment)

        def open_score() -> float:
            return self._transcriber.as_talk(self._transcribe(utterance))

        verdict = self._judge.weigh(paths, utterance, moment, open_score)
        is_sentence = any(each.reading.words == best.words for each in verdict.nearest)
        for_keeper = best.address and (is_sentence or not best.talk_before)
        if dictating and best.end and not for_keeper:
            return Verdict(free=True, unfinished=True)
        return self._checked(utterance, verdict) if verdict.addressed else verdict

    def in_full(self, utterance: Utterance, verdict: Verdict) -> Command | None:
        return self._transcriber.command(self._transcribe(utterance), verdict)

    def _checked(self, utterance: Utterance, verdict: Verdict) -> Verdict:
        """Neither talk nor a whole sentence need be waited on as free speech is."""
        command = self.in_full(utterance, verdict)
        if not command:
            return verdict if verdict.margin >= 0 else Verdict(unfinished=verdict.unfinished)
        borne_out = (each for each in verdict.nearest if same(command, each.command))
        return verdict if command.doubtful else next(borne_out, verdict)

    def _transcribe(self, utterance: Utterance) -> list[Hypothesis]:
        """With the first pass's gain, so that their scores compare. Silence adds nothing new."""
        speech = utterance.start, len(utterance.frames) - utterance.pause
        if self._transcribed[0] != speech:
            paths = self._recognizer.transcribe(utterance.audio(self._gain))
            self._transcribed = speech, list(map(in_whole_words, paths))
        return self._transcribed[1]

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

"""Turns an utterance into a command: by the word graph, and failing that by the whole vocabulary."""

from dataclasses import replace

from assistant.core.command import UNCLEAR, Command
from assistant.core.expectation import Expectation, Listening
from assistant.core.question import Awaited
from assistant.hearing import graph
from assistant.hearing.concerns import concerns
from assistant.hearing.judge import Judge, Moment, Verdict
from assistant.hearing.pronunciation import Pronouncer
from assistant.hearing.reading import Reading, read
from assistant.hearing.recognizer import Hypothesis, Recognizer
from assistant.hearing.utterance import Utterance
from assistant.language.grammar import Grammar, shipped
from assistant.language.interpreter import Interpreter
from assistant.language.phrasebook import Phrasebook
from assistant.language.words import spoken

UNCLEAR_MARGIN = 0.9  # "sorry?" to someone who never spoke to Keeper is a nuisance

_DICTATED = {Awaited.TEXT: "dictate", Awaited.NAMES: "name_players"}
_PUZZLE_ANSWER = "answer"
_AS_LIKELY = 2.0  # a transcript this near the best may be the right answer to a puzzle
_EVERYDAY = 8.0  # the cost of a word too common to be a name
_GAIN_SLACK_DB = 6
_BEFORE_ADDRESS = 0.1


class Understanding:
    def __init__(self, recognizer: Recognizer, grammar: Grammar | None, caution: float) -> None:
        self._recognizer = recognizer
        self._grammar = grammar
        self._caution = caution
        self._interpreter = Interpreter(grammar)
        self._pronouncer = Pronouncer(recognizer.lexicon)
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
        self._judge = Judge(self._book, self._sentences, self._caution)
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
        best = read(paths[0], utterance) if paths else None
        if best and best.address and best.talk_before and best.address.start > 3 * _BEFORE_ADDRESS:
            # Alone, the command gets a gain of its own, and rivals that are not just other talk.
            utterance.drop_before(best.address.start - _BEFORE_ADDRESS, follows_talk=True)
            return self.weigh(utterance, moment)
        verdict = self._judge.weigh(paths, utterance, moment)
        dictating = self._book.awaited in _DICTATED and (moment.answer or moment.everything)
        if dictating and best and best.end and not (verdict.addressed and verdict.command):
            return verdict if verdict.addressed else Verdict(best, free=True, unfinished=True)
        return verdict

    def in_full(self, utterance: Utterance, verdict: Verdict) -> Command | None:
        """What speech that fits no sentence asks for; nothing, if it was not for Keeper."""
        reading = verdict.reading
        assert reading
        paths = self._recognizer.transcribe(utterance.audio(utterance.gain))
        first, *others = [
            self._words(reading, path) for path in paths if paths[0].score - path.score <= _AS_LIKELY
        ] or [[]]
        command = self._understand(first)
        if command.intent == _PUZZLE_ANSWER:
            also = (self._understand(words) for words in others if words != first)
            texts = dict.fromkeys(c.slots.get("text") for c in also if c.intent == command.intent)
            return command.amended(also_heard=list(filter(None, texts))) if texts else command
        if command.intent == _DICTATED[Awaited.NAMES]:
            return replace(command, doubtful=any(map(self._is_everyday, command.slots["players"])))
        if command.intent != UNCLEAR:
            return command
        if not verdict.addressed:
            return None
        if verdict.nearest:
            return replace(verdict.nearest, doubtful=True)
        return None if reading.address and verdict.margin < UNCLEAR_MARGIN else command

    def _is_everyday(self, name: str) -> bool:
        """A name that the lexicon lacks tends to come back as "there" or "the"."""
        lexicon = self._recognizer.lexicon
        return all(word in lexicon and lexicon.cost(word) < _EVERYDAY for word in spoken(name))

    def _words(self, reading: Reading, transcript: Hypothesis) -> list[str]:
        """Without the address word, and trusting the graph for a sentence's fixed opening."""
        opening: tuple[str, ...] = ()
        start = reading.address.end if reading.address else 0
        whole = not reading.talk_after or self._judge.leads_to_free_words(reading.words)
        if whole and reading.sentence and self._book.awaited not in _DICTATED:
            opening, start = reading.words, reading.sentence[-1].end
        return [*opening, *(s.label for s in transcript.spans if s.start + s.end > 2 * start)]

    def _understand(self, words: list[str]) -> Command:
        if not words:
            return Command(UNCLEAR, {"suggestions": []})
        return self._interpreter.understand(" ".join(words), self._expectation, heard=True)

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

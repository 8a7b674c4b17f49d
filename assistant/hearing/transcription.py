"""Speech that fits no sentence of the graph: free wording, dictation, names and puzzle answers."""

from dataclasses import replace

from rapidfuzz import fuzz

from assistant.core.command import UNCLEAR, Command
from assistant.core.expectation import Expectation, Vocabulary
from assistant.core.question import Awaited
from assistant.hearing.judge import COMMA_SECONDS, Judge, Verdict
from assistant.hearing.pronunciation import Pronouncer
from assistant.hearing.reading import Reading
from assistant.hearing.recognizer import Hypothesis, Recognizer, Span
from assistant.hearing.samples import Samples
from assistant.language.corpus import agreed, corpus
from assistant.language.interpreter import Interpreter
from assistant.language.phrasebook import Phrasebook
from assistant.language.words import spoken

DICTATED = (Awaited.TEXT, Awaited.NAMES)

# The lead over talk that the address word needs, unless the transcript spells it out too.
_ACTING_MARGIN, _ASKING_MARGIN = 1.0, 2.9
_AS_LIKELY = 2.0  # a transcript this near the best may be the right answer to a puzzle
_EVERYDAY = 8.0  # the cost of a word too common to be a name
_LIKE_OPENING = 50  # percent
_LONGEST_REQUEST = 20  # words
_NAME_RUNS = 4


class Transcriber:
    def __init__(self, recognizer: Recognizer, pronouncer: Pronouncer) -> None:
        self._recognizer = recognizer
        self._pronouncer = pronouncer
        self._corpus: tuple[Vocabulary | None, tuple[str, ...]] = None, ()

    def expect(self, expectation: Expectation, book: Phrasebook, judge: Judge) -> None:
        self._expectation, self._book, self._judge = expectation, book, judge
        self._interpreter = Interpreter(book.grammar)

    def command(self, audio: Samples, verdict: Verdict) -> Command | None:
        """What was asked for; nothing, if it was not for Keeper after all."""
        reading = verdict.reading
        paths = self._recognizer.transcribe(audio) or [Hypothesis((), 0)]
        margin = self._address_margin(verdict, paths[0])
        if margin < _ACTING_MARGIN:
            return None
        likely = (path for path in paths if paths[0].score - path.score <= _AS_LIKELY)
        first, *others = dict.fromkeys(self._text(reading, path) for path in likely)
        command = self._understand(first, self._expectation)
        if command.intent == "answer":
            also = (self._understand(text, self._expectation) for text in others)
            texts = [c.slots["text"] for c in also if c.intent == "answer" and "text" in c.slots]
            return command.amended(also_heard=texts) if texts else command
        if command.intent == "name_players":
            return replace(command, doubtful=any(map(self._is_everyday, command.slots["players"])))
        called = verdict.addressed and margin >= _ASKING_MARGIN
        if not called and (command.intent == UNCLEAR or command.doubtful):
            return None
        if verdict.addressed and self._book.grammar.shipped and self._book.awaited not in DICTATED:
            tuned = self._in_the_games_words(audio, reading)
            command = agreed(command, tuned, self._book, verdict.nearest)
        if command.intent != UNCLEAR and not command.doubtful:
            return command
        if not called:
            return None
        if command.intent == UNCLEAR and verdict.nearest:
            return replace(verdict.nearest, doubtful=True)
        return command

    def _address_margin(self, verdict: Verdict, transcript: Hypothesis) -> float:
        called = verdict.reading.address
        if not called:
            return _ASKING_MARGIN
        words = [s.label for s in _after(called.start, transcript) if s.start < called.end]
        address = list(spoken(self._expectation.vocabulary.address))
        if words[: len(address)] == address:
            return _ASKING_MARGIN
        rambles = len(_after(called.end, transcript)) > _LONGEST_REQUEST
        if rambles or self._judge.is_hurried(verdict.reading):
            return 0
        run_on = verdict.reading.gap < COMMA_SECONDS  # as "keep her talking" is
        return min(verdict.margin, _ACTING_MARGIN) if run_on else verdict.margin

    def _text(self, reading: Reading, transcript: Hypothesis) -> str:
        """Without the address word. The graph hears a sentence's fixed opening better."""
        spans = _after(reading.address.end if reading.address else 0, transcript)
        text = " ".join(span.label for span in spans)
        opens = not reading.talk_after or self._judge.leads_to_free_words(reading.words)
        if not (opens and reading.sentence) or self._book.awaited in DICTATED:
            return text
        rest = [span.label for span in _after(reading.sentence[-1].end, transcript)]
        heard_instead = " ".join(span.label for span in spans[: len(spans) - len(rest)])
        if (
            self._book.parse(text)
            or fuzz.ratio(heard_instead, " ".join(reading.words)) < _LIKE_OPENING
        ):
            return text
        return " ".join([*reading.words, *rest])

    def _understand(self, text: str, expectation: Expectation) -> Command:
        if not text:
            return Command(UNCLEAR, {"suggestions": []})
        return self._interpreter.understand(text, expectation, heard=True)

    def _is_everyday(self, name: str) -> bool:
        """A name that the lexicon lacks tends to come back as "there" or "the"."""
        lexicon = self._recognizer.lexicon
        return all(word in lexicon and lexicon.cost(word) < _EVERYDAY for word in spoken(name))

    def _in_the_games_words(self, audio: Samples, reading: Reading) -> Command:
        """A second opinion, from a recogniser that knows only the game's own talk."""
        vocabulary = self._expectation.vocabulary
        sound_alikes = {
            " ".join(run.words): player
            for player in vocabulary.players
            for word in spoken(player)[:1]
            if word not in self._recognizer.lexicon
            for run in self._pronouncer.runs(word, True)[:_NAME_RUNS]
        }
        widened = replace(vocabulary, nicknames={**sound_alikes, **vocabulary.nicknames})
        if self._corpus[0] != vocabulary:
            address = " ".join(spoken(vocabulary.address))
            lines = corpus(Phrasebook(self._book.grammar, Expectation(widened)))
            self._corpus = vocabulary, tuple(f"{address} {line}" for line in lines)
        paths = self._recognizer.transcribe_like(audio, self._corpus[1])[:1]
        start = reading.address.end if reading.address else 0
        text = " ".join(span.label for path in paths for span in _after(start, path))
        return self._understand(text, replace(self._expectation, vocabulary=widened))


def _after(time: float, transcript: Hypothesis) -> list[Span]:
    return [span for span in transcript.spans if (span.start + span.end) / 2 > time]

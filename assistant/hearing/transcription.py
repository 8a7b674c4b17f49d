"""The second pass: close calls, people's own words, dictation, names and puzzle answers.

Each likely transcript votes for what it would do, and so does each sentence that the first pass
found. Talk votes for nothing. Keeper acts only on a command that has nearly all the votes.
"""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import compress, islice
from operator import attrgetter

from rapidfuzz import fuzz
from rapidfuzz.distance import LCSseq

from assistant.core.command import UNCLEAR, Command
from assistant.core.expectation import Expectation
from assistant.core.question import Awaited
from assistant.hearing.graph import ADDRESS, ARTICLES
from assistant.hearing.judge import Verdict
from assistant.hearing.reading import Reading
from assistant.hearing.recognizer import OPEN_BEAM, Hypothesis, Span
from assistant.language.grammar.phrasebook import Phrasebook
from assistant.language.interpreter import Interpreter
from assistant.language.words import spoken

DICTATED = (Awaited.TEXT, Awaited.NAMES)

# Margins: how far the call must score above talk, for Keeper to act and for it to say anything.
ACTING_MARGIN, ASKING_MARGIN = 1.0, -0.5
# What talk that passes for a call has against it.
RUN_ON = 2.5  # no pause follows, as in "keep her talking"
HURRIED = 40.0  # for each second by which it is quicker than someone calling
RAMBLING = 3.0
SENTENCE_SAY = 0.75  # how much of a taught sentence's lead over the transcripts counts for the call
# Added to the score of the first pass's sentences. Any speech comes near some untaught wording.
TAUGHT, UNTAUGHT = 2.0, -6.0
# Shares of the votes: to act, to act on a taught sentence, and to answer a mere question.
TO_ACT, TO_OBEY, TO_ANSWER = 0.85, 0.7, 0.5
HALF_HEARTED = 0.5  # the weight of a transcript that asks for nothing, or not clearly
SOFTNESS = 1.3  # scores overstate the odds by this much

_FREE = ("text", "players")
_COMMA_SECONDS = 0.05
_CALL_SECONDS_A_LETTER, _LONGEST_CALL = 0.065, 0.5
_UNSEEN = OPEN_BEAM + 1.5  # how far behind a transcript that is not reported is taken to be
_LIKE_OPENING = 50  # percent
_VOTERS = 6  # transcripts; each may cost a run of the ranker
_REMEMBERED = 32  # transcripts: an utterance is voted on at its first pause, and again at its end
_LONGEST_REQUEST = 20  # words
_AS_LIKELY = 2.0  # a transcript this near the best may be the right answer to a puzzle


@dataclass(frozen=True)
class _Vote:
    command: Command
    score: float
    doubt: float = 0  # that Keeper was called at all
    taught: bool = False


class Transcriber:
    def __init__(self, expectation: Expectation, book: Phrasebook) -> None:
        self._expectation, self._book = expectation, book
        self._interpreter = Interpreter(book.grammar)
        self._understand = lru_cache(_REMEMBERED)(self._interpreted)
        self._address = list(spoken(book.vocabulary.address))

    def command(self, paths: list[Hypothesis], verdict: Verdict) -> Command | None:
        """What was asked for; nothing, if it was not for Keeper after all."""
        needs_call = verdict.reading.address is not None
        transcripts = list(islice(self._transcripts(paths, verdict), _VOTERS))
        if not self._book.grammar.shipped:  # any slot may be free text, spelt many ways
            del transcripts[1:]
        sentences = list(self._sentences(verdict))
        if not (transcripts or sentences):
            return None
        command = self._elected([*transcripts, *sentences])
        if transcripts and _denies(transcripts[0].command, command):
            command = replace(command, doubtful=True)
        margin = _call_margin(transcripts, sentences, self.as_talk(paths))
        if needs_call and margin < ACTING_MARGIN:
            if margin < ASKING_MARGIN or not _is_sure(command):
                return None
            return replace(command, doubtful=not self._only_asks(command))
        return command

    def as_talk(self, paths: list[Hypothesis]) -> float:
        """The best score of a transcript in which nobody calls Keeper."""
        unseen = paths[0].score - _UNSEEN if paths else 0
        return max((path.score for path in paths if not self._call(path)), default=unseen)

    def _transcripts(self, paths: list[Hypothesis], verdict: Verdict) -> Iterator[_Vote]:
        needs_call, said = verdict.reading.address is not None, set()
        for path in paths:
            call = self._call(path) if needs_call else None
            if needs_call and not call:
                continue
            spans = _after(call.end if call else 0, path)
            words = _words(spans) if verdict.addressed else _with_opening(verdict.reading, path)
            text = words.replace(ADDRESS, " ".join(self._address))
            if text not in said:
                said.add(text)
                gap = spans[0].start - call.end if call and spans else math.inf
                doubt = self._doubt(call, gap) + RAMBLING * (len(spans) > _LONGEST_REQUEST)
                yield _Vote(self._understand(text), path.score, doubt)

    def _sentences(self, verdict: Verdict) -> Iterator[_Vote]:
        for each in verdict.nearest:
            if each.command:
                doubt = self._doubt(each.reading.address, each.reading.gap)
                score = each.reading.score + (TAUGHT if each.taught else UNTAUGHT)
                yield _Vote(each.command, score, doubt, each.taught)

    def _doubt(self, call: Span | None, gap: float) -> float:
        usual = min(_CALL_SECONDS_A_LETTER * len("".join(self._address)), _LONGEST_CALL)
        haste = max(0, usual - (call.end - call.start)) if call else 0
        return HURRIED * haste + RUN_ON * (gap < _COMMA_SECONDS)

    def _elected(self, votes: list[_Vote]) -> Command:
        """The command with most votes; doubtful, unless it has enough."""
        votes.sort(key=lambda vote: -vote.score)

        def weight(vote: _Vote) -> float:
            odds = math.exp((vote.score - votes[0].score) / SOFTNESS)
            return odds if _is_sure(vote.command) else odds * HALF_HEARTED

        meanings = [self._meaning(vote.command) for vote in votes]
        parties = [[*compress(votes, (m == each for m in meanings))] for each in meanings]
        parties = [party for party in parties if party[0].command.intent != UNCLEAR]
        winners = max(parties, key=lambda party: sum(map(weight, party)), default=votes)
        sure = [vote for vote in winners if _is_sure(vote.command)]
        if not sure:
            return winners[0].command
        command = sure[0].command
        needed = TO_ANSWER if self._only_asks(command) else TO_OBEY if sure[0].taught else TO_ACT
        if command.intent == "answer" and "text" in command.slots:
            command = _with_other_spellings(command, sure)
        return replace(command, doubtful=sum(map(weight, sure)) < needed * sum(map(weight, votes)))

    def _meaning(self, command: Command) -> object:
        """All the line's deeds, however its free text is spelt and whatever only colours them."""
        firm = self._book.firm if self._book.grammar.shipped else attrgetter("slots")
        return [
            (deed.intent, {slot: value for slot, value in firm(deed).items() if slot not in _FREE})
            for deed in (command, *map(self._understand, command.then))
        ]

    def _only_asks(self, command: Command) -> bool:
        return any(b.marks.asks for b in self._book.blocks if b.intent == command.intent)

    def _call(self, path: Hypothesis) -> Span | None:
        """The address word, unless it is only a noun: "the keeper of the keys"."""
        labels = [span.label for span in path.spans]
        for n, span in enumerate(path.spans):
            last = n + len(self._address) - 1
            spelt = labels[n : last + 1] == self._address
            if (span.label == ADDRESS or spelt) and not (n and labels[n - 1] in ARTICLES):
                return span._replace(end=path.spans[last].end) if spelt else span
        return None

    def _interpreted(self, text: str) -> Command:
        if not text:
            return Command(UNCLEAR, {})
        return self._interpreter.understand(text, self._expectation)


def _with_opening(reading: Reading, path: Hypothesis) -> str:
    """With no call to lead into a request, the first pass hears "our answer is" better."""
    rest = _after(reading.sentence[-1].end if reading.sentence else 0, path)
    instead = _words(path.spans[: len(path.spans) - len(rest)])
    is_alike = fuzz.ratio(instead, _words(reading.sentence)) >= _LIKE_OPENING
    return _words([*reading.sentence, *rest] if is_alike else path.spans)


def _after(time: float, path: Hypothesis) -> list[Span]:
    return [span for span in path.spans if (span.start + span.end) / 2 > time]


def _words(spans: Iterable[Span]) -> str:
    return " ".join(span.label for span in spans)


def _call_margin(transcripts: list[_Vote], sentences: list[_Vote], talk: float) -> float:
    """The first pass's sentences are undercharged, so they count for less than a transcript."""
    called = transcripts[0].score if transcripts else talk - OPEN_BEAM
    best = max([*transcripts, *sentences], key=lambda vote: vote.score - TAUGHT * vote.taught)
    lead = max(0, best.score - TAUGHT * best.taught - called)
    return called + SENTENCE_SAY * lead - best.doubt - talk


def _denies(likeliest: Command, elected: Command) -> bool:
    """A sentence of the grammar may be found inside its own denial: "do not roll for me".

    A mishearing may ask for nothing too, but then it has lost the sentence's words.
    """
    if likeliest.intent != UNCLEAR:
        return likeliest.intent == "cancel" != elected.intent and _is_sure(likeliest)
    heard, sentence = likeliest.text.split(), elected.text.split()
    holds_it = LCSseq.similarity(heard, sentence) > len(sentence) / 2
    return elected.intent != UNCLEAR and holds_it and len(heard) >= len(sentence)


def _is_sure(command: Command) -> bool:
    return command.intent != UNCLEAR and not command.doubtful


def _with_other_spellings(answer: Command, votes: list[_Vote]) -> Command:
    likely = (vote.command for vote in votes if votes[0].score - vote.score <= _AS_LIKELY)
    _, *others = dict.fromkeys(each.slots["text"] for each in likely if "text" in each.slots)
    return answer.amended(also_heard=others) if others else answer

"""Decides from the recogniser's few best paths whether anything was asked, and how surely."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

from assistant.core.command import Command
from assistant.core.question import Awaited
from assistant.hearing.graph import Sentences
from assistant.hearing.reading import BACKGROUND_DB, Reading, read
from assistant.hearing.recognizer import BEAM, Hypothesis
from assistant.hearing.utterance import Utterance
from assistant.language.automaton import ANY, Automaton
from assistant.language.phrasebook import Match, Phrasebook

# Margins: how far a path must score above the best that would do something else.
BARE_MARGIN = 2.0
ADDRESSED_MARGIN = 1.5
AFTER_TALK_MARGIN = 0.9  # more, when the address word follows other talk
ANSWER_MARGIN = 0.0
RIVAL_MARGIN = 1.2
FREE_MARGIN = 2.0
ANSWER_BONUS = 2.5  # an answer is far likelier while it is awaited
REACH = 2.5  # a path this near the best one may well be the truth

CLAUSE_WORDS = 5  # people stop to think where a sentence has room for this many more
STRAY_SECONDS = 0.17
SECONDS_A_LETTER = 0.04


@dataclass(frozen=True)
class Moment:
    """What counts right now without the address word."""

    bare: bool = False
    answer: Awaited | None = None
    everything: bool = False


@dataclass(frozen=True)
class Verdict:
    reading: Reading | None = None
    command: Command | None = None
    addressed: bool = False
    free: bool = False  # meant for Keeper, but only the whole vocabulary can tell what it is
    unfinished: bool = False
    under_way: bool = False  # unfinished by the best path, and not only by a near one
    nearest: Command | None = None  # a sentence that free speech came close to
    may_go_on: bool = False  # whole, but also the start of a longer sentence
    margin: float = 0  # over mere talk, beyond what is required


class Judge:
    """`caution` raises every margin: fewer false actions, more misses."""

    def __init__(self, book: Phrasebook, sentences: Sentences, caution: float = 0) -> None:
        self._book = book
        self._sentences = sentences
        self._caution = caution
        self._parse = lru_cache(256)(book.parse)

    def weigh(self, paths: list[Hypothesis], utterance: Utterance, moment: Moment) -> Verdict:
        readings = [read(path, utterance) for path in paths]
        options = [self._option(reading, utterance, moment) for reading in readings]
        options.sort(key=_score, reverse=True)
        if not options:
            return Verdict()
        unseen = paths[0].score - BEAM
        best = options[0]

        def lead(others: Iterable[Verdict]) -> float:
            return _score(best) - max(map(_score, others), default=unseen)

        def is_idle(other: Verdict) -> bool:
            same = best.command and _same(best.command, other.command)
            return not (same or other.addressed or ((other.command or other.free) and not best.addressed))

        margin = lead(filter(is_idle, options)) - self._required(best, utterance, moment)
        best = replace(best, margin=margin)
        if best.margin >= 0 and best.command and self._sounds_whole(best, utterance):
            rivals = (o for o in options if o.command and not _same(o.command, best.command))
            doubtful = lead(rivals) < RIVAL_MARGIN
            return replace(best, command=replace(best.command, doubtful=doubtful))
        near = [o for o in options if _score(best) - _score(o) < REACH]
        if best.margin >= 0 and best.free:
            return replace(best, nearest=next((o.command for o in near if o.command), None))
        unfinished = [option for option in near if option.unfinished]
        return Verdict(unfinished=bool(unfinished), under_way=best.unfinished)

    def leads_to_free_words(self, words: tuple[str, ...]) -> bool:
        return ANY in _after(self._sentences.addressed, words)[1]

    def _option(self, reading: Reading, utterance: Utterance, moment: Moment) -> Verdict:
        """What would happen if this path were the truth."""
        if reading.address or (moment.everything and reading.end):
            whole, onward = _after(self._sentences.addressed, reading.words)
            alone = not reading.talk_after and (reading.address or not reading.talk_before)
            matches = self._parse(" ".join(reading.words)) if whole and alone else []
            if matches:
                return self._command(reading, matches[0], moment, onward, addressed=True)
            return Verdict(reading, addressed=True, free=True, unfinished=bool(alone and onward))
        if reading.talk_before or utterance.follows_talk or not reading.sentence:
            return Verdict(reading)
        allowed = [self._sentences.bare] if moment.bare else []
        if moment.answer in self._sentences.answers:
            allowed.append(self._sentences.answers[moment.answer])
        ends = [_after(automaton, reading.words) for automaton in allowed]
        onward = {word for _, words in ends for word in words}
        if reading.talk_after:
            return Verdict(reading, free=ANY in onward)
        for match in self._parse(" ".join(reading.words)) if any(w for w, _ in ends) else ():
            if _answers(match, moment) or (match.bare and moment.bare):
                return self._command(reading, match, moment, onward, addressed=False)
        return Verdict(reading, unfinished=bool(onward))

    def _command(
        self, reading: Reading, match: Match, moment: Moment, onward: set[str], *, addressed: bool
    ) -> Verdict:
        if match.answers and match.answers == self._book.awaited:
            reading = replace(reading, score=reading.score + ANSWER_BONUS)
        elif match.answers and match.answers != Awaited.MOVE:
            reading = replace(reading, score=reading.score - ANSWER_BONUS)
        unfinished = match.answers == Awaited.DICE and self._dice_remain(match.command)
        unfinished |= not addressed and self._room_after(reading.words) >= CLAUSE_WORDS
        return Verdict(reading, match.command, addressed, unfinished=unfinished, may_go_on=bool(onward))

    def _room_after(self, words: tuple[str, ...]) -> int:
        """The most words that could still follow."""
        automaton = self._sentences.bare
        states = {automaton.start}
        for word in words:
            states = {automaton.arcs[state][word] for state in states if word in automaton.arcs[state]}
        room = 0
        while states := {target for state in states for target in automaton.arcs[state].values()}:
            room += 1
        return room

    def _dice_remain(self, command: Command) -> bool:
        pool = self._book.question.pool if self._book.question else None
        return "faces" in command.slots and (not pool or len(command.slots["faces"]) < pool.size)

    def _required(self, verdict: Verdict, utterance: Utterance, moment: Moment) -> float:
        if moment.everything:
            return -BEAM
        if verdict.addressed:
            margin = FREE_MARGIN if verdict.free else ADDRESSED_MARGIN
            return margin + self._caution + AFTER_TALK_MARGIN * utterance.follows_talk
        matches = self._parse(verdict.command.text) if verdict.command else []
        answers = any(_answers(match, moment) for match in matches)
        return (ANSWER_MARGIN if answers else BARE_MARGIN) + self._caution

    def _sounds_whole(self, verdict: Verdict, utterance: Utterance) -> bool:
        """Vosk can squeeze a sentence into a grunt, and take the words around one for silence."""
        reading = verdict.reading
        if verdict.addressed or not reading:
            return True
        spoken = sum(span.end - span.start for span in reading.sentence)
        least = utterance.level(reading.start, reading.end) - BACKGROUND_DB
        stray = utterance.speech(0, reading.start, louder_than=least)
        stray += utterance.speech(reading.end + 0.1, utterance.seconds, louder_than=least)
        return stray <= STRAY_SECONDS and spoken >= SECONDS_A_LETTER * len("".join(reading.words))


def _score(verdict: Verdict) -> float:
    return verdict.reading.score if verdict.reading else 0


def _same(one: Command, other: Command | None) -> bool:
    return other is not None and (one.intent, one.slots) == (other.intent, other.slots)


def _answers(match: Match, moment: Moment) -> bool:
    return match.answers is not None and match.answers == moment.answer


def _after(automaton: Automaton, words: tuple[str, ...]) -> tuple[bool, set[str]]:
    """Whether these words are a whole sentence, and which words may follow them."""
    state = automaton.start
    for word in words:
        if word not in automaton.arcs[state]:
            return False, set()
        state = automaton.arcs[state][word]
    return state in automaton.finals, set(automaton.arcs[state])

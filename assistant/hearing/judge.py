"""Decides from the recogniser's few best paths whether anything was asked, and how surely."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import lru_cache, partial

from rapidfuzz.distance import Levenshtein

from assistant.core.command import UNCLEAR, Command
from assistant.core.dice import SIDES
from assistant.core.question import Awaited
from assistant.hearing.graph import SELDOM_SAID, TOLL, Sentences
from assistant.hearing.reading import BACKGROUND_DB, NOTHING, Reading, read
from assistant.hearing.recognizer import BEAM, Hypothesis
from assistant.hearing.utterance import Utterance
from assistant.language.grammar.automaton import ANY, Automaton
from assistant.language.grammar.phrasebook import Match, Phrasebook
from assistant.language.interpreter import Interpreter
from assistant.language.words import keys, spoken

# Margins: how far a path must score above another, as a log of the odds.
NEAR_MISS_MARGIN = 0.5  # above the same words with talk around them
RIVAL_MARGIN = 1.8  # above another command, or Keeper asks
SHORT_WORDS = 4  # a longer sentence is more tedious to be asked about, and needs less
LONG_WORDS = 7  # talk does not pass for so many in a row
BARE_MARGIN = 6.5  # above the best that the whole vocabulary can do
ANSWER_MARGIN = -1.5  # above talk
ANSWER_BONUS = 2.5  # an answer is far likelier while it is awaited
IMPOSSIBLE = 3.0  # against a total that the dice cannot show, such as "forty" for "four"
REACH = 2.5  # a path this near the best one may well be the truth

USUAL_DICE = 4
CLAUSE_WORDS = 5  # people stop to think where a sentence has room for this many more
STRAY_SECONDS = 0.17
SECONDS_A_LETTER = 0.04


@dataclass(frozen=True)
class Moment:
    """What counts right now without the address word."""

    bare: bool = False
    answer: Awaited | None = None
    prompted: bool = False
    everything: bool = False


@dataclass(frozen=True)
class Verdict:
    reading: Reading = NOTHING
    command: Command | None = None
    addressed: bool = False
    free: bool = False  # meant for Keeper, but only the whole vocabulary can tell what it is
    unfinished: bool = False
    under_way: bool = False  # unfinished by the best path, and not only by a near one
    nearest: tuple[Verdict, ...] = ()  # the sentences that free speech may have been
    may_go_on: bool = False  # whole, but also the start of a longer sentence
    seldom: bool = False  # no part of ordinary play
    taught: bool = False  # like an example on the command card
    margin: float = 0  # over mere talk


class Judge:
    def __init__(self, book: Phrasebook, sentences: Sentences) -> None:
        understand = partial(Interpreter(book.grammar).understand, expectation=book.expectation)
        self._understand = lru_cache(256)(understand)
        self._book = book
        self._sentences = sentences
        self._parse = lru_cache(256)(book.parse)
        self._examples = [(block.intent, spoken(block.example)) for block in book.blocks]
        self._often = {b.intent for b in book.blocks if not b.source.endswith(SELDOM_SAID)}

    def weigh(
        self,
        paths: list[Hypothesis],
        utterance: Utterance,
        moment: Moment,
        open_score: Callable[[], float],
    ) -> Verdict:
        """`open_score` is that of the best talk in the whole vocabulary, which is slow to find."""
        options = [self._option(read(path, utterance), utterance, moment) for path in paths]
        options.sort(key=_score, reverse=True)
        best = next((option for option in options if option.command or option.free), None)
        if best:
            idle = [o for o in options if not (o.command or o.free)]
            best = replace(best, margin=min(_lead(best, idle), BEAM - _lead(options[0], [best])))
            if best.addressed:
                return replace(best, command=None, free=True, nearest=self._nearest(options))
            if best.command and self._convinces(best, idle, utterance, moment, open_score):
                doubtful = best.command.doubtful or _has_rival(best, options)
                return replace(best, command=replace(best.command, doubtful=doubtful))
            if best.free and best.margin >= 0:
                return best
        unfinished = [o for o in options if o.unfinished and _lead(options[0], [o]) < REACH]
        return Verdict(
            unfinished=bool(unfinished), under_way=bool(options) and options[0].unfinished
        )

    def _nearest(self, options: list[Verdict]) -> tuple[Verdict, ...]:
        """Each addressed sentence once, best first."""
        sentences: dict[tuple[str, ...], Verdict] = {}
        for option in options:
            if option.command and option.addressed:
                sentences.setdefault(option.reading.words, option)
        return tuple(
            replace(option, taught=self._is_taught(words)) for words, option in sentences.items()
        )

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
        if moment.answer:
            allowed.append(self._sentences.answers)
        if moment.prompted:
            allowed.append(self._sentences.prompted)
        ends = [_after(automaton, reading.words) for automaton in allowed]
        onward = {word for _, words in ends for word in words}
        if reading.talk_after:
            return Verdict(reading, free=ANY in onward)
        is_prompted = moment.prompted and _after(self._sentences.prompted, reading.words)[0]
        for match in self._parse(" ".join(reading.words)) if any(w for w, _ in ends) else ():
            if _answers(match, moment) or (match.bare and moment.bare) or is_prompted:
                return self._command(reading, match, moment, onward, addressed=False)
        return Verdict(reading, unfinished=bool(onward))

    def _command(
        self, reading: Reading, match: Match, moment: Moment, onward: set[str], *, addressed: bool
    ) -> Verdict:
        if match.block.marks.ranked or self._book.awaited == Awaited.MOVE:
            meant = self._understand(" ".join(reading.words))
            if meant.intent == UNCLEAR or not (addressed or self._is_plainly(meant, match)):
                return Verdict(reading, addressed=addressed, free=addressed)
            match = replace(match, command=meant)
        if addressed and match.answers and match.answers == self._book.awaited:
            reading = replace(reading, score=reading.score + ANSWER_BONUS)
        elif addressed and match.answers and match.answers != Awaited.MOVE:
            reading = replace(reading, score=reading.score - ANSWER_BONUS)
        if match.command.slots.get("total", 0) > self._most_dice_show():
            reading = replace(reading, score=reading.score - IMPOSSIBLE)
        unfinished = match.answers == Awaited.DICE and self._dice_remain(match.command)
        unfinished |= match.answers == Awaited.LETTERS
        unfinished |= not addressed and self._room_after(reading.words) >= CLAUSE_WORDS
        return Verdict(
            reading,
            match.command,
            addressed,
            unfinished=unfinished,
            may_go_on=bool(onward),
            seldom=match.command.intent not in self._often,
        )

    def _is_plainly(self, meant: Command, match: Match) -> bool:
        """Talk can pass for a verb and a thing, so its words must be the move's own."""
        if match.free or same(meant, match.command):
            return True
        small = set(self._book.grammar.word_classes["small"])
        said = set(keys(meant.text)) - small
        for move in self._book.expectation.moves:
            own = {word for wording in move.wordings for word in keys(wording)}
            if move.gives(meant) and len(said & own) >= len(said) * (1 if move.hidden else 0.5):
                return True
        return False

    def _room_after(self, words: tuple[str, ...]) -> int:
        """The most words that could still follow."""
        automaton = self._sentences.bare
        states = {automaton.start}
        for word in words:
            states = {
                automaton.arcs[state][word] for state in states if word in automaton.arcs[state]
            }
        room = 0
        while states := {target for state in states for target in automaton.arcs[state].values()}:
            room += 1
        return room

    def _most_dice_show(self) -> int:
        return SIDES * (self._book.pool.size if self._book.pool else USUAL_DICE)

    def _dice_remain(self, command: Command) -> bool:
        pool = self._book.question.pool if self._book.question else None
        return "faces" in command.slots and (not pool or len(command.slots["faces"]) < pool.size)

    def _convinces(
        self,
        best: Verdict,
        idle: list[Verdict],
        utterance: Utterance,
        moment: Moment,
        open_score: Callable[[], float],
    ) -> bool:
        """Whether a sentence with no address word was meant for Keeper."""
        if not _sounds_whole(best.reading, utterance):
            return False
        if any(_answers(match, moment) for match in self._parse(" ".join(best.reading.words))):
            return best.margin >= (0 if moment.answer == Awaited.MOVE else ANSWER_MARGIN)
        near_misses = (o for o in idle if o.reading.words == best.reading.words)
        if _lead(best, near_misses) < NEAR_MISS_MARGIN:
            return False
        is_long = len(best.reading.words) >= LONG_WORDS and best.margin >= BEAM
        return is_long or _score(best) + TOLL - open_score() >= BARE_MARGIN

    def _is_taught(self, words: tuple[str, ...]) -> bool:
        """Bare, an alias, an awaited answer, or an example with at most one word changed."""
        return bool(self._book.unaliased(" ".join(words))) or any(
            match.bare
            or (match.answers and match.answers == self._book.awaited)
            or any(
                intent == match.command.intent
                and Levenshtein.distance(words, example) <= (len(words) == len(example) > 1)
                for intent, example in self._examples
            )
            for match in self._parse(" ".join(words))
        )


def _has_rival(best: Verdict, options: list[Verdict]) -> bool:
    """The same sentence cut short is no rival."""
    words = best.reading.words
    rivals = (
        other
        for other in options
        if other.command
        and not same(other.command, best.command)
        and other.reading.words != words[: len(other.reading.words)]
    )
    return _lead(best, rivals) < RIVAL_MARGIN * min(1, SHORT_WORDS / len(words))


def _sounds_whole(reading: Reading, utterance: Utterance) -> bool:
    """Vosk can squeeze a sentence into a grunt, and take the words around one for silence."""
    seconds = sum(span.end - span.start for span in reading.sentence)
    least = utterance.level(reading.start, reading.end) - BACKGROUND_DB
    stray = utterance.speech(0, reading.start, louder_than=least)
    stray += utterance.speech(reading.end + 0.1, reading.end + 0.6, louder_than=least)
    allowed = STRAY_SECONDS * max(1, seconds / 1.3) ** 2
    return stray <= allowed and seconds >= SECONDS_A_LETTER * len("".join(reading.words))


def _score(verdict: Verdict) -> float:
    return verdict.reading.score


def _lead(verdict: Verdict, others: Iterable[Verdict]) -> float:
    """With no other in sight, the lead is at least the beam."""
    return min((_score(verdict) - _score(other) for other in others), default=BEAM)


def same(one: Command, other: Command | None) -> bool:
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

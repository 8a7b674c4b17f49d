"""The way in: any words, typed or addressed to Keeper, become one command.

An exact sentence comes first. Any other line is ranked against the moves that fit, and one
probability decides whether Keeper acts, asks or declines.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from assistant.core.command import UNCLEAR, Command
from assistant.core.exchange import MAX_LINE
from assistant.core.expectation import Expectation
from assistant.core.question import Awaited
from assistant.language.grammar.files import Grammar, Marks, shipped
from assistant.language.grammar.phrasebook import Match, Phrasebook
from assistant.language.grammar.rewording import reworded
from assistant.language.slots.names import plain_names
from assistant.language.words import keys, tokenize

if TYPE_CHECKING:
    from assistant.language.ranking.ranker import Guess, Ranker

# The chance that a move needs, for Keeper to make it, and to ask about it.
TO_REPORT, TO_ACT, TO_RISK = 0.4, 0.75, 0.9
TO_ASK = 0.25

_ESCAPES = {"cancel", "undo", "quit", "stop", "repeat", "help", "pause_listening", "quick_start"}
_ESCAPES |= {"where_are_we", "explain", "go_back"}
_GREETINGS = {"hey", "hi", "ok", "okay", "um", "uh", "so", "oh"}


class Interpreter:
    """Uses the grammar of the game being played, unless it is given another."""

    def __init__(self, grammar: Grammar | None = None) -> None:
        self._grammar = grammar

    def understand(self, text: str, expectation: Expectation) -> Command:
        if len(text) > MAX_LINE:
            return Command(UNCLEAR)
        book = self._book(expectation)
        if not book.grammar.shipped:
            return next((match.command for match in book.parse(text)), Command(UNCLEAR, {}, text))
        text = _unaddressed(text, book)
        exact = next(iter(book.parse(text, aliases=False)), None)
        if (not exact or exact.free) and (meant := book.unaliased(text)):
            text, exact = meant, next(iter(book.parse(meant, aliases=False)), None)
        if book.awaited == Awaited.TEXT and text:
            escapes = exact and not exact.free and exact.command.intent in _ESCAPES
            return exact.command if exact and escapes else Command("dictate", {"text": text}, text)
        if book.awaited == Awaited.NAMES and text:
            if exact and not exact.free:
                return exact.command
            if names := plain_names(text, book.grammar.word_classes):
                return Command("name_players", {"players": names}, text)
        if worded := _worded(text, book):
            return worded
        if exact and not exact.block.marks.ranked and book.fits(exact.command.intent):
            return exact.command
        return _ranked(text, exact, book)

    def warm_up(self, expectation: Expectation) -> Iterator[object]:
        """Load what the first lines would otherwise wait for, a little at each step."""
        book = self._book(expectation)
        yield _ranker()
        yield from (block.open_slots for block in book.blocks)
        yield from _ranker().warm_up(expectation.moves)

    def is_sentence(self, text: str, expectation: Expectation) -> bool:
        """Word for word, with no alias or wildcard."""
        return any(not m.free for m in self._book(expectation).parse(text, aliases=False))

    def examples(self, intent: str, expectation: Expectation) -> list[str]:
        """Sentences for an intent, with this table's players in them."""
        book = self._book(expectation)
        return [book.example(block) for block in book.of(intent) if block.example]

    def paraphrase(self, command: Command, expectation: Expectation) -> str:
        """The command as a plain sentence, such as "Bram attacks the troll"."""
        for move in expectation.moves:
            if (
                move.wordings
                and move.slots
                and move.intent == command.intent
                and _within(move.slots, command)
            ):
                return move.wordings[0]
        return reworded(command, self._book(expectation).grammar)

    def marks(self, intent: str, game: str | None) -> list[Marks]:
        """The metadata of each of an intent's blocks."""
        blocks = (self._grammar or shipped(game)).blocks
        return [block.marks for block in blocks if block.intent == intent]

    def _book(self, expectation: Expectation) -> Phrasebook:
        return Phrasebook(self._grammar or shipped(expectation.vocabulary.game), expectation)


def _within(slots: Mapping[str, object], command: Command) -> bool:
    return all(command.slots.get(slot) == value for slot, value in slots.items())


def _worded(text: str, book: Phrasebook) -> Command | None:
    """The move of which this is a wording, to the letter."""
    said = keys(text)
    found = (m for m in book.expectation.moves if any(keys(each) == said for each in m.wordings))
    return next((Command(move.intent, move.slots, text) for move in found), None)


def _ranked(text: str, exact: Match | None, book: Phrasebook) -> Command:
    """`exact` is a sentence that fits only loosely, or that does not fit the moment."""
    guesses = _ranker().guesses(text, book)
    best = next((each for each in guesses if _may_stand(each, exact, book)), None)
    if not best or best.chance < TO_ASK:
        denied = guesses and guesses[0].command.intent == UNCLEAR and guesses[0].chance >= TO_RISK
        if not exact:
            return Command(UNCLEAR, {}, text)
        return replace(exact.command, doubtful=bool(denied and exact.block.marks.ranked))
    agrees = exact and exact.command.intent == best.command.intent and not best.move.wordings
    if exact and exact.free and exact.command.intent == best.command.intent:
        best = best._replace(
            command=replace(best.command, slots={**_set(exact), **best.command.slots})
        )
    if exact and agrees and not (best.command.then or _has_aside(text, book)):
        return replace(best.command, slots={**best.command.slots, **exact.command.slots})
    confirmed = exact and agrees and book.firm(exact.command) == book.firm(best.command)
    if confirmed or best.chance >= (TO_ACT if agrees else _bar(best, book)):
        return best.command
    if any(block.marks.secret for block in book.of(best.command.intent)):
        slots = {"player": best.command.slots["player"]} if "player" in best.command.slots else {}
        return replace(best.command, slots=slots)  # it cannot be read back, so it is asked for
    return replace(exact.command if exact and best.chance < 0.5 else best.command, doubtful=True)


def _set(exact: Match) -> dict[str, object]:
    """The slots that the sentence fixes apart from its free text."""
    return {slot: value for slot, value in exact.command.slots.items() if slot not in exact.free}


def _has_aside(text: str, book: Phrasebook) -> bool:
    asides = book.grammar.word_classes["asides"]
    return any(token.after_pause or token.key in asides for token in tokenize(text))


def _may_stand(guess: Guess, exact: Match | None, book: Phrasebook) -> bool:
    """A sentence of the grammar gives way only to a deed that the game offers now."""
    intent = guess.command.intent
    if not exact:
        return intent != UNCLEAR
    offered = book.fits(intent) and intent != UNCLEAR and not _only_asks(guess, book)
    if intent == exact.command.intent and not guess.command.slots:
        return False  # it has lost the words that the sentence holds
    return bool(guess.move.wordings) or (exact.block.marks.ranked and offered)


def _bar(guess: Guess, book: Phrasebook) -> float:
    if guess.move.weighty or any(block.marks.weighty for block in book.of(guess.command.intent)):
        return TO_RISK
    return TO_REPORT if _only_asks(guess, book) else TO_ACT


def _only_asks(guess: Guess, book: Phrasebook) -> bool:
    blocks = book.of(guess.command.intent)
    return bool(blocks) and all(block.marks.asks for block in blocks) and not guess.command.then


def _ranker() -> Ranker:
    from assistant.language.ranking.ranker import shipped_ranker  # numpy is slow to load

    return shipped_ranker()


def _unaddressed(text: str, book: Phrasebook) -> str:
    """Without "Keeper," in front. In dictation, only a comma tells it from "Keeper of the Gate"."""
    tokens, address = tokenize(text), keys(book.vocabulary.address)
    start = next((at for at, token in enumerate(tokens) if token.key not in _GREETINGS), 0)
    start = 0 if address[:1] and address[0] in _GREETINGS else start
    end = start + len(address)
    if not address or tuple(token.key for token in tokens[start:end]) != address:
        return text.strip()
    rest = text[tokens[end - 1].end :]
    if book.awaited in (Awaited.TEXT, Awaited.NAMES) and rest.startswith(" of "):
        return text.strip()
    return rest.lstrip(" ,:;.!?").strip()

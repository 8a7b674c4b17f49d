"""The way in: any words, typed or addressed to Keeper, become one command.

An exact sentence comes first. Any other line is ranked against the moves that fit, and one
probability decides whether Keeper acts, asks or declines.
"""

from collections.abc import Iterator

from assistant.core.command import UNCLEAR, Command
from assistant.core.exchange import MAX_LINE
from assistant.core.expectation import Expectation
from assistant.core.question import Awaited
from assistant.language.grammar.files import Grammar, Marks, shipped
from assistant.language.grammar.phrasebook import Match, Phrasebook
from assistant.language.grammar.rewording import reworded
from assistant.language.slots.names import plain_names
from assistant.language.words import keys, tokenize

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
        if exact and not exact.block.marks.ranked and not _may_overreach(exact, book):
            return exact.command
        return _ranked(text, exact, book)

    def warm_up(self, expectation: Expectation) -> Iterator[object]:
        """Load what the first lines would otherwise wait for, a little at each step."""
        from assistant.language.ranking.ranker import shipped_ranker

        book = self._book(expectation)
        yield shipped_ranker()
        yield from (block.open_slots for block in book.blocks)
        yield from shipped_ranker().warm_up(expectation.moves)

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
            if move.wordings and move.slots and move.gives(command):
                return move.wordings[0]
        return reworded(command, self._book(expectation).grammar)

    def marks(self, intent: str, game: str | None) -> list[Marks]:
        """The metadata of each of an intent's blocks."""
        blocks = (self._grammar or shipped(game)).blocks
        return [block.marks for block in blocks if block.intent == intent]

    def _book(self, expectation: Expectation) -> Phrasebook:
        return Phrasebook(self._grammar or shipped(expectation.vocabulary.game), expectation)


def _worded(text: str, book: Phrasebook) -> Command | None:
    """The move of which this is a wording, to the letter."""
    said = keys(text)
    found = (m for m in book.expectation.moves if any(keys(each) == said for each in m.wordings))
    return next((Command(move.intent, move.slots, text) for move in found), None)


def _may_overreach(exact: Match, book: Phrasebook) -> bool:
    """It does not fit the moment, or a wildcard meant for a name may have taken more."""
    verbatim = book.grammar.word_classes["verbatim_slots"]
    return not book.fits(exact.command.intent) or bool(exact.free.difference(verbatim))


def _ranked(text: str, exact: Match | None, book: Phrasebook) -> Command:
    from assistant.language.ranking import decision, ranker  # numpy is slow to load

    guesses = ranker.shipped_ranker().guesses(text, book)
    if exact:
        return decision.decided_beside(exact, guesses, book)
    return decision.decided(text, guesses, book)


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

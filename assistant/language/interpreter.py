"""The way in: any words, typed or addressed to Keeper, become one command."""

from collections.abc import Iterator

from assistant.core.command import UNCLEAR, Command
from assistant.core.exchange import MAX_LINE
from assistant.core.expectation import Expectation
from assistant.core.question import Awaited
from assistant.language.grammar.files import Grammar, Marks, shipped
from assistant.language.grammar.phrasebook import Match, Phrasebook
from assistant.language.grammar.rewording import reworded
from assistant.language.slots.names import read_names
from assistant.language.words import keys, tokenize

_ESCAPES = {"cancel", "undo", "quit", "stop", "repeat", "help", "pause_listening", "quick_start"}
_GREETINGS = {"hey", "hi", "ok", "okay", "um", "uh", "so", "oh"}


class Interpreter:
    """Uses the grammar of the game being played, unless it is given another."""

    def __init__(self, grammar: Grammar | None = None) -> None:
        self._grammar = grammar

    def understand(self, text: str, expectation: Expectation, *, heard: bool = False) -> Command:
        """`heard` marks a recogniser's transcript, whose mistakes sound alike."""
        if len(text) > MAX_LINE:
            return Command(UNCLEAR, {"suggestions": []})
        book = self._book(expectation)
        if not book.grammar.shipped:
            matches = book.parse(text)
            return matches[0].command if matches else Command(UNCLEAR, {"suggestions": []}, text)
        text = _unaddressed(text, book)
        text = book.unaliased(text) or text
        exact = next(iter(book.parse(text, aliases=False)), None)
        if book.awaited in (Awaited.TEXT, Awaited.NAMES) and text:
            return _taken_down(text, exact, book)
        if exact and not exact.free and not _is_untimely(exact, book):
            return exact.command
        from assistant.language.own_words import own_words  # slow to load, and often not needed

        return own_words(text, exact, book, heard=heard)

    def warm_up(self, expectation: Expectation) -> Iterator[object]:
        """Load what the first lines would otherwise wait for, a little at each step."""
        book = self._book(expectation)
        for block in book.blocks:
            yield block.cues, block.hints, block.fills, block.unless
        yield self.understand("what on earth might anybody do", Expectation(book.vocabulary))

    def examples(self, intent: str, expectation: Expectation) -> list[str]:
        """Sentences for an intent, with this table's players in them."""
        book = self._book(expectation)
        return [book.example(b) for b in book.blocks if b.intent == intent and b.example]

    def paraphrase(self, command: Command, expectation: Expectation) -> str:
        """The command as a plain sentence, such as "Bram attacks the troll"."""
        return reworded(command, self._book(expectation).grammar)

    def marks(self, intent: str, game: str | None) -> list[Marks]:
        """The metadata of each of an intent's blocks."""
        blocks = (self._grammar or shipped(game)).blocks
        return [block.marks for block in blocks if block.intent == intent]

    def _book(self, expectation: Expectation) -> Phrasebook:
        return Phrasebook(self._grammar or shipped(expectation.vocabulary.game), expectation)


def _is_untimely(exact: Match, book: Phrasebook) -> bool:
    """A line that may be a secret, or a dungeon move that looks like another kind of answer."""
    if book.awaited == Awaited.SECRET:
        return bool(exact.command.slots)
    return book.awaited == Awaited.MOVE and exact.answers == Awaited.DICE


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


def _taken_down(text: str, exact: Match | None, book: Phrasebook) -> Command:
    """Any words are the answer, but for a few whole sentences that get out of the question."""
    if exact and exact.command.intent in _ESCAPES:
        return exact.command
    if book.awaited == Awaited.TEXT:
        return Command("dictate", {"text": text}, text)
    if exact and exact.command.intent == "name_players":
        return exact.command
    return Command("name_players", {"players": read_names(text, book.grammar.word_classes)}, text)

"""The way in: any words, typed or addressed to Keeper, become one command."""

from assistant.core.command import UNCLEAR, Command
from assistant.core.expectation import Expectation
from assistant.core.question import Awaited
from assistant.language.grammar import Grammar, shipped
from assistant.language.names import read_names
from assistant.language.phrasebook import Phrasebook
from assistant.language.words import keys, tokenize

_ESCAPES = {"cancel", "undo", "quit", "stop", "repeat", "help", "pause_listening"}


class Interpreter:
    """Uses the grammar of the game being played, unless it is given another."""

    def __init__(self, grammar: Grammar | None = None) -> None:
        self._grammar = grammar

    def understand(self, text: str, expectation: Expectation, *, heard: bool = False) -> Command:
        book = Phrasebook(self._grammar or shipped(expectation.vocabulary.game), expectation)
        tokens, address = tokenize(text), keys(expectation.vocabulary.address)
        if address and tuple(token.key for token in tokens[: len(address)]) == address:
            text = text[tokens[len(address) - 1].end :].lstrip(" ,:.!")
        matches = book.parse(text)
        escape = matches and matches[0].command.intent in _ESCAPES
        if book.awaited == Awaited.TEXT and not escape:
            return Command("dictate", {"text": text}, text)
        if book.awaited == Awaited.NAMES and not escape:
            players = read_names(text, book.grammar.word_classes)
            return Command("name_players", {"players": players}, text)
        return matches[0].command if matches else Command(UNCLEAR, {"suggestions": []}, text)

    def examples(self, intent: str, expectation: Expectation) -> list[str]:
        blocks = (self._grammar or shipped(expectation.vocabulary.game)).blocks
        return [block.example for block in blocks if block.intent == intent and block.example]

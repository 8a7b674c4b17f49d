"""Puts words into a graph, though the recogniser may lack them."""

from collections.abc import Iterable

from assistant.hearing.openfst import Graph
from assistant.hearing.pronunciation import Pronouncer
from assistant.language.grammar.phrasebook import Phrasebook
from assistant.language.words import spoken

MORE = "+"  # the label of a further piece of the word before


class Speller:
    def __init__(self, book: Phrasebook, pronouncer: Pronouncer) -> None:
        self.graph = Graph()
        vocabulary = book.vocabulary
        names = (*vocabulary.players, *vocabulary.nicknames, vocabulary.address)
        self.names = {word for name in names for word in spoken(name)}
        self._pronouncer = pronouncer
        self._tails: dict[tuple[tuple[str, ...], int], int] = {}

    def phrase(
        self, source: int, target: int, words: Iterable[str], label: str, cost: float
    ) -> None:
        *first, last = list(words) or [""]
        for word in first:
            middle = self.graph.state()
            self.word(source, middle, word, label, cost)
            source, label, cost = middle, MORE, 0
        self.word(source, target, last, label, cost)

    def word(self, source: int, target: int, word: str, label: str, cost: float) -> None:
        for slip, (first, *rest) in self._pronouncer.runs(word, word in self.names):
            self.graph.add(source, self._tail(tuple(rest), target), first, label, cost + slip)

    def _tail(self, words: tuple[str, ...], target: int) -> int:
        """The state from which these words lead to the target."""
        if not words:
            return target
        if (words, target) not in self._tails:
            state = self._tails[words, target] = self.graph.state()
            self.graph.add(state, self._tail(words[1:], target), words[0], MORE)
        return self._tails[words, target]

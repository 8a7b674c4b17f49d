"""Scores a line against the moves that fit, and marks the words that fill the best ones' slots."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from assistant.core.command import UNCLEAR, Command
from assistant.core.move import Move
from assistant.language.grammar.phrasebook import Phrasebook
from assistant.language.ranking.field import Field, gist, name, shape
from assistant.language.ranking.network import Floats, Network, shipped_network, softmax
from assistant.language.ranking.pieces import MAX_PIECES
from assistant.language.slots.spans import Span, Spans
from assistant.language.words import tokenize

THEN = "then"
"""The slot of any move that holds the line's further commands."""

_NEGLIGIBLE = 0.004
_MOST_UNSEEN = 24  # wordings encoded for one line; those that share most words go first


class Guess(NamedTuple):
    move: Move
    command: Command
    chance: float


class Ranker:
    def __init__(self, network: Network) -> None:
        self._network, self._lessons = network, network.lessons
        self._taught = [Move(intent, slots) for intent, slots in self._lessons.moves]
        rows = [*map(name, self._taught), *self._lessons.wordings]
        self._rows = {text: row for row, text in enumerate(rows)}
        self._encode = lru_cache(4096)(self._meaning_of)

    def guesses(self, text: str, book: Phrasebook) -> list[Guess]:
        """Likeliest first, "asks for nothing" among them. A line that is too long gives none."""
        field = Field(book, self._taught)
        line, features, peers = field.read(text, self._network.pieces, book.expectation.last)
        if not line.starts or len(line.ids) > MAX_PIECES:
            return []
        meaning, words = self._network.read(line)
        spans = Spans(text, book)
        later, sure = self._marked(words, np.zeros_like(meaning), THEN, spans)
        if later and later[0][0]:
            first, then = spans.apart(later)
            return [
                Guess(move, replace(command, text=text, then=(*command.then, *then)), chance * sure)
                for move, command, chance in self.guesses(first, book)
            ]
        leanings = np.array(features, np.float32) @ self._network["features"]
        vectors = self._vectors(field.moves, leanings)
        chances = softmax(self._network["sharpness"] * (vectors @ meaning) + leanings)
        guesses = (
            self._filled(peers.as_said(field.moves[n]), vectors[n], words, spans, chances[n] * sure)
            for n in np.argsort(-chances)
            if chances[n] > _NEGLIGIBLE
        )
        return _pooled(guesses, book)

    def warm_up(self, moves: Sequence[Move]) -> Iterator[object]:
        """Encode the wordings of content that was not shipped, one at each step."""
        unseen = (gist(move) for move in moves if move.wordings and name(move) not in self._rows)
        return (self._encode(text) for text in unseen if text not in self._rows)

    def _vectors(self, moves: Sequence[Move], leanings: Floats) -> Floats:
        texts = [gist(move) if move.wordings else name(move) for move in moves]
        vectors = self._network.rows("moves", [self._rows.get(text, 0) for text in texts])
        unseen = [n for n in np.argsort(-leanings) if texts[n] not in self._rows]
        vectors[unseen] = 0
        for n in unseen[:_MOST_UNSEEN]:
            vectors[n] = self._encode(texts[n])
        return vectors

    def _meaning_of(self, wording: str) -> Floats:
        return self._network.read(self._network.pieces.encoded(tokenize(wording)))[0]

    def _filled(
        self, move: Move, vector: Floats, words: Floats, spans: Spans, chance: float
    ) -> Guess:
        slots = dict(move.slots)
        takes = self._lessons.takes.get(shape(move.intent, slots))
        for slot in spans.slots(move.intent) - slots.keys() if takes is None else takes:
            found, sure = self._marked(words, vector, slot, spans, move.intent)
            if found:
                slots[slot] = spans.value(move.intent, slot, found)
            if not spans.book.is_loose(move.intent, slot):
                chance *= sure * (slots.get(slot, "") is not None)
        if move.intent == "report_dice":
            dice = spans.dice()
            slots, chance = {**slots, **(dice or {})}, chance * bool(dice)
        filled = {slot: value for slot, value in slots.items() if value is not None}
        return Guess(move, Command(move.intent, filled, spans.text), float(chance))

    def _marked(
        self, words: Floats, move: Floats, slot: str, spans: Spans, intent: str = UNCLEAR
    ) -> tuple[list[Span], float]:
        """The slot's spans, and the chance that its most doubtful word is rightly in or out."""
        slots, table = self._lessons.slots, self._network["slots"]
        query = table[slots.index(slot if slot in slots else spans.kind(intent, slot))]
        found: list[Span] = []
        marks = self._network.marks(words, move, query)
        for at, (inside, begins) in enumerate(marks > 0.5):
            if inside and found and found[-1][1] == at and not begins:
                found[-1] = found[-1][0], at + 1
            elif inside:
                found.append((at, at + 1))
        return found, float(np.maximum(marks[:, 0], 1 - marks[:, 0]).min())


@cache
def shipped_ranker() -> Ranker:
    return Ranker(shipped_network())


def _pooled(guesses: Iterator[Guess], book: Phrasebook) -> list[Guess]:
    """Guesses that come to the same deed add up."""
    pools: dict[str, Guess] = {}
    for guess in guesses:
        deed = name(Move(guess.command.intent, book.firm(guess.command)))
        best = pools.get(deed)
        pools[deed] = best._replace(chance=best.chance + guess.chance) if best else guess
    return sorted(pools.values(), key=lambda guess: -guess.chance)

"""Words that differ only in which they are, such as a game's three skills.

A line that names several is read as if it named them in one fixed order. The network then need
learn each way of ranking them only once, and is no surer of one secret order than of another.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from assistant.core.move import Move
from assistant.language.words import Token


class Peers:
    """The word class `peers` lists them, and each has a class of its synonyms."""

    def __init__(self, tokens: Sequence[Token], classes: Mapping[str, Sequence[str]]) -> None:
        peers = classes.get("peers", ())
        meant = {word: peer for peer in peers for word in (peer, *classes.get(peer, ()))}
        named = dict.fromkeys(meant[token.key] for token in tokens if token.key in meant)
        order = dict.fromkeys((*named, *peers)) if len(named) > 1 else {}
        self._read = dict(zip(order, peers, strict=False))
        read = {word: self._read[peer] for word, peer in meant.items() if peer in self._read}
        self.tokens = [
            token._replace(word=read[token.key], key=read[token.key])
            if token.key in read
            else token
            for token in tokens
        ]

    def as_read(self, move: Move) -> Move:
        return _swapped(move, self._read)

    def as_said(self, move: Move) -> Move:
        return _swapped(move, {read: said for said, read in self._read.items()})


def _swapped(move: Move, swaps: Mapping[str, str]) -> Move:
    def swap(value: Any) -> Any:
        if isinstance(value, list):
            return list(map(swap, value))
        return swaps.get(value, value) if isinstance(value, str) else value

    return replace(move, slots={slot: swap(value) for slot, value in move.slots.items()})

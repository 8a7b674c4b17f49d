"""Words as the numbered pieces that the network reads. Training reads them the same way."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from assistant.language.words import Token

MAX_PIECES = 192
_PIECES_A_WORD = 4
_SHORTEST_TYPO = 4
_PLAIN_NAME = "tom"  # stands in for one of several words, or with no letters


class Encoded(NamedTuple):
    ids: list[int]
    named: list[int]  # 1 for a piece of a seated player's name
    first: int  # where the line begins, after its context
    starts: list[int]  # where each of its words does


class Pieces:
    """BERT's word pieces. `usual` are the words that a typo is likely meant for."""

    def __init__(self, vocabulary: Sequence[str], usual: Sequence[str]) -> None:
        self._ids = {piece: n for n, piece in enumerate(vocabulary)}
        self._usual = list(usual)

    def mended(self, word: str, expected: Sequence[str] = ()) -> str:
        """A word that is no English becomes the only likely one that is one slip away."""
        if len(word) < _SHORTEST_TYPO or not word.isalpha() or word in self._ids:
            return word
        for likely in (expected, self._usual):
            found = process.extract(word, likely, scorer=OSA.distance, score_cutoff=1)
            if len(near := {each[0] for each in found}) == 1:
                return near.pop()
        return word

    def encoded(
        self,
        tokens: Sequence[Token],
        context: Sequence[str] = (),
        names: Mapping[int, int] | None = None,
        *,
        asks: bool = False,
    ) -> Encoded:
        ids = [self._ids["[CLS]"], *(next(self._split(word)) for word in context)]
        first = len(ids)
        starts: list[int] = []
        ids.append(self._ids["[SEP]"])
        named = [0] * len(ids)
        while (at := len(starts)) < len(tokens):
            if tokens[at].after_pause:
                ids.append(self._ids[","])
                named.append(0)
            end, word = (names or {}).get(at, 0), tokens[at].word.replace("'", "")
            is_odd = end and (end > at + 1 or not (word.isascii() and tokens[at].key.isalpha()))
            starts += [len(ids)] * max(1, end - at)
            ids += list(self._split(_PLAIN_NAME if is_odd else word))[:_PIECES_A_WORD]
            named += [int(end > 0)] * (len(ids) - len(named))
        if asks:
            ids.append(self._ids["?"])
            named.append(0)
        return Encoded(ids, named, first, starts)

    def _split(self, word: str, joint: str = "") -> Iterator[int]:
        for end in range(min(len(word), 20), 0, -1):
            if (piece := joint + word[:end]) in self._ids:
                yield self._ids[piece]
                yield from self._split(word[end:], "##") if word[end:] else ()
                return
        yield self._ids["[UNK]"]

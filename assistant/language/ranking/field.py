"""The field of moves that a line is scored against, and what is known of each but its meaning."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple

from rapidfuzz.distance import LCSseq

from assistant.core.command import UNCLEAR, Command
from assistant.core.english import root
from assistant.core.move import Move
from assistant.core.question import Awaited
from assistant.language.grammar.matcher import Matcher
from assistant.language.grammar.pattern import Choice, Numbers, literal, series
from assistant.language.grammar.phrasebook import Phrasebook
from assistant.language.ranking.peers import Peers
from assistant.language.ranking.pieces import Encoded, Pieces
from assistant.language.words import Token, key, keys, tokenize

FEATURES = 9
_SMALL = frozenset(keys("a an the some my our your his her its their it to of at up with and"))
_GIST_WORDS = 16
_ANY_SEAT = series([literal("player"), Numbers(range(1, 100))])


class Input(NamedTuple):
    line: Encoded
    features: list[tuple[float, ...]]  # for each move
    peers: Peers


class Field:
    """`taught` moves have a vector of their own. Any other is known by its wordings."""

    def __init__(self, book: Phrasebook, taught: Iterable[Move]) -> None:
        self._book = book
        expectation = self._expectation = book.expectation
        published: dict[str, list[Move]] = {}
        for move in expectation.moves:
            published.setdefault(move.intent, []).append(move)
        blocks = [b for b in book.blocks if b.answers in (None, Awaited.MOVE, book.awaited)]
        intents = {UNCLEAR, *published, *(block.intent for block in blocks)}
        self.moves = [_flagged(move, published) for move in taught if move.intent in intents]
        known = {name(move) for move in self.moves}
        self.moves += (m for m in expectation.moves if m.wordings and name(m) not in known)
        options = expectation.question.options if expectation.question else ()
        self.moves += (Move("choose", {"option": option}, (option,)) for option in options)
        covered = {move.intent for move in self.moves}
        self.moves += (
            _flagged(Move(block.intent, block.slots, (block.example,)), published)
            for block in blocks
            if block.example and block.intent not in covered
        )
        self._standing = [
            (bool(move.wordings), move.invited, not book.fits(move.intent)) for move in self.moves
        ]
        self._wordings = [[_roots(each) for each in move.wordings] for move in self.moves]
        self._worded = {word for move in self._wordings for each in move for word in each}
        names = (*book.vocabulary.players, *book.vocabulary.nicknames)
        self._expected = [*(word for each in names for word in keys(each)), *sorted(self._worded)]

    def read(self, text: str, pieces: Pieces, previous: Command | None) -> Input:
        classes = self._book.grammar.word_classes
        mended = [_mended(token, pieces, self._expected) for token in tokenize(text)]
        peers = Peers(mended, {} if self._book.awaited == Awaited.CHOICE else classes)
        tokens = peers.tokens
        last, names = self._words_of(previous), self._names(text, tokens)
        encoded = pieces.encoded(tokens, [*self._moment(), *last], names, asks=text.endswith("?"))
        said, before = _roots(" ".join(token.word for token in tokens)), _roots(" ".join(last))
        features = [
            (*standing, *self._overlap(wordings, said, before))
            for standing, wordings in zip(self._standing, self._wordings, strict=True)
        ]
        return Input(encoded, features, peers)

    def _names(self, text: str, tokens: Sequence[Token]) -> dict[int, int]:
        """Where each seated player's name begins, and where it ends."""
        matcher = Matcher(text, tokens, self._book.lists)
        players = Choice([self._book.lists["player's"], _ANY_SEAT])
        return {at: max(ends) for at in range(len(tokens)) if (ends := matcher.paths(players, at))}

    def _moment(self) -> list[str]:
        """A word each for the game, its phase, and what Keeper last asked."""
        expectation, awaited = self._expectation, self._book.awaited
        invited = next((move.intent for move in expectation.moves if move.invited), "")
        asked = invited if awaited in (None, Awaited.MOVE) else awaited
        parts = (expectation.vocabulary.game or "", expectation.phase, asked)
        return [word for part in parts for word in keys(part)[-1:]]

    def _words_of(self, last: Command | None) -> tuple[str, ...]:
        """Where moves follow one another, "it" and "now green" lean on the one before."""
        if not last or self._book.awaited != Awaited.MOVE:
            return ()
        words = keys(" ".join(f"{k} {v}" for k, v in last.slots.items() if k != "player"))
        return tuple(word for word in words if word not in _SMALL)[:6]

    def _overlap(
        self, wordings: Sequence[Sequence[str]], said: Sequence[str], before: Sequence[str]
    ) -> tuple[float, ...]:
        """How far the line has the very words of a move, which a vector alone would blur."""
        if not wordings:
            return (0,) * (FEATURES - 3)
        present, recent = set(said), {*said, *before}
        best = max(wordings, key=lambda words: (_share(words, present), len(words)))
        others = (present & self._worded).difference(*wordings)
        return (
            _share(best, present),
            _share(best, present) == 1,
            min(len(present.intersection(best)), 4) / 4,
            max(LCSseq.similarity(words, said) / (len(words) or 1) for words in wordings),
            max(_share(words, recent) for words in wordings),
            min(len(others), 3) / 3,
        )


def name(move: Move) -> str:
    return f"{move.intent} {sorted(move.slots.items())}"


def shape(intent: str, slots: Mapping[str, Any]) -> str:
    """Moves of one shape take the same further slots."""
    return " ".join([intent, *sorted(slots)])


def gist(move: Move) -> str:
    """Its first wording, and then the new words of the others: one text for one vector."""
    first, *others = ([token.word for token in tokenize(each)] for each in move.wordings)
    more = dict.fromkeys(w for words in others for w in words if w not in {*first, *_SMALL})
    rest = " ".join(islice(more, max(0, _GIST_WORDS - len(first))))
    return f"{' '.join(first)}, {rest}".rstrip(", ")


def _flagged(move: Move, published: Mapping[str, Sequence[Move]]) -> Move:
    """With what the game says of that move."""
    alike = [
        each
        for each in published.get(move.intent, ())
        if all(move.slots.get(slot, value) == value for slot, value in each.slots.items())
    ]
    if not alike:
        return move
    invited, weighty = any(m.invited for m in alike), any(m.weighty for m in alike)
    return replace(move, invited=invited, weighty=weighty)


def _mended(token: Token, pieces: Pieces, expected: Sequence[str]) -> Token:
    word = pieces.mended(token.word, expected)
    return token._replace(word=word, key=key(word))


@lru_cache(4096)
def _roots(text: str) -> tuple[str, ...]:
    return tuple(root(word) for word in keys(text) if word not in _SMALL)


def _share(words: Sequence[str], present: set[str]) -> float:
    return sum(word in present for word in words) / (len(words) or 1)

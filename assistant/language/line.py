"""A line of people's own words, matched loosely."""

from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from functools import cached_property
from itertools import pairwise, starmap

from assistant.language.grammar.matcher import Matcher, Path, Paths, span
from assistant.language.grammar.pattern import Numbers, Pattern
from assistant.language.grammar.phrasebook import Phrasebook
from assistant.language.resemblance import NAME, resemblance
from assistant.language.spelling import SYNONYM, Lexicon
from assistant.language.words import Token, numbers_at

_SMALL_WORTH = 0.3
_MAX_GAP = 3
_GAP_COST = 0.35  # of each skipped word's worth
_STRANGER_WORTH = 0.6
_MAX_STRANGER = 3


class Line(Matcher):
    """Lets words stand for others, and a few be skipped. A set of tokens is an int, a bit each."""

    def __init__(
        self, text: str, tokens: Sequence[Token], book: Phrasebook, lexicon: Lexicon, *, heard: bool
    ) -> None:
        super().__init__(text, tokens, book.lists)
        self.book = book
        self.lexicon = lexicon
        self.heard = heard
        self.struck = 0  # negated, or otherwise not to be read
        self._exactly: dict[Pattern, list[Path]] = {}
        self.trust = [lexicon.readings(token.key, heard=heard) for token in tokens]
        small = lexicon.english.small
        self.readings = [
            {word: trust * (_SMALL_WORTH if word in small else 1) for word, trust in each.items()}
            for each in self.trust
        ]
        self.present = {word for each in self.trust for word in each}
        self.polite = self.spotted("politeness")
        self.content = ~self.polite & sum(
            1 << at
            for at, each in enumerate(self.trust)
            if small.isdisjoint(word for word in each if each[word] == 1 or at in self._typos)
        )
        self._gaps = [self._gaps_from(at) for at in range(len(tokens) + 1)]

    def part(self, tokens: Sequence[Token]) -> Line:
        return Line(self.text, tokens, self.book, self.lexicon, heard=self.heard)

    def without(self, tokens: int) -> Line:
        line = copy(self)
        line.struck, line.content = self.struck | tokens, self.content & ~tokens
        line.__dict__.pop("resemblances", None)
        return line

    @cached_property
    def resemblances(self) -> dict[str, float]:
        judge = resemblance(self.book.grammar)

        def known_form(forms: Mapping[str, float]) -> str:
            if not self.lexicon.names.isdisjoint(forms):
                return NAME
            return next(filter(judge.knows, forms), next(iter(forms)))

        kept = [forms for at, forms in enumerate(self.trust) if not self.struck >> at & 1]
        return judge.scores(list(map(known_form, kept)))

    @cached_property
    def confused(self) -> int:
        """Near misses of more than one player's name."""
        names = self.lexicon.names
        near = (
            at
            for at in self._typos
            if len({n.removesuffix("s") for n in names & self.trust[at].keys()}) > 1
        )
        return sum(1 << at for at in near)

    def clauses(self, tokens: int) -> int:
        """The whole of each clause that holds one of these tokens."""
        starts = [at for at, token in enumerate(self.tokens) if token.after_pause]
        spans = starmap(span, pairwise([0, *starts, len(self.tokens)]))
        return union(*(clause for clause in spans if clause & tokens))

    def spots(self, rule: str) -> list[Path]:
        """Where one of english.yaml's rules fits."""
        return self.exactly(self.book.grammar.templates.rule(rule))

    def exactly(self, pattern: Pattern) -> list[Path]:
        if pattern not in self._exactly:
            self._exactly[pattern] = list(self._strict.anywhere(pattern))
        return self._exactly[pattern]

    def spotted(self, rule: str) -> int:
        return union(*(path.used for path in self.spots(rule)))

    def among(self, word_class: str) -> int:
        words = set(self.book.grammar.word_classes.get(word_class, ()))
        return sum(1 << at for at, token in enumerate(self.tokens) if token.key in words)

    @cached_property
    def guessed(self) -> int:
        """Unknown words that were taken for known ones."""
        return sum(1 << at for at in self._typos)

    @cached_property
    def _typos(self) -> set[int]:
        unknown = (at for at, token in enumerate(self.tokens) if not self.lexicon.knows(token.key))
        return {at for at in unknown if 0 < max([0, *[*self.trust[at].values()][1:]]) < SYNONYM}

    @cached_property
    def _strict(self) -> Matcher:
        strict = Matcher(self.text, self.tokens, self.lists)
        for at in self._typos:
            strict.readings[at] = self.trust[at]
        strict.present = self.present
        return strict

    def is_strange(self, at: int) -> bool:
        """It could be the name of someone or something that the table does not know."""
        token = self.tokens[at]
        if not self.lexicon.names.isdisjoint(self.trust[at]) or len(token.key) < 2:
            return False
        if self.lexicon.is_familiar(token.key) or token.key.endswith(("ly", "ing")):
            return (
                bool(at) and self.text[token.start].isupper() and not self.lexicon.knows(token.key)
            )
        return at not in self._typos or len(token.key) < 5 or self.text[token.start].isupper()

    def live(self, name: str, at: int) -> Paths:
        seat = list(numbers_at(self.tokens, at + 1))[-1:] if name == "player" else []
        if (
            seat
            and self.tokens[at].key == "player"
            and not 0 < seat[0][0] <= len(self.book.vocabulary.players)
        ):
            return {(end := seat[0][1]): Path(1, span(at, end), (("", self.words(at, end)),))}
        if (
            name.startswith("player") and at and self.among("forenames") >> at & 1
        ):  # "we will attack"
            return {end: path for end, path in super().live(name, at).items() if end > at + 1}
        if name != "stranger":
            return super().live(name, at)
        found = {}
        for end in range(at + 1, min(at + _MAX_STRANGER, len(self.tokens)) + 1):
            if not self.is_strange(end - 1) or (end > at + 1 and self.tokens[end - 1].after_pause):
                break
            found[end] = Path(
                _STRANGER_WORTH * (end - at), span(at, end), (("", self.words(at, end)),)
            )
        return found

    def is_after_pause(self, at: int) -> bool:
        return at < len(self.tokens) and self.tokens[at].after_pause

    def words(self, start: int, end: int) -> str:
        return self.text[self.tokens[start].start : self.tokens[end - 1].end]

    def numbers(self, pattern: Numbers, at: int) -> Iterator[tuple[int, int]]:
        """In range or not, so that the reply can say what the range is."""
        if at >= len(self.tokens):
            return
        negative = "minus" in self.trust[at]
        if negative or pattern.values[-1] >= 0:
            found = list(numbers_at(self.tokens, at + negative))[-1:]
            counted = at + 1 < len(self.tokens) and self.tokens[at + 1].key.isdecimal()
            if not found and self.heard and not negative and not counted:  # unlike "to three"
                found = [(int(word), at + 1) for word in self.trust[at] if word.isdecimal()]
            yield from ((-number if negative else number, end) for number, end in found)

    def worth(self, start: int, end: int) -> float:
        return end - start if self.tokens[end - 1].key.isdecimal() else SYNONYM / 2

    def gaps(self, at: int) -> Sequence[tuple[int, float]]:
        return self._gaps[at]

    def _gaps_from(self, at: int) -> list[tuple[int, float]]:
        """Small words may be skipped, and one other; a negation or a number may not."""
        gaps, cost, skipped = [(at, 0.0)], 0.0, 0
        if (
            0 < at < len(self.tokens)
            and self.tokens[at].key == "and"
            and self.tokens[at - 1].key in self.lexicon.names
        ):
            return gaps  # "I avenge Bram and attack"
        for over in range(at, min(at + _MAX_GAP, len(self.tokens) - 1)):
            skipped += (weighty := self.content >> over & 1)
            if skipped > 1 or self._barriers >> over & 1 or self.tokens[over].key.isdecimal():
                break
            cost += _GAP_COST * (2 if weighty else _SMALL_WORTH)
            gaps.append((over + 1, cost))
        return gaps

    @cached_property
    def _barriers(self) -> int:
        return (
            self.spotted("negation")
            | self.among("alternatives")
            | self.among("breaks") & ~self.among("speakers")
        )

    def is_edge(self, at: int) -> bool:
        """Small words at either end of the line do not count."""
        return super().is_edge(at) or not self.content >> at or not self.content & span(0, at)


def union(*sets: int) -> int:
    joined = 0
    for each in sets:
        joined |= each
    return joined


def first(tokens: int) -> int:
    return (tokens & -tokens).bit_length() - 1

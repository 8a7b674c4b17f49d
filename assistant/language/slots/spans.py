"""The value of words that the ranker has marked, read as that slot is in the grammar."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from rapidfuzz import process
from rapidfuzz.distance import OSA

from assistant.language.grammar.matcher import Matcher
from assistant.language.grammar.pattern import FreeText, Live, Numbers, Pattern, Value, Word, walk
from assistant.language.grammar.phrasebook import Phrasebook
from assistant.language.slots.dice_reports import read_faces
from assistant.language.slots.names import read_name
from assistant.language.words import as_typed, numbers_at, tokenize

type Span = tuple[int, int]  # of words

KINDS = TEXT, NUMBER, LISTED = "(text)", "(number)", "(listed)"
_COUNTS = {"once": 1, "twice": 2, "thrice": 3, "couple": 2, "both": 2, "pair": 2, "dozen": 12}
_COUNTS |= {"first": 1, "second": 2, "third": 3, "fourth": 4, "fifth": 5, "a": 1, "an": 1}
_JOINTS = {"and", "then", "also", "plus", "after", "that", "before", "afterwards"}
_ALIKE = 0.7


class Spans:
    def __init__(self, text: str, book: Phrasebook) -> None:
        self.text, self.book, self._tokens = text, book, tokenize(text)

    def slots(self, intent: str) -> set[str]:
        return {slot.name for block in self.book.of(intent) for slot in block.open_slots}

    def kind(self, intent: str, slot: str) -> str:
        nodes = list(walk(*self._lists(intent, slot)))
        if any(isinstance(node, Numbers) for node in nodes):
            return NUMBER
        return TEXT if not nodes or any(isinstance(n, FreeText) for n in nodes) else LISTED

    def apart(self, later: Sequence[Span]) -> tuple[str, list[str]]:
        """The line's first command and the others. Every word but the joints is in one of them."""
        edges = [0, *(start for start, _ in later), len(self._tokens)]
        parts = []
        for start, end in pairwise(edges):
            while end > start + 1 and self._tokens[end - 1].key in _JOINTS:
                end -= 1
            parts.append(self._typed(start, end))
        return parts[0], parts[1:]

    def dice(self) -> dict[str, Any] | None:
        """The whole line, as real dice being read out."""
        return read_faces(self._tokens, self.book.pool, self.book.grammar.word_classes)

    def value(self, intent: str, slot: str, found: Sequence[Span]) -> Any:
        """None if the words give none, or more than one."""
        lists = self._lists(intent, slot)
        if any(isinstance(node, Value) and node.value is None for node in walk(*lists)):
            lists = [FreeText(slot)]  # a list that gives the words as they were said
        texts = {each.list_name for each in lists if isinstance(each, FreeText)}
        if "names" in texts:
            return [read_name(self._typed(*span).strip("/")) for span in self._with_spelling(found)]
        start, end = found[0][0], found[-1][1]
        if self.book.is_loose(intent, slot):
            return self._listed(lists, start, end, whole=True) or self._typed(start, end)
        is_one = all(one[1] == other[0] for one, other in pairwise(found))
        values = [self._one(lists, texts, *span) for span in ([(start, end)] if is_one else found)]
        return values[0] if all(value == values[0] for value in values) else None

    def _with_spelling(self, names: Sequence[Span]) -> Iterator[Span]:
        """A name given in letters runs on for as long as they do."""
        reached = 0
        for start, end in names:
            while end < len(self._tokens) and all(
                len(token.word) == 1 for token in self._tokens[start : end + 1]
            ):
                end += 1
            if start >= reached:
                yield start, end
            reached = max(reached, end)

    def _one(self, lists: Sequence[Pattern], texts: set[str], start: int, end: int) -> Any:
        if any(isinstance(node, Numbers) for node in walk(*lists)) or not lists:
            if (count := self._number(start, end)) is not None:
                return count
            if lists and not texts:
                return self._listed(lists, start, end)
        if (listed := self._listed(lists, start, end, whole=bool(texts))) is not None:
            return listed
        typed = self._typed(start, end)
        return read_name(typed) if "name" in texts else typed.rstrip(".!?")

    def _number(self, start: int, end: int) -> int | None:
        tokens = self._tokens[start:end]
        for at, token in enumerate(tokens):
            if numbers := list(numbers_at(tokens, at)):
                below_zero = at and tokens[at - 1].key in ("minus", "negative")
                return -numbers[-1][0] if below_zero else numbers[-1][0]
            if token.key in _COUNTS and (token.key not in ("a", "an") or at + 1 == len(tokens)):
                return _COUNTS[token.key]
        return None

    def _listed(
        self, lists: Sequence[Pattern], start: int, end: int, *, whole: bool = False
    ) -> Any:
        """The entry of a list that the words hold, though they be a little misspelt."""
        closed = [each for each in lists if not isinstance(each, FreeText)]
        live = [node.list_name for node in walk(*closed) if isinstance(node, Live)]
        entries = walk(*closed, *(self.book.lists[n] for n in live if n in self.book.lists))
        known = list({node.key for node in entries if isinstance(node, Word)})
        tokens = []
        for token in self._tokens[start:end]:
            near = process.extract(
                token.key, known, scorer=OSA.normalized_similarity, score_cutoff=_ALIKE
            )
            tokens.append(token._replace(key=near[0][0]) if len(near) == 1 and not whole else token)
        matcher = Matcher(self.text, tokens, self.book.lists)
        paths = [
            path
            for each in closed
            for path in ([matcher.whole(each)] if whole else matcher.anywhere(each))
            if path and path.slots
        ]
        return max(paths, key=lambda path: path.score).slots[0][1] if paths else None

    def _lists(self, intent: str, slot: str) -> list[Pattern]:
        slots = (each for block in self.book.of(intent) for each in block.open_slots)
        own = [each.body for each in slots if each.name == slot]
        return own or ([Live(slot)] if slot == "player" else [])

    def _typed(self, start: int, end: int) -> str:
        return as_typed(self.text, self._tokens, start, end)

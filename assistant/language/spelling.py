"""What else a word may have been: another form of it, a synonym, a typo or a mishearing."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, cached_property
from itertools import chain

from jellyfish import metaphone
from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from assistant.core.english import root
from assistant.language.grammar.files import EXAMPLE_PLAYERS, Grammar
from assistant.language.grammar.pattern import Pattern, Word, walk
from assistant.language.words import Token, is_number, key, keys

# How far each kind of reading is trusted. Below SYNONYM, it is a guess.
OTHER_FORM = 0.95
SYNONYM = 0.9
SOUND_ALIKE = 0.85
TYPO = 0.8

_NAME_LIKENESS = 80


class Lexicon:
    """The words that a grammar and a table know, by key."""

    def __init__(self, grammar: Grammar, live: Iterable[Pattern], names: Pattern) -> None:
        self.english = _english(grammar)
        self.names = {w for w in _keys_in(names) - self.english.words if not is_number(w)}
        self.live = _keys_in(*live)
        self._live_by_root = _by_root(self.live)

    def knows(self, word: str) -> bool:
        return word in self.english.words or word in self.live

    def stems(self, word: str) -> list[str]:
        """The familiar words of which this is a longer form."""
        if not word.endswith(("s", "ing", "ed")):
            return []
        stem = key(root(word))
        alike = (*self.english.by_root.get(stem, ()), *self._live_by_root.get(stem, ()))
        return [other for other in alike if len(other) < len(word)]

    def is_familiar(self, word: str) -> bool:
        """Grammar or common English, and so neither a typo nor a stranger's name."""
        forms = (word, *self.stems(word))
        return is_number(word) or any(f in self.english.familiar or f in self.live for f in forms)

    def readings(self, word: str, *, heard: bool) -> dict[str, float]:
        found = {word: 1.0}

        def add(words: Iterable[str], trust: float) -> None:
            for other in list(words):
                found.setdefault(other, trust)

        if word not in self.english.small and (
            heard or not word.endswith("ed")
        ):  # past is no order
            add(filter(self.knows, self.stems(word)), OTHER_FORM)
        for form in (word, *self.stems(word)) if not word.endswith("ed") else (word,):
            add(self.english.stands_for.get(form, ()), SYNONYM)
        if heard:
            add(self.english.misheard.get(word, ()), SOUND_ALIKE)
        if not self.is_familiar(word):
            near = self._near(word)
            add(near, TYPO)
            add(
                (
                    stem
                    for typo in near
                    if len(word) > 5
                    for stem in self.stems(typo)
                    if self.knows(stem)
                ),
                TYPO,
            )
            if heard:
                add(self.english.by_sound.get(metaphone(word), ()), TYPO)
        return found

    def regrouped(self, tokens: Sequence[Token], *, heard: bool) -> list[Token]:
        """With run-together words parted, and names that came in pieces made whole."""
        grouped: list[Token] = []
        at = 0
        while at < len(tokens):
            name, length = self._name_at(tokens[at : at + 3], heard=heard)
            if length:
                end = tokens[at + length - 1].end
                grouped.append(tokens[at]._replace(word=name, key=name, end=end))
            else:
                grouped += self._parted(tokens[at])
            at += length or 1
        return grouped

    def _near(self, word: str) -> list[str]:
        if len(word) < 3:
            return []
        slips = 2 if len(word) > 6 else 1
        words = [*self.english.spellings, *self.live]
        found = process.extract(word, words, scorer=OSA.distance, score_cutoff=slips, limit=8)
        near = [w for w, distance, _ in found if distance == found[0][1] and _is_slip(word, w)]
        return near or [n for n in self.names if len(word) > 3 and metaphone(n) == metaphone(word)]

    def _parted(self, token: Token) -> list[Token]:
        word = token.key
        if len(word) < 25 and not self.is_familiar(word) and not self._near(word):
            for cut in range(2, len(word) - 2):
                if self.knows(left := word[:cut]) and self.knows(right := word[cut:]):
                    middle = token.start + cut
                    first = token._replace(word=left, key=left, end=middle)
                    return [first, Token(right, right, middle, token.end, False)]
        return [token]

    def _name_at(self, tokens: Sequence[Token], *, heard: bool) -> tuple[str, int]:
        best = (0.0, "", 0)
        for length in range(1, len(tokens) + 1):
            words = [token.key for token in tokens[:length]]
            plain = set(words) <= self.english.words or any(map(is_number, words))
            if plain or self.names & set(words):
                continue
            if "".join(words) in self.names:
                return "".join(words), length
            if not heard or (length == 1 and words[0] in self.english.familiar):
                continue
            sound = metaphone("".join(words))
            for name in sorted(self.names):
                likeness = fuzz.ratio(sound, metaphone(name))
                enough = _NAME_LIKENESS if len(sound) > 3 else 100
                if (
                    likeness >= enough
                    and likeness > best[0]
                    and abs(len("".join(words)) - len(name)) < 3
                ):
                    best = (likeness, name, length)
        return best[1:]


class _English:
    def __init__(self, grammar: Grammar) -> None:
        blocks = grammar.blocks
        patterns = [p for b in blocks for p in (*b.cues, *b.hints, *b.fills)]
        self.small = set(grammar.word_classes.get("small", ()))
        self.words = _keys_in(*patterns, *map(grammar.templates.rule, DISCOURSE)) | self.small
        self.stands_for = _inverted(grammar.synonyms)
        self.misheard = _inverted(grammar.sound_alikes)
        classed = (key(word) for words in grammar.word_classes.values() for word in words)
        loose = set(keys(" ".join(chain(*grammar.paraphrases.values()))))
        loose -= set(keys(" ".join(EXAMPLE_PLAYERS)))
        self.familiar = {*self.words, *self.stands_for, *classed, *loose}
        self.by_root = _by_root(self.familiar)
        self.spellings = sorted(self.words | {f"{word}s" for word in self.words if len(word) > 4})

    @cached_property
    def by_sound(self) -> dict[str, list[str]]:
        sounds = _inverted({word: [metaphone(word)] for word in sorted(self.words)})
        return {sound: words for sound, words in sounds.items() if len(sound) > 2}


DISCOURSE = ("negation", "question", "hedge", "second_thought", "retraction", "politeness")
"""The rules in english.yaml that say how a command is meant."""
_english = cache(_English)


def _keys_in(*patterns: Pattern) -> set[str]:
    return {node.key for node in walk(*patterns) if isinstance(node, Word)}


def _by_root(words: set[str]) -> dict[str, list[str]]:
    return _inverted({word: [root(word)] for word in sorted(words)})


def _inverted(table: Mapping[str, list[str]]) -> dict[str, list[str]]:
    inverted = defaultdict(list)
    for word, others in table.items():
        for other in others:
            inverted[key(other)].append(key(word))
    return dict(inverted)


def _is_slip(typed: str, meant: str) -> bool:
    """Short words are one letter from too many others, and the first letter is rarely wrong."""
    if sorted(typed) == sorted(meant) or len(typed) > 5:
        return True
    return typed == meant[1:] or (typed[0] == meant[0] and len(meant) > 3)

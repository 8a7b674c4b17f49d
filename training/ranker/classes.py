"""Lessons as the network takes them, in classes that share a moment."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import batched
from random import Random

import numpy as np

from assistant.core.command import UNCLEAR, Command
from assistant.core.expectation import Expectation
from assistant.core.move import Move
from assistant.core.question import Awaited
from assistant.language.grammar.files import shipped
from assistant.language.grammar.phrasebook import Phrasebook
from assistant.language.ranking.field import Field, gist, name, shape
from assistant.language.ranking.pieces import Encoded, Pieces
from assistant.language.ranking.ranker import THEN
from assistant.language.words import keys, tokenize
from training.ranker.invented import Inventor
from training.ranker.lines import Lesson, Lines, Template
from training.ranker.moments import GROUPS, Moments
from training.ranker.noise import Noise

SIZE = 10
_RIVALS = 3  # worded moves that are encoded for a class, beside those that it asks for
_SHARE, _MATCHED = 3, 5  # among a move's features
_TAKES_ANY_WORDS = ("threat", "stack", "damage", "epilogue", "secret", "names", "game", "riddle")
_LEANS = re.compile(r"\b(it|them|him|her|that|one|again|same|too)\b")


@dataclass
class Example:
    line: Encoded
    right: int  # among its class's moves
    features: np.ndarray
    excused: list[int]  # moves that may be right too, and so are neither rewarded nor punished
    spans: dict[str, list[tuple[int, int]]]  # by slot, in words


@dataclass
class Class:
    moves: list[Move]
    examples: list[Example]
    book: Phrasebook


class School:
    def __init__(self, random: Random) -> None:
        self.lines, self.moments, self._random = Lines(), Moments(random), random
        self._noise = Noise(self.lines, random)
        self._inventor = Inventor(self.lines, self.moments, random)
        self.taught: dict[str, Move] = {}
        self.takes: dict[str, set[str]] = defaultdict(set)
        self.skipped = Counter[str]()
        for label in sorted({template.label for template in self.lines.templates}):
            for _ in range(60 if "<" in label else 1):
                move = self.lines.draw(label, "", ("", ""), random).move
                if isinstance(move, Move):
                    self.taught[name(move)] = move

    def lessons(self, templates: list[Template]) -> Iterator[tuple[Expectation, list[Lesson]]]:
        """A draw for each, by moment. Templates that vary, and rare moves, are drawn more."""
        random, by_moment = self._random, defaultdict(list)
        counts = Counter(template.label for template in templates)
        weights = [
            (1 + min(3, len(re.findall(r"[(\[<]", each.text)))) ** 0.7 / counts[each.label] ** 0.15
            for each in templates
        ]
        for template in _spread(templates, weights, random):
            moment = random.choice(template.moments)
            by_moment[random.choice(GROUPS.get(moment, (moment,)))].append(template)
        for moment, said in by_moment.items():
            for some in batched(said, SIZE, strict=False):
                players = self._party()
                lessons = [self.lines.draw(t.label, t.text, players, random) for t in some]
                strangers = random.random() < 0.1  # a name may be misheard, or not at the table
                seated = self._party() if strangers else players
                expectation = _seating(self.moments.at(moment), seated)
                if moment not in _TAKES_ANY_WORDS:
                    lessons += self._joined(lessons, 0.5 if "/" in moment else 0.2)
                    if "/" not in moment and not expectation.question and random.random() < 0.1:
                        expectation = replace(expectation, phase="", moves=())  # as in `hear`
                yield expectation, lessons

    def invented(self, count: int) -> Iterator[tuple[Expectation, list[Lesson]]]:
        for n in range(count):
            expectation, lessons = self._inventor.room() if n % 5 else self._inventor.choice()
            players = self._party()
            seated = [replace(each, text=each.text.replace("Mira", players[0])) for each in lessons]
            yield _seating(expectation, players), seated

    def encoded(self, expectation: Expectation, lessons: list[Lesson], pieces: Pieces) -> Class:
        book = Phrasebook(shipped(expectation.vocabulary.game), expectation)
        field, examples = Field(book, self.taught.values()), []
        places = {name(move): n for n, move in enumerate(field.moves)}
        places |= {keys(w): n for n, move in enumerate(field.moves) for w in move.wordings[:1]}
        for lesson in lessons:
            text, marked = replace(lesson, text=self._noise(lesson.text)).unmarked()
            last, meant = self._last(lesson, field.moves, book), lesson.move
            line, features, peers = field.read(text, pieces, last)
            key = keys(meant) if isinstance(meant, str) else name(peers.as_read(meant))
            tokens, right = tokenize(text), places.get(key)
            if right is None or not tokens:
                self.skipped[f"{expectation.phase}: {key}"] += 1
                continue
            spans = defaultdict(list)
            for slot, start, end in marked:
                if inside := [n for n, token in enumerate(tokens) if start <= token.start < end]:
                    spans[slot].append((inside[0], inside[-1] + 1))
            move = field.moves[right]
            self.takes[shape(move.intent, move.slots)] |= spans.keys() - {THEN}
            excused = [
                n
                for n, other in enumerate(field.moves)
                if n != right and other.wordings and _may_be_meant(other, move, spans, book)
            ]
            examples.append(Example(line, right, np.array(features, np.float16), excused, spans))
        return _with_nearest_rivals(Class(field.moves, examples, book), self._random)

    def _party(self) -> tuple[str, ...]:
        return tuple(self._random.sample(sorted(set(self.lines.lists["NEW"])), 3))

    def _joined(self, lessons: list[Lesson], chance: float) -> list[Lesson]:
        """Now and then, two short commands in one line."""
        short = [
            each
            for each in lessons
            if each.move != Move(UNCLEAR) and not each.last and "{" not in each.text
            if len(each.text.split()) <= 5
        ]
        if len(short) < 2 or self._random.random() > chance:
            return []
        one, other = self._random.sample(short, 2)
        both = {"DO": one.text, "OTHER": other.text}
        differ = one.move != other.move
        return [Lesson(one.move, self.lines.filled("<BOTH>", both, self._random))] * differ

    def _last(self, lesson: Lesson, moves: list[Move], book: Phrasebook) -> Command | None:
        """The command that the line leans on; else any, which must then make no difference."""
        worded = [move for move in moves if move.wordings and not move.slots.get("about")]
        if lesson.last:
            same = (move for move in worded if keys(move.wordings[0]) == keys(lesson.last))
            move = next(same, Move("", {"move": lesson.last}))
        elif book.awaited != Awaited.MOVE or _LEANS.search(lesson.text):
            return None
        else:
            move = self._random.choice([*worded, *[Move("")] * (len(worded) // 2 + 1)])
        return Command(move.intent, move.slots)


def _spread(templates: list[Template], weights: list[float], random: Random) -> list[Template]:
    """As many again, each as nearly as can be in proportion to its weight."""
    shares = np.array(weights) * len(templates) / sum(weights)
    drawn = [
        t for t, n in zip(templates, shares, strict=True) for _ in range(int(n + random.random()))
    ]
    return random.sample(drawn, len(drawn))


def _seating(expectation: Expectation, players: tuple[str, ...]) -> Expectation:
    seated = players if expectation.vocabulary.players else ()
    return replace(expectation, vocabulary=replace(expectation.vocabulary, players=seated))


def _may_be_meant(worded: Move, right: Move, spans: dict, book: Phrasebook) -> bool:
    """ "Travel to the crypt" is no mistake for a "travel" whose place is marked."""
    return (
        worded.intent == right.intent
        and not right.wordings
        and all(slot in spans or book.is_loose(right.intent, slot) for slot in worded.slots)
    )


def _with_nearest_rivals(whole: Class, random: Random) -> Class:
    """Encoding wordings is most of the work, so only those that could be confused are kept."""
    examples, moves = whole.examples, whole.moves
    if not examples:
        return whole
    near = np.max([e.features[:, _SHARE] + e.features[:, _MATCHED] for e in examples], axis=0)
    asked = {example.right for example in examples}
    rivals = [n for n, move in enumerate(moves) if move.wordings and n not in asked]
    rivals.sort(key=lambda n: -near[n] - 0.3 * random.random())
    kept = sorted(
        set(range(len(moves)))
        - set(rivals[_RIVALS + sum(bool(moves[n].wordings) for n in asked) // 2 :])
    )
    place = {n: at for at, n in enumerate(kept)}
    for example in examples:
        example.features = example.features[kept]
        example.right = place[example.right]
        example.excused = [place[n] for n in example.excused if n in place]
    return Class([moves[n] for n in kept], examples, whole.book)


def shipped_wordings(moments: Moments) -> list[str]:
    places = (*moments.rooms, *(f"encounter/{each}" for each in moments.encounters), *GROUPS["any"])
    moves = (move for place in places for move in moments.at(place).moves)
    return sorted({gist(move) for move in moves if move.wordings})

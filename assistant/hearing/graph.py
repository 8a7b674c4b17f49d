"""The word graph: every sentence of the grammar, beside a loop of common words for other talk.

    start ─┬─ a bare or prompted one, an answer ──┬─ end
           ├─ the address word ─ any sentence ────┘
           └─ talk, which may come before, after or in place of any of these

A sentence's words are labelled as themselves. All talk shares one label, so that the recogniser's
few best paths differ in what they would do and not in how they spell the chatter.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from assistant.core.question import Awaited
from assistant.hearing.openfst import Graph
from assistant.hearing.prompted import opening_as
from assistant.hearing.pronunciation import Pronouncer
from assistant.hearing.speller import Speller
from assistant.language.grammar.automaton import ANY, Automaton
from assistant.language.grammar.phrasebook import Phrasebook
from assistant.language.words import spoken

TALK = "~"
ARTICLE = "^"  # talk after which the address word is only a noun: "the keeper of the keys"
ADDRESS = "@"
FILLER = "_"

TALK_WORDS = 2500
TOLL = 5.0
"""What a sentence must gain on talk. Half is paid at each end, lest either be pruned midway."""
ARTICLES = ("the", "a", "an", "my", "your", "his", "her", "our", "their", "shop", "inn", "gate")
_HESITATIONS = ("um", "uh", "er", "ah", "umm", "hmm", "oh", "okay")

# Costs, as negative log chances. The judge's thresholds assume these.
_TALK = 2.0
_ADDRESS = 1.0
_ANSWER_RARITY = 0.25  # the share of its everyday cost that a word pays: "four" before "forty"
_MOVE_TOLL = 2.0  # a move is awaited after every reply, so talk gets many chances to pass for one
_FILLER = 3.5
_UNFINISHED = 3.5
_INTO_TALK = 5.0
_AFTER_ADDRESS = 4.5
_OUT_OF_TALK = 5.0
_ADDRESS_AFTER_TALK = -1.5  # lenient, because it is then decoded again on its own
_WILDCARD = 2.5
_BRANCHING = 0.4  # the share of its true cost that a choice between words is charged
_LIKE_TAUGHT, _UNTAUGHT = 1.0, 3.5  # people mostly say what the command card teaches
_SELDOM = 3.5
SELDOM_SAID = ("settings", "seats", "dm")  # grammar files


@dataclass(frozen=True)
class Sentences:
    """What can be said, grouped by what it needs in order to count."""

    addressed: Automaton
    bare: Automaton
    answers: Automaton  # to the question that is pending
    prompted: Automaton  # as Keeper has just told the table to

    @classmethod
    def of(cls, book: Phrasebook, prompted: Sequence[str] = ()) -> Sentences:
        blocks = [block for block in book.blocks if not block.typed]
        return cls(
            addressed := book.automaton(blocks),
            book.automaton(block for block in blocks if block.bare),
            book.automaton(
                block for block in blocks if book.awaited and block.answers == book.awaited
            ),
            opening_as(addressed, prompted),
        )


def build(book: Phrasebook, sentences: Sentences, pronouncer: Pronouncer, *, pushed: bool) -> Graph:
    """With `pushed`, any sentence may come without the address word."""
    vocabulary, lexicon = book.vocabulary, pronouncer.lexicon
    builder = _Builder(book, pronouncer)
    graph, talk, toll = builder.graph, builder.talk, 0 if pushed else TOLL / 2
    start, called, end = 0, graph.state(), graph.state()

    for word in lexicon.commonest(TALK_WORDS):
        label = ARTICLE if word in ARTICLES else TALK
        graph.add(talk, talk, word, label, lexicon.cost(word))
    graph.finals |= {talk: 0, end: 0, called: toll}
    graph.add(start, talk, cost=_TALK)
    graph.add(called, talk, cost=toll + _AFTER_ADDRESS)
    graph.add(end, talk, cost=_INTO_TALK)
    for filler in dict.fromkeys((*_HESITATIONS, *book.grammar.skip_words)):
        for state in (start, called, end):
            builder.phrase(state, state, spoken(filler), FILLER, _FILLER)

    calling, bare = graph.state(), builder.automaton(sentences.bare, end, toll)
    builder.phrase(calling, called, spoken(vocabulary.address), ADDRESS, _ADDRESS)
    for opening, cost in ((calling, _ADDRESS_AFTER_TALK), (bare, _OUT_OF_TALK)):
        graph.add(start, opening, cost=toll)
        graph.add(talk, opening, cost=toll + cost)
    anything = builder.automaton(sentences.addressed, end, toll)
    graph.add(called, anything)
    if pushed:
        graph.add(start, anything)
    answer_toll = _MOVE_TOLL * (book.awaited == Awaited.MOVE)
    graph.add(start, builder.automaton(sentences.answers, end, answer_toll, answers=True))
    if sentences.prompted.finals:
        graph.add(start, builder.automaton(sentences.prompted, end, _MOVE_TOLL, answers=True))
    return graph


def seems_meant(labels: list[str]) -> bool:
    """Whether speech that has begun with these labels may be for Keeper."""
    said = [label for label in labels if label != FILLER]
    return ADDRESS in said[:2] or (bool(said) and not {TALK, ARTICLE} & set(said))


class _Builder(Speller):
    def __init__(self, book: Phrasebook, pronouncer: Pronouncer) -> None:
        super().__init__(book, pronouncer)
        self.talk = self.graph.state()
        live = (value for values in book.vocabulary.words.values() for value in values)
        self._live = self.names | {word for value in live for word in spoken(value)}
        self._in_examples = {word for block in book.blocks for word in spoken(block.example)}
        self._examples = [
            (spoken(block.example), _SELDOM * block.source.endswith(SELDOM_SAID))
            for block in book.blocks
        ]

    def automaton(
        self, automaton: Automaton, end: int, toll: float, *, answers: bool = False
    ) -> int:
        """Adds its sentences, and returns the state at which they begin."""
        states = [self.graph.state() for _ in automaton.arcs]
        lexicon = self._pronouncer.lexicon
        taught = {} if answers else self._taught(automaton)
        for number, (state, arcs) in enumerate(zip(states, automaton.arcs, strict=True)):
            for word, target in arcs.items():
                cost = _BRANCHING * math.log(len(arcs))
                if answers and word in lexicon:
                    cost += _ANSWER_RARITY * lexicon.cost(word)
                if number in taught:
                    cost += taught[number].get(word, _UNTAUGHT)
                if word != ANY:
                    self.word(state, states[target], word, word, cost)
                elif number != automaton.start:
                    self.graph.add(state, self.talk, cost=toll + _WILDCARD)
            if number in automaton.finals:
                self.graph.add(state, end, cost=toll)
            elif number != automaton.start:
                self.graph.finals[state] = toll + _UNFINISHED
        return states[automaton.start]

    def _taught(self, automaton: Automaton) -> dict[int, dict[str, float]]:
        """For each state that an example passes, the cost of its words and of others like them."""
        taught: dict[int, dict[str, float]] = {}
        for words, cost in self._examples:
            for state, word in self._path(automaton, words):
                arcs, costs = automaton.arcs[state], taught.setdefault(state, {})
                alike = [other for other in arcs if arcs[other] == arcs[word]]
                for other in alike if state != automaton.start or word in self._live else [word]:
                    own = other == word or other in self._live or other in self._in_examples
                    costs[other] = min(costs.get(other, _UNTAUGHT), cost + _LIKE_TAUGHT * (not own))
        return taught

    def _path(self, automaton: Automaton, words: tuple[str, ...]) -> list[tuple[int, str]]:
        """An example's steps, with this table's names for its own; none if it has no path."""
        state = automaton.start
        steps: list[tuple[int, str]] = []
        for word in words:
            arcs = automaton.arcs[state]
            if word not in arcs and ANY in arcs:
                return steps
            if word not in arcs and not (word := min(self._live & arcs.keys(), default="")):
                return []
            steps.append((state, word))
            state = arcs[word]
        return steps if state in automaton.finals else []

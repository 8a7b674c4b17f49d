"""The second pass's graph: all of English, and after the address word, how people talk to Keeper.

    start ─┬─ English, as the model's own n-grams have it
           └─ the address word ─ word triples from the grammar, backed by English word pairs

The two compete, so one decoding tells both whether Keeper was called and what was said.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from assistant.hearing.english import NO_HISTORY, START, Costs, Ngrams, Numbers
from assistant.hearing.graph import ADDRESS
from assistant.hearing.openfst import Columns, Part
from assistant.hearing.pronunciation import Pronouncer
from assistant.hearing.speller import Speller
from assistant.language.corpus import corpus
from assistant.language.grammar.automaton import ANY
from assistant.language.grammar.phrasebook import Phrasebook
from assistant.language.words import spoken

# Costs, as negative log chances. The transcriber's thresholds assume these.
_CALL = 5.0
_AFTER_TALK = 3.0
_HALF = math.log(2)  # a word out of the blue is as likely to be the grammar's as any other
_END = 2.5
# Rarer n-grams, counting their first word too, are left out: they would slow the search.
_RAREST, _RAREST_BORROWED = 17.5, 14.0

_ALL_WORDS, _COMMON_WORDS = 60_000, 8000  # in English; with pairs of their own in a request
_UNPAIRED = 0.4  # the share of English that its kept pairs do not cover
_TRUST = {1: (0.6, 2), 2: (0.7, 4)}  # by words of history: at most, and the cost of each new word
_STATES_A_PART = 8000

_History = tuple[str, ...]
_OPENING, _CLOSING = "<", ">"


class Requests:
    """With `pushed`, no address word is needed. Another's grammar has no requests at all."""

    def __init__(self, book: Phrasebook, pronouncer: Pronouncer, *, pushed: bool) -> None:
        self._lexicon = lexicon = pronouncer.lexicon
        speller = Speller(book, pronouncer)
        self.graph = graph = speller.graph
        self._calling = graph.state()
        lines = corpus(book) if book.grammar.shipped else []
        following = _following(
            [word if word in lexicon or word in speller.names else ANY for word in line]
            for line in lines
        )
        common = lexicon.commonest(_COMMON_WORDS) if lines else ()
        states = {history: graph.state() for history in {(): 0, **following}}
        states |= {(word,): graph.state() for word in common if (word,) not in states}
        self._borrowing = {"": (states[()], _HALF)}  # the state that takes a word's English pairs
        for history, state in states.items():
            counts = following.get(history, {})
            known, total = _trust(history, counts), sum(counts.values())
            for word, count in counts.items():
                cost = -math.log(known * count / total)
                if word == _CLOSING:
                    graph.finals[state] = cost
                elif word != ANY:
                    target = states.get((*history[-1:], word)) or states[word,]
                    speller.word(state, target, word, word, cost)
            rest = 1 - known + known * counts.get(ANY, 0) / max(total, 1)
            if len(history) == 1:
                self._borrowing[history[0]] = state, -math.log(rest)
                rest *= _UNPAIRED
            if history:
                graph.add(state, states[history[1:]], cost=-math.log(rest))
        graph.finals[states[()]] = _END
        opening = states.get((_OPENING,))
        graph.add(0, self._calling, cost=_CALL)
        if opening:
            speller.phrase(self._calling, opening, spoken(book.vocabulary.address), ADDRESS, 0)
        if opening and pushed:
            graph.add(0, opening)

    def parts(self, english: Ngrams, labels: dict[str, int]) -> Iterator[Part]:
        """Its own states, then those of English. Every word is added to `labels`."""
        ids, offset, states = self._lexicon.ids, len(self.graph.arcs), len(english.parents)
        numbers = np.zeros(len(self._lexicon.costs), np.int32)  # 0 for a word that is left out
        for word in self._lexicon.commonest(_ALL_WORDS):
            numbers[ids[word]] = labels.setdefault(word, len(labels))
        into_english = Columns(np.array([0]), 0, 0, 0, offset + START)
        own = [self.graph.columns(ids, labels), into_english, self._borrowed(english, numbers)]
        yield Part(self.graph.endings(), own)
        for first, end in pairwise([0, *range(START, states, _STATES_A_PART), states]):
            sources, words, costs = self._kept(english, range(first, end), numbers, _RAREST)
            targets = offset + english.targets(sources, words)
            arcs = Columns(sources - first, words, numbers[words], costs, targets)
            backoffs, parents = english.backoffs[first:end], offset + english.parents[first:end]
            if first == NO_HISTORY:
                onward = Columns(np.array([0]), 0, 0, _CALL + _AFTER_TALK, self._calling)
            else:
                onward = Columns(np.arange(end - first), 0, 0, backoffs, parents)
            yield Part(english.finals[first:end], [onward, arcs])

    def _borrowed(self, english: Ngrams, numbers: Numbers) -> Columns:
        """English's likelier words and pairs of words, as arcs between this graph's states."""
        ids, (anywhere, _) = self._lexicon.ids, self._borrowing[""]
        after, extra = np.full(len(numbers), anywhere), np.full(len(numbers), np.inf, np.float32)
        for word, (state, cost) in self._borrowing.items():
            if word in ids:
                after[ids[word]], extra[ids[word]] = state, cost
        states = range(english.pairs.stop)
        sources, words, costs = self._kept(english, states, numbers, _RAREST_BORROWED)
        before, alone = english.oldest[sources], sources == NO_HISTORY
        costs = costs + np.where(alone, _HALF, extra[before])
        sources, kept = np.where(alone, anywhere, after[before]), costs < np.inf
        words = words[kept]
        return Columns(sources[kept], words, numbers[words], costs[kept], after[words])

    def _kept(
        self, english: Ngrams, states: range, numbers: Numbers, rarest: float
    ) -> tuple[Numbers, Numbers, Costs]:
        sources, words, costs = english.arcs(states)
        oldest = english.oldest[sources]
        rarity = costs + np.where(oldest > 0, self._lexicon.costs[oldest], 0)
        kept = (numbers[words] > 0) & (rarity < rarest)
        return sources[kept], words[kept], costs[kept]


def _following(lines: Iterator[list[str]]) -> dict[_History, dict[str, float]]:
    """How often each word follows each history. Nothing is known of what follows a gap."""
    counts: dict[_History, Counter[str]] = defaultdict(Counter)
    for line in lines:
        words = [ANY, _OPENING, *line, _CLOSING]
        for older, last, word in zip(words, words[1:], words[2:], strict=False):
            if last != ANY:
                counts[last,][word] += 1
                if older != ANY:
                    counts[older, last][word] += 1
    alone = {
        history[0]: words.total() ** 0.5 for history, words in counts.items() if not history[1:]
    }
    alone.pop(_OPENING, None)
    return {(): alone, **{history: dict(words) for history, words in counts.items()}}


def _trust(history: _History, counts: dict[str, float]) -> float:
    """The share of what follows that the grammar's lines are taken to know."""
    if not history:
        return 0.5
    most, novelty = _TRUST[len(history)]
    total = sum(counts.values())
    return most * total / (total + novelty * len(counts)) if counts else 0

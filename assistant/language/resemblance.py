"""Which intents a line resembles, judged by the paraphrases in the grammar files.

Lines are TF-IDF vectors of words and word pairs. An intent scores the mean of two cosines: to its
nearest paraphrases, which knows idioms, and to their centre, which knows topics.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import pairwise
from math import hypot, log

from assistant.core.english import root
from assistant.language.grammar.files import EXAMPLE_PLAYERS, Grammar
from assistant.language.words import keys

CHATTER = "none"
"""The name under which a grammar lists talk that asks for nothing."""
NAME = "@"
_PAIR_WEIGHT = 0.5
_UNSEEN_COUNT = 3  # a word in no paraphrase weighs as much as a rare one

_Vector = dict[str, float]


class Resemblance:
    def __init__(self, paraphrases: Mapping[str, Sequence[str]]) -> None:
        players = dict.fromkeys(map(str.lower, EXAMPLE_PLAYERS), NAME)
        lines = [
            (intent, _features([players.get(word, word) for word in keys(text)]))
            for intent, texts in paraphrases.items()
            for text in texts
        ]
        self._intents = [intent for intent, _ in lines]
        self._counts = Counter(feature for _, features in lines for feature in features)
        self._index: dict[str, list[tuple[int, float]]] = defaultdict(list)
        centres: dict[str, _Vector] = defaultdict(lambda: defaultdict(float))
        for n, (intent, features) in enumerate(lines):
            for feature, weight in self._vector(features).items():
                self._index[feature].append((n, weight))
                centres[intent][feature] += weight
        self._centres = {intent: _unit(centre) for intent, centre in centres.items()}

    def knows(self, word: str, intent: str | None = None) -> bool:
        return root(word) in (self._centres.get(intent, ()) if intent else self._counts)

    def scores(self, words: Sequence[str]) -> dict[str, float]:
        """From 0 to 1 for each intent that has paraphrases, highest first."""
        vector = self._vector(_features(words))
        cosines: dict[int, float] = defaultdict(float)
        for feature, weight in vector.items():
            for n, other in self._index.get(feature, ()):
                cosines[n] += weight * other
        near: dict[str, list[float]] = {intent: [0, 0] for intent in self._centres}
        for n, cosine in cosines.items():
            near[self._intents[n]].append(cosine)
        scores = {}
        for intent, centre in self._centres.items():
            second, nearest = sorted(near[intent])[-2:]
            central = sum(weight * centre.get(feature, 0) for feature, weight in vector.items())
            scores[intent] = (0.6 * nearest + 0.4 * second + central) / 2
        return dict(sorted(scores.items(), key=lambda score: -score[1]))

    def _vector(self, features: _Vector) -> _Vector:
        lines, counts = len(self._intents), self._counts
        return _unit(
            {
                feature: weight * log(lines / counts.get(feature, _UNSEEN_COUNT))
                for feature, weight in features.items()
                if feature in counts or " " not in feature
            }
        )


@cache
def resemblance(grammar: Grammar) -> Resemblance:
    return Resemblance(grammar.paraphrases)


def _features(words: Sequence[str]) -> _Vector:
    roots = list(map(root, words))
    pairs = map(" ".join, pairwise(["^", *roots, "$"]))
    return dict.fromkeys(roots, 1.0) | dict.fromkeys(pairs, _PAIR_WEIGHT)


def _unit(vector: _Vector) -> _Vector:
    length = hypot(*vector.values()) or 1
    return {feature: weight / length for feature, weight in vector.items()}

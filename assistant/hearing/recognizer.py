"""What the listener asks of a speech recogniser."""

from typing import NamedTuple, Protocol

from assistant.hearing.openfst import Graph, Lexicon
from assistant.hearing.samples import Samples

BEAM = 3.0
"""A path that scores this much below the best one is not reported. Wider costs far more time."""
MOST_PATHS = 12
KEPT_GRAPHS = 2
"""Going back to the graph before is quick, as when dice are asked for at every turn."""


class Span(NamedTuple):
    label: str
    start: float  # in seconds of the audio given
    end: float


class Hypothesis(NamedTuple):
    spans: tuple[Span, ...]
    score: float  # a log likelihood, comparable only with others for the same audio


class Recognizer(Protocol):
    name: str
    lexicon: Lexicon

    def load(self, graph: Graph) -> None:
        """Listens for this graph from now on. Any audio must have been concluded."""

    def hear(self, samples: Samples) -> None: ...

    def conclude(self) -> list[Hypothesis]:
        """Paths through the graph for the audio since the last call, best first."""

    def transcribe(self, samples: Samples) -> list[Hypothesis]:
        """The same out of the whole vocabulary, where each label is a word."""

    def transcribe_like(self, samples: Samples, lines: tuple[str, ...]) -> list[Hypothesis]:
        """The same, expecting the words and word pairs of these lines; nothing, if it cannot."""

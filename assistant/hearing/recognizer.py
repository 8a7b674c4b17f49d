"""What the listener asks of a speech recogniser."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from assistant.hearing.english import Lexicon
from assistant.hearing.openfst import Graph
from assistant.hearing.requests import Requests
from assistant.hearing.samples import Samples

BEAM, OPEN_BEAM = 3.0, 4.5  # in the first pass, and the second
"""A path that scores this much below the best one is not reported. Wider costs far more time."""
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

    def teach(self, requests: Callable[[], Requests]) -> None:
        """Expects these after the address word from now on, if it can. They are slow to make."""

    def transcribe(self, samples: Samples) -> list[Hypothesis]:
        """Paths through the whole vocabulary. Each label is a word, or marks the address word."""

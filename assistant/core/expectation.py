"""The one way back from the table to language and hearing."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from assistant.core.command import Command
from assistant.core.move import Move
from assistant.core.question import Question


class Listening(StrEnum):
    OPEN = "open"  # bare sentences, addressed speech and answers
    ADDRESSED = "addressed"  # addressed speech and answers
    PUSHED = "pushed"  # push-to-talk is on: all speech counts as addressed
    CLOSED = "closed"  # nothing
    PAUSED = "paused"  # only the addressed wake sentence


@dataclass(frozen=True)
class Vocabulary:
    """The words that come from this table rather than from the grammar files."""

    game: str | None = None
    players: tuple[str, ...] = ()  # in seating order, so "player three" works
    nicknames: Mapping[str, str] = field(default_factory=dict)  # nickname: player
    words: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # list name: its values
    aliases: Mapping[str, str] = field(default_factory=dict)  # own phrase: the sentence it means
    address: str = "Keeper"


@dataclass(frozen=True)
class Expectation:
    vocabulary: Vocabulary = field(default_factory=Vocabulary)
    question: Question | None = None
    asked: int = 0  # changes whenever a question is put, which restarts the bare answer's window
    listening: Listening = Listening.OPEN
    patience: int = 1
    phase: str = ""
    moves: tuple[Move, ...] = ()  # the game's, hidden ones included
    last: Command | None = None  # what "it" refers to
    prompted: tuple[str, ...] = ()  # each begins with what Keeper has just told the table to say
    reminded: int = 0  # changes whenever those or the question are said, which restarts the window

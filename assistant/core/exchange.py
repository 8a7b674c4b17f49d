"""What goes to the table, and what comes back."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from assistant.core.command import Command
from assistant.core.dice import Roll
from assistant.core.expectation import Expectation
from assistant.core.game import View
from assistant.core.phones import Phones
from assistant.core.question import Question
from assistant.core.screen import Button, Legend
from assistant.core.settings import Settings

MAX_LINE = 1000
MASK = "(in secret)"  # stands for words that may be a secret
STALE = "The game had just moved on, so that tap was not taken."


class Channel(StrEnum):
    VOICE = "voice"
    KEYBOARD = "keyboard"
    PAGE = "page"


@dataclass(frozen=True)
class Sender:
    """Whose a line is: one seat's, or with no seat the whole table's."""

    channel: Channel | None = None
    seat: str | None = None

    @property
    def phone(self) -> str | None:
        """The seat, if it may act only for its own hero. A keyboard may act for anyone."""
        return self.seat if self.channel is Channel.PAGE else None


@dataclass(frozen=True)
class Request:
    """Typed text, or a command that hearing or a button has already made out."""

    what: str | Command
    channel: Channel = Channel.KEYBOARD
    seat: str | None = None  # a phone's player
    asked: int | None = None  # the number of the question that it answers; refused if stale
    moment: int | None = None  # the `Exchange.moment` that a tap was made for; refused if stale


@dataclass(frozen=True)
class Claim:
    """A phone asks for a seat."""

    player: str
    phone: str


@dataclass(frozen=True)
class Notice:
    """News from outside the game, such as a lost microphone, to be told like any reply."""

    text: str


class Cue(StrEnum):
    DONE = "done"
    UNSURE = "unsure"


@dataclass(frozen=True)
class Exchange:
    """One answer, already saved. All of it is public but `phones` and what `secret` returns."""

    heard: Command | None  # None for the greeting, a notice, or words that were not understood
    channel: Channel | None  # None for the greeting and notices
    rolls: tuple[Roll, ...]
    said: str  # may be empty, as for "stop"
    spoken: str  # the same for the voice, with names as they sound
    cue: Cue
    view: View
    expectation: Expectation  # the microphone's
    settings: Settings
    secret: Callable[[str], Mapping[str, Any]] = lambda seat: {}  # for one seat's eyes
    asking: Callable[[Channel, str | None], tuple[Question, int] | None] = lambda *device: None
    """The question that is open to a device, by its channel and seat, with its number."""
    buttons: Callable[[str | None], tuple[Button, ...]] = lambda seat: ()  # None: the shared screen
    thrown: tuple[tuple[Roll, Legend], ...] = ()  # the dice that lie on the table now
    refused: bool = False
    waiting: str = ""  # the call for the roll that is under way
    moment: int = 0  # changes whenever the game moves
    phones: Phones = field(default_factory=Phones)
    last: bool = False  # the table has quit
    is_notice: bool = False

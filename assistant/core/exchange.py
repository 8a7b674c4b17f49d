"""What goes to the table, and what comes back."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from assistant.core.command import Command
from assistant.core.dice import Roll
from assistant.core.expectation import Expectation
from assistant.core.game import View
from assistant.core.settings import Settings

MAX_LINE = 1000


class Channel(StrEnum):
    VOICE = "voice"
    KEYBOARD = "keyboard"
    PAGE = "page"


@dataclass(frozen=True)
class Request:
    """Typed text, or a command that hearing or a button has already made out."""

    what: str | Command
    channel: Channel = Channel.KEYBOARD
    seat: str | None = None  # a phone's player
    asked: int | None = None  # `Expectation.asked` as it was then; a stale answer is refused


@dataclass(frozen=True)
class Notice:
    """News from outside the game, such as a lost microphone, to be told like any reply."""

    text: str


class Cue(StrEnum):
    DONE = "done"
    UNSURE = "unsure"


@dataclass(frozen=True)
class Exchange:
    """One answer, already saved. All of it is public but what `secret` returns."""

    heard: Command | None  # None for the greeting, a notice, or words that were not understood
    channel: Channel | None  # None for the greeting and notices
    rolls: tuple[Roll, ...]
    said: str  # may be empty, as for "stop"
    spoken: str  # the same for the voice, with names as they sound
    cue: Cue
    view: View
    expectation: Expectation
    settings: Settings
    secret: Callable[[str], Mapping[str, Any]]  # for one seat's eyes
    last: bool = False  # the table has quit
    is_notice: bool = False
    freed: str | None = None  # the player whose phone seat was just handed back
    renames: tuple[tuple[str, str], ...] = ()  # players' old and new names, in order

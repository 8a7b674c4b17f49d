"""The preferences that outlive a game."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal

from msgspec import Meta

LEVELS, PATIENCES = range(1, 11), range(1, 6)
Level = Annotated[int, Meta(ge=LEVELS[0], le=LEVELS[-1])]
Patience = Annotated[int, Meta(ge=PATIENCES[0], le=PATIENCES[-1])]
Wordiness = Literal["brief", "normal", "full"]
Listen = Literal["open", "addressed", "push", "off"]


@dataclass(frozen=True)
class Settings:
    speed: Level = 5
    volume: Level = 8
    patience: Patience = 1  # multiplies answer windows; lengthens pauses
    wordiness: Wordiness = "normal"
    voice: Level = 1  # counts through the voices on this machine
    self_voicing: bool = True  # off for screen readers
    sounds: bool = True
    listen: Listen = "open"
    address: str = "Keeper"
    aliases: Mapping[str, str] = field(default_factory=dict)  # own phrase: the sentence it means
    microphone: str | None = None
    speaker: str | None = None

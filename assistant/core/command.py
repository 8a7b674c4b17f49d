"""What a person asked for, however they asked."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

UNCLEAR = "unclear"
"""The intent of words that ask for nothing that Keeper knows."""


@dataclass(frozen=True)
class Command:
    """An intent from the grammar with its slots, whose values are plain JSON."""

    intent: str
    slots: Mapping[str, Any] = field(default_factory=dict)
    text: str = ""
    speaker: str | None = None  # the seat of the keyboard or phone that it came from
    doubtful: bool = False  # ask before acting on it
    then: tuple[str, ...] = ()  # the rest of the line, in order: all of it is done, or none

    @property
    def player(self) -> str | None:
        """Whom it is for: the player named, else the one who sent it."""
        named: str | None = self.slots.get("player")
        return named or self.speaker

    def amended(self, **slots: Any) -> Command:
        return replace(self, slots={**self.slots, **slots})

"""What a game tells language, so that it need never read words itself."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from assistant.core.command import Command


@dataclass(frozen=True)
class Move:
    """A command that fits now. It takes the further slots that its intent has in the grammar."""

    intent: str
    slots: Mapping[str, Any] = field(default_factory=dict)
    wordings: tuple[str, ...] = ()  # the plainest first; with none, the grammar's own
    invited: bool = False  # Keeper has just asked for it
    weighty: bool = False  # hard to take back, so own words must be surer of it
    hidden: bool = False  # offering it would give a puzzle away

    def gives(self, command: Command) -> bool:
        """Whether the command is this move, perhaps with further slots."""
        same = all(command.slots.get(slot) == value for slot, value in self.slots.items())
        return same and command.intent == self.intent

"""What a game tells language, so that it need never read words itself."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Move:
    """A command that fits now. It takes the further slots that its intent has in the grammar."""

    intent: str
    slots: Mapping[str, Any] = field(default_factory=dict)
    wordings: tuple[str, ...] = ()  # the plainest first; with none, the grammar's own
    invited: bool = False  # Keeper has just asked for it
    weighty: bool = False  # hard to take back, so own words must be surer of it
    hidden: bool = False  # offering it would give a puzzle away

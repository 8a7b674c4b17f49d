"""What the system offers for hearing or speaking."""

import sys
from dataclasses import dataclass
from typing import Literal

type Kind = Literal["microphone", "speaker"]


@dataclass(frozen=True)
class Survey:
    names: tuple[str, ...]
    usual: str | None  # the system's choice

    @property
    def follows_itself(self) -> bool:
        """Whether the usual one is an alias, whose sound the system moves to its choice."""
        return self.usual == "default" or "Sound Mapper" in (self.usual or "")

    def choice(self, wanted: str | None) -> str | None:
        return wanted if wanted in self.names else self.usual


def how_to_allow() -> str:
    """Where this system lets a program use the microphone."""
    return {
        "win32": "Let desktop apps use it in Settings, Privacy and security, Microphone.",
        "darwin": "Let this terminal use it in System Settings, Privacy and Security, Microphone, "
        "and start again.",
    }.get(sys.platform, "Check the input in the system's sound settings.")

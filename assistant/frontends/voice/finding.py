"""What one spoken sentence shows about a microphone, in plain words."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from assistant.core.command import UNCLEAR, Command
from assistant.devices.blocks import Samples
from assistant.hearing.microphone import dead_microphone
from assistant.hearing.samples import decibels

SENTENCE, _INTENT = "what can we say", "help"

_DEAD_DB = -85
_QUIET_DB = -40
_CLEAR_DB = 15  # of the voice over the room


@dataclass(frozen=True)
class Finding:
    voice: float  # in decibels of full scale
    room: float
    clipped: bool
    spoke: bool
    command: Command | None

    @classmethod
    def of(cls, blocks: Sequence[Samples], spoke: bool, command: Command | None) -> Finding:
        levels = sorted(map(decibels, blocks)) or [2.0 * _DEAD_DB]
        clipped = sum(int(np.sum(abs(block) > 0.98)) for block in blocks)
        # The tenth loudest block, since a knock on the table is over before then.
        return cls(levels[-10:][0], levels[len(levels) // 10], clipped > 50, spoke, command)

    @property
    def understood(self) -> bool:
        return self.command is not None and self.command.intent == _INTENT

    def report(self) -> list[str]:
        if self.voice < _DEAD_DB:
            return [dead_microphone()]
        room = "silent" if self.room < _DEAD_DB else f"at minus {-self.room:.0f}"
        level = f"The level reached minus {-self.voice:.0f} decibels, and the room is {room}."
        if not self.spoke and not self.command:
            return [level, "I heard nobody speak. Come closer, or turn the microphone up."]
        return [level, self._hearing(), *self._advice()]

    def _hearing(self) -> str:
        if self.understood:
            return "I understood you."
        if self.command and self.command.intent != UNCLEAR:
            return f"I took that for: {self.command.text}."
        return "I heard speech, but not the sentence."

    def _advice(self) -> list[str]:
        faults = {
            "It is so loud that it distorts. Turn the microphone down, or move it away.": (
                self.clipped
            ),
            "Your voice is faint. Turn the microphone up, or move it closer.": (
                self.voice < _QUIET_DB
            ),
            "The room is nearly as loud as you. Move the microphone closer, and away from fans "
            "and music.": self.voice - self.room < _CLEAR_DB,
        }
        otherwise = (
            "Nothing needs changing."
            if self.understood
            else "The level is good. Say it in one breath, facing the microphone."
        )
        return [advice for advice, applies in faults.items() if applies] or [otherwise]

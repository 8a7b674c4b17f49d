"""A listener that shares a room with the speaker."""

from collections import deque
from typing import TYPE_CHECKING

from assistant.devices.blocks import BLOCKS_A_SECOND, TAPE_BLOCKS, Block, Tape
from assistant.hearing.echo import Echo

if TYPE_CHECKING:
    from assistant.hearing.listener import Heard, Listener


class Ears:
    def __init__(self, listener: Listener, played: Tape) -> None:
        self.listener = listener
        self.echo = Echo(played)
        self._ticks: deque[int] = deque(maxlen=TAPE_BLOCKS)

    def hear(self, block: Block) -> list[Heard]:
        """What people have said; never what the speaker did."""
        decided = []
        for tick, samples in self.echo.remove(block.samples, block.tick):
            self._ticks.append(tick)
            decided += self.listener.feed(samples)
        return [heard for heard in decided if not self._is_own(heard)]

    def _is_own(self, heard: Heard) -> bool:
        one_word = not heard.addressed and " " not in heard.command.text
        began, ended = self.tick_at(heard.began), self.tick_at(heard.at)
        return self.echo.is_own(began, ended, one_word=one_word)

    def tick_at(self, seconds: float) -> int:
        """From the listener's clock, which stands still while the microphone is away."""
        ago = round((self.listener.now - seconds) * BLOCKS_A_SECOND)
        return self._ticks[-max(1, min(ago, len(self._ticks)))]

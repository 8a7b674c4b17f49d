"""The live microphone, as a queue of fresh blocks."""

import time
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, Queue

from assistant.devices.blocks import BLOCKS_A_SECOND, Block
from assistant.devices.device import Device
from assistant.devices.survey import how_to_allow

STALE_SECONDS = 4  # long enough to catch up after a word graph is built
DEAD_SECONDS = 8  # of nothing but zeros from the start, which is what macOS gives if it is denied


def dead_microphone() -> str:
    return f"The microphone gives pure silence, as if muted or denied. Unmute it. {how_to_allow()}"


class Interrupted(Exception):
    """Sound was lost here, so what came before must not be joined to what follows."""


class Microphone:
    def __init__(
        self, name: str | None, tell: Callable[[str], None], *, reports_silence: bool = True
    ) -> None:
        self._blocks: Queue[Block | None] = Queue()
        self._tell = tell
        self._zeros = 0 if reports_silence else None  # in blocks, until there is any sound
        self._device = Device("microphone", name, self._keep, tell)

    def found(self) -> bool:
        """At launch this waits to find out."""
        return self._device.ready()

    def read(self, seconds: float) -> Block | None:
        """The next block, or None if none comes in that time. Raises `Interrupted`."""
        try:
            block = self._blocks.get(timeout=seconds)
        except Empty:
            return None
        if block is None or time.time() - block.stamp > STALE_SECONDS:
            raise Interrupted
        return block

    def close(self) -> None:
        self._device.close()

    def _keep(self, block: Block | None) -> None:
        self._blocks.put(block)
        if block and self._zeros is not None:
            self._zeros = None if block.samples.any() else self._zeros + 1
            if self._zeros == DEAD_SECONDS * BLOCKS_A_SECOND:
                self._tell(dead_microphone())
        if self._blocks.qsize() > 2 * STALE_SECONDS * BLOCKS_A_SECOND:
            with suppress(Empty):
                self._blocks.get_nowait()  # nobody is reading, as during a download

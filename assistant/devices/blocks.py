"""The unit in which sound crosses between processes, and the clock that both devices share."""

import time
from collections import deque
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

type Samples = NDArray[np.float32]

BLOCKS_A_SECOND = 50  # a whole number of samples at every usual rate
HEARING_RATE = 16_000
SPEAKING_RATE = 22_050
BLOCK = HEARING_RATE // BLOCKS_A_SECOND
SILENCE: Samples = np.zeros(BLOCK, np.float32)
TAPE_BLOCKS = 20 * BLOCKS_A_SECOND

_DRIFT_TICKS = 3


@dataclass(frozen=True)
class Block:
    """What a device has just recorded or played, at the hearing rate."""

    samples: Samples
    tick: int
    stamp: float  # by the wall clock, the only one that runs on while a laptop sleeps
    played: int = 0  # how many of its orders a speaker has carried out to the end


def now() -> float:
    """The time in ticks, one to a block. It is the same in every process."""
    return time.perf_counter() * BLOCKS_A_SECOND


class Clock:
    """Numbers a device's blocks consecutively, since cancelling an echo needs exact alignment.

    Blocks arrive late by varying amounts, so only the promptest of the last second counts
    when deciding that the device has drifted or dropped something.
    """

    def __init__(self) -> None:
        self._tick = 0
        self._lateness: deque[float] = deque(maxlen=BLOCKS_A_SECOND)

    def tick(self, arrived: float) -> int:
        self._tick += 1
        self._lateness.append(arrived - self._tick)
        if abs(slip := round(min(self._lateness))) > _DRIFT_TICKS:
            self._tick += slip
            self._lateness = deque((late - slip for late in self._lateness), BLOCKS_A_SECOND)
        return self._tick


class Tape:
    """The last few seconds of a sound, by tick. What is missing counts as silence."""

    def __init__(self) -> None:
        self._blocks: dict[int, Samples] = {}

    def __getitem__(self, tick: int) -> Samples:
        return self._blocks.get(tick, SILENCE)

    def __setitem__(self, tick: int, samples: Samples) -> None:
        self._blocks[tick] = samples
        if len(self._blocks) > TAPE_BLOCKS:
            del self._blocks[next(iter(self._blocks))]

    def between(self, first: int, end: int) -> Samples:
        """One block to a row."""
        return np.stack([self[tick] for tick in range(first, end)])


def in_blocks(samples: Samples, size: int) -> Samples:
    """One block to a row, the last filled up with silence."""
    return np.pad(samples, (0, -len(samples) % size)).reshape(-1, size)

"""Mixes a sound's channels into one."""

import numpy as np

from assistant.devices.blocks import Samples

_OPPOSED = -0.5  # a correlation


class Downmix:
    """A channel that is wired the wrong way round is turned over, or it would cancel the others."""

    def __init__(self, channels: int) -> None:
        self._products = np.zeros((channels, channels))  # over the whole sound so far

    def __call__(self, frames: Samples) -> Samples:
        """One frame to a row."""
        self._products += frames.T @ frames
        levels = np.sqrt(self._products.diagonal())
        leader = np.argmax(levels >= levels.max() / 2)
        inverted = self._products[leader] < _OPPOSED * levels * levels[leader]
        mixed: Samples = frames @ np.where(inverted, -1, 1).astype(np.float32) / len(levels)
        return mixed

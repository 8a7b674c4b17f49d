"""Subtracts a known sound from the microphone, and keeps whoever talks over it."""

import numpy as np
from numpy.typing import NDArray

from assistant.devices.blocks import BLOCK, Samples

FRAME_BLOCKS = 3
TAPS = 12  # frames of the room's reverberation that are modelled

_SIZE = FRAME_BLOCKS * BLOCK
_BINS = _SIZE // 2 + 1
_WINDOW = np.sin(np.pi * (np.arange(_SIZE) + 0.5) / _SIZE) * np.sqrt(2 / FRAME_BLOCKS)
_BANDS = np.unique(np.geomspace(8, _BINS, 20).astype(int)[:-1]) - 8
_TINY = 1e-9

WANDER = 3e-4  # how far the path may move in a frame, as when two devices' clocks differ
DOUBT = 0.3
DECAY = 0.6
MARGIN = 4.0
FLOOR = 0.02
GATE = 0.3
STEP = 0.1
HANG = 6


class Canceller:
    """A Kalman filter for each frequency, and then a mask for what it could not predict."""

    def __init__(self, loudness: float) -> None:
        """`loudness` is roughly the echo's power over that of the sound played."""
        self._played = np.zeros((_BINS, TAPS), complex)
        self._path = np.zeros((_BINS, TAPS), complex)
        self._prior = loudness * DOUBT * np.diag(0.7 ** np.arange(TAPS))
        self._doubt = np.tile(self._prior, (_BINS, 1, 1)).astype(complex)
        self._unexplained = np.zeros(_BINS)
        self._lingering = np.zeros(_BINS)
        self._leak = np.full(len(_BANDS), 0.1)
        self._widths = np.diff(_BANDS, append=_BINS)
        self._open = 0

    def relearn(self) -> None:
        """After a silence, in which the microphone may have been moved."""
        self._doubt[:] = self._prior

    def cancel(self, heard: Samples, played: Samples) -> NDArray[np.float64]:
        """Takes a frame of each, a block on from the last. The results are to be overlapped."""
        spectrum = np.fft.rfft(heard * _WINDOW)
        self._played = np.column_stack([np.fft.rfft(played * _WINDOW), self._played[:, :-1]])
        echo = (self._path * self._played).sum(axis=1)
        rest = spectrum - echo
        self._learn(rest)
        return np.fft.irfft(rest * self._mask(abs(rest) ** 2, abs(echo) ** 2)) * _WINDOW

    def _learn(self, rest: NDArray[np.complex128]) -> None:
        self._unexplained += 0.5 * (abs(rest) ** 2 - self._unexplained)
        spread = (self._doubt @ self._played.conj()[..., None])[..., 0]
        expected = (self._played * spread).sum(axis=1).real
        gain = spread / (expected + self._unexplained + _TINY)[:, None]
        self._path += gain * rest[:, None]
        self._doubt -= gain[:, :, None] * spread.conj()[:, None, :]
        taps = np.arange(TAPS)
        self._doubt[:, taps, taps] += WANDER * (abs(self._path) ** 2 + 0.01 * np.diag(self._prior))

    def _mask(self, rest: NDArray[np.float64], echo: NDArray[np.float64]) -> NDArray[np.float64]:
        self._lingering = np.maximum(echo, DECAY * self._lingering)
        rest_bands = np.add.reduceat(rest, _BANDS)
        echo_bands = np.add.reduceat(self._lingering, _BANDS)
        telling = echo_bands > 0.3 * rest_bands
        over = rest_bands > self._leak * echo_bands
        self._leak *= np.exp(STEP * telling * np.where(over, 1, -1))
        residue = MARGIN * np.repeat(self._leak, self._widths) * self._lingering
        mask = np.maximum(1 - residue / (rest + _TINY), FLOOR)
        beyond = np.maximum(rest_bands - MARGIN * self._leak * echo_bands, 0)
        self._open = HANG if beyond.sum() > GATE * rest.sum() else self._open - 1
        return mask if self._open > 0 else np.full(_BINS, FLOOR)

"""Subtracts a known sound from the microphone, and keeps whoever talks over it."""

import numpy as np
from numpy.typing import NDArray

from assistant.devices.blocks import BLOCK, Samples

type Spectrum = NDArray[np.complex128]
type Power = NDArray[np.floating]

FRAME_BLOCKS = 3
TAPS = 12  # frames of the room's reverberation that are modelled

_SIZE = FRAME_BLOCKS * BLOCK
_BINS = _SIZE // 2 + 1
_WINDOW = np.sin(np.pi * (np.arange(_SIZE) + 0.5) / _SIZE) * np.sqrt(2 / FRAME_BLOCKS)
_BANDS = np.unique(np.geomspace(8, _BINS, 20).astype(int)[:-1]) - 8
_BAND_WIDTHS = np.diff(_BANDS, append=_BINS)
_TINY = 1e-9

_WANDER = 3e-4  # how far the path may move in a frame, as when two devices' clocks differ
_MARGIN = 4  # over the usual residue, before a sound counts as somebody else's
_PERSON_SHARE = 0.3  # of a frame's power, for the frame to be let through
_HANG_FRAMES = 6  # and those after it, which may end a word softly


class Canceller:
    def __init__(self, loudness: float) -> None:
        """`loudness` is roughly the echo's power over that of the sound played."""
        self.path = _Path(loudness)
        self._residue = _Residue()

    def cancel(self, heard: Samples, played: Samples) -> NDArray[np.float64]:
        """Takes a frame of each, a block on from the last. The results are to be overlapped."""
        spectrum = np.fft.rfft(heard * _WINDOW)
        echo = self.path.follow(spectrum, np.fft.rfft(played * _WINDOW))
        kept = self._residue.suppress(spectrum - echo, abs(echo) ** 2)
        return np.asarray(np.fft.irfft(kept) * _WINDOW)


class _Path:
    """From speaker to microphone: a Kalman filter for each frequency.

    It learns slowly while much is unexplained, so a person talking does not upset it.
    """

    def __init__(self, loudness: float) -> None:
        self._played = np.zeros((_BINS, TAPS), complex)
        self._weights = np.zeros((_BINS, TAPS), complex)
        self._prior = 0.3 * loudness * 0.7 ** np.arange(TAPS)
        self._doubt = np.zeros((_BINS, TAPS, TAPS), complex)
        self._unexplained = np.zeros(_BINS)
        self.relearn()

    def relearn(self) -> None:
        """After a silence, in which the microphone may have been moved."""
        self._doubt[:] = np.diag(self._prior)

    def follow(self, heard: Spectrum, played: Spectrum) -> Spectrum:
        """Predicts the echo, and then learns from what was really heard."""
        self._played = np.column_stack([played, self._played[:, :-1]])
        echo: Spectrum = (self._weights * self._played).sum(axis=1)
        self._unexplained += 0.5 * (abs(heard - echo) ** 2 - self._unexplained)
        spread = (self._doubt @ self._played.conj()[..., None])[..., 0]
        expected = (self._played * spread).sum(axis=1).real
        gain = spread / (expected + self._unexplained + _TINY)[:, None]
        self._weights += gain * (heard - echo)[:, None]
        self._doubt -= gain[:, :, None] * spread.conj()[:, None, :]
        taps = np.arange(TAPS)
        self._doubt[:, taps, taps] += _WANDER * (abs(self._weights) ** 2 + 0.01 * self._prior)
        return echo


class _Residue:
    """What subtraction leaves is faint but still words, so it gives way to the room's hiss."""

    def __init__(self) -> None:
        self._echo = np.zeros(_BINS)
        self._leak = np.full(len(_BANDS), 0.1)  # each band's median residue, against its echo
        self._hiss = np.full(len(_BANDS), np.inf)
        self._open = 0
        self._noise = np.random.default_rng(0)

    def suppress(self, rest: Spectrum, echo: Power) -> Spectrum:
        power: Power = abs(rest) ** 2
        self._echo = np.maximum(echo, 0.6 * self._echo)
        bands, echo_bands = np.add.reduceat(power, _BANDS), np.add.reduceat(self._echo, _BANDS)
        telling = echo_bands > 0.3 * bands
        self._leak *= np.exp(0.1 * telling * np.sign(bands - self._leak * echo_bands))
        self._hiss = np.minimum(1.02 * self._hiss, bands / _BAND_WIDTHS + _TINY)

        beyond = np.maximum(bands - _MARGIN * self._leak * echo_bands, 0)
        self._open = _HANG_FRAMES if beyond.sum() > _PERSON_SHARE * bands.sum() else self._open - 1
        residue = _MARGIN * np.repeat(self._leak, _BAND_WIDTHS) * self._echo
        mask = np.maximum(1 - residue / (power + _TINY), 0) * (self._open > 0)
        hiss = np.sqrt(2 * np.repeat(self._hiss, _BAND_WIDTHS) * (1 - mask**2))
        return np.asarray(rest * mask + hiss * self._noise.normal(size=2 * _BINS).view(complex))

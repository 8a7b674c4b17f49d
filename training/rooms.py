"""Made-up rooms, microphones and noise. The benchmark's real ones are never trained on."""

from collections.abc import Sequence

import numpy as np
import scipy.fft
from numpy.random import Generator

from assistant.hearing.samples import RATE
from benchmarks.hearing.mixing import with_noise

_OCTAVES = 62.5 * 2.0 ** np.arange(8)
_ROOMS, _NOISES, _NOISE_SECONDS = 600, 60, 8


class Rooms:
    def __init__(self, talk: Sequence[np.ndarray], rng: Generator) -> None:
        """`talk` is what the babble is made of."""
        self._rng = rng
        self._responses = [self._response() for _ in range(_ROOMS)]
        self._noises = [self._noise(talk) for _ in range(_NOISES)]

    def around(self, clip: np.ndarray) -> np.ndarray:
        """Some stay as they are, so that the model stays as good up close."""
        rng = self._rng
        echoes, noisy = rng.random(2) < (0.7, 0.8)
        if echoes:
            clip = self._echoed(clip)
        if noisy:
            noise = self._noises[rng.integers(_NOISES)]
            clip = with_noise(clip, noise, rng.uniform(8 if echoes else 2, 26), rng.random())
        return clip

    def _echoed(self, clip: np.ndarray) -> np.ndarray:
        response = self._responses[self._rng.integers(_ROOMS)]
        size = scipy.fft.next_fast_len(len(clip) + len(response), real=True)
        spectrum = scipy.fft.rfft(clip, size) * scipy.fft.rfft(response, size)
        return scipy.fft.irfft(spectrum, size)[: len(clip)]

    def _response(self) -> np.ndarray:
        """Direct sound, then echoes that thicken and die away, each octave at its own rate."""
        rng, time = self._rng, np.arange(round(0.8 * RATE)) / RATE
        dense = np.minimum(1, 0.003 + (time / rng.uniform(0.02, 0.15)) ** 2)
        echoes = rng.normal(size=len(time)) * (rng.random(len(time)) < dense) / np.sqrt(dense)
        echoes *= 1 - np.exp(-time / rng.uniform(0.001, 0.02))
        seconds = rng.uniform(0.2, 0.9) * np.exp(rng.normal(0, 0.1, 8) - np.arange(-3, 5) * 0.05)
        tail = sum(
            _filtered(echoes, octave) * 10 ** (-3 * time / dying)
            for octave, dying in zip(np.eye(8), seconds, strict=True)
        )
        tail *= 10 ** (rng.uniform(-6, 16) / 20) / np.linalg.norm(tail)
        tail[8] += 1
        return self._coloured(np.pad(tail, (0, 1000)), 3.5)[: len(time)]

    def _noise(self, talk: Sequence[np.ndarray]) -> np.ndarray:
        """A crowd, a steady hiss or hum, and the knocks of things on a table."""
        rng, size = self._rng, _NOISE_SECONDS * RATE
        clips = (talk[n] for n in rng.integers(len(talk), size=rng.integers(5, 25)))
        crowd = sum(np.resize(np.roll(c, rng.integers(len(c))), size) for c in clips)
        steady = _filtered(rng.normal(size=size), _OCTAVES ** rng.uniform(-1, 0))
        knocks = np.zeros(size)
        for start in rng.integers(size - 3000, size=rng.integers(1, 30)):
            knock = rng.normal(size=3000) * np.exp(-np.arange(3000) / rng.uniform(30, 600))
            knocks[start : start + 3000] += self._coloured(knock, 10)
        parts = (self._echoed(crowd), steady, knocks)
        shares = rng.dirichlet((1.5, 0.6, 0.3))
        return self._coloured(sum(p / p.std() * s for p, s in zip(parts, shares, strict=True)), 4)

    def _coloured(self, samples: np.ndarray, decibels: float) -> np.ndarray:
        return _filtered(samples, 10 ** (self._rng.normal(0, decibels, 8) / 20))


def _filtered(samples: np.ndarray, gains: np.ndarray) -> np.ndarray:
    """With one gain for each octave."""
    hertz = scipy.fft.rfftfreq(len(samples), 1 / RATE)
    curve = np.interp(np.log(hertz + 1), np.log(_OCTAVES), gains)
    return scipy.fft.irfft(scipy.fft.rfft(samples) * curve, len(samples)).astype(np.float32)

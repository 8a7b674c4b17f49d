"""Whether one sound is an echo of another. Phase plays no part, so distortion cannot hide it."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from assistant.devices.blocks import BLOCK, Samples, Tape

_BANDS = np.unique(np.geomspace(6, 240, 30).astype(int))
_WINDOW = np.hanning(2 * BLOCK).astype(np.float32)


def likeness(heard: Tape, played: Tape, ticks: range, delays: range) -> Samples:
    """For each delay, how the spectrograms and their onsets correlate: 1 at most, 0 by chance."""
    source = played.between(ticks.start - delays[-1], ticks.stop - delays[0])
    if not source.any():
        return np.zeros(len(delays), np.float32)
    levels = _spectrogram(heard.between(ticks.start, ticks.stop)), _spectrogram(source)
    onsets = (np.diff(level, axis=0).clip(min=0) for level in levels)
    return (_correlations(*levels) + _correlations(*onsets)) / 2


def _spectrogram(blocks: Samples) -> Samples:
    """Log power in bands, down to 30 dB below each band's peak."""
    frames = np.hstack([blocks[:-1], blocks[1:]]) * _WINDOW
    power = np.add.reduceat(abs(np.fft.rfft(frames)) ** 2, _BANDS, axis=1)[:, :-1]
    return np.asarray(np.log(power + 1e-3 * power.max(axis=0) + 1e-5 * power.max() + 1e-12))


def _correlations(part: Samples, whole: Samples) -> Samples:
    """From the last place at which the part fits to the first."""
    places = sliding_window_view(whole, len(part), axis=0)[::-1]
    places = places - places.mean(axis=2, keepdims=True)
    part = part - part.mean(axis=0)
    spread = np.sqrt(np.square(places).sum(axis=(1, 2)) * np.square(part).sum())
    return np.asarray(np.einsum("dbt,tb->d", places, part) / (spread + 1e-3))

"""Keeps Keeper from hearing its own voice, however loud and late it comes back."""

from collections import deque

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from assistant.devices.blocks import BLOCK, BLOCKS_A_SECOND, SILENCE, Samples, Tape
from assistant.hearing.canceller import FRAME_BLOCKS, TAPS, Canceller

# All in ticks. The two devices' clocks agree only roughly, so an echo may seem to come early.
_DELAYS = range(-4, 75)
_EVIDENCE = 100
_SEARCH_EVERY = 10
_LEAD = 1
_RINGING = TAPS + 10

_FOUND = 0.35
_OWN = 0.4
_LEFT_OVER = 0.025
_BANDS = np.unique(np.geomspace(6, 240, 30).astype(int))


class Echo:
    """With headphones, or while Keeper is silent, the microphone passes through untouched."""

    def __init__(self, played: Tape) -> None:
        self.delay: int | None = None  # in ticks, once an echo has been found
        self._played = played
        self._heard, self.kept = Tape(), Tape()
        self._canceller: Canceller | None = None
        self._overlap = np.zeros(FRAME_BLOCKS * BLOCK)
        self._held: deque[int] = deque()  # ticks that the canceller has yet to give back
        self._quiet_for = _RINGING

    def remove(self, samples: Samples, tick: int) -> list[tuple[int, Samples]]:
        """Takes one block. Every block comes back, in order, at most two blocks later."""
        self._heard[tick] = samples
        self._held.append(tick)
        if tick % _SEARCH_EVERY == 0:
            self._search(tick)
        if self._canceller and self.delay is not None:
            sounding = self._played[tick - self.delay + _LEAD].any()
            if sounding and self._quiet_for > 2 * BLOCKS_A_SECOND:
                self._canceller.relearn()
            self._quiet_for = 0 if sounding else self._quiet_for + 1
            if self._quiet_for < _RINGING:
                cleaned = self._cancel(self._canceller, tick, self.delay)
                if len(self._held) < FRAME_BLOCKS:
                    return []
                return [self._release(cleaned)]
            self._overlap[:] = 0
        return [self._release(self._heard[held]) for held in list(self._held)]

    def is_own(self, first: int, end: int) -> bool:
        """Whether what was passed on between two ticks was the speaker rather than a person."""
        end = max(end, first + 3)
        if (
            self.delay is not None
            and self._played.between(first - self.delay, end - self.delay).any()
        ):
            kept, heard = (np.square(t.between(first, end)).sum() for t in (self.kept, self._heard))
            if kept < _LEFT_OVER * heard:
                return True
        delays = _DELAYS if self.delay is None else range(self.delay - 2, self.delay + 3)
        likeness = sum(self._likeness(self.kept, first, end, delays, c) for c in (False, True)) / 2
        return bool(np.max(likeness) > _OWN)

    def _release(self, samples: Samples) -> tuple[int, Samples]:
        tick = self._held.popleft()
        self.kept[tick] = samples
        return tick, samples

    def _cancel(self, canceller: Canceller, tick: int, delay: int) -> Samples:
        first, end = tick + 1 - FRAME_BLOCKS, tick + 1
        heard = self._heard.between(first, end)
        played = self._played.between(first - delay + _LEAD, end - delay + _LEAD)
        self._overlap = np.append(self._overlap[BLOCK:], SILENCE)
        self._overlap += canceller.cancel(heard.ravel(), played.ravel())
        return self._overlap[:BLOCK].astype(np.float32)

    def _search(self, tick: int) -> None:
        first = tick - _EVIDENCE
        likeness = self._likeness(self._heard, first, tick, _DELAYS, changes=True)
        delay = _DELAYS[int(likeness.argmax())]
        if likeness.max() < _FOUND or (self.delay is not None and abs(delay - self.delay) <= 1):
            return
        played = self._played.between(first - delay, tick - delay)
        if played.any(axis=1).sum() < 20:
            return
        self.delay, self._quiet_for = delay, 0
        loudness = np.square(self._heard.between(first, tick)).sum() / np.square(played).sum()
        self._canceller = Canceller(float(loudness))
        for past in range(first, tick):
            self._cancel(self._canceller, past, delay)

    def _likeness(
        self, tape: Tape, first: int, end: int, delays: range, changes: bool
    ) -> NDArray[np.float64]:
        """For each delay, how the tape's spectrogram correlates with that of the speaker."""
        played = self._played.between(first - delays[-1], end - delays[0])
        if not played.any():
            return np.zeros(len(delays))
        ours, theirs = _spectrogram(played), _spectrogram(tape.between(first, end))
        if changes:
            ours, theirs = (np.maximum(np.diff(s, axis=0), 0) for s in (ours, theirs))
        shifted = sliding_window_view(ours, len(theirs), axis=0)[::-1]
        shifted = shifted - shifted.mean(axis=2, keepdims=True)
        theirs = theirs - theirs.mean(axis=0)
        spread = np.sqrt(np.square(shifted).sum(axis=(1, 2)) * np.square(theirs).sum())
        return np.einsum("dbt,tb->d", shifted, theirs) / (spread + 1e-9)


def _spectrogram(blocks: Samples) -> Samples:
    """Log power in bands, down to 30 dB below each band's peak. Phase plays no part in it."""
    frames = np.hstack([blocks[:-1], blocks[1:]]) * np.hanning(2 * BLOCK).astype(np.float32)
    power = np.add.reduceat(abs(np.fft.rfft(frames)) ** 2, _BANDS, axis=1)[:, :-1]
    return np.log(power + 1e-3 * power.max(axis=0) + 1e-5 * power.max() + 1e-12)

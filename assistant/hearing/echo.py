"""Keeps Keeper from hearing its own voice, however loud and late it comes back."""

from collections import deque

import numpy as np

from assistant.devices.blocks import BLOCK, BLOCKS_A_SECOND, SILENCE, Samples, Tape
from assistant.hearing.canceller import FRAME_BLOCKS, TAPS, Canceller
from assistant.hearing.likeness import likeness

# In ticks. The two devices' clocks agree only roughly, so an echo may seem to come early.
_DELAYS = range(-4, 75)
_EVIDENCE, _LEAST_EVIDENCE = 100, 20
_SEARCH_EVERY = 10
_LEAD = 1  # the canceller sees what was played a little before its echo
_COVERED = range(-_LEAD, 4)  # changes of delay that the canceller follows by itself
_RINGING = TAPS + 10

# Likenesses. Among many delays one may fit by chance, so that takes a closer fit.
_FOUND, _ECHOED_BEFORE = 0.45, 0.33
_OWN_AT_KNOWN_DELAY, _OWN_AT_ANY_DELAY = 0.35, 0.65
_ONLY_RESIDUE = 0.025  # of the microphone's power, once the echo is taken out
_ONLY_RESIDUE_OF_A_WORD = 0.3  # what a distorting speaker leaves can pass for one short word


class Echo:
    """With headphones, or while Keeper is silent, the microphone passes through untouched."""

    def __init__(self, played: Tape) -> None:
        self.kept = Tape()
        self.delay = 0  # in ticks
        self._played, self._heard = played, Tape()
        self._canceller: Canceller | None = None  # until an echo is found
        self._overlap = np.zeros(FRAME_BLOCKS * BLOCK)
        self._held: deque[int] = deque()  # ticks that the canceller has yet to give back
        self._quiet_for = _RINGING
        self._found_at = 0

    def remove(self, samples: Samples, tick: int) -> list[tuple[int, Samples]]:
        """Takes one block. Every block comes back, in order, at most two blocks later."""
        self._heard[tick] = samples
        self._held.append(tick)
        if tick % _SEARCH_EVERY == 0:
            self._search(range(tick - _EVIDENCE, tick))
        if self._canceller:
            sounding = self._played[tick - self.delay + _LEAD].any()
            if sounding and self._quiet_for > 2 * BLOCKS_A_SECOND:
                self._canceller.path.relearn()
            self._quiet_for = 0 if sounding else self._quiet_for + 1
            if self._quiet_for < _RINGING:
                cleaned = self._cancel(self._canceller, tick)
                return [self._release(cleaned)] if len(self._held) == FRAME_BLOCKS else []
            self._overlap[:] = 0
        return [self._release(self._heard[held]) for held in list(self._held)]

    def is_own(self, first: int, end: int, *, one_word: bool = False) -> bool:
        """Whether what was passed on between two ticks was the speaker rather than a person.

        This holds even when cancelling has failed, or has not begun.
        """
        ticks = range(first, max(end, first + _LEAST_EVIDENCE))
        fits = likeness(self.kept, self._played, ticks, _DELAYS)
        if fits.max() > _OWN_AT_ANY_DELAY and self._echoed_before(ticks, _DELAYS[fits.argmax()]):
            return True
        if not self._canceller:
            return False
        if self._sounding(range(first, self._found_at), self.delay):
            return True  # it slipped through before the echo was found
        kept, heard = (_power(tape, ticks) for tape in (self.kept, self._heard))
        near = abs(np.array(_DELAYS) - self.delay) <= 2
        residue = _ONLY_RESIDUE_OF_A_WORD if one_word else _ONLY_RESIDUE
        return kept < residue * heard or bool(fits[near].max() > _OWN_AT_KNOWN_DELAY)

    def _release(self, samples: Samples) -> tuple[int, Samples]:
        tick = self._held.popleft()
        self.kept[tick] = samples
        return tick, samples

    def _cancel(self, canceller: Canceller, tick: int) -> Samples:
        first, end, back = tick + 1 - FRAME_BLOCKS, tick + 1, self.delay - _LEAD
        heard = self._heard.between(first, end)
        played = self._played.between(first - back, end - back)
        self._overlap = np.append(self._overlap[BLOCK:], SILENCE)
        self._overlap += canceller.cancel(heard.ravel(), played.ravel())
        return self._overlap[:BLOCK].astype(np.float32)

    def _search(self, ticks: range) -> None:
        """On finding a new delay, trains a new canceller on the evidence."""
        fits = likeness(self._heard, self._played, ticks, _DELAYS)
        delay = _DELAYS[int(fits.argmax())]
        if fits.max() < _FOUND or (self._canceller and delay - self.delay in _COVERED):
            return
        if self._sounding(ticks, delay) < _LEAST_EVIDENCE or not self._echoed_before(ticks, delay):
            return
        self.delay, self._found_at, self._quiet_for = delay, ticks.stop, 0
        sources = range(ticks.start - delay, ticks.stop - delay)
        self._canceller = Canceller(_power(self._heard, ticks) / _power(self._played, sources))
        for tick in ticks:
            self._cancel(self._canceller, tick)

    def _echoed_before(self, ticks: range, delay: int) -> bool:
        """A quick answer can be like a reply's last word, but an echo brings back the rest too."""
        longer = range(ticks.start - _EVIDENCE, ticks.stop)
        fit = likeness(self._heard, self._played, longer, range(delay, delay + 1))
        return bool(fit[0] > _ECHOED_BEFORE)

    def _sounding(self, ticks: range, delay: int) -> int:
        return sum(bool(self._played[tick - delay].any()) for tick in ticks)


def _power(tape: Tape, ticks: range) -> float:
    return float(np.square(tape.between(ticks.start, ticks.stop)).sum()) + 1e-12

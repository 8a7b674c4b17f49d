"""Tells speech from other sound, a frame at a time."""

from typing import NamedTuple

from assistant.hearing.samples import FRAME_SECONDS, Samples, decibels
from assistant.hearing.silero import Silero

_SILENT_DB = -100
# In a lull the detector grows deaf to a short word, so it is started afresh.
_NOBODY, _LULL_SECONDS = 0.05, 2


class Frame(NamedTuple):
    samples: Samples
    level: float  # in decibels
    speech: float  # the chance that it is speech


class VoiceDetector:
    def __init__(self) -> None:
        self._silero = Silero()
        self._lull = 0.0

    def measure(self, samples: Samples) -> Frame:
        level = decibels(samples)
        speech = self._silero.speech(samples)
        self._lull = self._lull + FRAME_SECONDS if speech < _NOBODY else 0
        if self._lull > _LULL_SECONDS:
            self.reset()
        return Frame(samples, level, speech if level > _SILENT_DB else 0.0)

    def reset(self) -> None:
        self._silero.reset()
        self._lull = 0

"""Three short sounds that differ in rhythm as well as in pitch."""

import numpy as np

from assistant.devices.blocks import SPEAKING_RATE, Samples

HEARD_HERTZ = 1760


def _notes(seconds: float, *pitches: float) -> Samples:
    time = np.arange(round(seconds * SPEAKING_RATE)) / SPEAKING_RATE
    swell = 0.3 * np.hanning(len(time))
    notes = [swell * np.sin(2 * np.pi * pitch * time) for pitch in pitches]
    return np.concatenate(notes).astype(np.float32)


HEARD = _notes(0.04, HEARD_HERTZ)  # one high tick, over before the first word
DONE = _notes(0.06, 880, 1320)  # two quick notes, rising
UNSURE = _notes(0.07, 660, 550, 440)  # three slower notes, falling

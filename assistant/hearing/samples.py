"""The one audio format inside hearing: float32, mono, 16 kHz."""

import numpy as np

from assistant.devices.blocks import HEARING_RATE, Samples

__all__ = ["FRAME", "FRAME_SECONDS", "RATE", "Samples", "decibels", "pcm"]

RATE = HEARING_RATE
FRAME = 512  # what the voice detector takes at a time
FRAME_SECONDS = FRAME / RATE


def pcm(samples: Samples) -> bytes:
    return bytes((samples.clip(-1, 1) * 32767).astype("<i2"))


def decibels(samples: Samples) -> float:
    """Loudness against full scale, leaving out any steady offset."""
    return float(10 * np.log10(samples.var() + 1e-12))

import numpy as np
import pytest

from assistant.hearing.activity import VoiceDetector
from assistant.hearing.samples import FRAME
from benchmarks.hearing.mixing import padded, quiet
from benchmarks.hearing.synthesis import RMS, say
from benchmarks.voice.echoes import at_table

ROOM = np.exp(-np.arange(8000) / 1200) * np.random.default_rng(0).normal(size=8000)


@pytest.mark.parametrize("lull", [0.5, 7, 20])
def test_a_short_word_across_a_room_is_noticed_after_any_lull(lull):
    audio = quiet(padded(at_table(padded(say("no", RMS), 0, 0.4), ROOM), lull, 0.2))
    detector, frames = VoiceDetector(), audio[: len(audio) // FRAME * FRAME].reshape(-1, FRAME)
    assert max(detector.measure(frame).speech for frame in frames) > 0.7

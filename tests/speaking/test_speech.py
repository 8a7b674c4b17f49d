from contextlib import closing
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
import soundfile

from assistant.core.settings import Settings
from assistant.speaking import sounds
from assistant.speaking.outlets import WaveFile
from assistant.speaking.speech import Speech, Utterance


@pytest.fixture
def hear(tmp_path):
    """Says something, and returns what that added to a file which is still open."""
    path = tmp_path / "out.wav"
    with closing(Speech(WaveFile(path), pytest.fail, pytest.fail)) as speech:

        def hear(text, closing=None, **settings):
            before = soundfile.info(path).frames
            speech.say(Utterance(text, Settings(**settings), closing))
            speech.hush()  # a file takes every reply whole
            speech.finish()
            return soundfile.read(path, start=before)[0]

        yield hear


def test_volume_goes_in_steps_of_three_decibels(hear):
    quiet, loud = (np.abs(hear("Hello.", volume=volume)).max() for volume in (4, 10))
    assert 20 * np.log10(loud / quiet) == pytest.approx(18, abs=0.1)


def test_speech_and_sounds_are_turned_off_separately(hear):
    both = len(hear("Mira is up.", sounds.DONE))
    speech = len(hear("Mira is up.", sounds.DONE, sounds=False))
    sound = np.count_nonzero(hear("Mira is up.", sounds.DONE, self_voicing=False))
    assert both > speech > 5 * sound > 0
    assert len(hear("Mira is up.", sounds.DONE, self_voicing=False, sounds=False)) == 0


def test_markup_is_read_as_words(hear):
    plain = len(hear("Then h@l'oU my friend, 50S came in."))
    assert len(hear("Then [[h@l'oU]] my friend, \x0150S came in.")) == pytest.approx(plain, 0.05)


def test_the_three_sounds_differ_in_length_and_pitch():
    def pitch(sound):
        return np.abs(np.fft.rfft(sound, 22050)).argmax()

    for one, other in combinations([sounds.HEARD, sounds.DONE, sounds.UNSURE], 2):
        assert len(other) > 1.5 * len(one)
        assert pitch(one) > 1.25 * pitch(other)


def test_a_full_disk_is_an_error_that_names_the_cause():
    with pytest.raises(OSError, match="No space left"):
        WaveFile(Path("/dev/full"))

import os
import signal
from contextlib import closing

import numpy as np
import pytest

from assistant.core.settings import Settings
from assistant.devices.blocks import SPEAKING_RATE
from assistant.devices.worker import WorkerError
from assistant.speaking import voice as voice_module
from assistant.speaking.voice import Voice

SENTENCE = "Eight hits crack the egg."


@pytest.fixture
def news():
    return []


@pytest.fixture
def voice(news):
    with closing(Voice(news.append)) as voice:
        yield voice


def test_fifty_phrases_each_give_their_own_sound_from_the_first_moment(voice):
    for count in range(50):
        words = 1 + 6 * (count % 2)
        samples = voice.render(f"{'dragon ' * words}{count}", Settings())
        assert 0.25 * words < len(samples) / SPEAKING_RATE < 0.6 * words + 1.2
        assert np.abs(samples[: SPEAKING_RATE // 100]).max() > 0.01


def test_each_step_of_speed_is_quicker(voice):
    lengths = [len(voice.render(SENTENCE, Settings(speed=speed))) for speed in range(1, 11)]
    assert lengths == sorted(set(lengths), reverse=True)
    assert lengths[0] > 2.5 * lengths[-1]


def test_every_voice_number_speaks_and_they_differ(voice, news):
    lengths = [len(voice.render(SENTENCE, Settings(voice=number))) for number in range(1, 11)]
    assert min(lengths) > SPEAKING_RATE
    assert len(set(lengths)) > 4
    assert news == []


@pytest.mark.parametrize("fault", [signal.SIGSTOP, signal.SIGKILL])
def test_a_voice_that_hangs_or_crashes_is_replaced(voice, news, fault, monkeypatch):
    voice.render("Hello.", Settings())
    monkeypatch.setattr(voice_module, "STUCK_SECONDS", 0.3)
    stuck = voice._worker._process
    os.kill(stuck.pid, fault)
    assert len(voice.render(SENTENCE, Settings())) > SPEAKING_RATE
    assert stuck.poll() is not None
    assert news == []


def test_with_no_system_voice_it_says_why_once(voice, news, tmp_path, monkeypatch):
    (tmp_path / "pyttsx3.py").write_text("raise RuntimeError('eSpeak is not installed')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    for text in ("One.", "Two."):
        with pytest.raises(WorkerError):
            voice.render(text, Settings())
    assert len(news) == 1
    assert "eSpeak is not installed" in news[0]
    monkeypatch.delenv("PYTHONPATH")
    assert len(voice.render("Three.", Settings()))

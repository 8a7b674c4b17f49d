import time
from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest
import soxr
from numpy.lib.stride_tricks import sliding_window_view

from assistant.core.settings import Settings
from assistant.devices.blocks import SPEAKING_RATE
from assistant.speaking.phrases import phrases
from assistant.speaking.voice import Voice
from assistant.table.settings_file import save_settings
from benchmarks.hearing.synthesis import RATE
from benchmarks.voice.keeper import Keeper, until
from benchmarks.voice.room import Room

BRISK = Settings(speed=10, wordiness="brief")


@pytest.fixture
def room():
    with Room() as room:
        yield room


@pytest.fixture
def launch(room, home):
    """Starts the real program in the room, talking fast unless `settings` say otherwise."""
    started = []

    def launch(*arguments, settings=None, **environment):
        save_settings(replace(BRISK, **settings or {}))
        started.append(Keeper(room, *arguments, home=home, **environment))
        return started[-1]

    yield launch
    for keeper in started:
        print(*keeper.printed, sep="\n")  # shown if the test fails
        noise = [line for line in keeper.printed if "ALSA" in line or "Traceback" in line]
        assert not noise


@pytest.fixture(scope="session")
def is_spoken():
    """Whether a recording holds a text: nearly each fifth of a second must have a match."""
    with closing(Voice(pytest.fail)) as voice:

        def is_spoken(text, recording, rate=RATE, settings=BRISK):
            wanted = np.concatenate([voice.render(part.text, settings) for part in phrases(text)])
            wanted = _spectrogram(wanted, SPEAKING_RATE)
            heard = _spectrogram(recording, rate)
            if len(heard) < len(wanted) * 0.8:
                return False
            size = min(40, len(wanted), len(heard))
            places = _unit(sliding_window_view(heard, size, axis=0))
            pieces = _unit(sliding_window_view(wanted, size, axis=0)[::size])
            return np.mean((pieces @ places.T).max(axis=1) > 0.72) >= 0.8

        yield is_spoken


def _spectrogram(samples, rate):
    """Without its silences, so that a stutter on a loaded machine does not matter."""
    samples = np.pad(soxr.resample(samples.astype(np.float32), rate, 8000), (0, 160))
    frames = sliding_window_view(samples, 160)[::40] * np.hanning(160)
    power = np.add.reduceat(np.abs(np.fft.rfft(frames)) ** 2, range(0, 80, 4), axis=1)
    power = power[power.sum(axis=1) > 1e-4 * power.sum(axis=1).max()]
    return np.log(power + 1e-4 * power.max(initial=1e-9))


def _unit(windows):
    rows = (windows - windows.mean(axis=2, keepdims=True)).reshape(len(windows), -1)
    return rows / np.linalg.norm(rows, axis=1, keepdims=True)


@pytest.fixture
def converse(room, is_spoken):
    """Says something, lets the reply finish, and returns it only if the speaker really said it."""

    def converse(keeper, words=None):
        mark = room.speaker.mark() if words else 0
        reply = keeper.ask(words) if words else keeper.reply()
        keeper.await_sound(mark)

        def finished():
            gone = keeper.process.poll() is not None
            keeper.await_silence(0.4)
            spoken = is_spoken(reply, room.speaker.since(mark))
            assert spoken or not gone, f"it left without saying {reply!r}"
            return spoken or time.sleep(0.3)

        until(finished, f"the sound of {reply!r}")
        return reply

    return converse

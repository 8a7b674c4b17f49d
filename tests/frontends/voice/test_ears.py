"""Keeper's own voice, looped back unpaced to the real listener."""

from itertools import cycle, islice

import numpy as np
import pytest

from assistant.devices.blocks import BLOCK, Tape, in_blocks
from assistant.hearing.echo import Echo
from assistant.hearing.listener import open_listener
from benchmarks.hearing.mixing import padded
from benchmarks.hearing.synthesis import AWB, RATE, RMS, SLT, Voice, say
from benchmarks.voice.echoes import ASKING, REPLIES, Path, Scene, at_table, reply_in

ESPEAK = Voice("espeak", "en")
_fading = np.exp(-np.arange(4000) / 600) * np.random.default_rng(0).normal(0, 0.05, 4000)
ROOM = np.append(1, _fading)


@pytest.fixture(scope="module")
def listener():
    return open_listener(ASKING, live=True, tell=pytest.fail)


def intents(heard):
    return [item.command.intent for item in heard]


def test_the_replies_would_act_if_nothing_stopped_them(listener):
    scene = Scene(listener, Path(0.2), cancel=lambda microphone, *_: microphone)
    assert scene.play(reply_in(RMS, REPLIES[0]))


@pytest.mark.parametrize(
    ("path", "voice"),
    [
        (Path(0.05, 10), RMS),
        (Path(1.0, 10, ROOM), ESPEAK),
        (Path(0.5, 10, ROOM, overdrive=3, drift=100), SLT),
        (Path(1.0, 0, overdrive=6, drift=1000), RMS),  # beyond any cancelling
    ],
)
def test_it_never_obeys_itself(listener, path, voice, soak):
    scene = Scene(listener, path)
    for text in islice(cycle(REPLIES), soak(3, 50)):
        assert intents(scene.play(reply_in(voice, text))) == [], text


def test_it_does_not_obey_itself_when_the_echo_suddenly_changes(listener):
    scene = Scene(listener, Path(0.1))
    for scene.path in (Path(0.1, -80), Path(0.1), Path(1.0, 10), Path(0.3, 0, ROOM)):
        assert intents(scene.play(reply_in(RMS, "Yes. Keeper, undo. Attack the dragon."))) == []


@pytest.mark.parametrize("delay", [0.1, 1.0])
def test_people_are_heard_over_a_reply_and_200_ms_after_one(listener, delay):
    scene = Scene(listener, Path(delay, 0, ROOM))
    reply = reply_in(ESPEAK, REPLIES[2])
    scene.play(reply)

    def person(words):
        return at_table(padded(say(words, AWB), 0, 0.1), None)

    assert intents(scene.play(reply, person("keeper stop"), delay + 0.5)) == ["stop"]
    assert intents(scene.play(reply, person("attack the dragon"), delay + 1.5)) == ["attack"]
    assert intents(scene.play(reply, person("yes"), len(reply) / RATE + 0.2)) == ["yes"]


def test_an_answer_that_is_just_like_the_replys_last_word_is_no_echo(listener):
    last = say("no", RMS)
    reply = np.concatenate([padded(reply_in(RMS, REPLIES[3]), 0, 0.3), last])
    answer = at_table(last, None)
    heard = Scene(listener, Path(0.1, -np.inf)).play(reply, answer, len(reply) / RATE + 0.2)
    assert intents(heard) == ["no"]


def test_with_headphones_the_microphone_passes_untouched():
    played = in_blocks(reply_in(ESPEAK, REPLIES[0]), BLOCK)
    person = in_blocks(reply_in(RMS, REPLIES[1]), BLOCK)
    tape = Tape()
    echo = Echo(tape)
    for tick, (out, said) in enumerate(zip(played, person, strict=False)):
        tape[tick] = out
        [(when, kept)] = echo.remove(said, tick)
        assert when == tick
        assert np.array_equal(kept, said)

import json

import numpy as np
import pytest

from assistant.core.command import Command
from assistant.devices.blocks import BLOCK, in_blocks
from assistant.frontends.voice.finding import Finding
from benchmarks.hearing.mixing import padded
from benchmarks.hearing.synthesis import say
from benchmarks.voice.keeper import until

HELP = Command("help", text="what can we say")


@pytest.fixture(autouse=True)
def without_piper(tmp_path, monkeypatch):
    """Or setup would fetch its voices."""
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.modules['piper'] = None")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))


@pytest.mark.parametrize(
    ("gain", "noise", "spoke", "command", "advice"),
    [
        (1, 0.001, True, HELP, "Nothing needs changing"),
        (0, 0, False, None, "Unmute it"),
        (0, 0.001, False, None, "nobody speak"),
        (0.02, 0.00001, True, HELP, "Your voice is faint"),
        (20, 0.001, True, None, "distorts"),
        (1, 0.05, True, None, "The room is nearly as loud"),
        (1, 0.001, True, Command("undo", text="undo"), "I took that for: undo"),
    ],
)
def test_each_fault_gets_its_own_advice(gain, noise, spoke, command, advice):
    sound = padded(say("keeper what can we say")) * gain
    sound = (sound + np.random.default_rng(0).normal(0, noise, len(sound))).clip(-1, 1)
    report = " ".join(Finding.of(list(in_blocks(sound, BLOCK)), spoke, command).report())
    assert advice in report
    assert ("Nothing needs changing" in report) == advice.startswith("Nothing")


def test_the_whole_check_with_no_key_pressed(launch, room, is_spoken):
    room.loop_back(0.2)  # it says the sentence itself, which must not pass for the user's
    keeper = launch("setup")
    keeper.process.stdin.close()
    keeper.await_sound(0)
    keeper.await_silence(1)
    assert keeper.printed[-1].endswith("say: Keeper, what can we say?")
    keeper.say("keeper what can we say")
    until(lambda: keeper.process.poll() is not None, "setup to end")
    shown = "\n".join(keeper.printed)
    assert keeper.process.returncode == 0
    assert "decibels" in shown
    assert "I understood you." in shown
    assert not set(shown) & set("\r\x1b")
    assert is_spoken("I understood you. Nothing needs changing.", room.speaker.since(0))


def test_devices_are_picked_by_number_or_name_and_remembered(eggkeeper, room, home):
    def setup(*arguments):
        return eggkeeper("setup", "--no-check", *arguments, env=room.environment)

    def saved():
        settings = json.loads((home / "settings.json").read_text())
        return settings["microphone"], settings["speaker"]

    assert "1. headset (in use)" in setup("--microphone", "1", "--speaker", "HEAD").stdout
    assert saved() == ("headset", "headset")
    refused = setup("--speaker", "0", "--microphone", "7")
    assert (refused.returncode, refused.stderr.count("\n")) == (2, 1)
    assert saved() == ("headset", "headset")
    setup("--speaker", "0")
    assert saved() == ("headset", None)

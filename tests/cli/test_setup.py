# ruff: noqa: F811
import json

import pytest

from benchmarks.voice.keeper import until
from tests.frontends.voice.conftest import is_spoken, launch, room  # noqa: F401


@pytest.fixture(autouse=True)
def without_piper(tmp_path, monkeypatch):
    """Or setup would fetch its voices."""
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.modules['piper_tts'] = None")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))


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

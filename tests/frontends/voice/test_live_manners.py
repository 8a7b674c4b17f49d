"""Stopping, leaving and not waiting, through real PortAudio."""

import signal

import numpy as np
import psutil
import soundfile

from benchmarks.hearing.synthesis import RATE
from benchmarks.voice.keeper import AUDIBLE, until

TAVERN = ("play", "dragon", "--players", "Mira,Bram")
SLOWLY = {"speed": 1, "wordiness": "full"}  # the greeting then takes half a minute


def seconds_of_sound(recording):
    tenths = recording[: len(recording) // (RATE // 10) * (RATE // 10)].reshape(-1, RATE // 10)
    return np.sum(np.abs(tenths).max(axis=1) > AUDIBLE) / 10


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def falls_silent(keeper):
    """Counted from now, and in sound played, so that a slow machine makes no difference."""
    mark = keeper.room.speaker.mark()
    keeper.await_silence(2)
    return seconds_of_sound(keeper.room.speaker.since(mark)) < 4


def test_typing_stops_the_voice(launch):
    keeper = launch(*TAVERN, "--listen", "off", settings=SLOWLY)
    keeper.await_sound(0)
    keeper.type("stop")
    assert falls_silent(keeper)


def test_keeper_stop_is_heard_over_its_own_echo(launch, room):
    room.loop_back(0.1)
    keeper = launch(*TAVERN, settings={**SLOWLY, "volume": 7})
    keeper.insist("keeper stop")  # now the recogniser has loaded, however long that took
    keeper.await_silence(1)
    mark, heard = room.speaker.mark(), len(keeper.heard)
    keeper.type("read aloud " + "The road winds on and on through the hills. " * 6)
    until(lambda: seconds_of_sound(room.speaker.since(mark)) > 2, "the reading")
    keeper.insist("keeper stop")
    assert falls_silent(keeper)
    assert set(keeper.heard[heard:]) == {"stop"}


def test_ctrl_c_leaves_at_once_and_takes_the_sound_with_it(launch, room):
    keeper = launch(*TAVERN, settings=SLOWLY)
    keeper.await_sound(0)
    assert "python" in room.control("list", "sink-inputs")
    keeper.process.send_signal(signal.SIGINT)
    assert keeper.process.wait(15) == 130
    until(lambda: "python" not in room.control("list", "sink-inputs"), "the speaker to be let go")


def test_no_worker_outlives_a_kill(launch):
    keeper = launch(*TAVERN, settings=SLOWLY)
    keeper.await_sound(0)
    workers = keeper.workers()
    assert len(workers) == 3
    keeper.process.kill()
    until(lambda: all(map(has_ended, workers)), "the workers to leave")


def test_the_last_reply_is_finished_at_the_end_of_input(launch, room, is_spoken):
    keeper = launch(*TAVERN, "--listen", "off")
    keeper.reply()
    keeper.type("roll two d six")
    keeper.process.stdin.close()
    assert keeper.process.wait(60) == 0
    assert is_spoken(keeper.reply(), room.speaker.since(0))


def test_the_greeting_and_typing_do_not_wait_for_the_model(launch, converse, tmp_path):
    (tmp_path / "vosk.py").write_text("import time; time.sleep(600)")
    keeper = launch(PYTHONPATH=str(tmp_path))
    assert "Which game" in converse(keeper)
    keeper.type("quit")
    assert keeper.process.wait(60) == 0


def test_a_damaged_model_is_named_and_typing_goes_on(launch, tmp_path):
    keeper = launch(EGGKEEPER_MODEL=str(tmp_path))
    keeper.reply()
    assert "final.mdl is missing" in keeper.reply()
    keeper.type("gungyria")
    assert "Who is playing" in keeper.reply()


def test_the_microphone_is_open_only_while_listening_is_on(launch, room, tmp_path):
    def recording():
        return len(room.control("list", "short", "source-outputs").splitlines()) - 1

    keeper = launch(*TAVERN, "--listen", "off", "--speak-to", str(tmp_path / "out.wav"))
    keeper.reply()
    assert not recording()
    keeper.type("set listening to open")
    assert "open" in keeper.reply()
    until(recording, "the microphone to open")
    assert "Are you sure" in keeper.ask("keeper set listening to off")
    assert "off" in keeper.ask("keeper yes")
    until(lambda: not recording(), "the microphone to close")
    keeper.process.kill()
    assert soundfile.info(tmp_path / "out.wav").duration > 3

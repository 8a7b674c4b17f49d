"""Devices that are missing, fussy, unplugged or asleep."""

import time
from contextlib import suppress

import psutil
import pytest

from assistant.devices.device import SILENT_SECONDS
from benchmarks.voice.keeper import until

# ALSA cannot make a virtual device refuse a rate, so the refusal is put in front of PortAudio.
SPEAKERPHONE = """
import sounddevice

def fussy(stream):
    def open_stream(**options):
        if (options["samplerate"], options["channels"]) != (48000, 2):
            raise sounddevice.PortAudioError("Invalid sample rate", -9997)
        return stream(**options)
    return open_stream

sounddevice.InputStream = fussy(sounddevice.InputStream)
sounddevice.OutputStream = fussy(sounddevice.OutputStream)
"""

# Here the sound server hides the system's choice, so PortAudio is made to report it as Windows and
# macOS do: by the device's own name, and as it stood when PortAudio started.
CHOICE = """
import pathlib, sounddevice

def start(initialize=sounddevice._initialize):
    global usual
    usual = pathlib.Path(__file__).with_name("choice").read_text()
    initialize()

def query(device=None, kind=None, query=sounddevice.query_devices):
    return query(usual if kind else device)

sounddevice._terminate()
start()
sounddevice._initialize, sounddevice.query_devices = start, query
"""


def replies(keeper, count):
    return " ".join(keeper.reply() for _ in range(count))


def test_a_48_khz_stereo_device_hears_and_speaks(launch, converse, room, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(SPEAKERPHONE)
    keeper = launch(PYTHONPATH=str(tmp_path))
    keeper.reply()
    assert "Who is playing" in converse(keeper, "keeper the dragon's egg")
    for streams in ("sink-inputs", "source-outputs"):
        assert "2ch 48000Hz" in room.control("list", "short", streams)


def test_unplugged_devices_are_announced_and_picked_up_again(launch, converse, room, is_spoken):
    keeper = launch()
    converse(keeper)
    mark = room.speaker.mark()
    room.unplug("mic")
    news = keeper.reply()
    assert "can't use the microphone" in news
    keeper.await_sound(mark)
    keeper.await_silence(1)
    assert is_spoken(news, room.speaker.since(mark))
    room.unplug("speaker")
    assert "can't use the speaker" in keeper.reply()
    keeper.type("gungyria")
    assert "Who is playing" in keeper.reply()
    room.plug_in("mic")
    room.plug_in("speaker")
    news = replies(keeper, 2)
    assert "microphone is working" in news
    assert "speaker is working" in news
    assert "Goodbye" in converse(keeper, "keeper quit")


def test_a_microphone_whose_callbacks_just_stop_is_opened_again(launch, converse):
    keeper = launch()
    converse(keeper)
    frozen = set(keeper.workers("portaudio"))
    for worker in frozen:
        worker.suspend()
    until(lambda: not frozen & set(keeper.workers("portaudio")), "new workers")
    assert "Goodbye" in converse(keeper, "keeper quit")


def test_what_was_said_while_the_laptop_slept_does_not_act(launch, converse):
    keeper = launch()
    keeper.reply()
    assert "Which game" in keeper.ask("keeper say that again")
    everything = [psutil.Process(keeper.process.pid), *keeper.workers()]
    for process in everything:
        process.suspend()
    try:
        keeper.say("keeper quit")  # the sound server keeps it, as a driver's buffer would
        time.sleep(SILENT_SECONDS)
    finally:
        for process in everything:
            with suppress(psutil.NoSuchProcess):
                process.resume()
    keeper.insist("keeper what can we say")
    assert "quit" not in keeper.heard


@pytest.mark.parametrize(
    ("variable", "file", "cause"),
    [
        ("ALSA_CONFIG_PATH", "no-devices.conf", "none is connected"),
        ("PYTHONPATH", "", "libportaudio2"),
    ],
)
def test_with_no_sound_at_all_it_says_why_and_goes_on_by_keyboard(
    eggkeeper, variable, file, cause, tmp_path, monkeypatch
):
    (tmp_path / "sounddevice.py").write_text("raise OSError('PortAudio library not found')")
    (tmp_path / "no-devices.conf").write_text("pcm.default { type hw card 99 }")
    monkeypatch.setenv(variable, str(tmp_path / file))
    done = eggkeeper("play", "gungyria", "--players", "Mira", typed="quick start\nroll smart\n")
    assert (done.returncode, done.stderr) == (0, "")
    assert "Mira, Smart" in done.stdout
    assert done.stdout.count(cause) == 2


def test_the_usual_microphone_stands_in_until_the_chosen_one_returns(launch, room):
    keeper = launch(settings={"microphone": "podcaster"})
    assert "podcaster isn't connected" in replies(keeper, 2)
    assert "Who is playing" in keeper.ask("keeper the dragon's egg")
    with open(room.environment["ALSA_CONFIG_PATH"], "a") as devices:  # noqa: PTH123
        devices.write("pcm.podcaster { type pulse }\n")
    assert "microphone is working" in keeper.reply()


def test_a_headset_plugged_in_later_takes_over(launch, converse, room, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(CHOICE)
    (tmp_path / "choice").write_text("headset")
    keeper = launch(PYTHONPATH=str(tmp_path))
    converse(keeper)
    until(lambda: len(keeper.workers("portaudio")) == 4, "both devices to be watched")
    with open(room.environment["ALSA_CONFIG_PATH"], "a") as devices:  # noqa: PTH123
        devices.write("pcm.earbuds { type pulse }\n")
    (tmp_path / "choice").write_text("earbuds")
    news = replies(keeper, 2)
    assert "The microphone is now earbuds." in news
    assert "The speaker is now earbuds." in news
    assert "Goodbye" in converse(keeper, "keeper quit")


def test_a_microphone_that_gives_only_zeros_is_reported_once(launch, room):
    room.control("set-source-mute", "mic.monitor", "1")
    keeper = launch(settings={"self_voicing": False})
    assert "pure silence, as if muted or denied" in replies(keeper, 2)
    room.control("set-source-mute", "mic.monitor", "0")
    assert "Who is playing" in keeper.ask("keeper the dragon's egg")

"""`--audio` and `--speak-to`, which need no sound device."""

import os

import pytest
import soundfile

from assistant.core.settings import Settings
from benchmarks.hearing.mixing import padded, quiet
from benchmarks.hearing.synthesis import RATE, say

GUNGYRIA = ("play", "gungyria", "--players", "Mira,Bram", "--seed", "1", "--json")


@pytest.fixture
def record(tmp_path, monkeypatch):
    monkeypatch.setenv("ALSA_CONFIG_PATH", os.devnull)

    def record(words):
        path = tmp_path / f"{words}.wav"
        if not path.exists():
            soundfile.write(path, quiet(padded(say(words), 0.3, 0.5)), RATE)
        return path

    return record


def of_kind(kind, events):
    return [event for event in events if event["event"] == kind]


def test_fifty_commands_get_fifty_spoken_replies(eggkeeper, record, is_spoken, tmp_path):
    sentences = ["keeper quick start", *["egg status", "keeper redo"] * 24, "keeper quit"]
    out = tmp_path / "out.wav"
    done = eggkeeper(
        *GUNGYRIA, "--speak-to", out, "--audio", *map(record, [*sentences, "roll smart"])
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert len(of_kind("heard", done.events)) == 50
    said = [event["text"] for event in of_kind("said", done.events)]
    samples, rate = soundfile.read(out)
    words = sum(len(text.split()) for text in said)
    assert 0.25 < len(samples) / rate / words < 0.8
    assert is_spoken(said[0], samples[: 25 * rate], rate, Settings())
    assert is_spoken(" ".join(said[-3:]), samples[-20 * rate :], rate, Settings())


@pytest.mark.parametrize("content", [None, b"", b"RIFF nonsense"])
def test_a_bad_recording_anywhere_stops_everything_before_it_starts(
    eggkeeper, record, tmp_path, content
):
    bad, out = tmp_path / "bad.wav", tmp_path / "out.wav"
    if content is not None:
        bad.write_bytes(content)
    done = eggkeeper(*GUNGYRIA, "--speak-to", out, "--audio", record("keeper quick start"), bad)
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.count("\n") == 1
    assert "bad.wav" in done.stderr
    assert not out.exists()


def test_a_recording_is_never_overwritten_by_the_replies(eggkeeper, record):
    recording = record("egg status")
    before = recording.read_bytes()
    done = eggkeeper(*GUNGYRIA, "--speak-to", recording, "--audio", recording)
    assert done.returncode == 2
    assert recording.read_bytes() == before


def test_names_that_sound_alike_are_warned_of(eggkeeper, record):
    done = eggkeeper("play", "dragon", "--players", "Mira,Meera", "--audio", record("party status"))
    assert "sound alike" in done.stdout


def test_typed_lines_can_be_spoken_to_a_file(eggkeeper, record, is_spoken, tmp_path):
    out = tmp_path / "out.wav"
    done = eggkeeper(*GUNGYRIA, "--keyboard", "--speak-to", out, typed="quick start\nroll smart\n")
    for event in of_kind("said", done.events):
        assert is_spoken(event["text"], *soundfile.read(out), Settings())
    assert not is_spoken("Zebras juggle fizzy purple cabbages.", *soundfile.read(out), Settings())

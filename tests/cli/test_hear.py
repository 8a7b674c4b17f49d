import io
import json
from pathlib import Path

import numpy as np
import pytest
import soundfile
import soxr

from assistant.cli.main import dispatch
from assistant.core.errors import UserError
from assistant.core.settings import Settings
from assistant.hearing.recordings import listed, read
from assistant.hearing.samples import RATE
from assistant.table.settings_file import save_settings
from benchmarks.hearing.mixing import padded, silence
from benchmarks.hearing.synthesis import say

FIXTURES = Path(__file__).parents[2] / "audio_fixtures"
ADDRESSES = "Oracle", "Keeper"
LIGHTS = """
language: en
intents:
  light:
    data:
      - sentences: ["turn {state} the {room} light", "call the light {name}"]
lists:
  state: {values: ["on", "off"]}
  room: {values: [kitchen, snugglery]}
  name: {wildcard: true}
"""


@pytest.fixture
def hear(capsys):
    def run(*words):
        dispatch(["hear", *map(str, words)])
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return run


@pytest.fixture
def record(tmp_path):
    def write(name, samples, rate=RATE, channels=1):
        resampled = soxr.resample(samples, RATE, rate)
        soundfile.write(tmp_path / name, np.tile(resampled[:, None], channels), rate)
        return tmp_path / name

    return write


def test_every_usual_format(hear, record):
    clip = say("roll smart against social")
    formats = [("a.wav", 8000, 1), ("b.flac", 96000, 6), ("c.ogg", 48000, 2), ("d.mp3", 44100, 2)]
    paths = [record(name, clip, rate, channels) for name, rate, channels in formats]
    lines = hear("--game", "gungyria", *paths)
    assert [line["input"] for line in lines] == list(map(str, paths))
    for line in lines:
        assert line["recognizer"] == "vosk"
        assert line["commands"] == [
            {
                "intent": "roll_skill",
                "slots": {"skill": "smart", "against": "social"},
                "text": "roll smart against social",
                "at": pytest.approx(len(clip) / RATE, abs=0.1),
            }
        ]


def test_each_recording_may_answer_the_expected_question(hear, record):
    late = record("late.wav", np.concatenate([silence(8), say("no")]))
    lines = hear("--game", "dragon", "--expect", "yes-no", late, late)
    assert [line["commands"][0]["intent"] for line in lines] == ["no", "no"]


def test_any_grammar(hear, record, tmp_path):
    (grammar := tmp_path / "lights.yaml").write_text(LIGHTS)
    texts = "turn off the snugglery light", "call the light purple window", "what a lovely kitchen"
    paths = [record(f"{n}.wav", padded(say(text))) for n, text in enumerate(texts)]
    slots = [[c["slots"] for c in line["commands"]] for line in hear("--grammar", grammar, *paths)]
    assert slots == [[{"state": "off", "room": "snugglery"}], [{"name": "purple window"}], []]


def test_typed_lines(hear, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("Bram attacks the dragon\n\npurple biscuits\n"))
    attack, blank, nonsense = hear("--game", "dragon", "--players", "Mira,Bram")
    assert attack["commands"][0]["slots"] == {"player": "Bram", "target": "dragon"}
    assert blank["commands"] == nonsense["commands"] == []
    assert nonsense["unsure"][0]["intent"] == "unclear"


def test_duplicate_players(hear):
    with pytest.raises(UserError, match=r"(?i)mira"):
        hear("--game", "dragon", "--players", "Mira,mira")


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "no such file"), (b"", "empty"), (b"RIFF and then nonsense", "damaged")],
)
def test_a_bad_recording_gets_one_line(tmp_path, content, cause):
    path = tmp_path / "bad.wav"
    if content is not None:
        path.write_bytes(content)
    with pytest.raises(UserError, match=f"bad.wav: .*{cause}"):
        list(read(path))


def test_a_recording_of_nothing_and_one_cut_short(record):
    with pytest.raises(UserError, match="no audio"):
        list(read(record("nothing.wav", silence(0))))
    path = record("short.flac", say("this recording is about to be cut in half"))
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    with pytest.raises(UserError, match="damaged"):
        list(read(path))


@pytest.mark.parametrize("game", ["gungyria", "dragon"])
def test_the_fixtures_are_heard_as_their_manifest_says(hear, game):
    manifest = json.loads((FIXTURES / "manifest.json").read_text(encoding="utf-8"))
    clips = [clip for clip in manifest["clips"] if clip["game"] == game]
    paths = [FIXTURES / clip["file"] for clip in clips]
    lines = hear("--game", game, "--players", ",".join(manifest["players"]), *paths)
    assert len(lines) > 10
    for clip, line in zip(clips, lines, strict=True):
        heard = [{"intent": c["intent"], "slots": c["slots"]} for c in line["commands"]]
        assert heard == clip["commands"], clip["text"]


@pytest.mark.parametrize("gains", [(1, -1), (-0.9, 1), (0, 1, -1), (1, -1, 1, -1)])
def test_an_inverted_channel_does_not_cancel_the_others(tmp_path, gains):
    clip = padded(say("roll smart against social"))
    soundfile.write(tmp_path / "a.wav", np.outer(clip, gains), RATE)
    heard = np.concatenate(list(read(tmp_path / "a.wav")))
    assert abs(heard @ clip) / (clip @ clip) == pytest.approx(np.abs(gains).mean(), abs=0.01)


def test_a_folder_or_a_star_stands_for_its_recordings_in_counting_order(tmp_path):
    (folder := tmp_path / "night [1]").mkdir()
    with pytest.raises(UserError, match="no WAV"):
        listed([str(folder)])
    for name in ("take 10.wav", "Take 9.FLAC", "take 1.mp3", "._take 1.mp3", "Thumbs.db"):
        (folder / name).touch()
    wanted = [str(folder / name) for name in ("take 1.mp3", "Take 9.FLAC", "take 10.wav")]
    assert listed([str(folder)]) == listed([f"{folder}/*"]) == wanted
    assert listed(["b.wav", f"{folder}/*.wav"]) == ["b.wav", wanted[-1]]


def test_a_folder_is_heard_with_the_saved_address_word(hear, record, tmp_path):
    save_settings(Settings(address="Oracle"))
    paths = [record(f"{n}.wav", say(f"{name}, next scene")) for n, name in enumerate(ADDRESSES)]
    lines = hear("--game", "gungyria", tmp_path)
    assert [line["input"] for line in lines] == list(map(str, paths))
    assert [[c["intent"] for c in line["commands"]] for line in lines] == [["next"], []]

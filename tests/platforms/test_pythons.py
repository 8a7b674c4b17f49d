"""Fresh installs with all their libraries, on each Python, used away from the checkout."""

import json
import os
import subprocess
from pathlib import Path

import pytest
import soundfile

pytestmark = [pytest.mark.platforms, pytest.mark.timeout(1800)]

ROOT = Path(__file__).parents[2]
GAME = ("play", "gungyria", "--players", "Mira,Bram", "--seed", "1", "--json")
RECORDED = (*GAME, "--speak-to", "said.wav", "--audio", ROOT / "audio_fixtures/game")


def course(output):
    """The rolls, and the state at the end."""
    events = list(map(json.loads, output.splitlines()))
    return [event for event in events if event["event"] == "roll"] + events[-1:]


@pytest.fixture
def run(tmp_path):
    def run(*command, **more):
        done = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path, **more)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run


@pytest.fixture
def install(run, tmp_path):
    def install(version, source):
        run(run(ROOT / "script/find-python", version).strip(), "-m", "venv", "venv")
        lock = ROOT / "requirements.lock"
        run(tmp_path / "venv/bin/pip", "install", "--constraint", lock, source)
        return tmp_path / "venv/bin/eggkeeper"

    return install


@pytest.fixture
def plays(run, offline, tmp_path):
    """The recorded game is won and spoken, alike on Vosk and with no download to be had."""

    def plays(eggkeeper):
        outputs = [run(eggkeeper, *RECORDED, env=env) for env in (os.environ, offline)]
        assert ["PocketSphinx" in output for output in outputs] == [False, True]
        vosk, stopgap = map(course, outputs)
        assert stopgap == vosk
        assert vosk[-1]["outcome"] == "won"
        assert "can't speak" not in outputs[0]
        assert "doesn't work" not in outputs[0]
        assert soundfile.info(tmp_path / "said.wav").duration > 30

    return plays


def test_on_3_14_a_wheel_plays_with_the_natural_voices(install, run, plays):
    eggkeeper = install("3.14", f"{ROOT}[piper]")
    assert "The natural voices are ready" in run(eggkeeper, "setup", "--no-check")
    plays(eggkeeper)


def test_on_3_15_a_git_url_plays_and_says_why_it_has_no_natural_voices(install, run, plays):
    eggkeeper = install("3.15", f"eggkeeper[piper] @ git+{ROOT.as_uri()}")
    assert "not made for Python 3.15" in run(eggkeeper, "setup", "--no-check")
    plays(eggkeeper)

"""Installed copies run the main job away from the checkout."""

import os
import site
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent


def run(*command, **more):
    done = subprocess.run(command, capture_output=True, text=True, **more)
    assert done.returncode == 0, done.stderr
    return done.stdout


def wheel(scratch):
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", scratch, cwd=ROOT)
    return next(scratch.glob("*.whl"))


def test_a_wheel_plays_the_recorded_game(tmp_path):
    target = tmp_path / "installed"
    install = ["install", "--no-deps", "--no-build-isolation", "--target", target]
    run(sys.executable, "-m", "pip", *install, wheel(tmp_path))

    # -S leaves out the editable install, so only the libraries are shared with the checkout.
    paths = os.pathsep.join([str(target), *site.getsitepackages()])
    away = {"cwd": tmp_path, "env": {**os.environ, "PYTHONPATH": paths}}
    eggkeeper = [sys.executable, "-S", target / "bin/eggkeeper"]
    game = ["gungyria", "--players", "Mira,Bram", "--seed", "1", "--speak-to", "said.wav"]
    recordings = ROOT / "audio_fixtures/game"
    assert "The game is over" in run(*eggkeeper, "play", *game, "--audio", recordings, **away)
    assert (tmp_path / "said.wav").stat().st_size > 100_000
    assert str(target) in run(*eggkeeper, "dungeon", "list", "--json", **away)
    assert "rooms" in run(*eggkeeper, "dungeon", "new", **away)
    assert (target / "assistant/frontends/web/static/index.html").exists()

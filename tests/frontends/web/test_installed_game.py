"""The manual's example game, built and installed as a package of its own."""

import os
import re
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest
import soundfile
from playwright.sync_api import expect

from assistant.cli.games import GAMES, catalogue
from assistant.core import plugins
from benchmarks.hearing.mixing import padded, quiet
from benchmarks.hearing.synthesis import RATE, say

MANUAL = Path(__file__).parents[3] / "docs/architecture.md"
PLAY = ("play", "duel", "--players", "Alice", "--json")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    source, site = tmp_path_factory.mktemp("source"), tmp_path_factory.mktemp("site")
    files = re.findall(r"`(\S+)`:\n\n```\w+\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    for name, text in files:
        (source / name).parent.mkdir(parents=True, exist_ok=True)
        (source / name).write_text(text, encoding="utf-8")
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel"]
    subprocess.run(build, cwd=source, check=True, capture_output=True)
    with ZipFile(next(source.glob("dist/*.whl"))) as wheel:
        wheel.extractall(site)
    return site


@pytest.fixture
def installed(site):
    return {**os.environ, "PYTHONPATH": str(site)}


def test_by_keyboard(eggkeeper, installed):
    typed = "I use my own dice\nAlice tosses the egg\nfive\nno, it was a six\n"
    assert eggkeeper(*PLAY, "--keyboard", typed=typed, env=installed).events[-1]["outcome"] == "won"


def test_by_voice(eggkeeper, installed, tmp_path):
    soundfile.write(clip := tmp_path / "toss.wav", quiet(padded(say("toss the egg")), 0), RATE)
    events = eggkeeper(*PLAY, "--audio", clip, env=installed).events
    assert [event["by"] for event in events if event["event"] == "roll"] == ["Alice"]


def test_by_page(site, serve, windows, monkeypatch, request):
    monkeypatch.syspath_prepend(site)
    plugins.installed.cache_clear()
    request.addfinalizer(plugins.installed.cache_clear)
    monkeypatch.setitem(GAMES, "duel", catalogue()["duel"])
    screen = windows.screen(table := serve("duel"))
    while not table.view.over:
        screen.tap("Toss the egg")
    expect(screen.page.get_by_role("heading", name="The game is won")).to_be_visible()


def test_a_save_whose_game_is_gone_is_named_and_kept(eggkeeper, installed):
    eggkeeper(*PLAY, "--keyboard", typed="toss the egg\n", env=installed)
    done = eggkeeper("play", "--keyboard", "--table", "default")
    assert done.returncode == 2 and "duel" in done.stderr
    assert eggkeeper("tables").returncode == 0
    assert eggkeeper(*PLAY, "--keyboard", env=installed).returncode == 0

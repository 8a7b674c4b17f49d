"""Windows Python and the Windows wheels, under Wine, hearing through Windows' own PortAudio."""

import json
import os
import re
import subprocess
from contextlib import suppress
from functools import partial
from http.client import HTTPConnection
from pathlib import Path

import pytest

from benchmarks.voice.keeper import Keeper, until
from benchmarks.voice.room import Room

pytestmark = [pytest.mark.platforms, pytest.mark.timeout(1800)]

ROOT = Path(__file__).parents[2]
WINDOWS = ROOT / "script/windows"
GAME = ("play", "gungyria", "--players", "Mira,Bram", "--seed", "1")
# Windows fails an accept when a phone hangs up in the middle of it. Both loops are covered.
FAILING_ACCEPT = """
import asyncio, socket

def fail_once(owner, name, is_page):
    accept = getattr(owner, name)
    def failing(*arguments):
        if not is_page(arguments[-1]):
            return accept(*arguments)
        setattr(owner, name, accept)
        print("An accept failed.", flush=True)
        raise OSError(22, "The specified network name is no longer available", None, 64)
    setattr(owner, name, failing)

def is_page(listener):
    return listener.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)

fail_once(asyncio.IocpProactor, "accept", is_page)
fail_once(socket.socket, "accept", is_page)
"""


def drive_z(path):
    return "Z:" + str(Path(path).resolve()).replace("/", "\\")


@pytest.fixture(autouse=True)
def on_windows(home, monkeypatch):
    monkeypatch.setenv("EGGKEEPER_MODEL", drive_z(os.environ["EGGKEEPER_MODEL"]))
    monkeypatch.setenv("EGGKEEPER_HOME", drive_z(home))


def test_the_recorded_game_plays_from_its_folder():
    recordings = drive_z(ROOT / "audio_fixtures/game")
    command = [WINDOWS, "-m", "assistant", *GAME, "--json", "--audio", recordings]
    done = subprocess.run(command, input="", capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout.splitlines()[-1])["outcome"] == "won"


def test_a_spoken_game_with_a_page_that_outlives_a_failed_accept(home, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(FAILING_ACCEPT)
    with Room() as room:
        options = {"home": drive_z(home), "python": WINDOWS, "PYTHONPATH": drive_z(tmp_path)}
        keeper = Keeper(room, *GAME, "--web", "0", **options)
        try:
            until(lambda: shown(keeper, "Listening"), "the microphone", seconds=600)
            page = HTTPConnection(shown(keeper, r"http://([\d.:]+)")[1], timeout=60)
            page.request("GET", "/")
            assert page.getresponse().status == 200
            assert shown(keeper, "An accept failed")

            mark = room.speaker.mark()
            scenes = ["roll smart", "keeper next scene", "roll strong", "keeper next scene"]
            for words in ["keeper quick start", *scenes, "keeper next", "keeper next"]:
                obeyed(keeper, words)
            until(lambda: shown(keeper, "The game is over"), "the end")
            keeper.await_sound(mark)  # its chimes: Wine has no voices
            keeper.type("quit")
            assert keeper.process.wait(60) == 0
            assert not shown(keeper, "Traceback")
        finally:
            print(*keeper.printed, sep="\n")
            keeper.process.terminate()  # not killed, so that it ends Wine
            with suppress(subprocess.TimeoutExpired):
                keeper.process.wait(20)


def obeyed(keeper, words):
    """A busy machine can drop some sound, and Keeper then asks."""
    while True:
        start = len(keeper.printed)
        keeper.insist(words)
        until(partial(shown, keeper, "(?s)Heard: .*Keeper: ", start), "the reply")
        if not shown(keeper, "Did you mean", start):
            return


def shown(keeper, pattern, start=0):
    return re.search(pattern, "\n".join(keeper.printed[start:]))

import json
import os
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from assistant.cli.games import GAMES
from assistant.core.exchange import Channel, Request
from assistant.table.journal import Journal
from assistant.table.lobby import Wish
from assistant.table.settings_file import load_settings
from assistant.table.switchboard import Switchboard
from assistant.table.table import Table

SOAK = os.environ.get("EGGKEEPER_SOAK") == "1"
os.environ.setdefault("EGGKEEPER_MODEL", str(Path(__file__).parent.parent / ".cache/vosk-model"))
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the command does, before numpy loads

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=1000 if SOAK else 40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("EGGKEEPER_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def soak():
    """Picks a long test's count: a sample in CI, the whole under script/soak."""
    return lambda small, full: full if SOAK else small


@pytest.fixture
def soak_only():
    if not SOAK:
        pytest.skip("script/soak runs it")


class Seated:
    """A table in this process, played by typing."""

    def __init__(self, wish, path=None):
        self.path, self.journal = path, Journal(path)
        self.table = Table(GAMES, self.journal, load_settings())
        self.last = self.table.open(wish)
        self.board = Switchboard(self.table.answer, self.last)

    def say(self, *lines, **how):
        """Each line may be text or a Command; gives the last reply."""
        for line in lines:
            self.last = self.board.latest = self.table.answer(Request(line, **how))
        return self.last.said

    def phone(self, seat, *lines, **how):
        return self.say(*lines, channel=Channel.PAGE, seat=seat, **how)

    def asking(self, seat):
        """The question on a player's phone, or with None on the shared screen."""
        question, _ = self.last.asking(Channel.PAGE, seat) or (None, None)
        return question

    def restart(self):
        self.journal.close()
        self.__init__(Wish(), self.path)

    @property
    def facts(self):
        return self.last.view.facts


def seated(game, players="Mira,Bram", seed=1, path=None, **rules):
    return Seated(Wish(game, tuple(filter(None, players.split(","))), rules, seed), path)


@pytest.fixture(scope="session")
def open_table():
    return seated


@pytest.fixture
def eggkeeper():
    """Runs the real command with typed lines; `.events` holds its JSON output."""

    def run(*arguments, typed="", **more):
        command = [sys.executable, "-m", "assistant", *map(str, arguments)]
        done = subprocess.run(
            command, input=typed, capture_output=True, encoding="utf-8", timeout=200, **more
        )
        assert "Traceback" not in done.stderr, done.stderr
        if "--json" in arguments:
            done.events = [json.loads(line) for line in done.stdout.splitlines()]
        return done

    return run


@pytest.fixture
def offline(home):
    """An environment with no speech model, and a proxy that refuses every download."""
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        proxy = f"http://127.0.0.1:{closed.getsockname()[1]}"
        yield {**os.environ, "EGGKEEPER_MODEL": "", "https_proxy": proxy, "no_proxy": "localhost"}

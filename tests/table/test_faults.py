"""Nothing is lost, and the cause is named."""

import json
import os
import random
import re
import resource
import signal
import sqlite3
import subprocess
import sys
import time
import zlib
from contextlib import closing, suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.core.errors import UserError
from assistant.table.settings_file import load_settings

PLAY = ["play", "gungyria", "--players", "Mira,Bram", "--keyboard", "--json", "--table", "t"]


def start(*arguments):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([sys.executable, "-m", "assistant", *arguments], text=True, **pipes)


def refused(done, cause):
    return done.returncode == 2 and cause in done.stderr and done.stderr.count("\n") == 1


@pytest.fixture
def save(eggkeeper, home):
    eggkeeper(*PLAY, typed="quick start\nset the hits to one\n")
    return home / "tables/t.sqlite"


def test_every_answered_command_survives_a_kill(eggkeeper, home, soak):
    """Each command adds a step, so the journal must hold all that were answered, or one more."""
    chance, saved = random.Random(7), 0
    lines = "".join(f"describe the quest: leg {n}\n" for n in range(500))
    for _ in range(soak(6, 200)):
        with start(*PLAY) as game:
            game.stdin.write(lines)
            game.stdin.flush()
            output = "".join(game.stdout.readline() for _ in range(chance.choice([0, 1, 3, 30])))
            time.sleep(chance.uniform(0, 0.15))
            game.kill()
            answered = (output + game.stdout.read()).count('"event": "heard"')
        assert eggkeeper(*PLAY).returncode == 0
        with closing(sqlite3.connect(home / "tables/t.sqlite")) as db:
            [(steps, exchanges, desk)] = db.execute(
                "SELECT (SELECT count(*) - 1 FROM steps), count(heard), "
                "(SELECT desk FROM desk) FROM exchanges"
            )
        assert steps == exchanges == json.loads(zlib.decompress(desk))["place"]["depth"]
        assert steps - saved in (answered, answered + 1)
        saved = steps
    assert saved


def test_a_question_survives_a_restart(eggkeeper):
    eggkeeper(*PLAY, typed="quick start\nI use my own dice\nroll smart\n")
    assert "Mira, Smart. Roll" in eggkeeper(*PLAY).events[0]["text"]


def test_on_a_full_disk_nothing_changes_and_questions_are_still_answered(eggkeeper, save):
    def no_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))

    done = eggkeeper(*PLAY, typed="set the hits to two\negg status\nquit\n", preexec_fn=no_room)
    said = [event["text"] for event in done.events if event["event"] == "said"]
    assert "Cannot save" in said[1]
    assert said[2].startswith("One hit so far")
    assert eggkeeper(*PLAY).events[-1]["egg"]["hits"] == 1


def test_a_read_only_save_is_named_and_play_goes_on_once_it_is_writable(open_table, tmp_path):
    table = open_table("gungyria", path=tmp_path / "t.sqlite")
    table.journal._db.execute("PRAGMA query_only = ON")
    assert "readonly" in table.say("quick start")
    assert table.last.view.phase == "setup"
    table.journal._db.execute("PRAGMA query_only = OFF")
    assert "Mira faces" in table.say("quick start")


def test_a_home_that_cannot_be_made_is_named(eggkeeper, home):
    home.write_text("a file in the way")
    assert refused(eggkeeper(*PLAY), "home")


@pytest.mark.parametrize(
    "damage",
    [
        lambda whole: b"not a save at all" * 40,
        lambda whole: whole[: len(whole) // 2],
        lambda whole: whole[:4096] + bytes(len(whole) - 4096),
        lambda whole: re.sub(rb"(?s)(x\x9c.{20}).", rb"\1?", whole),  # inside each record
    ],
)
def test_a_damaged_save_is_kept_as_it_is(eggkeeper, save, damage):
    broken = damage(save.read_bytes())
    save.write_bytes(broken)
    assert refused(eggkeeper(*PLAY), "damaged")
    assert refused(eggkeeper("story", "--table", "t"), "damaged")
    assert "damaged" in eggkeeper("tables").stdout
    assert save.read_bytes() == broken


def test_a_save_from_a_newer_version_is_left_alone(eggkeeper, save):
    with closing(sqlite3.connect(save)) as db:
        db.execute("PRAGMA user_version = 99")
    before = save.read_bytes()
    assert refused(eggkeeper(*PLAY, "--new"), "newer")
    assert save.read_bytes() == before


def test_a_table_takes_one_process_but_its_story_can_be_read(eggkeeper, save):
    with start(*PLAY) as first:
        first.stdout.readline()
        assert refused(eggkeeper(*PLAY), "another Eggkeeper")
        assert "Mira faces" in eggkeeper("story", "--table", "t").stdout


@pytest.mark.parametrize(
    "name", ["../up", "/tmp/x", "a\\b", "..", "", "c:", "NUL", "x" * 300, "a\nb"]
)
def test_a_table_name_is_never_a_path(eggkeeper, home, name):
    assert refused(eggkeeper(*PLAY, "--table", name), "cannot name a table")
    assert not home.exists()


def test_ctrl_c_leaves_quietly(save):
    with start(*PLAY) as game:
        game.stdout.readline()
        os.kill(game.pid, signal.SIGINT)
        assert (game.wait(), game.stderr.read()) == (130, "")


def test_a_closed_pipe_leaves_quietly(save):
    with start(*PLAY) as game:
        game.stdout.close()
        with suppress(BrokenPipeError):
            game.stdin.write("egg status\n" * 10)
            game.stdin.close()
        assert (game.wait(), game.stderr.read()) == (0, "")


def test_an_enormous_line_is_refused_within_a_memory_cap_and_play_goes_on(eggkeeper):
    def capped():
        resource.setrlimit(resource.RLIMIT_DATA, (200 << 20,) * 2)

    typed = "quick start " * 10_000_000 + "\nquick start\n"
    events = eggkeeper(*PLAY, typed=typed, preexec_fn=capped).events
    assert "too long" in events[2]["text"]
    assert [event["phase"] for event in events if "phase" in event] == ["setup", "setup", "scene"]


VALUES = st.one_of(st.none(), st.booleans(), st.integers(), st.text(), st.lists(st.integers()))
KEYS = st.sampled_from(["speed", "listen", "address", "aliases", "patience", "other"])


@given(st.one_of(st.binary(), st.dictionaries(KEYS, VALUES).map(json.dumps).map(str.encode)))
def test_any_settings_file_loads_or_is_named(home, content):
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_bytes(content)
    try:
        assert 1 <= load_settings().speed <= 10
    except UserError as error:
        assert "settings.json" in str(error)

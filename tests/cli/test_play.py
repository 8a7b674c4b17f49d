import os
import pty
import re
import subprocess
import sys

import pytest

from assistant.frontends.terminal import Transcript

GUNGYRIA = ["play", "gungyria", "--players", "Mira,Bram", "--keyboard"]


def test_events_follow_the_interface(eggkeeper):
    events = eggkeeper(*GUNGYRIA, "--json", typed="quick start\nroll smart\nblorp\n").events
    kinds = " ".join(event["event"] for event in events)
    assert kinds == "said state heard said state heard roll said state said state"
    assert events[5] == {
        "event": "heard",
        "text": "roll smart",
        "intent": "roll_skill",
        "slots": {"skill": "smart"},
    }
    assert set(events[6]) == {"event", "by", "light", "dark"}
    assert events[4]["egg"] == {"hits": 0, "limit": 4}


def test_a_foes_rolls_are_marked_since_a_player_may_share_its_name(eggkeeper):
    launch = ["play", "dragon", "--players", "dragon", "--keyboard", "--json"]
    events = eggkeeper(*launch, typed="skip to the lair\nattack\n").events
    hero, *foes = [(event["by"], event.get("foe")) for event in events if event["event"] == "roll"]
    assert (hero, set(foes)) == (("dragon", None), {("dragon", True)})


def test_a_seed_repeats_the_dice_however_the_lines_were_saved(eggkeeper):
    clean = eggkeeper(*GUNGYRIA, "--seed", 5, typed="quick start\nroll smart\n")
    messy = eggkeeper(
        *GUNGYRIA, "--seed", 5, "--new", typed="\ufeffQuick start.\r\n\r\n roll smart"
    )
    assert clean.stdout == messy.stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["play", "chess"], "chess"),
        (["play", "gungyria", "--players", "Mira,mira"], "duplicate"),
        (["play", "gungyria", "--players", "A,B,C,D,E,F,G,H,I"], "1 to 8"),
        (["play", "gungyria", "--players", ""], "1 to 8"),
        (["play", "gungyria", "--keyboard", "--rule", "failure=never"], "retry or rescue"),
        (["play", "gungyria", "--keyboard", "--rule", "breath=always"], "no rule called breath"),
        (["play", "--keyboard", "--reopen", "1"], "no game 1"),
        (["play", "--rule", "failure"], "NAME=VALUE"),
        (["play", "--seed", "many"], "whole number"),
        (["play", "--web", "99999"], "port"),
        (["odds", "gungyria", "--players", "9"], "9"),
        (["story"], "no table"),
        (["dance"], "dance"),
    ],
)
def test_bad_usage_exits_with_one_line(eggkeeper, home, arguments, cause):
    done = eggkeeper(*arguments)
    assert (done.returncode, done.stderr.count("\n"), done.stdout) == (2, 1, "")
    assert cause in done.stderr
    assert not list(home.glob("tables/*.sqlite"))


def test_a_launch_that_a_front_end_refuses_begins_no_game(eggkeeper, tmp_path):
    eggkeeper(*GUNGYRIA, typed="quick start\n")
    before = eggkeeper("tables").stdout
    for table in ("default", "another"):
        launch = ["play", "dragon", "--players", "Ann", "--new", "--table", table]
        assert eggkeeper(*launch, "--audio", tmp_path / "missing.wav").returncode == 2
    assert eggkeeper("tables").stdout == before


def test_without_a_microphone_it_never_claims_to_listen(eggkeeper):
    done = eggkeeper(*GUNGYRIA[:-1], env={**os.environ, "ALSA_CONFIG_PATH": os.devnull})
    assert "can't use the microphone" in done.stdout
    assert "Listening" not in done.stdout


@pytest.mark.parametrize(
    "conflict",
    [["dragon"], ["--players", "Ann"], ["--seed", "2"], ["--rule", "failure=rescue"]],
)
def test_a_conflict_with_the_unfinished_game_names_the_way_out(eggkeeper, conflict):
    eggkeeper(*GUNGYRIA, "--seed", 987654, typed="quick start\n")
    done = eggkeeper("play", "--keyboard", *conflict)
    assert done.returncode == 2
    assert "--new" in done.stderr
    assert "987654" not in done.stderr


def test_a_bare_launch_offers_to_resume(eggkeeper):
    eggkeeper(*GUNGYRIA, typed="quick start\n")
    assert "Mira faces" in eggkeeper("--keyboard", typed="yes\n").stdout
    assert "Which game" in eggkeeper("--keyboard", typed="no\n").stdout
    assert "Resume Egg of Gungyria" in eggkeeper("--keyboard").stdout


def test_an_old_game_is_kept_and_can_be_reopened(eggkeeper):
    eggkeeper(*GUNGYRIA, typed="quick start\nset the hits to three\n")
    eggkeeper("play", "dragon", "--players", "Ann", "--keyboard", "--new")
    command = re.search(r"eggkeeper (.*--reopen.*)", eggkeeper("tables").stdout)[1]
    assert eggkeeper(*command.split(), "--keyboard", "--json").events[-1]["egg"]["hits"] == 3


def test_the_story_keeps_words_as_words_and_stacks_until_the_end(eggkeeper):
    typed = "quick start\nroll smart\ndescribe the damage\nA <b>big</b> *chip*\n"
    eggkeeper(*GUNGYRIA, typed=f"set the hits to one\nundo\n{typed}")
    story = eggkeeper("story").stdout
    assert "## Mira and " in story
    assert r"A \<b\>big\</b\> \*chip\*" in story
    assert "Overruled" not in story
    assert " was S" not in story
    eggkeeper(*GUNGYRIA, typed="go to the ending\nnext\nnext\n")
    assert eggkeeper("story").stdout.count(" was S") == 2


def test_odds_are_exact(eggkeeper):
    [odds] = eggkeeper("odds", "gungyria", "--players", 4, "--json").events
    assert odds["win"] == pytest.approx(0.7871, abs=5e-5)
    assert "65.22%" in eggkeeper("odds", "dragon", "--players", 3).stdout


class Terminal:
    """A bare `eggkeeper` on a real terminal, with no sound device."""

    def __init__(self):
        self.keys, screen = pty.openpty()
        self.process = subprocess.Popen(
            [sys.executable, "-m", "assistant"],
            stdin=screen,
            stdout=screen,
            stderr=subprocess.DEVNULL,
            env={**os.environ, "COLUMNS": "2000", "ALSA_CONFIG_PATH": os.devnull},
        )
        os.close(screen)
        self.screen, self.seen = "", 0

    def until(self, pattern):
        while not (found := re.compile(pattern).search(self.screen, self.seen)):
            self.screen += os.read(self.keys, 4096).decode()
        self.seen = found.end()
        return found

    def type(self, line, pattern):
        os.write(self.keys, f"{line}\n".encode())
        return self.until(pattern)


def test_the_transcript_says_that_it_listens_only_while_it_can(open_table, capsys):
    transcript = Transcript(can_hear=False)
    transcript.show(open_table("gungyria").last)
    assert "(" not in capsys.readouterr().out
    for can_hear in (True, True, False):
        transcript.set_hearing(can_hear)
    assert re.findall(r"\((\w+)", capsys.readouterr().out) == ["Listening", "Not"]


def test_a_whole_evening_by_keyboard_judged_on_what_is_printed():
    terminal = Terminal()
    try:
        terminal.until("Which game")
        terminal.type("gungyria", "Who is playing")
        terminal.type("Mira, Zyx'thal", "rank your skills")
        terminal.type("set my stack", "will not show")
        terminal.type("social smart strong", "Mira's stack is set")
        terminal.type("quick start", "Mira faces")
        for following in ("Zyx'thal faces", "Mira, tell us"):
            skill = "strong"
            while skill:
                skill = terminal.type(f"roll {skill}", r": (?:neut|fail).*?(?:Try (\w+).*)?\r")[1]
            terminal.type("next", following)
        terminal.type("next", "Zyx'thal, tell us")
        terminal.type("next", "The game is over")
        terminal.type("quit", "Saved. Goodbye.")
        assert terminal.process.wait(20) == 0
        assert "social smart strong" not in terminal.screen
        assert "\x1b" not in terminal.screen
    finally:
        terminal.process.kill()

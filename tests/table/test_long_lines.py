"""A line that asks for several things does all of them, as one exchange, or none."""

from dataclasses import replace

import pytest

from assistant.core.command import Command
from assistant.core.exchange import Cue


@pytest.fixture
def lair(open_table):
    table = open_table("dragon", "Mira,Bram,Zed")
    table.say("skip to the lair")
    return table


def line(intent, *then, **slots):
    return Command(intent, slots, then=then)


def test_it_is_the_same_as_its_pieces_and_one_undo(open_table):
    whole, apart = open_table("dragon"), open_table("dragon")
    before = whole.last.view
    said = whole.say(line("enter_lair", "attack", "roll a d20", "Bram attacks"))
    rolls = []
    for piece in ("skip to the lair", "attack", "roll a d20", "Bram attacks"):
        apart.say(piece)
        rolls += apart.last.rolls
    assert (whole.last.view, list(whole.last.rolls)) == (apart.last.view, rolls)
    assert said.count(" is up.") == 1
    assert whole.say("roll a d20") == apart.say("roll a d20")
    whole.say("undo twice")
    assert whole.last.view == before
    whole.say("redo")
    assert whole.last.view == apart.last.view


@pytest.mark.parametrize(
    ("rest", "blamed"),
    [
        ("we rest", "rest"),
        ("xyzzy plugh", "xyzzy plugh"),
        ("undo", "undo"),
        ("Mira passes", "Mira"),
    ],
)
def test_a_piece_that_fails_is_named_and_nothing_is_done(lair, rest, blamed):
    before = lair.last.view
    said = lair.say(line("attack", rest))
    assert said.startswith("Nothing was done")
    assert blamed in said
    assert (lair.last.view, lair.last.rolls, lair.last.cue) == (before, (), Cue.UNSURE)


def test_a_doubtful_piece_asks_about_the_whole(lair):
    before, doubtful = lair.last.view, replace(line("pass", "Bram passes"), doubtful=True)
    assert lair.say(doubtful) == "Did you mean: pass, then Bram passes?"
    lair.say("no")
    assert lair.last.view == before
    assert lair.say(doubtful, "yes") == "Mira passes. Bram passes. Zed is up."


def test_a_question_holds_up_the_whole(open_table):
    table = open_table("gungyria")
    assert table.say(line("quick_start", "roll")) == "Strong, Smart or Social?"
    assert table.last.view.phase == "setup"
    table.say("strong")
    assert table.facts["scene"]["tried"] == ("strong",)


def test_real_dice_may_end_a_line_but_not_interrupt_it(lair):
    lair.say("Bram uses real dice")
    assert "by itself" in lair.say(line("attack", "Mira passes", player="Bram"))
    assert lair.say(line("pass", "Bram attacks")).startswith("Mira passes. Bram, roll five")
    assert lair.say("12").endswith("Zed is up.")


def test_an_answer_or_an_undo_may_open_a_line(lair):
    lair.say(Command("pass", doubtful=True), line("yes", "Bram passes"))
    assert lair.last.view.up == "Zed"
    lair.say(line("undo", "Zed passes"))
    assert lair.say("whose turn is it") == "Mira is up. Then Bram."

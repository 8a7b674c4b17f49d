"""A line that could be a stack stays out of sight, whatever it is taken for."""

import sqlite3

import pytest

from assistant.cli.games import GAMES
from assistant.core.command import UNCLEAR, Command
from assistant.core.exchange import MASK, Channel
from assistant.table.story import story

ORDER = ("social", "strong", "smart")


@pytest.fixture
def table(open_table, tmp_path):
    """At "Mira, its skills are secret"."""
    table = open_table("gungyria", "Mira,Bram,Zed", path=tmp_path / "table.sqlite")
    table.say("Mira's threat is the Salt Widow", Command("rank_skills", {"skills": ORDER[::-1]}))
    assert "its skills are secret" in table.last.said
    return table


def stack(table, seat="Mira"):
    return table.last.secret(seat)["ranking"].order


def hidden(table, *lines, **how):
    """Says each line, and checks that it left no trace in anything public."""
    for line in lines:
        before = table.facts
        table.say(line, **how)
        heard = table.last.heard
        assert (heard.text, heard.slots) == (MASK, {})
        assert "social" not in table.last.said.lower().replace("smart, strong, social", "")
        assert all(
            (hero["skills"], hero["threat"]) == (was["skills"], was["threat"])
            for hero, was in zip(
                *(f["heroes"].values() for f in (table.facts, before)), strict=True
            )
        )
    with sqlite3.connect(table.path) as save:
        logged = save.execute("SELECT heard FROM exchanges").fetchall()
    assert "social" not in f"{logged}"
    assert "social, strong" not in story(table.journal, table.journal.desk().place, GAMES).lower()


@pytest.mark.parametrize("channel", list(Channel))
@pytest.mark.parametrize(
    "line",
    [
        "social, strong, smart",
        "social then strong",
        "its skills are social, strong, smart",
        Command("rank_skills", {"skills": ORDER}, "the Widow is social, strong, smart"),
        Command("rank_skills", {"skills": ORDER}, "I'll go with socail, strnog, smart"),
    ],
)
def test_an_order_given_at_the_prompt_for_a_stack_is_that_stack(table, line, channel):
    hidden(table, line, channel=channel)
    assert stack(table) == ORDER


@pytest.mark.parametrize(
    "taken_for",
    [
        Command(UNCLEAR),
        Command("name_threat", {"threat": "social, strong, smart"}),
        Command("describe", {"subject": "threat", "text": "social, strong, smart"}),
        Command("read_aloud", {"text": "social, strong, smart"}),
        Command("roll_skill", {"skill": "social", "against": "strong"}, doubtful=True),
        Command("rank_skills", {"skills": ORDER, "player": "the Widow"}),
        Command("egg_status", then=("social",)),
    ],
)
@pytest.mark.parametrize(
    "words", ["social strong smart", "SOCAIL/strng", "soc, str, sma", "charisma on top of my stack"]
)
def test_a_misread_stack_is_asked_about_unrepeated(table, taken_for, words):
    line = Command(
        taken_for.intent, taken_for.slots, words, None, taken_for.doubtful, taken_for.then
    )
    hidden(table, line)
    assert table.last.said.endswith("secret stack? Yes or no.")


def test_once_it_is_known_not_to_be_one_the_line_is_done(table):
    name = "the Strong Smart Wolf"
    assert "secret stack?" in table.say(Command("name_threat", {"threat": name}, f"it is {name}"))
    table.restart()
    assert table.say("no", "Mira").startswith("Mira's threat is the Strong Smart Wolf.")


def test_a_stack_that_could_not_be_read_is_asked_for_unseen(table):
    hidden(table, Command(UNCLEAR, text="worst to best: smart strong social"))
    assert "will not show" in table.say("yes")
    hidden(table, "social strong smart")
    assert stack(table) == ORDER


@pytest.mark.parametrize("slip", ["social social smart", "xyzzy", "social", "roll social"])
def test_a_slip_keeps_the_question(table, slip):
    table.say("set my stack")
    hidden(table, slip)
    assert "will not show" in table.last.said
    hidden(table, "social strong smart")
    assert stack(table) == ORDER


@pytest.mark.parametrize("again", ["no, social strong smart", "social strong smart"])
def test_second_thoughts_stay_hidden(table, again):
    table.say("set my stack", "smart strong social", "egg status")
    hidden(table, Command("rank_skills", {"skills": ORDER}, again))
    table.say("yes", "Mira")
    assert (stack(table), stack(table, "Bram")) == (ORDER, ())


def test_second_thoughts_about_one_skill_stay_hidden(table):
    table.say("my stack is smart strong social")
    hidden(table, Command("correct", {"skill": "social"}, "no, social first"))


def test_two_phones_set_their_stacks_at_once(table):
    for seat in ("Mira", "Bram"):
        table.phone(seat, "set my stack")
    assert table.asking(None) is table.asking("Zed") is None
    hidden(table, "social strong smart", channel=Channel.PAGE, seat="Mira")
    table.say("quick start")
    hidden(table, "strong social smart", channel=Channel.PAGE, seat="Bram")
    assert (stack(table), stack(table, "Bram")) == (ORDER, ("strong", "social", "smart"))


def test_a_bare_order_from_a_phone_that_was_not_asked_is_unclear(table):
    hidden(table, "social strong smart", channel=Channel.PAGE, seat="Bram")
    table.phone("Bram", "no")
    assert table.facts["heroes"]["Bram"]["skills"] == ORDER


@pytest.mark.parametrize(
    "lines",
    [
        "Bram's skills are social, strong, smart",
        "my skills are social, strong, smart",
        "deal my stack;quick start;roll social against strong",
        "deal my stack;quick start;roll smart;no, I said social against strong",
        "quick start;my epilogue is a strong finish",
    ],
)
def test_what_is_plainly_no_stack_is_shown(table, lines):
    table.say(*lines.split(";"))
    assert table.last.heard.text == lines.split(";")[-1]


def test_a_bare_order_at_the_prompt_for_skills_is_the_heros(open_table):
    assert open_table("gungyria").say("social strong smart").startswith("Mira is Social")


@pytest.mark.parametrize("channel", [Channel.KEYBOARD, Channel.VOICE])
def test_a_stack_asked_of_a_phone_and_given_at_the_table_is_not_shown(
    open_table, tmp_path, channel
):
    table = open_table("gungyria", "Mira,Bram,Zed", path=tmp_path / "table.sqlite")
    table.phone("Mira", "set my stack")
    hidden(table, "social strong smart", channel=channel)
    table.say("yes", channel=channel)
    assert stack(table) == ORDER

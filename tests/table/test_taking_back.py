import pytest

from assistant.cli.games import GAMES
from assistant.core.command import Command
from assistant.core.exchange import Channel
from assistant.core.question import Awaited
from assistant.table.story import story


@pytest.mark.parametrize(
    ("lines", "name"),
    [
        ("", "Sam"),
        ("undo", "Bram"),
        ("undo;redo", "Sam"),
        ("rename Sam to Tom;Ada joins;undo three times", "Bram"),
        ("no, that was Mira", "Bram"),
        ("Sam leaves;Ada joins;undo twice", "Sam"),
    ],
)
def test_a_keyboard_a_nickname_and_real_dice_follow_their_player(open_table, lines, name):
    table = open_table("dragon")
    table.say("skip to the lair", "I am Bram", "call me Bee", "I use my own dice")
    table.say("rename Bram to Sam", *filter(None, lines.split(";")))
    assert table.last.expectation.vocabulary.nicknames["Bee"] == name
    assert table.say("attack").startswith(f"{name}, roll five dice")


def test_a_choice_made_under_the_new_name_outlasts_the_undo(open_table):
    table = open_table("dragon")
    table.say("skip to the lair", "Bram uses real dice", "rename Bram to Sam", "you roll for Sam")
    assert table.say("undo", "Bram attacks").startswith("Bram fires")


@pytest.mark.parametrize("line", ["rename Mira to Bee", "Bee joins", "add player bee"])
def test_nobody_takes_anothers_nickname(open_table, line):
    table = open_table("dragon")
    table.say("call Bram Bee", line)
    assert table.last.view.players == ("Mira", "Bram")


@pytest.mark.parametrize("way_out", ["never mind", "undo", "no, I said strong"])
def test_the_table_hears_when_a_named_pool_is_not_rolled(open_table, way_out):
    table = open_table("gungyria")
    table.say("quick start", "smart with my own dice")
    assert table.say(way_out).startswith(
        "Mira's Smart is unspent, but the dice I named gave away where the threat ranks Smart."
    )


@pytest.mark.parametrize(
    "ending", ["light one, dark one", "you roll for me", "smart with your dice"]
)
def test_a_pool_that_is_rolled_gives_nothing_away(open_table, ending):
    table = open_table("gungyria")
    table.say("quick start", "smart with my own dice")
    for line in ("roll a d6", "egg status", "whose turn is it", ending):
        assert "unspent" not in table.say(line)
    assert table.last.rolls


def test_a_rank_that_the_table_knows_cannot_be_given_away(open_table):
    table = open_table("gungyria")
    table.say("quick start", "set hits to zero", "smart with my own dice", "light two, dark one")
    table.say("roll strong against smart with my own dice")
    assert table.last.expectation.question.awaited is Awaited.DICE
    assert table.say("never mind") == "Never mind."


def test_again_does_what_is_done_over_and_over_and_otherwise_says_it(open_table):
    table = open_table("dragon")
    table.say("skip to the lair", "attack")
    assert table.say("again").startswith("Bram")
    table.say("roll 3d20", "do it again")
    assert len(table.last.rolls[0].faces) == 3
    for line in ("party status", "Mira passes", "we rest", "attack with my own dice"):
        assert table.say(line) == table.say("again")
        assert not table.last.rolls


def test_a_doubtful_stop_is_not_asked_about(open_table):
    table = open_table("gungyria")
    assert table.say(Command("stop", doubtful=True), channel=Channel.VOICE) == ""


def test_undo_takes_back_a_casual_roll_which_then_shows_the_same_dice(open_table):
    table = open_table("dragon")
    table.say("skip to the lair", "attack")
    view, said = table.last.view, table.say("roll 3d20")
    assert table.say("undo").startswith("Undone: Three d twenty")
    assert (table.last.view, table.say("roll 3d20")) == (view, said)
    assert "d twenty" not in story(table.journal, table.journal.desk().place, GAMES)


def test_several_steps_are_redone_as_they_were_undone(open_table):
    table = open_table("dragon")
    table.say("skip to the lair", "attack", "attack", "attack")
    view = table.last.view
    assert table.say("undo three", "redo three").startswith("Redone: three actions.")
    assert table.last.view == view


@pytest.mark.parametrize("refused", ["smart with my own dice", "roll smart", "quick start"])
def test_a_refused_line_does_not_stand_in_the_way_of_a_correction(open_table, refused):
    table = open_table("gungyria", failure="rescue")
    table.say("quick start", "smart with my own dice", "light six, dark one", refused)
    assert table.say("no, I said strong").startswith("Corrected. Mira, Strong.")


@pytest.mark.parametrize("phrase", ["undo", "quit", "party status"])
def test_an_alias_cannot_take_a_sentence_away(open_table, phrase):
    table = open_table("dragon")
    table.say(Command("add_alias", {"phrase": phrase, "sentence": "whose turn is it"}))
    assert not table.last.settings.aliases

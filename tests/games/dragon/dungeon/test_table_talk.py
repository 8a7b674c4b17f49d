"""Sentences that a party says without thinking about how to put them."""

import pytest

from assistant.language.interpreter import Interpreter

REMINDERS = ('For example, say "our answer is', "I did not get that", "Did you mean")
VERDICT = "Accused: the owl and the lion."


def agreeing(table, lines):
    """The last reply, when the party says yes to any "did you mean"."""
    for line in lines.split(";"):
        if table.say(line).startswith("Did you mean"):
            table.say("yes")
    return table.last.said


@pytest.mark.parametrize(
    ("name", "lines", "reply"),
    [
        ("gargoyle court", "accuse the owl and the lion", VERDICT),
        ("royal tomb", "horse, crown, sword, ship", "All four runes blaze"),
        ("royal tomb", "press horse crown sword ship", "All four runes blaze"),
        ("royal tomb", "press the horse, then the crown", "dark: the ship rune and the sword"),
        ("safety door", "pull green, then blue, then red", "The door swings open"),
        (
            "ferry",
            "take the goose;go back;take the cake;leave the cake and take the goose",
            "You row the goose across",
        ),
    ],
)
def test_moves_in_a_row_are_all_made(wake_in, name, lines, reply):
    assert reply in agreeing(wake_in(name), lines)


def test_moves_in_a_row_end_in_one_status(wake_in):
    assert wake_in("safety door").say("pull red then green") == (
        "You pull the red lever. You pull the green lever. Top bolt shut, middle shut, bottom shut."
    )


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("ferry", "take the goose and the bear across"),
        ("long bridge", "send the scout, the cook and the king across"),
        ("safety door", "pull red, then blue"),
        ("gargoyle court", "the owl and the lion"),
        ("last candle", "blow out the rest"),
        ("last candle", "blow out some candles"),
    ],
)
def test_nothing_moves_unless_all_of_it_is_clear_and_possible(wake_in, name, line):
    table = wake_in(name)
    before = table.say("look around")
    table.say(line, "never mind")
    assert table.say("look around") == before


@pytest.mark.parametrize(
    ("name", "line", "reply"),
    [
        ("gargoyle court", "what did the owl say again", 'The owl says, "All three'),
        ("gargoyle court", "remind us what they all said", "The owl says"),
        ("gargoyle court", "what did they say", "The owl says"),
        ("gargoyle court", "who have we accused", "Trusted: "),
        ("last candle", "how many are left?", "Candles burning: ten."),
        ("long bridge", "how much time do we have left", "Far side: nothing. Minutes"),
        ("ferry", "where is everybody", "Near bank: "),
        ("ferry", "what's on the other side", "Near bank: "),
        ("soup kitchen", "how much is in each jug", "The big jug holds five"),
    ],
)
def test_a_fact_can_be_asked_for_again(wake_in, name, line, reply):
    assert wake_in(name).say(line).startswith(reply)


@pytest.mark.parametrize("line", ["how many are left", "where is everybody"])
def test_outside_a_dungeon_those_questions_are_the_tables(open_table, line):
    table = open_table("dragon")
    table.say("start a fight")
    assert Interpreter().understand(line, table.last.expectation).intent != "dungeon_move"


@pytest.mark.parametrize(
    ("name", "lines", "reply"),
    [
        ("last candle", "just one", "You blow out one candle"),
        ("last candle", "I'll do one", "You blow out one candle"),
        ("last candle", "I'll blow out a couple", "You blow out two candles"),
        ("last candle", "two candles;three candles;blow out the rest", "You win!"),
        ("ferry", "take the goose;go back;cake next", "You row the cake across"),
        ("night shift", "take the blanket;north;east;tuck him in with the blanket", "tactical"),
        ("lost property", "east;take the magnet;look at the armour", "a little taller"),
        ("royal tomb", "east;go back to the slab", "You go west"),
        ("royal tomb", "press the ship;clear the runes", "The runes go out"),
        (
            "gargoyle court",
            "accuse the owl and the lion;ring the bell;north;ask the first twin if he is a liar",
            "just one answer",
        ),
        (
            "mountain clock",
            "turn gold twice;turn silver;turn iron twice;our answer is two, two and nine",
            "Right.",
        ),
    ],
)
def test_everyday_wordings_mean_what_they_say(wake_in, name, lines, reply):
    assert reply in agreeing(wake_in(name), lines)


@pytest.mark.parametrize(
    "guess", ["we think it's a {}", "is it a {}?", "maybe it's a {}", "how about a {}", "a {}"]
)
def test_a_guess_gets_the_same_reminder_right_or_wrong(wake_in, guess):
    table = wake_in("understudy")
    table.say("our answer is a shadow")
    for noun in ("map", "sheet", "teapot"):
        assert table.say(guess.format(noun)).startswith(REMINDERS)
    assert "our answer is" not in table.say("read the map")


@pytest.mark.parametrize(
    "line",
    [
        "turn the iron wheel backwards",
        "turn back the iron wheel",
        "spin iron counter-clockwise",
        "turn gold, then iron the other way",
    ],
)
def test_a_move_is_not_made_for_its_opposite(wake_in, line):
    table = wake_in("mountain clock")
    before = table.say("look around")
    table.say(line, "never mind")
    assert table.say("look around") == before


@pytest.mark.parametrize("guess", ["we think it's {}", "is it {}?", "maybe it's {}"])
def test_a_guess_is_not_the_command_that_its_word_names(wake_in, guess):
    table = wake_in("understudy")
    for noun in ("a clue", "a hint", "silence", "sleep", "nothing", "time", "a break", "a die"):
        assert table.say(guess.format(noun)).startswith(REMINDERS)
    assert table.say("a clue").startswith("Hint:")


def test_again_makes_the_same_move(wake_in):
    assert wake_in("mountain clock").say("turn the gold wheel", "again").startswith("You turn")


def test_a_way_may_be_typed_as_its_initial(wake_in):
    assert wake_in("night shift").say("n").startswith("You go north")

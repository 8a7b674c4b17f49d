import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.core.dice import Pool
from assistant.core.question import Awaited, Question
from assistant.core.wording import number

L, D = "light", "dark"


@pytest.fixture(scope="session")
def dice(means):
    def dice(text, heard=False, **pool):
        question = Question(Awaited.DICE, pool=Pool("Mira", **pool))
        game = "dragon" if "plain" in pool else "gungyria"
        intent, slots = means(text, game, question)
        assert intent == "report_dice"
        return slots

    return dice


@given(st.lists(st.integers(1, 6), min_size=3, max_size=22), st.sampled_from([",", " ", "", "-"]))
def test_typed_faces_come_back_in_order(dice, faces, between):
    assert dice(between.join(map(str, faces)), plain=len(faces)) == {"faces": faces}


@given(st.lists(st.integers(1, 6), min_size=2, max_size=13), st.sampled_from([" ", " and a "]))
def test_spoken_faces_come_back_in_order(dice, faces, between):
    assert dice(between.join(map(number, faces)), plain=len(faces)) == {"faces": faces}


@pytest.mark.parametrize(
    ("text", "due", "slots"),
    [
        ("sixteen", 5, {"total": 16}),
        ("16", 5, {"total": 16}),
        ("16", 2, {"faces": [1, 6]}),
        ("five", 1, {"faces": [5]}),
        ("five", 2, {"total": 5}),
        ("three", 5, {"faces": [3]}),
        ("two fours", 2, {"faces": [4, 4]}),
        ("two four", 2, {"faces": [2, 4]}),
        ("two 4s and a 1", 3, {"faces": [4, 4, 1]}),
        ("three fours", 2, {"faces": [3, 4]}),
        ("all sixes", 4, {"faces": [6, 6, 6, 6]}),
        ("a two and the rest are fives", 4, {"faces": [2, 5, 5, 5]}),
        ("six and four makes ten", 2, {"faces": [6, 4]}),
        ("twenty one in total", 5, {"total": 21}),
        ("11", 2, {"readings": [{"total": 11}, {"faces": [1, 1]}]}),
        ("fours and sixes", 3, {"readings": [{"faces": [4, 4, 6]}, {"faces": [4, 6, 6]}]}),
    ],
)
def test_the_pool_tells_what_the_numbers_are(dice, text, due, slots):
    assert dice(text, plain=due) == slots


@pytest.mark.parametrize(
    "text",
    [
        "light four two, dark five",
        "4 2 on the light, 5 on the dark",
        "four two, dark five",
        "L42 D5",
    ],
)
def test_colours_may_come_before_or_after(dice, text):
    assert dice(text, light=2, dark=1) == {"faces": [4, 2, 5], "colours": [L, L, D]}


def test_impossible_dice_are_passed_on_for_the_table_to_refuse(dice):
    assert dice("light seven", light=1) == {"faces": [7], "colours": [L]}
    assert dice("99", plain=5) == {"total": 99}
    assert dice("6 4 2 1", plain=3) == {"faces": [6, 4, 2, 1]}
    assert dice("-3", plain=1) == {"faces": [-3]}


def test_dice_in_the_past_tense_are_a_correction(means):
    due = Question(Awaited.DICE, pool=Pool("Mira", dark=1))
    assert means("the dark was a three", question=due) == ("correct", {"colour": D, "face": 3})
    assert means("that was a six", question=due) == ("report_dice", {"faces": [6]})
    assert means("that was a six", players=("Six",)) == ("correct", {"face": 6})
    for text in ("that was a 12", "her total was 12", "the firebolt was 12"):
        assert means(text, "dragon") == ("correct", {"total": 12})


def test_casual_dice_are_not_taken_for_real_ones(means):
    question = Question(Awaited.DICE, pool=Pool("Mira", plain=2))
    assert means("2d6", "dragon", question) == ("roll_dice", {"count": 2, "sides": 6})


@given(st.integers(1, 20), st.integers(2, 100), st.integers(-20, 20), st.sampled_from(["", " "]))
def test_dice_notation(means, count, sides, modifier, space):
    text = f"roll {count}d{sides}{space}{'-' if modifier < 0 else '+'}{space}{abs(modifier)}"
    assert means(text) == ("roll_dice", {"count": count, "sides": sides, "modifier": modifier})

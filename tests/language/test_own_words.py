"""Each line means the same as it is typed, and as a recogniser writes it: with no commas."""

import pytest

from assistant.core.dice import Pool
from assistant.core.question import Awaited, Question

STRONG = ("roll_skill", {"skill": "strong"})


@pytest.fixture(params=["typed", "heard"])
def reads(request, means):
    def reads(text, *args):
        heard = request.param == "heard"
        return means(text.replace(",", "") if heard else text, *args, heard=heard)

    return reads


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("I wedge my back under the beam and lift, roll strong", STRONG),
        ("no point fighting, roll strong", STRONG),
        ("I beg for mercy, so strong", STRONG),
        ("make it a strong roll", STRONG),
        (
            "the giant uses smart, I use strong",
            ("roll_skill", {"skill": "strong", "against": "smart"}),
        ),
        ("we weren't done with this scene, undo", ("undo", {})),
        ("sorry, I wasn't listening, who's up", ("whose_turn", {})),
    ],
)
def test_the_order_that_ends_a_line_wins_over_narration(reads, text, meaning):
    assert reads(text) == meaning


def test_my_hero_is_no_unknown_player(means):
    assert means("my dwarf attacks the dragon", "dragon") == ("attack", {"target": "dragon"})


def test_a_question_about_an_order_keeps_its_topic(reads):
    assert reads("how do I attack", "dragon") == ("help", {"topic": "attack"})


def test_two_orders_in_a_line_are_asked_about(reads):
    assert reads("I attack the dragon, we make camp", "dragon")[0].endswith("?")


@pytest.mark.parametrize(
    "text",
    [
        "I never said I was rolling strong",
        "I'm not saying we should quit",
        "don't you dare roll",
        "don't let the dwarf roll strong",
        "there's no need for a break",
        "hang on, I'm thinking",
        "let's think before we roll strong",
        "we'll take a break after this round",
    ],
)
def test_what_is_denied_or_put_off_is_not_done(reads, text):
    intent, _ = reads(text)
    assert intent in ("cancel", "help", "unclear") or intent.endswith("?")


@pytest.mark.parametrize(
    "text",
    [
        "our answer is a clock, please",
        "our answer is a watch, no, a clock",
        "the answer is time, sorry, a clock, I think",
        "we're going with a clock as our answer",
        "easy, the answer must be a clock",
    ],
)
def test_asides_are_no_part_of_an_answer(reads, text):
    assert reads(text, "dragon") == ("answer", {"text": "a clock"})


def test_an_answer_can_be_withdrawn(reads):
    assert reads("our answer is a clock, no, never mind", "dragon") == ("cancel", {})


def test_asides_are_no_part_of_a_foes_name(reads):
    troll = ("start_fight", {"foe": "troll", "dice": 5})
    assert reads("start a fight with a troll, three dice, no, five dice", "dragon") == troll
    assert reads("start a fight with a troll, he's got five dice", "dragon") == troll


def test_longer_texts_keep_their_asides(means):
    text = "Wait, no, sorry, I mean it, please"
    assert means(f"read aloud {text}") == ("read_aloud", {"text": text})


@pytest.mark.parametrize(
    ("text", "intent"),
    [("no, wait, I mean yes", "yes"), ("yes, actually, no", "no"), ("no, not what I meant", "no")],
)
def test_the_last_answer_counts(reads, text, intent):
    assert reads(text, "dragon", Question(Awaited.YES_NO)) == (intent, {})


@pytest.mark.parametrize(
    ("text", "slots"),
    [
        ("not twelve, it's thirteen", {"total": 13}),
        ("I needed fifteen and I got thirteen", {"total": 13}),
        ("that all comes to thirteen", {"total": 13}),
        ("all three dice make thirteen", {"total": 13}),
        ("six, five and two, so thirteen", {"faces": [6, 5, 2]}),
    ],
)
def test_not_every_number_is_a_die(reads, text, slots):
    due = Question(Awaited.DICE, pool=Pool("Mira", plain=3))
    assert reads(text, "dragon", due) == ("report_dice", slots)


@pytest.mark.parametrize(
    "text", ["three on the light, same on the dark", "three for light and three for dark"]
)
def test_both_colours_may_show_one_face(reads, text):
    due = Question(Awaited.DICE, pool=Pool("Mira", light=1, dark=1))
    dice = {"faces": [3, 3], "colours": ["light", "dark"]}
    assert reads(text, "gungyria", due) == ("report_dice", dice)

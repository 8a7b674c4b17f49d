import pytest

from assistant.games.dragon.dungeon.answers import is_hedged, is_right, likeliest


@pytest.mark.parametrize(
    ("said", "answer"),
    [
        ("Shadows!", "a shadow"),
        ("I think it's your shadow", "a shadow"),
        ("it must be the map, of course", "a map"),
        ("foot steps", "footsteps"),
        ("a footstep", "footsteps"),
        ("boxes", "a box"),
        ("a memory", "memories"),
        ("cafe", "Café"),
        ("9", "nine"),
        ("she's nine years old", "nine"),
        ("he is a ghost", "a ghost"),
        ("forty-two", "42"),
        ("one hundred and five", "105"),
        ("two thousand three hundred", "2300"),
        ("zero zero seven", "007"),
        ("oh oh seven", "007"),
        ("no", "no"),
        ("the letter e", "E"),
        ("the letter a", "a"),
        ("a well", "well"),
        ("not at all", "not at all"),
    ],
)
def test_other_wordings_of_the_answer_are_right(said, answer):
    assert is_right(said, [answer])


@pytest.mark.parametrize(
    ("said", "answer"),
    [
        ("shallow", "a shadow"),
        ("shadow puppet", "a shadow"),
        ("not a shadow", "a shadow"),
        ("it isn't a shadow", "a shadow"),
        ("anything but a shadow", "a shadow"),
        ("an echo or a shadow", "a shadow"),
        ("echo, shadow, map", "a shadow"),
        ("mop", "a map"),
        ("7", "007"),
        ("ninety", "nine"),
        ("nine hundred", "nine"),
        ("minus nine", "nine"),
        ("-9", "nine"),
        ("4.2", "42"),
        ("the", "a"),
        ("?", "a map"),
    ],
)
def test_near_misses_negations_and_lists_are_wrong(said, answer):
    assert not is_right(said, [answer])


def test_hedging_is_judged_without_the_answer():
    assert is_hedged("not a shadow") and is_hedged("a cat or a dog")
    assert not is_hedged("no")


def test_a_close_second_hearing_counts_unless_the_first_was_hedged():
    assert likeliest("a mat", ["a mad", "a map"], ["a map"]) == "a map"
    assert likeliest("a mat", ["a mad"], ["a map"]) == "a mat"
    assert likeliest("not a map", ["a map"], ["a map"]) == "not a map"

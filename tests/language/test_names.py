import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.core.errors import Refusal
from assistant.core.question import Awaited, Question
from assistant.language.slots.names import check_name

AWKWARD = (
    "Six",
    "Will North",
    "Rollo",
    "Zoë",
    "Dr. Mudge",
    "She Who Counts the Rain",
    "Tik-Tik",
    "The Dark",
)
printable = st.text(st.characters(codec="utf-8", exclude_characters=","), max_size=30)


@pytest.mark.parametrize(
    "name", [*AWKWARD, "(a|b) {x}", "🐉", "李明", "Q'orra", "R2-D2", "Keeper Joe", "No", "Strong"]
)
def test_any_name_can_act(means, name):
    players = tuple(dict.fromkeys([*AWKWARD, name]))
    assert means(f"{name} rolls smart", players=players) == (
        "roll_skill",
        {"player": name, "skill": "smart"},
    )
    intent, slots = means(f"{name} swings at the dragon", "dragon", players=players)
    assert (intent.rstrip("?"), slots["player"]) == ("attack", name)


def test_a_name_does_not_capture_the_words_it_is_made_of(means):
    assert means("go north", "dragon", players=AWKWARD) == ("go", {"direction": "north"})
    assert means("i will attack", "dragon", players=AWKWARD) == ("attack", {})
    assert means("roll two d six", players=AWKWARD) == ("roll_dice", {"count": 2, "sides": 6})
    assert means("roll smart", players=AWKWARD) == ("roll_skill", {"skill": "smart"})


@pytest.mark.parametrize(
    ("said", "player"),
    [
        ("zoe", "Zoe"),
        ("ZOË", "Zoë"),
        ("pip", "Pip Underbarrow"),
        ("zix", "Zyx'thal"),
        ("player three", "Pip Underbarrow"),
        ("player 4", "Zyx'thal"),
        ("zyxtahl", "Zyx'thal"),
        ("Gandalf", "Gandalf"),
        ("Dave", "Dave"),
        ("Old Tom", "Old Tom"),
        ("player nine", "player nine"),
    ],
)
def test_ways_to_name_a_player(means, said, player):
    table = {
        "players": ("Zoe", "Zoë", "Pip Underbarrow", "Zyx'thal"),
        "nicknames": {"Zix": "Zyx'thal"},
    }
    assert means(f"{said} rolls smart", **table) == (
        "roll_skill",
        {"player": player, "skill": "smart"},
    )


def test_a_forename_that_is_also_a_small_word(means):
    table = {"game": "dragon", "players": ("Will North", "Bram")}
    assert means("Will attacks", **table) == ("attack", {"player": "Will North"})
    assert means("Will swings his axe", **table)[1]["player"] == "Will North"
    assert means("we will attack her now", **table) == ("attack", {})
    assert means("Bram will attack", **table)[1] == {"player": "Bram"}


def test_two_heroes_do_not_act_as_one(means):
    assert means("Mira and Bram attack", "dragon")[0] != "attack"


def test_a_near_miss_of_two_names_is_neither(understand):
    assert understand("Mura rolls smart", players=("Mira", "Myra")).player == "Mura"


@pytest.mark.parametrize(
    ("text", "players"),
    [
        ("Mira, Will North and Zoë", ["Mira", "Will North", "Zoë"]),
        ("mira bram and thorgrim", ["Mira", "Bram", "Thorgrim"]),
        ("Mira Bram Thorgrim", ["Mira", "Bram", "Thorgrim"]),
        ("Mei Lin and Bo", ["Mei Lin", "Bo"]),
        ("sir reginald the damp and z y x", ["Sir Reginald The Damp", "Zyx"]),
        ("Salt and Pepper, Bo", ["Salt and Pepper", "Bo"]),
        ("the players are Six and Rollo", ["Six", "Rollo"]),
        ("it's mira and bram", ["Mira", "Bram"]),
        ("just Mira", ["Mira"]),
    ],
)
def test_saying_who_plays(means, text, players):
    intent, slots = means(text, None, Question(Awaited.NAMES), players=())
    assert (intent.rstrip("?"), slots) == ("name_players", {"players": players})


def test_a_name_can_be_spelt(means):
    assert means("add player z y x") == ("join", {"player": "Zyx"})
    assert means("add player Eefa, spelled A-O-I-F-E") == ("join", {"player": "Aoife"})


@pytest.mark.parametrize("name", ["", " \t", "A,B", "x" * 41, "MIRA"])
def test_bad_names_are_refused(name):
    with pytest.raises(Refusal):
        check_name(name, ["Mira"])


@given(printable)
def test_whatever_the_name_the_seat_number_works(means, typed):
    try:
        name = check_name(typed, [])
    except Refusal:
        return
    assert name.isprintable()
    assert check_name(name, []) == name
    assert means("player one rolls smart", players=(name,))[1]["player"] == name

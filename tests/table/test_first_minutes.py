"""From launch to the first scene, for people who have read nothing."""

import pytest

from assistant.core.command import UNCLEAR, Command
from assistant.core.exchange import Channel, Cue, Notice
from assistant.core.question import Awaited
from assistant.table.prompts import prompted_by

VOICE = {"channel": Channel.VOICE}
SKIP, ALL_NAMED, BACK = Command("skip_name"), Command("all_named"), Command("go_back")
ONE_BY_ONE, WRONG = Command("one_by_one"), Command("wrong_names")


def names(*players, **slots):
    return Command("name_players", {"players": list(players), **slots})


def seats(count):
    return Command("count_players", {"count": count})


@pytest.fixture
def lobby(open_table):
    return open_table(None, "")


@pytest.mark.parametrize(("chosen", "phase"), [((), "scene"), (("the dragon's egg",), "road")])
def test_quick_start_needs_only_a_number(lobby, chosen, phase):
    assert "How many are playing?" in lobby.say(*chosen, "quick start")
    lobby.say("three players")
    assert lobby.last.view.players == ("Player One", "Player Two", "Player Three")
    assert lobby.last.view.phase == phase


def test_spoken_names_are_read_back_before_they_are_seated(lobby):
    said = lobby.say("gungyria", names("Thor", "Grim", "Zine"), **VOICE)
    assert said == "I heard three players: Thor, Grim and Zine. Is that right?"
    assert not lobby.last.view.players
    lobby.say(names("Dave", "Tom"), "yes", **VOICE)
    assert lobby.last.view.players == ("Dave", "Tom")


def test_misheard_names_are_taken_one_at_a_time_spelt_or_left_as_numbers(lobby):
    lobby.say("gungyria", names("Thor", "Grim", "Zine"), "no", names("For", "Grim"), **VOICE)
    assert lobby.say("no", **VOICE).startswith("Spell it.")
    assert "T, O, M: Tom" in lobby.say("tango o mike", **VOICE)
    lobby.say("yes", SKIP, names("Mary", "Ann"), "yes", ALL_NAMED, **VOICE)
    assert lobby.last.view.players == ("Tom", "Player Two", "Mary Ann")


def test_a_name_can_be_typed_when_letters_are_asked_for(lobby):
    lobby.say("gungyria", Command("one_by_one", {"spelt": True}), "Zyx'thal", ALL_NAMED)
    assert lobby.last.view.players == ("Zyx'thal",)


@pytest.mark.parametrize(
    "line",
    [Command("join", {"player": "Serve"}), Command("rename", {"player": "Bram", "name": "Serve"})],
)
def test_no_spoken_name_is_used_unasked_in_mid_game(open_table, line):
    table = open_table("gungyria")
    assert table.say("quick start", line, **VOICE).startswith("I heard Serve")
    assert table.last.view.players == ("Mira", "Bram")
    table.say("no", "s a r a h", "yes", **VOICE)
    assert table.last.view.players[-1] == "Sarah"


def test_wrong_names_are_asked_for_again_and_later_mended_one_by_one(open_table):
    table = open_table("gungyria", "Oh Sorry,Dave")
    assert table.say("you got the names wrong").startswith("Who is playing?")
    table.say("Dave, Preview", "quick start", "a name is wrong", "two", "Priya")
    assert (table.last.view.players, table.last.view.phase) == (("Dave", "Priya"), "scene")


def test_a_dm_is_no_hero(lobby):
    lobby.say("the dragon's egg", Command("name_players", {"dm": "Sam"}), names("Dave", "Priya"))
    assert (lobby.last.view.players, lobby.last.view.rules["dm"]) == (("Dave", "Priya"), "human")


def test_names_may_come_before_the_game(lobby):
    assert lobby.say(names("Dave", "Priya")).startswith("Which game")
    lobby.say("gungyria")
    assert lobby.last.view.players == ("Dave", "Priya")


@pytest.mark.parametrize("back", [BACK, "undo", "never mind"])
def test_going_back_returns_to_each_question_in_turn(lobby, back):
    asked = [lobby.last.said, *map(lobby.say, ("gungyria", ONE_BY_ONE, names("Dave")))]
    assert [lobby.say(back) for _ in range(4)] == [*asked[-2::-1], asked[0]]


STEPS = [
    (),
    ("gungyria",),
    ("quick start",),
    ("gungyria", names("Thor")),
    ("gungyria", ONE_BY_ONE),
    ("gungyria", names("Thor"), "no", names("Thor"), "no"),
    ("gungyria", seats(2)),
    ("gungyria", seats(2), "quick start", "roll"),
]


@pytest.mark.parametrize("steps", STEPS)
@pytest.mark.parametrize("intent", ["help", "explain", "where_are_we", UNCLEAR])
def test_asking_or_mumbling_at_any_step_keeps_the_question_and_says_it(lobby, steps, intent):
    lobby.say(*steps, **VOICE)
    before = lobby.last.expectation
    said = lobby.say(Command(intent), **VOICE)
    assert lobby.last.expectation.question == before.question
    assert lobby.last.cue is (Cue.UNSURE if intent == UNCLEAR else Cue.DONE)
    if before.question:
        assert before.question.prompt in said
        assert len(said) > len(before.question.prompt) + 15
    assert lobby.last.expectation.reminded != before.reminded


def test_the_chosen_game_is_the_one_explained(lobby):
    assert "steal a dragon's egg" in lobby.say("the dragon's egg", Command("explain"))
    assert "Gungyria" not in lobby.last.said


def test_a_doubt_ends_when_what_was_meant_is_refused(open_table):
    table = open_table("gungyria")
    table.say(Command("roll_skill", {"skill": "smart"}, doubtful=True), "yes")
    assert table.last.expectation.question is None


@pytest.mark.parametrize(
    ("reply", "sentences"),
    [
        ('"North," he says. Say "next" to walk on.', {"next"}),
        ('Say "quick start", ask "how do we play", or begin.', {"quick start", "how do we play"}),
        (
            "Say set my stack, or deal my stack.",
            {"set my stack, or deal my stack", "deal my stack"},
        ),
        ("Name it, like: my threat is the King. Try hard.", {"my threat is the King"}),
    ],
)
def test_what_a_reply_tells_the_table_to_say_is_found(reply, sentences):
    assert set(prompted_by(reply)) == sentences


def test_a_prompt_outlasts_a_notice_but_never_confirms_anything_drastic(open_table):
    table = open_table("dragon")
    assert "next" in table.table.answer(Notice("Hello.")).expectation.prompted
    table.say("next", "new game")
    assert table.last.expectation.question.awaited is Awaited.YES_NO
    assert not table.last.expectation.prompted
    table.say("no", "turn the voice off", "help")
    assert not table.last.expectation.prompted


def test_going_back_from_a_quick_start_keeps_the_game(lobby):
    asked = lobby.say("the dragon's egg")
    assert lobby.say("quick start", BACK) == asked
    lobby.say(names("Dave"))
    assert (lobby.last.view.game, lobby.last.view.phase) == ("dragon", "tavern")

"""People act at once: each question is one player's, and a roll under way is kept whole."""

import pytest

from assistant.core.command import Command
from assistant.core.exchange import Channel, Claim, Cue

VOICE = {"channel": Channel.VOICE}
NOTE = Command("add_entry", {"book": "notes", "text": "she limps"})


@pytest.fixture
def story(open_table, tmp_path):
    return open_table("gungyria", "Mira,Bram,Zed", path=tmp_path / "story.sqlite")


@pytest.fixture
def lair(open_table, tmp_path):
    table = open_table("dragon", "Mira,Bram,Zed", path=tmp_path / "lair.sqlite")
    table.say("skip to the lair")
    return table


def threats(table):
    return {player: hero["threat"] for player, hero in table.facts["heroes"].items()}


def test_nobody_elses_line_is_taken_down_as_an_answer(story):
    story.phone("Bram", "name my threat")
    story.phone("Mira", "name my threat")
    assert "No hits" in story.phone("Zed", "egg status")
    assert "No hits" in story.say("egg status")
    story.phone("Zed", "never mind")
    story.say("never mind", **VOICE)
    story.restart()
    story.phone("Bram", "the Goose")
    story.phone("Mira", "the Gander")
    assert threats(story) == {"Mira": "the Gander", "Bram": "the Goose", "Zed": None}


def test_a_doubt_is_settled_only_by_whoever_raised_it(lair):
    lair.phone("Bram", Command("pass", doubtful=True))
    assert lair.phone("Mira", "yes") == lair.say("yes") == "That question is for Bram."
    lair.phone("Mira", "attack")
    assert lair.phone("Bram", "yes").startswith("Bram passes.")


def test_a_rank_in_the_head_is_asked_of_its_owner_and_locks_the_stack(story):
    story.phone("Bram", "keep my stack in my head")
    story.say("quick start")
    story.phone("Mira", "roll smart")
    asked = story.asking("Bram")
    assert (asked.options, story.asking("Mira")) == (("top", "middle", "bottom"), None)
    for seat, line in [
        ("Mira", Command("choose", {"option": "bottom"})),
        ("Zed", Command("choose", {"option": "bottom"})),
        ("Bram", "my stack is smart, strong, social"),
        ("Bram", "deal my stack"),
        ("Bram", "never mind"),
    ]:
        story.phone(seat, line)
        assert (story.last.cue, story.asking("Bram")) == (Cue.UNSURE, asked)
    assert story.phone("Bram", "top").startswith("Mira, Smart.")


@pytest.mark.parametrize("order", ["smart, strong, social", "social, strong, smart"])
def test_a_named_pool_fixes_the_stack(story, order):
    story.say("Bram's stack is smart, social, strong", "quick start", "smart with my own dice")
    pool = story.asking("Mira").pool
    assert "fixed" in story.phone("Bram", f"my stack is {order}")
    assert story.asking("Mira").pool == pool


@pytest.mark.parametrize(
    ("seat", "line"),
    [
        ("Bram", NOTE),
        (None, NOTE),
        ("Bram", "change my name to Sam"),
        (None, "rename Mira to Myra"),
        (None, "add player Ada"),
        ("Bram", "attack"),
        ("Bram", "attack with my own dice"),
        (None, "Bram attacks"),
        ("Bram", "pass"),
        (None, "pass"),
        ("Bram", "you roll for me"),
        ("Bram", "never mind"),
        ("Bram", "undo"),
        ("Bram", Command("report_dice", {"total": 30})),
        ("Bram", "roll a d20"),
        (None, "set Mira to two dice"),
    ],
)
@pytest.mark.parametrize("foe_is_due", [False, True])
def test_a_roll_under_way_outlasts_whatever_else_happens(lair, seat, line, foe_is_due):
    lair.say("the foes use real dice", "Mira attacks with my own dice", *["16"] * foe_is_due)
    lair.phone(seat, line)
    lair.restart()
    assert lair.facts["foe"]["dice"] == 8 - foe_is_due
    hero = lair.last.view.players[0]
    lair.phone(hero, *["16"] * (not foe_is_due), "30")
    assert (lair.facts["foe"]["dice"], lair.facts["dice"][hero]) == (7, 4)


def test_a_second_roll_is_told_to_wait(lair):
    due = lair.phone("Mira", "attack with my own dice")
    assert lair.phone("Bram", "attack") == f"That must wait until Mira's roll is done. {due}"
    assert not lair.last.rolls
    lair.phone("Mira", "12")
    assert lair.phone("Bram", "attack").startswith("Bram")


def test_an_announced_hit_is_in_the_state_and_only_undo_takes_it_back(lair):
    lair.say("the foes use real dice", "Mira attacks with my own dice", "16")
    assert [roll.total for roll in lair.last.rolls] == [16]
    assert "seven dice" in lair.say("party status")
    assert "stands" in lair.say("never mind")
    assert lair.say("undo").startswith("Undone: ")
    assert (lair.facts["foe"]["dice"], lair.asking(None)) == (8, None)


def test_each_roll_is_shown_once_and_the_told_one_can_be_corrected(lair):
    lair.say("the foes use real dice", "Mira attacks with my own dice", "16", "30")
    assert [roll.total for roll in lair.last.rolls] == [30]
    assert "miss" in lair.say("Bram attacks with my own dice", "16", "no, the total was 12")
    assert (lair.facts["foe"]["dice"], lair.asking(None)) == (7, None)


def test_keepers_own_roll_is_not_made_again_for_a_change_of_dice(open_table):
    table = open_table("dragon", seed=3)
    table.say("skip to the lair", "the foes use real dice", "Mira attacks")
    assert table.asking(None).pool.foe
    assert "hit" in table.say("Mira uses real dice", "20")
    assert table.asking(None) is None


@pytest.mark.parametrize(
    "line",
    [
        "Mira attacks",
        "Mira attacks with my own dice",
        "everyone attacks",
        "Mira passes",
        "Mira leaves",
        "set Mira to one die",
        "set the dragon to one die",
        "rename Mira to Sam",
        "call Mira Bee",
        "Mira uses real dice",
        "the foes use real dice",
        "end the fight",
        "start a fight with the troll",
        "set difficulty to gentle",
        "set the speed to nine",
        "new game",
        "undo",
        "quit",
        Command("attack", then=("Zed attacks",)),
    ],
)
def test_a_phone_cannot_act_for_another_hero_or_the_table(lair, line):
    before = lair.last
    assert "shared screen" in lair.phone("Bram", line)
    assert (lair.last.view, lair.last.settings) == (before.view, before.settings)
    assert not (lair.last.last or lair.asking("Bram"))
    lair.phone(None, line)
    assert lair.last.cue is Cue.DONE


@pytest.mark.parametrize(
    "line",
    [
        "Mira's skills are social, smart",
        "skip this scene",
        "Bram goes next",
        "set the hits to three",
        "go to the ending",
    ],
)
def test_a_phone_cannot_take_anothers_scene(story, line):
    story.say("quick start")
    before = story.last.view
    assert "shared screen" in story.phone("Bram", line)
    assert story.last.view == before


def test_a_phone_may_ask_about_anyone_and_a_bound_keyboard_act_for_anyone(lair):
    assert "Mira" in lair.phone("Bram", "read Mira's sheet")
    assert lair.last.cue is Cue.DONE
    assert lair.say("I am Bram", "Mira attacks").startswith("Mira")


def test_a_phone_takes_back_only_its_own_actions(story):
    story.phone("Mira", "my threat is the Goose")
    story.phone("Bram", "my stack is smart, social, strong")
    story.phone("Mira", "undo")
    story.phone("Bram", "undo twice")
    assert story.last.secret("Bram")["ranking"].order
    story.phone("Bram", "undo")
    story.phone("Mira", "redo")
    assert not story.last.secret("Bram")["ranking"].order
    story.phone("Mira", "change my name to Sam")
    story.phone("Sam", "undo twice")
    assert threats(story) == {"Mira": None, "Bram": None, "Zed": None}


def test_a_phone_corrects_only_its_own_roll(lair):
    lair.say("attack", **VOICE)
    before = lair.last.view
    lair.phone("Bram", "no, that was Bram")
    lair.phone("Bram", "no, the total was 5")
    lair.phone("Mira", "no, that was Bram")
    assert lair.last.view == before
    assert lair.phone("Mira", "no, the total was 6").startswith("Corrected.")


def test_a_tap_for_a_moment_that_has_passed_is_refused(story):
    story.say("go to the ending")
    moment = story.last.moment
    story.say("egg status")
    story.restart()
    story.phone("Mira", "next", moment=moment)
    assert "moved on" in story.phone("Zed", "next", moment=moment)
    assert story.last.view.up == "Bram"
    story.say("undo")
    assert "moved on" in story.phone("Zed", "next", moment=moment)


def test_seats_last_as_long_as_the_game(story, open_table):
    phones = story.table.answer(Claim("Bram", "a pass")).phones
    story.restart()
    assert story.last.phones == phones
    assert "Another phone" in story.table.answer(Claim("Bram", "another")).said
    story.say("go to the ending", "next", "next", "next")
    story.journal.close()
    later = open_table("gungyria", path=story.path).last.phones
    assert not later.held
    assert later.key != phones.key


@pytest.mark.parametrize("between", [(), ("my skills are smart, social", "deal my stack")])
def test_a_name_said_again_mends_the_same_threat(story, between):
    story.say(*between, "my threat is the Tol King", "my threat is the Toll King")
    assert threats(story) == {"Mira": "the Toll King", "Bram": None, "Zed": None}


def test_skills_said_again_may_mend_the_same_hero(story):
    story.say("my skills are smart, social", "my skills are social, smart", "Mira")
    heroes = story.facts["heroes"]
    assert (heroes["Mira"]["skills"][0], heroes["Bram"]["skills"]) == ("social", None)


def test_a_name_being_read_back_outlasts_a_phones_move(lair):
    lair.say(Command("join", {"player": "Ada"}), **VOICE)
    lair.phone("Bram", NOTE)
    lair.restart()
    lair.say("yes", **VOICE)
    assert "Ada" in lair.last.view.players


@pytest.mark.parametrize("instead", ["keep my stack in my head", "deal my stack"])
def test_the_prompt_for_a_stack_closes_when_its_player_types_another_move(story, instead):
    story.phone("Bram", "set my stack", instead)
    assert story.asking("Bram") is None


def test_a_forgotten_prompt_for_a_stack_does_not_hold_up_a_roll(story):
    story.phone("Bram", "keep my stack in my head", "set my stack")
    story.phone("Mira", "quick start", "roll smart")
    story.restart()
    story.phone("Bram", "middle")
    assert story.last.rolls


@pytest.mark.parametrize("line", ["undo", "never mind"])
def test_a_phone_takes_back_its_roll_that_waits_on_another_player(story, line):
    story.phone("Bram", "keep my stack in my head")
    story.phone("Mira", "quick start", "roll smart")
    story.phone("Zed", line)
    assert story.last.refused
    assert story.last.waiting
    assert story.phone("Mira", line) == "Never mind."
    assert not story.last.waiting


def test_others_are_told_whose_roll_is_due_and_whose_was_called_off(lair):
    lair.phone("Mira", "I use my own dice", "attack")
    assert lair.phone("Bram", "never mind") == "That question is for Mira."
    assert "Mira, roll five dice" in lair.phone("Bram", "yes")
    assert lair.say("undo") == "Mira's roll is called off."

from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.core.command import Command
from assistant.core.dice import Roll
from assistant.core.exchange import Channel
from assistant.games.gungyria.rules import Verdict


@pytest.fixture
def table(open_table):
    """Mira is Smart, Strong, Social, with real dice, against a Social, Strong, Smart threat."""
    table = open_table("gungyria", "Mira,Bram,Thorgrim")
    table.say(
        "my skills are smart, strong, social",
        "Bram's threat is the Toll King",
        Command("set_stack", {"player": "Bram", "skills": ["social", "strong"]}),
        Command("use_dice", {"who": "everyone", "roller": "player"}),
        "quick start",
    )
    return table


@pytest.mark.parametrize(
    ("light", "dark", "neutralized", "hits"),
    [
        ((6, 1), (5,), True, 0),
        ((6,), (6,), True, 1),
        ((), (6, 6, 2), True, 2),
        ((5, 2), (4,), True, 1),
        ((4,), (4,), True, 2),
        ((3, 1), (2,), False, 2),
        ((), (1,), False, 3),
    ],
)
def test_the_highest_die_decides(light, dark, neutralized, hits):
    verdict = Verdict(Roll("Mira", 0, light, dark))
    assert (verdict.neutralized, verdict.hits) == (neutralized, hits)


def test_a_hero_faces_the_next_players_threat(table):
    assert "Six hits crack the egg. Mira faces the Toll King, played by Bram." in table.last.said


def test_against_takes_the_threats_dice_from_that_skill(table):
    assert table.say("roll smart").endswith("Roll two light.")
    assert table.say("undo", "roll smart against social").endswith("Roll two light and two dark.")
    assert table.say("light five two, dark four one") == (
        "Mira, Smart against Social. Light five: neutralized, one hit. "
        "Five more crack the egg. Bram, describe the damage."
    )


def test_a_failed_skill_cannot_be_tried_again(table):
    table.say("roll smart", "light two one")
    assert "Strong or Social" in table.say("roll smart")
    assert table.facts["egg"]["hits"] == 2


def test_after_three_failures_the_party_fends_it_off(table):
    table.say("Zed joins", "Yan joins", "roll smart", "light two one")
    table.say("roll strong", "light two, dark one", "roll social")
    assert "The party fends the threat off" in table.say("dark one one one")
    assert "finished" in table.say("roll smart")


def test_under_rescue_one_failure_ends_the_scene(table):
    table.say("set failure to rescue", "roll smart")
    assert "The party fends the threat off" in table.say("light two one")


def test_a_crack_is_announced_at_once_and_stops_the_retries(table):
    table.say("set the hits to four", "roll smart")
    assert "The egg cracks!" in table.say("light two one")
    assert (table.last.view.outcome, table.facts["scene"]["finished"]) == ("lost", True)
    assert "Bram faces" in table.say("next scene")
    assert "Mira, tell us one terrible thing" in table.say("go to the ending")


def test_everyone_gets_an_epilogue(table):
    table.say(*["skip this scene"] * 3)
    assert table.last.view.outcome == "won"
    told = [table.last.said, table.say("next"), table.say("next")]
    for name, said in zip(table.last.view.players, told, strict=True):
        assert f"{name}, tell us how" in said
    table.say("next")
    assert table.last.view.over


def test_an_unsettled_scene_is_not_left_by_accident(table):
    assert "not settled" in table.say("next scene")
    assert "Mira's scene" in table.say("Bram rolls strong")


def test_a_late_arrival_raises_the_limit_and_a_departure_leaves_it(table):
    table.say("Zed joins")
    assert table.facts["egg"]["limit"] == 8
    table.say("Bram leaves")
    assert table.facts["egg"]["limit"] == 8
    assert table.facts["scene"]["played_by"] == "Keeper"


def test_a_stack_kept_in_the_head_is_asked_for_no_more_than_needed(open_table):
    table = open_table("gungyria", "Mira,Bram,Thorgrim,Zed")
    table.say("my skills are smart, strong, social", Command("keep_stack", {"player": "Bram"}))
    table.say("quick start", "I use my own dice")
    assert table.say("roll smart").endswith("Smart top, middle or bottom?")
    table.say("bottom", "light one one")
    assert table.say("roll strong").endswith("Strong top or middle?")
    table.say("middle", "light two, dark one")
    assert table.say("roll social").endswith("Roll three dark.")


def test_alone_keeper_supplies_the_threat(open_table):
    assert "played by Keeper" in open_table("gungyria", "Mira").say("quick start")


def test_a_lopsided_table_is_told_once(open_table):
    assert "fair" in open_table("gungyria", "A,B,C,D,E", failure="rescue").last.said
    assert "fair" not in open_table("gungyria").last.said


def test_odds_sharpen_only_as_dice_show_the_stack(table):
    assert "Smart works 85 percent" in table.say("what are the odds")
    table.say("roll strong against smart", "light two")
    assert "Smart works 75 percent" in table.say("what are the odds")


def test_stacks_are_revealed_only_at_the_end_and_on_request(table):
    assert "stay secret" in table.say("reveal the stacks")
    table.say("go to the ending")
    assert "stacks" not in table.facts
    assert "the Toll King was Social, then Strong, then Smart." in table.say("reveal the stacks")


def test_a_seat_sees_and_sets_only_its_own_stack(open_table):
    table = open_table("gungyria")
    phone = {"channel": Channel.PAGE, "seat": "Bram"}
    table.say(Command("set_stack", {"skills": ["smart", "social"]}), **phone)
    assert table.last.secret("Bram")["ranking"].order == ("smart", "social", "strong")
    assert table.last.secret("Mira")["ranking"].order == ()
    other = Command("set_stack", {"player": "Mira", "skills": ["smart", "social"]})
    assert "needs Mira" in table.say(other, **phone)
    assert "secret" in table.say(Command("correct", {"player": "Mira"}))


ASKING = [
    *["what are the odds", "egg status", "party status", "whose turn is it", "undo", "redo"],
    *["what can we say", "details", "why", "say that again", "quick start", "show my stack"],
    *["reveal the stacks", "that was Mira", "gibberish", "Zed joins"],
]


@given(
    st.lists(st.sampled_from(ASKING), max_size=12),
    st.permutations(list(permutations(["strong", "smart", "social"]))),
    st.sampled_from(["{} {} {}", "{}, {}, {}", "{} {} {} oops", "my stack is {} {} {}"]),
)
def test_games_that_differ_only_in_a_hidden_stack_look_the_same(open_table, lines, stacks, form):
    def shown(stack):
        table = open_table("gungyria")
        for line in ["set my stack", form.format(*stack), *lines]:
            table.say(line)
            last = table.last
            yield last.heard, last.said, last.rolls, last.view, last.expectation

    assert list(shown(stacks[0])) == list(shown(stacks[1]))


def test_a_named_pool_locks_the_skill(table):
    asked = table.say("roll smart")
    assert table.say("roll strong") == f"That must wait until Mira's roll is done. {asked}"
    assert table.say("light one one", "my skills are strong, smart").startswith("Mira has rolled")


def test_a_stack_typed_a_prompt_too_soon_is_not_published(open_table):
    table = open_table("gungyria")
    table.say("quick start")
    before = table.last.view
    table.say("set my stack", "strong social smart")
    assert "social" not in repr(table.last.heard)
    assert table.last.view == before
    assert table.say("yes", "Bram") == "Bram's stack is set."


@pytest.mark.parametrize(
    ("line", "made"),
    [("my skills are strong, social", "Bram is Strong"), ("my threat is Fog", "Bram's threat is")],
)
def test_the_next_player_does_not_overwrite_the_one_who_is_called(open_table, line, made):
    table = open_table("gungyria", "Mira,Bram")
    table.say("my skills are smart, strong", "my threat is the Toll King")
    assert table.say(line) == "For Mira or Bram?"
    assert table.say("Bram").startswith(made)

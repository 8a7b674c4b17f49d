"""Lines in people's own words, judged by what they do to a real game."""

import pytest

from assistant.language.ranking.network import MODEL
from benchmarks.phrasing import judge

GUNGYRIA = "gungyria --players Mira,Bram,Tom --seed 1"
DRAGON = "dragon --players Mira,Bram,Tom --seed 3"
DM = f"{DRAGON} --rule dm=human"
RANKED = ["my skills are smart, social, strong"]
SCENE, FIGHT = ["quick start"], ["start a fight with the ogre"]
CELL = ["start the dungeon night shift"]


def verdict(play, before, line, **wanted):
    found, outcome = judge({"play": play, "before": before, "line": line, **wanted})
    return found if found == "right" else (found, outcome and outcome.reply)


@pytest.mark.parametrize(
    ("play", "before", "line", "like"),
    [
        (GUNGYRIA, SCENE, "could you roll strenght", "roll strong"),
        (GUNGYRIA, SCENE, "I shoulder the cart, so that's strong", "roll strong"),
        (GUNGYRIA, SCENE, "strong, no wait, smart", "roll smart"),
        (GUNGYRIA, [], "I'm weakest at social and best at smart", "my skills are smart, strong"),
        (GUNGYRIA, RANKED, "the Next King", "my threat is the Next King"),
        (GUNGYRIA, RANKED, "mine's a swarm of angry bees", "my threat is a swarm of angry bees"),
        (DRAGON, FIGHT, "I avenge Bram and attack", "attack"),
        (DRAGON, FIGHT, "tom swings his axe at it", "Tom attacks"),
        (DM, [], "everybody gets three coins as a reward", "everyone gets three coins"),
        (DM, [], "give Mira a torch and give Bram a spade", "give Mira a torch;give Bram a spade"),
        ("dragon --seed 1", [], "sam/alex/jo", "the players are Sam, Alex and Jo"),
        (DRAGON, CELL, "grab the blanket and go north", "take the blanket;go north"),
        (DRAGON, [*CELL, "look at the blanket"], "take it", "take the blanket"),
        (DRAGON, [*CELL, "go north", "go east"], "go back to the cell", "go west;go south"),
        (
            "gungyria --seed 1",
            [],
            "oh sorry, I'm Dave, and there's Priya and Tom",
            "the players are Dave, Priya and Tom",
        ),
    ],
)
def test_a_line_does_what_its_plain_sentences_do(play, before, line, like):
    assert verdict(play, before, line, like=[like.split(";")]) == "right"


@pytest.mark.parametrize(
    ("play", "before", "line"),
    [
        (GUNGYRIA, SCENE, "can I use smart on this one"),
        (GUNGYRIA, SCENE, "I never said I was rolling strong"),
        (GUNGYRIA, SCENE, "don't let the dwarf roll strong"),
        (GUNGYRIA, SCENE, "roll smart, or maybe not"),
        (GUNGYRIA, SCENE, "let's think before we roll strong"),
        (GUNGYRIA, SCENE, "we'll take a break after this round"),
        (DRAGON, FIGHT, "nice attack, Mira"),
        (DRAGON, FIGHT, "maybe we should run"),
        (DRAGON, FIGHT, "I'd attack, but I can't"),
        (DRAGON, FIGHT, "Dave attacks"),
        (DRAGON, ["next"], "I think she's in the swamp"),
        (DRAGON, CELL, "don't take the blanket"),
    ],
)
def test_talk_about_a_move_does_not_make_it(play, before, line):
    assert verdict(play, before, line, says=".") == "right"


@pytest.mark.parametrize(
    "line",
    ["we try to steal his coins", "we try to get past without paying", "we refuse to pay him"],
)
def test_an_idea_is_not_taken_for_its_opposite(line):
    _, outcome = judge({"play": DRAGON, "meet": "Quest tax", "line": line, "says": "."})
    assert "pay the tax" not in outcome.reply


@pytest.mark.parametrize("line", ["the egg cracks a little", "his gate clips our wagon badly"])
def test_invited_story_is_kept_as_story(open_table, line):
    table = open_table("gungyria")
    table.say("quick start", "roll strong", "roll smart", "roll social")
    assert line in table.say(line)


def test_a_slip_that_could_be_two_words_is_neither(open_table):
    table = open_table("gungyria")
    table.say("quik start")
    assert not table.last.last


def test_several_commands_are_one_undo(open_table):
    table = open_table("dragon")
    table.say(*CELL)
    before = table.facts
    table.say("grab the blanket and go north")
    assert table.facts["items"] == ["blanket"]
    table.say("undo")
    assert table.facts == before


def test_a_dungeon_that_a_user_wrote_needs_no_training(eggkeeper, home):
    (home / "dungeons").mkdir(parents=True)
    (home / "dungeons/apiary.yaml").write_text(APIARY)
    lines = "start the dungeon apiary\nI wouldn't tap that hive\nok lets yank the amber tassel\n"
    play = ("play", "dragon", "--players", "Mira,Bram", "--keyboard", "--json")
    events = eggkeeper(*play, typed=f"{lines}bram knocks on the hive\n").events
    *_, remark, pull, tap = (event["text"] for event in events if event["event"] == "said")
    assert remark.startswith("I did not get that")
    assert pull.startswith("You pull the amber tassel")
    assert tap.startswith("You tap the hive")


def test_the_model_is_small_enough_to_ship():
    assert MODEL.stat().st_size <= 25_000_000


APIARY = """
name: apiary
title: The Apiary
author: A tester
licence: CC0
opening: It hums.
ending: You are out.
rooms: {shed: {text: A hive and two tassels.}}
things:
  hive: {in: shed, text: It hums.}
  amber tassel: {in: shed, states: [up, down]}
  jade tassel: {in: shed, states: [up, down]}
moves:
  - {say: pull the amber tassel, then: {amber tassel: next}}
  - {say: pull the jade tassel, then: {jade tassel: next}}
  - {say: tap the hive, needs: {amber tassel: down}, then: {party: outside}}
hints: [Pull something.]
"""

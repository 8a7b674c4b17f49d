import shutil
from pathlib import Path

import pytest

from assistant.cli.games import GAMES
from assistant.games.gungyria import content
from assistant.table.story import story

MIRA = ("my skills are strong, social", "my threat is the Bog", "deal my stack")


@pytest.fixture
def table(open_table):
    return open_table("gungyria", "Mira,Bram,Tom")


def hit_the_egg(table):
    """Mira's best skill fails, and her next works at no cost."""
    table.say("Bram's threat is the Glass Wolves", "Bram's stack is smart, social, strong")
    table.say("quick start", "I use my own dice", "roll strong", "light one one")
    return table.say("roll social", "light six, dark one")


def tale(table):
    return story(table.journal, table.journal.desk().place, GAMES)


def test_the_premise_is_told_and_can_be_asked_for(table):
    assert content.PREMISE in table.last.said
    assert table.say("what is the egg of gungyria") == content.PREMISE


def test_the_tables_quest_is_kept_in_place_of_keepers(table):
    opening = table.say("describe the quest", "We robbed a god", "quick start")
    assert not any(quest in opening for quest in content.QUESTS)
    assert table.say("what was the quest") == "We robbed a god."


def test_a_hero_has_a_name_and_a_look_that_are_used(table):
    table.say("my character is called Grunk", *MIRA)
    assert table.say("describe my look").startswith("Mira's look")
    opening = table.say("huge, with a tiny hat", "quick start")
    assert "Mira, as Grunk, faces" in opening
    assert "tiny hat" in opening
    assert "tiny hat" in table.say("what does Grunk look like")
    table.say("Grunk rolls strong")
    assert table.last.rolls[0].by == "Mira"


def test_words_that_could_be_either_players_are_asked_about(table):
    assert table.say(*MIRA, "my hero is called Vell") == "For Mira or Bram?"
    assert table.say("Bram").startswith("Bram's hero is Vell.")


def test_a_dealt_threat_has_a_nature_a_situation_and_a_cue(table):
    opening = table.say("quick start")
    name = table.facts["scene"]["threat"]
    part = content.PARTS[name]
    assert part.situation in opening
    assert f"Bram, as the threat, {part.cue}" in opening
    assert part.nature in table.say(f"who is {name}")


def test_a_threat_of_your_own_is_staged_and_read_back(table):
    table.say(*MIRA, "describe my threat", "It is damp and patient")
    opening = table.say("Tom goes first")
    assert "It is damp and patient." in opening
    assert any(cue in opening for cue in content.CUES)


def test_the_hatching_recalls_the_damage_and_the_answer(table):
    table.say(MIRA[0])
    assert "Bram, describe the damage" in hit_the_egg(table)
    table.say("my answer is my sister")
    assert "rings in the wind" in table.say("go to the ending")
    ending = table.say("undo", "the damage is a star-shaped chip", "go to the ending")
    assert "From the Glass Wolves: A star-shaped chip." in ending
    assert '"My sister." Mira, tell us' in ending
    assert "Mira tries strength, and fails" in tale(table)
    assert "two hits" not in tale(table)


def test_a_second_epilogue_is_the_next_players(table):
    table.say("go to the ending", "my epilogue is clean rivers")
    assert table.say("my epilogue is free bread").startswith("Bram's epilogue")
    assert table.say("next").startswith("Tom, tell us")


def test_a_table_may_do_its_own_storytelling(table):
    table.say(*MIRA, "we tell our own story", "Bram's threat is the Toll King")
    assert table.say("quick start") == (
        "Six hits crack the egg. Mira faces the Toll King, played by Bram. "
        "Mira is Strong, then Social."
    )


def test_three_games_repeat_no_threat_or_question(table):
    said = ""
    for _ in range(3):
        said += table.say("quick start") + "".join(table.say("skip this scene") for _ in range(3))
        assert "Last time" in table.say("next", "next", "next", "play again")
    for dealt in (content.QUESTIONS, [part.situation for part in content.PARTS.values()]):
        assert sum(each in said for each in dealt) == 9


def test_between_scenes_the_odds_are_the_next_heros(table):
    table.say(MIRA[0])
    hit_the_egg(table)
    assert table.say("what are the odds for strong").startswith("For Bram, next: Strong works")


def test_a_released_save_plays_on(open_table, tmp_path):
    save = Path(__file__).parents[2] / "table/released/format-1/gungyria.sqlite"
    table = open_table(None, "", None, Path(shutil.copy(save, tmp_path)))
    assert table.last.view.rules["prompts"] == "on"
    table.say("never mind", "go to the ending", "my epilogue is peace", "next", "next")
    assert "Peace" in table.say("play again")

"""How fights are told, fights with several foes, and the house rules that change the dice."""

import re
from itertools import pairwise

import pytest

from assistant.cli.games import GAMES
from assistant.core.command import Command
from assistant.games.dragon.content import blows, gear
from assistant.table.story import story


@pytest.fixture
def melee(open_table):
    table = open_table("dragon", dm="human")
    table.say("start a fight with two goblins and an ogre with three dice")
    return table


def pools(table):
    return {foe["name"]: foe["dice"] for foe in table.facts["foes"]}


def test_every_rotation_has_several_lines():
    rotations = [*blows.STRIKES.values(), *blows.FIREBOLTS.values(), *blows.BREATHS.values()]
    for lines in (*rotations, *(family.moves for family in gear.ARMS)):
        assert len(set(lines)) == len(lines) > 1


@pytest.mark.parametrize("players", ["Mira", "Mira,Bram,Ada"])
def test_no_blow_is_told_as_the_last_of_its_sort_was(open_table, players):
    table, said = open_table("dragon", players), []
    for _ in range(3):
        table.say("skip to the lair", "yes")
        while table.facts["foe"]:
            said += re.split(r"(?<=[.!?]) ", table.say("attack"))
        table.say("play again")
    for sort in ("firebolt", "breath", "^Mira .*, [a-z-]+: "):
        lines = [line.partition(",")[0] for line in said if re.search(sort, line)]
        assert len(lines) > 3
        assert all(one != other for one, other in pairwise(lines))


def test_the_story_keeps_the_players_words_and_has_dice_on_request(table, will_roll):
    will_roll("miss")
    table.say("skip to the lair", Command("attack", {"deed": "swing from the chandelier"}))
    book = (table.journal, table.journal.desk().place, GAMES)
    assert 'Mira tries "swing from the chandelier", and misses.' in story(*book)
    assert not re.search("fourteen|dice", story(*book))
    assert "fourteen, needing fifteen" in story(*book, dice=True)


def test_a_weapon_lost_to_robbers_is_not_used(table):
    shot = Command("attack", {"player": "Bram", "item": "crossbow", "deed": "shoot her"})
    assert "shoot her" in table.say("skip to the lair", shot)
    table.say("undo", "undo", "start a fight with the ogre", "we surrender", "yes")
    said = table.say("skip to the lair", shot)
    assert said.startswith("Bram has no crossbow. Bram twirls the staff")


def test_the_dragon_speaks_and_remembers_the_ambush(table):
    name = table.facts["fortunes"]["dragon"].split()[0]
    assert f"{name} says" in table.say("start a fight with the dragon")
    assert "from the front" in table.say("we flee", "skip to the lair")
    assert f"{name} says" in table.say("talk to her")
    table.say(Command("attack", {"target": name}))
    assert table.last.rolls


@pytest.mark.parametrize(
    ("foe", "weapon"), [("the wizard", "wizard's spell"), ("Vex armed with a whip", "Vex's whip")]
)
def test_a_foe_has_its_own_weapon(table, foe, weapon):
    assert weapon in table.say(f"start a fight with {foe}", "everyone passes")


def test_each_foe_has_its_own_pool_and_answers_for_itself(melee, will_roll):
    will_roll("hit", "miss")
    melee.say("attack the ogre")
    assert pools(melee) == {"Goblin One": 3, "Goblin Two": 3, "ogre": 2}
    assert melee.last.rolls[1].by == "ogre"


def test_each_foe_attacks_once_a_round(melee, will_roll):
    will_roll("hit", "hit", "miss")
    melee.say("the ogre attacks Bram")
    assert (melee.facts["dice"], melee.last.view.up) == ({"Mira": 5, "Bram": 4}, "Mira")
    assert "has attacked" in melee.say("the ogre attacks Mira")
    melee.say("everyone passes")
    assert [roll.by for roll in melee.last.rolls] == ["Goblin One", "Goblin Two"]


def test_the_fight_goes_on_until_the_last_foe_is_gone(melee):
    melee.say("the goblins run away", "a wolf with two dice joins the fight")
    melee.say("set the ogre to zero dice")
    assert melee.facts["foe"] == {"name": "wolf", "dice": 2}
    assert "You have beaten" in melee.say("set the wolf to zero dice")


def test_damage_that_could_be_either_foes_is_asked_about(melee):
    melee.say("the goblin takes two damage", "Goblin Two")
    assert pools(melee) == {"Goblin One": 3, "Goblin Two": 1, "ogre": 3}


@pytest.mark.parametrize("foes", ["the dragon and a wolf", "eight rats and a cat"])
def test_some_bands_are_refused(table, foes):
    table.say(f"start a fight with {foes}")
    assert (table.last.cue, table.facts["foe"]) == ("unsure", None)


def test_the_dm_may_give_a_die_past_five(table):
    table.say("skip to the lair", "Mira gets an extra die for the high ground")
    assert "estimate" in table.say("what are the odds")
    table.say("attack")
    assert len(table.last.rolls[0].faces) == 6


def test_teamwork_is_off_until_the_table_turns_it_on(table):
    table.say("skip to the lair", "set Bram to zero dice", "Mira helps Bram", "no")
    assert (table.facts["dice"]["Bram"], table.last.view.rules["teamwork"]) == (0, "off")
    table.say("Mira helps Bram", "yes")
    assert (table.facts["dice"], table.last.view.up) == ({"Mira": 5, "Bram": 1}, "Bram")


@pytest.mark.parametrize(
    ("allies", "kind", "dice"), [("off", "help", 7), ("on", "help", 6), ("on", "steal", 8)]
)
def test_friends_and_enemies_change_her_dice_only_by_the_house_rule(meet, allies, kind, dice):
    table = meet("griffin", allies=allies)
    table.say(Command("attempt", {"kind": kind, "difficulty": "easy"}))
    foretold = re.findall(r"\d+ percent", table.say("what are the odds"))
    table.say("skip to the lair")
    assert table.facts["foe"]["dice"] == dice
    assert re.findall(r"\d+ percent", table.say("what are the odds")) == foretold


@pytest.mark.parametrize(
    ("words", "told"),
    [
        ("makes him tea", "Bram makes him tea"),
        ("gently tickles her.", "Bram gently tickles her"),
        ("make him tea", 'Bram tries "make him tea"'),
        ("toss a coin", 'Bram tries "toss a coin"'),
        ("his best smile", 'Bram tries "his best smile"'),
    ],
)
def test_a_deed_is_told_in_the_person_in_which_it_was_put(table, words, told):
    assert table.say(Command("attempt", {"player": "Bram", "idea": words})).startswith(f"{told}: ")
    blow = Command("attack", {"player": "Bram", "deed": words})
    assert table.say("skip to the lair", blow).startswith(f"{told}, ")


@pytest.mark.parametrize(
    ("intent", "slots", "question"),
    [
        ("attempt", {"player": "Bram", "idea": "makes him tea"}, "Bram makes him tea"),
        ("attempt", {"idea": "make tea", "kind": "charm"}, 'try "make tea", to charm them'),
        ("attempt", {"idea": "pay the toll", "approach": "pay the toll"}, "pay the toll"),
        ("attack", {"player": "Bram", "deed": "ducks"}, "Bram ducks and attacks"),
        ("attack", {"deed": "duck", "target": "troll"}, "I duck and attack the troll"),
    ],
)
def test_a_doubtful_deed_is_read_back_in_plain_english(meet, intent, slots, question):
    doubtful = Command(intent, slots, doubtful=True)
    assert meet("toll troll").say(doubtful) == f"Did you mean: {question}?"


def test_one_blow_too_many_is_shown_the_way_on(table):
    assert table.say("next", Command("attack")) == 'There is no fight. Say "next" to walk on.'

"""Where the books meet the quest's own dice, coins and sheets."""

import pytest


@pytest.fixture
def table(open_table):
    return open_table("dragon", dm="human")


def test_a_number_on_a_sheet_is_a_counter_and_no_combat_dice(table):
    table.say("write on Mira's sheet hit points 24", "Mira loses 7 hit points")
    assert (table.facts["counters"]["Mira"], table.facts["dice"]["Mira"]) == ({"hit points": 17}, 5)
    assert "seventeen of twenty-four hit points" in table.say("read Mira's sheet")


def test_damage_comes_off_dice_only_without_hit_points(table):
    table.say("Mira has 9 hit points", "Mira takes two damage", "Bram takes two damage")
    assert table.facts["dice"] == {"Mira": 5, "Bram": 3}
    assert table.facts["counters"] == {"Mira": {"hit points": 7}}


def test_damage_by_any_name_comes_off_dice(table):
    table.say("start a fight with the ogre with four dice", "Mira takes 3 dmg")
    table.say("Bram gets 1 damage")
    assert (table.facts["dice"]["Mira"], table.facts["dice"]["Bram"]) == (2, 4)
    assert table.facts["counters"] == {}


def test_gold_that_is_added_goes_on_the_sheet(table):
    table.say("add 20 gold to mira")
    assert (table.facts["sheets"]["Mira"], table.facts["others"]) == (
        "twenty coins and no meals",
        [],
    )


def test_coins_and_gear_change_hands(table):
    table.say("everyone gets ten gold", "Bram buys a rope for one coin")
    assert table.facts["sheets"]["Bram"] == "nine coins, no meals and rope"
    assert table.say("Mira gives Bram her lantern") == "Mira has no lantern."
    table.say("Bram gives Mira the rope")
    assert table.facts["sheets"]["Mira"] == "ten coins, no meals and rope"
    assert ("rope" in table.facts["sheets"]["Bram"], table.facts["counters"]) == (False, {})


def test_a_system_needs_a_human_dm(open_table):
    table = open_table("dragon")
    assert "human DM" in table.say("set system to d20") and "counters" not in table.facts
    table.say("we have a human game master", "set system to d20")
    assert "Mira, stealth" in table.say("Mira rolls stealth with advantage")

import pytest

from assistant.core.balance import DIFFICULTIES
from assistant.games.dragon.combat import pools


@pytest.fixture
def lair(table):
    table.say("skip to the lair")
    return table


@pytest.fixture
def troll(table):
    table.say("start a fight with the troll with four dice")
    return table


@pytest.mark.parametrize("heroes", [1, 4, 8])
def test_the_dragon_has_five_dice_and_one_for_each_hero(open_table, heroes):
    names = ["Mira", "Bram", "Thorgrim", "Ada", "Otto", "Wren", "Felix", "Greta"][:heroes]
    table = open_table("dragon", ",".join(names))
    table.say("start a fight with the dragon")
    assert table.facts["foe"] == {"name": "dragon", "dice": 5 + heroes}
    assert table.facts["dice"] == dict.fromkeys(names, 5)


def test_replies_give_who_acted_the_outcome_and_the_new_totals(open_table, will_roll):
    table = open_table("dragon", "Mira,Bram,Thorgrim,Zyx'thal")
    opening = table.say("skip to the lair")
    assert opening.startswith("The lair. She wakes, with nine dice to your five each.")
    will_roll(12, 16, 24, 20, 21)
    assert table.say("attack the dragon") == "Mira swings the longsword, twelve: miss. Bram is up."
    assert table.say("Thorgrim attacks the dragon") == (
        "Thorgrim heaves the battle axe, sixteen: hit. Dragon has eight dice left. "
        "Her firebolt hits. Thorgrim has four dice left. Bram is up."
    )
    assert table.say("Zyx'thal attacks") == (
        "Zyx'thal draws the longbow, twenty: hit. Dragon seven. "
        "A firebolt takes Zyx'thal's eyebrows. Zyx'thal four. Bram is up."
    )
    assert table.facts["middle"] == 4


@pytest.mark.parametrize(
    ("rolls", "mira", "dragon"),
    [
        (["miss"], 5, 7),
        (["ones"], 4, 7),
        (["hit", "miss"], 5, 6),
        (["hit", "hit"], 4, 6),
        (["hit", "sixes"], 3, 6),
        (["hit", "ones"], 5, 5),
        (["sixes", "miss"], 5, 5),
    ],
)
def test_what_an_attack_and_its_firebolt_cost(lair, will_roll, rolls, mira, dragon):
    will_roll(*rolls)
    lair.say("attack")
    assert (lair.facts["dice"]["Mira"], lair.facts["foe"]["dice"]) == (mira, dragon)


def test_the_firebolt_uses_her_reduced_pool(open_table):
    table = open_table("dragon")
    table.say("skip to the lair", "Mira attacks with my own dice", "sixteen")
    assert [(roll.by, len(roll.faces)) for roll in table.last.rolls[1:]] == [("dragon", 6)]


@pytest.mark.parametrize(
    ("breath", "roll", "heroes", "dragon"),
    [
        ("always", "miss", 4, 7),
        ("always", "hit", 4, 7),
        ("always", "sixes", 3, 7),
        ("always", "ones", 5, 6),
        ("must-hit", "miss", 5, 7),
        ("must-hit", "hit", 4, 7),
    ],
)
def test_her_breath_ends_the_round(open_table, will_roll, breath, roll, heroes, dragon):
    table = open_table("dragon", breath=breath)
    will_roll(roll)
    assert table.say("skip to the lair", "pass", "pass").endswith("Mira is up.")
    assert table.facts["dice"] == {"Mira": heroes, "Bram": heroes}
    assert table.facts["foe"]["dice"] == dragon


def test_nobody_acts_twice_in_a_round_or_unconscious(lair):
    assert "already acted" in lair.say("Bram passes", "Bram attacks")
    assert "unconscious" in lair.say("undo", "set Bram to zero dice", "Bram attacks")


def test_other_foes_end_the_round_on_each_conscious_hero_in_turn(open_table, will_roll):
    table = open_table("dragon", "Mira,Bram,Ada")
    table.say("start a fight with the troll", "set Bram to zero dice")
    will_roll("hit", "miss", "sixes")
    assert "hits Mira" in table.say("pass", "pass")
    assert "misses Ada" in table.say("pass", "pass")
    table.say("pass", "pass")
    assert table.facts["dice"] == {"Mira": 2, "Bram": 0, "Ada": 5}


def test_other_foes_strike_back(troll, will_roll):
    will_roll("hit", "hit")
    assert "The troll's club hits Mira. Mira has four dice left." in troll.say("attack the troll")


def test_other_foes_have_fewer_dice_than_the_dragon(table):
    assert "one to six dice" in table.say("start a fight with the troll with seven dice")
    assert table.facts["foe"] is None


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
@pytest.mark.parametrize("heroes", [1, 3, 6])
def test_foes_are_scaled_with_the_dragon_and_stay_smaller(heroes, difficulty):
    rules = {"difficulty": difficulty, "breath": "always"}
    sizes = [pools.foe_pool(might, heroes, rules) for might in ("weak", "tough", "fearsome")]
    assert 1 <= sizes[0] <= sizes[1] <= sizes[2] < pools.dragon_pool(heroes, rules)
    if difficulty == "written":
        assert sizes == [heroes + 1, heroes + 2, heroes + 3]


def test_an_attack_on_someone_else_is_refused(troll):
    assert "only foe here is the troll" in troll.say("attack the dragon")


def test_an_attack_with_no_fight_says_how_to_start_one(table):
    assert "start a fight with the dragon" in table.say("attack the dragon")


def test_the_party_flees_only_before_the_first_blow(troll, will_roll):
    troll.say("Mira passes", "we flee")
    assert troll.facts["foe"] is None
    will_roll("miss")
    assert "Too late" in troll.say("undo", "attack", "we flee")


def test_nobody_flees_from_the_lair(lair):
    assert "Nobody flees" in lair.say("we flee")


def test_a_dragon_with_no_dice_shoots_no_firebolt_and_the_game_is_won(lair, will_roll):
    will_roll("sixes")
    lair.say("set the dragon to 1 dice", "attack")
    assert len(lair.last.rolls) == 1
    assert (lair.last.view.outcome, lair.facts["foe"]) == ("won", None)


def test_her_own_fumble_can_beat_her(lair, will_roll):
    will_roll("ones")
    lair.say("set the dragon to 1 dice", "pass", "pass")
    assert lair.last.view.outcome == "won"


def test_the_last_hero_falling_ends_the_fight_before_her_breath(lair, will_roll):
    will_roll("ones")
    lair.say("set the dragon to 1 dice", "set Mira to zero dice", "set Bram to 1 dice", "attack")
    assert (lair.last.view.outcome, lair.last.view.over) == ("lost", True)
    assert lair.facts["dice"] == {"Mira": 5, "Bram": 5}


def test_beaten_on_the_road_she_is_at_full_strength_in_her_lair(table):
    assert "flies off" in table.say("start a fight with the dragon", "set the dragon to zero dice")
    assert table.last.view.outcome is None
    table.say("skip to the lair")
    assert table.facts["foe"]["dice"] == 7


def test_a_beaten_foe_never_returns(troll):
    assert "another troll" in troll.say("set the troll to zero dice", "start a fight with a troll")


@pytest.mark.parametrize(("wounds", "left"), [("heal", 5), ("last", 2)])
def test_wounds_heal_after_a_fight_or_last_until_a_rest(open_table, wounds, left):
    table = open_table("dragon", wounds=wounds)
    table.say("start a fight with the troll", "set Mira to two dice")
    assert "no resting" in table.say("we rest")
    table.say("set the troll to zero dice")
    assert table.facts["dice"]["Mira"] == left
    table.say("we rest")
    assert table.facts["dice"]["Mira"] == 5


def test_a_late_hero_leaves_the_foe_as_it_is(lair):
    lair.say("Ada joins the game")
    assert lair.facts["foe"]["dice"] == 7
    assert "Then Bram and Ada" in lair.say("whose turn is it")


def test_the_round_ends_when_the_last_hero_to_act_leaves(lair, will_roll):
    will_roll("hit")
    assert "breathes" in lair.say("pass", "Bram leaves the game")
    assert lair.facts["dice"] == {"Mira": 4}


@pytest.mark.parametrize("sentence", ["set Mira to eleven dice", "set the troll to two dice"])
def test_impossible_overruling_changes_nothing(lair, sentence):
    before = lair.facts
    lair.say(sentence)
    assert (lair.facts, lair.last.cue) == (before, "unsure")


def test_details_read_every_die_and_why_gives_the_rule(lair):
    lair.say("attack")
    assert "Mira rolled" in lair.say("details")
    assert "three for each die" in lair.say("why")


def test_an_undone_attack_shows_the_same_dice(lair):
    assert lair.say("attack") == lair.say("undo", "attack")


def test_a_new_difficulty_resizes_her_only_before_the_first_blow(lair):
    lair.say("set difficulty to fair")
    fair = lair.facts["foe_full"]
    assert fair < 7
    assert "next fight" in lair.say("attack", "set difficulty to grim")
    assert lair.facts["foe_full"] == fair


def test_each_fight_labels_its_first_numbers_within_ten_seconds(open_table, will_roll):
    table = open_table("dragon")
    for foe in ("troll", "dragon"):
        will_roll("hit", "hit")
        said = table.say(f"start a fight with the {foe}", "yes", "attack")
        assert said.count(" dice left.") == 2
        assert len(said.split()) <= 28


@pytest.mark.parametrize("foe", ["troll", "dragon"])
@pytest.mark.parametrize(
    ("wounds", "news"), [("heal", "back to five dice"), ("last", "until you rest")]
)
def test_the_end_of_a_fight_says_what_became_of_wounds(open_table, foe, wounds, news):
    table = open_table("dragon", wounds=wounds)
    table.say(f"start a fight with the {foe}")
    assert news not in table.say(f"set the {foe} to zero dice")
    assert news in table.say("undo", "Mira takes one damage", f"set the {foe} to zero dice")


def test_a_renamed_hero_keeps_seat_dice_sheet_and_spent_turn(lair):
    sheet = lair.facts["sheets"]["Mira"]
    lair.say("set Mira to two dice", "pass", "rename Mira to Jo")
    assert list(lair.facts["dice"].items()) == [("Jo", 2), ("Bram", 5)]
    assert lair.facts["sheets"]["Jo"] == sheet
    assert "already acted" in lair.say("Jo attacks")


def test_keeper_asks_before_the_table_ends_its_fight(lair):
    assert "Overrule" in lair.say("the dragon flees")
    lair.say("no")
    assert lair.last.view.phase == "lair"
    lair.say("end the fight", "yes")
    assert (lair.last.view.phase, lair.last.view.outcome) == ("road", None)


def test_a_call_for_the_foes_dice_opens_with_what_led_to_it(table):
    table.say("everyone uses real dice", "the foes use real dice", "skip to the lair")
    assert table.say("attack", "sixteen").startswith(
        "Mira rolls sixteen: hit. Dragon has six dice left. Roll six dice for her firebolt"
    )
    assert table.say("ten", "attack", "total five") == (
        "Bram, five: fumble. Bram four. The round ends. Roll six dice for her breath."
    )
    assert table.say("twenty", "pass", "pass").startswith("Bram passes. The round ends.")


@pytest.mark.parametrize(
    "line", ["everyone attacks", "we all attack the dragon", "we all charge at her, screaming"]
)
def test_everyone_attacks_who_has_yet_to_act(open_table, will_roll, line):
    table = open_table("dragon", "Mira,Bram,Ada")
    will_roll("miss", "miss", "miss", "hit")
    table.say("skip to the lair", "Bram attacks", line)
    assert [roll.by for roll in table.last.rolls] == ["Mira", "Ada", "dragon"]
    assert table.say("undo", "everyone passes").startswith("Mira and Ada pass. She")


def test_everyone_stops_attacking_when_the_foe_is_beaten(troll, will_roll):
    will_roll("hit")
    troll.say("set the troll to one die", "everyone attacks")
    assert (len(troll.last.rolls), troll.facts["foe"]) == (1, None)


def test_a_hero_who_shares_the_foes_name_is_kept_apart_from_it(open_table):
    table = open_table("dragon", "Dragon,Mira")
    table.say("skip to the lair", "player one uses real dice", "Dragon attacks the dragon")
    assert "The dragon has six dice left" in table.say("twenty")
    assert [(roll.by, roll.foe) for roll in table.last.rolls] == [
        ("Dragon", False),
        ("dragon", True),
    ]
    table.say("set Dragon to five dice", "dragon takes one damage", "hero")
    table.say("the dragon takes two damage", "foe")
    assert (table.facts["dice"]["Dragon"], table.facts["foe"]["dice"]) == (4, 4)


def test_a_dungeon_waits_for_a_fight_that_starts_in_it(table):
    table.say("start a dungeon")
    inside = table.last.view
    table.say("start a fight with the troll")
    assert table.facts["foe"]["name"] == "troll"
    table.say("we flee")
    assert table.facts["place"] == inside.facts["place"]


@pytest.mark.parametrize(
    ("under_way", "line"),
    [
        ("skip to the lair", "start a fight with the troll"),
        ("skip to the lair", "start a dungeon"),
        ("start a fight with the dragon;attack", "skip to the lair"),
        ("start a dungeon", "skip to the lair"),
        ("start a dungeon", "start a dungeon"),
    ],
)
def test_a_fight_or_a_dungeon_is_dropped_only_on_consent(table, under_way, line):
    table.say(*under_way.split(";"))
    before = table.last.view
    table.say(line, "no")
    assert table.last.view == before
    table.say(line, "yes")
    assert table.last.view != before


def test_a_hero_comes_back_with_what_they_left_with(table):
    table.say("skip to the lair", "set Mira to one die", "give Mira a crossbow")
    sheet = table.facts["sheets"]["Mira"]
    table.say("Mira leaves", "add player mira")
    assert (table.facts["dice"]["Mira"], table.facts["sheets"]["Mira"]) == (1, sheet)

"""The books as a table uses them, in `any` and under the dragon's human DM."""

from dataclasses import replace
from random import Random
from time import process_time

import pytest

from assistant.books import keeping
from assistant.books.names import plural, singular
from assistant.core.command import Command
from assistant.core.exchange import Channel, Cue
from assistant.language.grammar.files import shipped
from assistant.table.alarms import ringing


@pytest.fixture(params=["any", "dragon"])
def opened(request, open_table):
    rules = {"dm": "human"} if request.param == "dragon" else {}
    return lambda **more: open_table(request.param, **rules, **more)


@pytest.fixture
def table(opened):
    return opened()


@pytest.fixture
def fight(table):
    table.say("add two goblins with seven hit points", "Mira has initiative 20")
    table.say("Bram has initiative 10", "the goblins have initiative 15")
    return table


def test_counters_move_within_their_limits(table):
    table.say("Mira has 24 hit points", "Mira loses 7 hit points", "Bram takes two stress")
    assert table.facts["counters"] == {"Mira": {"hit points": 17}, "Bram": {"stress": 2}}
    assert "seventeen" in table.say("how many hit points does Mira have")
    assert "twenty-four of twenty-four" in table.say("Mira heals 100")
    assert "Mira is down" in table.say("Mira takes 30 fire damage")
    assert "nine of nine" in table.say("Bram has 8 of 9 stress", "Bram takes three stress")
    assert "only three" in table.say("Bram has 3 torches", "Bram loses 4 torches")
    table.say("Bram loses 1 torch", "Bram clears all stress", "remove Mira's hit points")
    assert table.facts["counters"] == {"Bram": {"stress": 0, "torches": 2}}


@pytest.mark.parametrize(
    "line",
    [
        "Mira loses 7 hit points",
        "tick the clock",
        "add 5 minutes to the timer",
        "add a goblin and an orc",
        "add a bugbear, 27 hp, AC 16",
        "add 20 gold",
        Command("set_counter", {"player": "Mira", "amount": 24, "counter": "hp and 3 luck"}),
    ],
)
def test_what_the_books_cannot_take_changes_nothing(table, line):
    before = table.facts
    table.say(line)
    assert (table.last.cue, table.facts) == (Cue.UNSURE, before)


@pytest.mark.parametrize(
    ("line", "left"),
    [
        ("Mira takes 3 dmg", 7),
        ("Mira takes 3 slashing", 7),
        ("Mira takes 3 fire dmg", 7),
        ("Mira gets 3 damage", 7),
        ("add 3 dmg to Mira", 7),
        ("Bram hits Mira for 3", 7),
        ("subtract 3 hp from Mira", 7),
        ("remove 3 damage from Mira", 13),
        ("add 3 hp to Mira", 13),
        ("add 3 to Mira's hit points", 13),
    ],
)
def test_damage_and_healing_by_other_words(table, line, left):
    table.say("Mira has 10 of 20 hit points", line)
    assert table.facts["counters"] == {"Mira": {"hit points": left}}


def test_a_counter_may_share_its_name_with_a_kind_of_damage(table):
    table.say("Mira has 9 hit points", "Mira gains 1 poison", "Mira takes 2 poison")
    assert table.facts["counters"] == {"Mira": {"hit points": 9, "poison": 3}}


def test_taking_a_strange_thing_is_asked_about(table):
    assert "?" in table.say("Bram takes 10 minutes")
    table.say("no", "Bram takes 2 doom", "yes", "Bram takes 1 doom")
    assert table.facts["counters"] == {"Bram": {"doom": 3}}


def test_temporary_hit_points_go_first(table):
    table.say("Mira has 20 hit points", "Mira gains 5 temp hp", "Mira takes 2 damage")
    assert table.facts["counters"]["Mira"] == {"hit points": 20, "temporary hit points": 3}
    table.say("Mira takes 7 damage")
    assert table.facts["counters"]["Mira"] == {"hit points": 16, "temporary hit points": 0}


def test_adding_to_a_thing_adds_no_foe(table):
    table.say("new clock: ritual, 8 segments", "add 2 to ritual", "add a tick to the ritual clock")
    assert "hail" in table.say("add hail to weather")
    table.say("add 20 xp to Bram")
    assert (table.facts["clocks"], table.facts["others"]) == ({"ritual": [3, 8]}, [])
    assert table.facts["counters"] == {"Bram": {"xp": 20}}
    assert "full" in table.say("fill the ritual clock")


def test_a_fight_in_shorthand(opened):
    table = opened(system="d20")
    table.say("add 2 goblins, 7 hp each", "the goblins go on 12", "kill goblin 1")
    table.say("Bram has con +2", "Bram is prone", "Bram stands up")
    assert (table.facts["order"], table.facts["conditions"]) == (["goblin two"], {})
    assert table.facts["counters"] == {"Bram": {"constitution": 2}, "goblin two": {"hit points": 7}}
    assert "plus two" in table.say("Bram makes a con save DC 13")


def test_one_is_marked_or_spent(opened):
    table = opened(system="2d6")
    table.say("Mira marks xp", "Mira has 2 omens", "Mira spends an omen")
    assert table.facts["counters"]["Mira"] == {"harm": 0, "experience": 1, "omens": 1}


def test_a_stat_is_not_taken_like_harm(opened):
    table = opened(system="2d6")
    assert "is a stat" in table.say("Mira takes two hard")
    assert table.facts["counters"]["Mira"] == {"harm": 0, "experience": 0}


def test_conditions_come_and_go(table):
    table.say("Bram is poisoned")
    assert table.facts["conditions"] == {"Bram": ["poisoned"]}
    table.say("Bram is no longer poisoned")
    assert table.facts["conditions"] == {}


def test_a_remark_is_not_a_condition_unasked(table):
    assert "?" in table.say(Command("set_condition", {"player": "Bram", "condition": "a fool"}))
    assert table.facts["conditions"] == {}


def test_clocks_fill_and_stop(table):
    table.say("start a six segment clock called alarm", "tick alarm twice")
    assert table.facts["clocks"] == {"alarm": [2, 6]}
    assert "full" in table.say("tick alarm five times")
    assert "five of six" in table.say("wind alarm back one")
    table.say("remove the alarm clock")
    assert table.facts["clocks"] == {}


def test_turns_go_round_and_pass_over_fallen_foes(fight):
    assert fight.facts["order"] == ["Mira", "goblin one", "goblin two", "Bram"]
    fight.say("goblin one takes 7 damage", "next turn")
    assert fight.last.view.up == "goblin two"
    assert fight.say("next turn", "next turn") == "Round two. Mira is up."
    fight.say("end combat")
    assert (fight.facts["order"], fight.facts["counters"]) == ([], {})


def test_a_duration_ends_where_it_began(fight):
    fight.say("next turn", "Bram is stunned for two rounds", *["next turn"] * 7)
    assert fight.facts["conditions"] == {"Bram": ["stunned"]}
    assert "Bram is no longer stunned" in fight.say("next turn")


def test_joining_and_leaving_keep_the_turn(fight):
    fight.say("next turn", "add a goblin", "the ogre has 59 hit points")
    assert fight.facts["order"].index("goblin three") > 2 and "ogre" in fight.facts["order"]
    assert "Goblin two is up" in fight.say("remove goblin one")
    fight.say("Bram leaves the order")
    assert "Bram" not in fight.facts["order"] and "Bram" in fight.last.view.players


def test_one_goblin_of_two_is_asked_for(fight):
    assert "Which goblin" in fight.say("the goblin takes 3 damage")
    fight.say("goblin two", "the goblins take 1 damage")
    assert [each["hit points"] for each in fight.facts["counters"].values()] == [6, 3]


def test_a_heros_books_follow_a_new_name_and_outlast_leaving(fight):
    fight.say("Mira has 9 luck", "rename Mira to Ada")
    assert (fight.facts["order"][0], fight.last.view.up) == ("Ada", "Ada")
    fight.say("Ada leaves the game", "add player Ada")
    assert fight.facts["counters"]["Ada"] == {"luck": 9}


def test_named_rolls_belong_to_a_hero_or_to_all(table):
    table.say("save longsword as d20 plus 5")
    assert table.last.rolls == ()
    table.say("save Bram's longsword as d20 plus 2")
    for line, bonus in ("roll longsword", 5), ("Bram rolls longsword with advantage", 2):
        table.say(line)
        [roll] = table.last.rolls
        assert roll.total == max(roll.faces) + bonus
    assert '"banana"' in table.say("save axe as d20 banana")


def test_random_tables(table):
    assert table.say("roll on the weather table").startswith("Weather")
    table.say("make a table called loot with a ring, a map and a key")
    drawn = {table.say("roll on the loot table").partition(": ")[2] for _ in range(20)}
    assert drawn == {"a ring.", "a map.", "a key."}


def test_a_timer_rings_unless_it_is_undone(open_table):
    table, rung = open_table("any"), []
    table.board.subscribe(lambda exchange: exchange.is_notice and rung.append(exchange.said))
    table.board.subscribe(lambda exchange: exchange.is_notice and table.board.close())
    table.say("set a timer for one second called tea", "undo")
    with ringing(table.board):
        table.say("set a timer for two seconds called pizza")
        table.board.run()
    assert rung == ["Time is up: pizza."]


def test_notes_are_found_by_their_subject_after_a_restart(opened, tmp_path):
    table = opened(path=tmp_path / "table.sqlite")
    table.say("note that the Duke's ships sail at dawn", "note that the miller lied")
    table.say("Mira has 24 hit points", "roll initiative")
    facts = table.facts
    table.journal.close()
    table = opened(path=tmp_path / "table.sqlite")
    assert table.facts == facts
    assert table.say("what do we know about the duke") == "Note one: the Duke's ships sail at dawn."
    assert "no note" in table.say("what do we know about the queen")
    assert "miller lied" in table.say("what happened last time")


def test_an_undone_roll_shows_the_same_dice(table):
    for line in "roll initiative", "roll 4d6kh3", "roll on the weather table":
        assert table.say(line) == table.say("undo", line)


def test_real_dice_of_any_kind(table):
    table.say("Mira uses real dice")
    assert "read each" in table.say("Mira rolls d20 plus 5 with advantage")
    assert "one to twenty" in table.say("3 and 21")
    assert "twenty-two" in table.say("three and seventeen")
    assert "now roll" in table.say("Mira rolls 2d6!", "6 2")
    table.say("3")
    assert [(roll.faces, roll.total) for roll in table.last.rolls] == [((6, 2, 3), 11)]
    assert "Fate dice: one" in table.say("Mira rolls 4dF", "plus plus blank minus")
    assert "Fate dice: minus two" in table.say("Mira rolls 4dF", "minus two")
    assert "nineteen" in table.say("Mira rolls d20 plus 5", "four", "no, it was fourteen")


def test_the_odds_follow_a_casual_roll(table):
    assert "5 in 12" in table.say("roll 2d6 against 8", "what are the odds")
    assert "1 in 6" in table.say("what are the odds of a seven on 2d6")


def test_a_phone_keeps_only_its_own_heros_books(fight):
    before = fight.facts
    for line in "Mira is poisoned", "next turn", "end combat", "remove goblin one":
        fight.say(line, channel=Channel.PAGE, seat="Bram")
    assert fight.facts == before
    fight.say("I take two stress", channel=Channel.PAGE, seat="Bram")
    assert fight.facts["counters"]["Bram"] == {"stress": 2}


def test_no_bookkeeping_is_bare():
    assert {block.intent for block in shipped("any").blocks if block.bare} == {"party_status"}


def test_any_command_is_done_or_refused_and_undo_takes_it_back(opened, soak):
    """Slots as a ranker might fill them: missing, or beside the point."""
    names = ["alarm", "goblin", "goblins", "goblin two", "hit points", "stealth", "Mira", "?"]
    words = dict.fromkeys(("foe", "counter", "clock", "roll", "table", "stat", "text"), names)
    numbers = dict.fromkeys(("amount", "most", "count", "rounds", "bonus"), (-3, 0, 1, 2, 10**7))
    values = words | numbers | {
        "player": ["Mira"], "who": ["everyone"], "change": ["gain", "lose", "take", "heal", "set"],
        "dice": ["d6", "x"], "condition": ["prone"], "edge": ["advantage"], "minutes": [1],
        "book": ["order", "foes", "rolls", "timers", "conditions"], "whole": [True],
    }  # fmt: skip
    table, random = opened(system="d20"), Random(1)
    for _ in range(soak(200, 20_000)):
        slots = {name: random.choice(values[name]) for name in random.sample(list(values), 6)}
        before = table.facts
        assert table.say(Command(random.choice(list(keeping.HANDLERS)), slots))
        if table.last.expectation.question:
            table.say("never mind")
        elif table.facts != before and random.random() < 0.2:
            table.say("undo")
            assert table.facts == before


def test_many_notes_and_foes_do_not_slow_a_reply(open_table):
    table = open_table("any")
    table.say("add 50 goblins with 7 hit points", "roll initiative")
    sitting = table.table._sitting
    notes = tuple(f"stranger {n} of the northern road owes us a favour" for n in range(1000))
    state = replace(sitting.state, books=replace(sitting.state.books, notes=notes))
    table.table._sitting = replace(sitting, step=replace(sitting.step, state=state))
    assert "Note 778" in table.say("what do we know about stranger 777")
    start = process_time()
    table.say("next turn", "goblin forty takes 3 damage", "what do we know about the road")
    assert process_time() - start < 0.5


@pytest.mark.parametrize(
    "pair", ["wolves wolf", "zombies zombie", "harpies harpy", "witches witch", "bosses boss"]
)
def test_one_and_many(pair):
    many, one = pair.split()
    assert (singular(many), singular(one), plural(one)) == (one, one, many)

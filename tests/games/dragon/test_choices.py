"""What is done on the road comes back."""

import shutil
from pathlib import Path
from statistics import mean
from typing import get_args

import pytest

from assistant.authoring.reader import read
from assistant.authoring.shelf import Shelf
from assistant.cli.games import GAMES
from assistant.core.command import Command
from assistant.games.dragon.content import gear
from assistant.games.dragon.content.format import Kind
from assistant.games.dragon.content.ideas import WAYS
from assistant.games.dragon.moves import KINDS
from assistant.games.dragon.quest.homecoming import fortune
from benchmarks.quests import PLAYERS, played

WIN = ("skip to the lair", "set the dragon to zero dice", "next", "next")
LOSE = ("skip to the lair", "we surrender", "yes")
GOOSE = """
{name: goose, title: The Goose, author: Me, licence: CC0, intro: A goose., talk: It hisses.,
 foe: {name: goose}, approaches: [{idea: feed it, keywords: [feed], success: It eats.}],
 success: It moves., failure: It bites., leave: You go., clue: {wet: A moat., dry: No moat.}}
"""


def idea(kind, words="do it our way", **slots):
    return Command("attempt", {"kind": kind, "idea": words, **slots})


def approach(words):
    return Command("attempt", {"approach": words})


def fortunes(table):
    return table.facts["fortunes"]


def walk_on(table, steps):
    return " ".join(table.say("we flee" if table.facts["foe"] else "next") for _ in range(steps))


def test_clues_and_kindness_pay(shelf, soak):
    def outcome(player):
        ends = (played(player, seed, 4, shelf) for seed in range(soak(25, 1000)))
        return mean(fortune(quest) for quest in ends if quest.outcome == "won")

    kind, aloof, lost, rude = map(outcome, PLAYERS.values())
    assert kind > aloof + 15 > lost + 30 > rude + 45


def test_every_kind_is_a_move_and_has_its_own_answer(meet):
    assert set(KINDS) == set(get_args(Kind)) == set(WAYS) - {None}
    table, answers = meet("griffin"), set()
    for kind in KINDS:
        answers.add(table.say(idea(kind, item="rope", difficulty="easy")))
        table.say("undo")
    assert len(answers) == len(KINDS)


def test_every_move_that_is_published_can_be_played(open_table, meet, dragon):
    tables = [open_table("dragon"), meet("goat"), meet("goat")]
    tables[2].say("attack the goat")
    for table in tables:
        start = table.last.view
        for move in dragon.moves(table.journal.step(table.journal.desk().place, GAMES).state):
            if move.slots:
                table.say(Command(move.intent, {**move.slots, "player": start.up or "Mira"}))
                assert table.last.cue == "done" or table.last.expectation.question, move
                table.say("never mind" if table.last.view == start else "undo")


def test_a_ruling_depends_on_the_hero_and_gear_helps_once(meet):
    table = meet("goat")
    assert "outlandish, with no book" in table.say(idea("magic", player="Mira"))
    assert "easy, with the spellbook" in table.say("no", idea("magic", player="Bram"))
    assert ": risky." in table.say(idea("magic", player="Bram"))


def test_a_ruling_depends_on_who_is_met(meet):
    assert ": easy" in meet("toll troll").say(idea("charm"))
    assert ": outlandish" in meet("goat").say(idea("charm"))


def test_every_gift_is_good_for_something(shelf):
    endings = [a.success for met in shelf.encounters() for a in met.approaches]
    gifts = {gift for ending in endings if (gift := getattr(ending, "gift", None))}
    assert len(gifts) > 15
    assert [gift for gift in gifts if not gear.knack(gift)] == []


def test_what_is_bought_is_paid_for_and_carried(table):
    table.say(idea("buy", item="a sword", player="Bram"))
    assert table.facts["sheets"]["Bram"] == (
        "no coins, three meals, crossbow, staff, spellbook and sword"
    )
    assert "Olaf's tab" in table.say(idea("buy", item="a lute"))
    assert "owe Olaf twenty-two" in table.say("how do we stand")


def test_what_is_given_is_gone(meet):
    table = meet("toll troll")
    table.say(idea("give", item="my rope"))
    assert "rope" not in table.facts["sheets"]["Mira"]
    assert fortunes(table)["friends"] == ["the troll"]


def test_a_trifle_leaves_the_encounter_open(meet):
    table = meet("goat")
    table.say(idea("trivial"))
    assert (table.last.view.phase, table.facts["clues"]) == ("encounter", [])


def test_a_friend_gives_a_sharper_clue_a_favour_and_a_good_word(meet):
    table = meet("toll troll")
    assert "crosses off" in table.say(approach("pay the toll"))
    assert len(table.last.view.words["lair"]) == 3
    assert walk_on(table, 6).count("members' bridge") == 1
    table.say(*WIN[:1], *["yes"] * bool(table.last.expectation.question))
    assert "good word from the troll" in table.say(*WIN[1:3])
    assert "The troll speaks well of you" in table.say("next")


def test_an_enemy_comes_back_and_is_named_even_in_defeat(meet):
    table = meet("toll troll")
    table.say(idea("steal", difficulty="easy"))
    assert "closed for painting" in walk_on(table, 3)
    assert fortunes(table)["days_to_spare"] == 1
    assert "You wronged the troll" in table.say(*LOSE)


def test_a_beaten_enemy_is_wronged_but_never_returns(meet):
    table = meet("toll troll")
    table.say("attack the troll", "set the troll to zero dice")
    assert "painting" not in walk_on(table, 7)
    assert fortunes(table)["enemies"] == ["the troll"]


@pytest.mark.parametrize(
    ("lines", "days"),
    [
        (["we rest"], 1),
        (["start a fight with the dragon", "we flee"], 1),
        (["start a fight with the ogre", "we surrender", "yes"], 1),
        (["start a dungeon", "we give up", "yes"], 3),
        (["start a dungeon", "we give up", "no"], 0),
    ],
)
def test_what_costs_days(table, lines, days):
    table.say(*lines)
    assert fortunes(table)["days_to_spare"] == 2 - days


def test_giving_up_names_its_price_first(table):
    assert "three days" in table.say("start a dungeon", "we give up")


@pytest.mark.parametrize(
    ("rests", "sale", "ending"),
    [(2, "100 coins", "a round"), (4, "sixty coins", "shared pie"), (7, "hatches", "apron")],
)
def test_a_late_egg_is_worth_less(table, rests, sale, ending):
    assert sale in table.say(*["we rest"] * rests, *WIN[:3])
    assert ending in table.say("next")


def test_friends_grudges_and_debts_carry_into_the_next_quest(meet):
    table = meet("toll troll")
    first = fortunes(table)["dragon"]
    opening = table.say(idea("steal", difficulty="easy"), *LOSE, "play again")
    assert f"Last time, {first} beat you. The troll has not forgiven you." in opening
    assert "still owe Olaf twenty-three coins" in opening
    assert fortunes(table)["dragon"] != first
    assert "owe Olaf forty-three" in table.say("mark the puzzle solved", "how do we stand")
    assert "closed for painting" in walk_on(table, 3)


@pytest.mark.parametrize(("face", "phase", "spare"), [(6, "road", 2), (5, "dungeon", 1)])
def test_a_dungeon_never_says_you_cannot(table, will_roll, face, phase, spare):
    assert "outlandish" in table.say("start a dungeon", idea("build", "dig a tunnel"))
    will_roll(face)
    table.say("yes")
    assert (table.last.view.phase, fortunes(table)["days_to_spare"]) == (phase, spare)


def test_kit_is_announced_and_may_be_chosen_until_someone_is_met(table):
    table.say("Mira is a minstrel", "Bram's kit is a whip and a hat")
    dawn = table.say("next")
    assert "Mira has the longbow, walking stick and fiddle. Bram has the whip and hat." in dawn
    assert "too late" in table.say("next", "Mira is a wizard")


def test_olaf_answers_each_question_differently(table):
    topics = ("the dragon", "the egg", "the tab", "the road")
    answers = [table.say(f"ask Olaf about {topic}") for topic in topics]
    assert len(set(answers)) == len(topics)
    assert fortunes(table)["dragon"] in answers[0]


def test_a_name_can_be_asked_after_parting(meet):
    assert "Oswin" in meet("rust knight").say("next", "I ask the knight his name")


def test_a_musing_is_confirmed_before_the_party_sets_off(table):
    place = table.last.view.words["lair"][0]
    assert table.say(f"I think she's in the {place}") == f"Go to the {place}?"
    assert table.last.view.phase == "tavern"


def test_a_human_dm_may_have_keeper_run_an_encounter(open_table):
    table = open_table("dragon", dm="human")
    table.say("suggest an encounter", "run that one")
    assert table.last.view.phase == "encounter"
    table.say("next")
    assert (table.last.view.phase, table.facts["clues"]) == ("road", [])


@pytest.mark.parametrize("name", ["road", "fight", "dungeon"])
def test_a_released_save_plays_on_to_the_end_and_again(open_table, tmp_path, name):
    save = Path(__file__).parents[2] / f"table/released/format-1/dragon-{name}.sqlite"
    table = open_table(None, "", None, Path(shutil.copy(save, tmp_path)))
    first = {"road": idea("help", difficulty="easy"), "fight": "set the dragon to zero dice"}
    table.say("never mind", first.get(name, "mark the puzzle solved"))
    assert "The end." in table.say(*WIN)
    assert "Last time" in table.say("play again")


def test_an_encounter_with_no_optional_keys_makes_friends_too(table, tmp_path, monkeypatch):
    (tmp_path / "goose.yaml").write_text(GOOSE, encoding="utf-8")
    with monkeypatch.context() as patch:
        patch.setattr(Shelf, "encounters", lambda shelf: [read(tmp_path / "goose.yaml").content])
        table.say("next", "next")
    assert "no name from the goose" in table.say("ask it its name")
    assert "crosses off" in table.say(idea("help", difficulty="easy"))
    assert "from the goose, who has not forgotten" in walk_on(table, 3)


def test_a_weapon_lost_to_robbers_is_no_help_on_the_road(table):
    threat = idea("threaten", item="the crossbow", player="Bram")
    assert "easy, with the crossbow" in table.say("next", threat)
    table.say("start a fight with the ogre", "we surrender", "yes")
    assert "outlandish, with no crossbow" in table.say(threat)
    assert "Bram gets the crossbow" in table.say("no", idea("buy", item="crossbow", player="Bram"))


def test_a_dungeon_says_why_an_idea_is_outlandish(table):
    assert "no part of the puzzle" in table.say("start a dungeon", idea("force", "use the rope"))


def test_a_quest_that_opens_under_the_mountain_tells_its_days(table):
    table.say(*LOSE, "play again")
    assert "two days to spare" in table.say("mark the puzzle solved")


def test_foolery_gets_one_passage(meet):
    said = meet("griffin").say(idea("silly", difficulty="easy"))
    assert "easy. The two halves disagree about that" in said

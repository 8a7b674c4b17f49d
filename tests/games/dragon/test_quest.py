from itertools import product
from random import Random

import pytest

from assistant.authoring.shelf import Shelf
from assistant.games.dragon.content import tale
from assistant.games.dragon.content.format import TRAITS, Clue, Outcome
from assistant.games.dragon.content.lairs import LAIRS
from assistant.games.dragon.dungeon import enter
from assistant.games.dragon.quest.trail import Trail

WORDS_IN_20_SECONDS = 55


def texts(value):
    if isinstance(value, str):
        yield value
    elif not isinstance(value, int):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from texts(inner)


def walk_to_the_crossroads(table):
    """Gives the titles of the encounters on the way."""
    met = []
    while (phase := table.last.view.phase) != "crossroads":
        met += [table.facts["place"]] * (phase == "encounter")
        table.say("we flee" if phase == "fight" else "next")
    return met


def deduce(table, shelf):
    """The places on the map that fit the clues, from what the table has been told."""
    meanings = {text: t for e in shelf.encounters() for t, text in e.clue.texts.items()}
    traits = {meanings[clue] for clue in table.facts["clues"] if clue in meanings}
    on_map = table.say("read the map")
    return [lair.name for lair in LAIRS if lair.name in on_map and traits <= set(lair.traits)]


def win_the_quest(table, shelf):
    met = walk_to_the_crossroads(table)
    (lair,) = deduce(table, shelf)
    table.say(f"travel to the {lair}")
    assert table.last.view.phase == "lair"
    table.say("set the dragon to zero dice", "next", "next")
    return met, lair


def test_there_is_a_lair_for_every_mix_of_traits():
    assert sorted(lair.traits for lair in LAIRS) == sorted(product(*TRAITS))


def test_all_four_clues_leave_one_place():
    for seed in range(200):
        trail = Trail.deal(Random(seed), ())
        assert [
            place for place in trail.places if not set(trail.lair.traits) - set(place.traits)
        ] == [trail.lair]


def test_the_map_alone_tells_nothing():
    def likeness(place, places):
        return sum(len(set(place.traits) & set(other.traits)) for other in places)

    visited = [lair.name for lair in LAIRS[:5]]
    trails = [Trail.deal(Random(seed), visited) for seed in range(1000)]
    assert all(len({likeness(p, trail.places) for p in trail.places}) == 1 for trail in trails)
    guesses = [
        *(lambda places, n=n: places[n] for n in range(4)),
        lambda places: min(places, key=LAIRS.index),
        lambda places: max(places, key=lambda place: place.name not in visited),
    ]
    for guess in guesses:
        assert 200 < sum(guess(trail.places) == trail.lair for trail in trails) < 300


def test_every_passage_takes_under_twenty_seconds(shelf):
    passages = list(texts([value for name, value in vars(tale).items() if name.isupper()]))
    for encounter in shelf.encounters():
        passages += [encounter.intro, encounter.talk]
        clue = max(encounter.clue.texts.values(), key=len)
        for teller in (encounter, *encounter.approaches):
            endings = filter(None, (encounter.leave, teller.success, teller.failure))
            passages += [f"{e.text if isinstance(e, Outcome) else e} {clue}" for e in endings]
    assert [text for text in passages if len(text.split()) > WORDS_IN_20_SECONDS] == []


def test_a_clue_needs_one_whole_pair():
    with pytest.raises(ValueError, match="high and low"):
        Clue(high="up", wet="damp")


def test_three_quests_in_a_row_share_no_encounter_or_lair(table, shelf):
    met, lairs = [], set()
    for _ in range(3):
        encounters, lair = win_the_quest(table, shelf)
        met += encounters
        lairs.add(lair)
        assert (table.last.view.outcome, table.last.view.over) == ("won", True)
        assert "broke again" in table.say("play again")
        assert table.facts["sheets"]["Mira"].startswith("two coins")
    assert (len(set(met)), len(lairs)) == (12, 3)


def test_the_win_comes_at_once_and_the_end_after_settling_up(table):
    table.say("skip to the lair", "set the dragon to zero dice")
    assert (table.last.view.outcome, table.last.view.over) == ("won", False)
    assert "you sell" in table.say("next")
    assert "Olaf" in table.say("next")
    assert table.last.view.over
    assert "What becomes of Mira" in table.say("dictate my epilogue")
    assert "dictate my epilogue" in table.last.view.offers
    assert table.say("Opens a bakery") == "Mira's epilogue: Opens a bakery."


def test_the_dragon_ambushes_the_party_once(table):
    phases = []
    while table.last.view.phase != "crossroads":
        table.say("we flee" if table.facts["foe"] else "next")
        phases.append(table.last.view.phase)
    assert (phases.count("fight"), phases.count("encounter")) == (1, 4)


def test_beating_her_on_the_road_crosses_a_place_off(table):
    assert "cross it off" in table.say("start a fight with the dragon", "set the dragon to 0 dice")
    assert len(table.last.view.words["lair"]) == 3


def test_a_wrong_guess_wakes_a_tenant_and_says_what_was_missed(table, shelf):
    walk_to_the_crossroads(table)
    wrong = min(set(table.last.view.words["lair"]) - set(deduce(table, shelf)))
    assert "Your clues said" in table.say(f"travel to the {wrong}")
    assert table.facts["foe"]["name"] != "dragon"
    assert wrong not in table.say("we flee", "read the map")


def test_at_the_crossroads_a_place_can_be_picked_by_number(table):
    walk_to_the_crossroads(table)
    second = table.last.view.words["lair"][1]
    assert second in table.say("next", "two")


@pytest.mark.parametrize(
    "sentences",
    [
        ["next"],
        ["we flee"],
        ["we try to pay the toll"],
        ["we try to walk away"],
        ["start a fight with the troll", "we flee"],
        ["start a fight with the troll", "set the troll to zero dice"],
        ["start a fight with the troll", "set Mira to zero dice", "set Bram to zero dice"],
    ],
)
def test_an_encounter_gives_its_clue_however_it_ends(meet, sentences):
    table = meet("toll troll")
    said = table.say(*sentences)
    (clue,) = table.facts["clues"]
    assert clue in said
    assert clue in table.say("read the clues")
    assert table.last.view.phase == "road"


def test_an_easy_deed_needs_no_roll_and_is_paid_for(meet):
    table = meet("toll troll")
    assert "costs two coins" in table.say("we try to pay the toll")
    assert not table.last.rolls
    assert [sheet.split(",")[0] for sheet in table.facts["sheets"].values()] == ["one coin"] * 2


@pytest.mark.parametrize("sentence", ["our answer is the {}", "we try to find the {}", "the {}"])
def test_any_way_of_naming_the_lair_leads_there(table, shelf, sentence):
    walk_to_the_crossroads(table)
    table.say(sentence.format(*deduce(table, shelf)))
    assert table.last.view.phase == "lair"


def test_a_party_that_cannot_pay_bluffs(meet):
    table = meet("toll troll")
    table.say("Mira has 0 coins", "Bram has 0 coins")
    assert "risky, since you cannot pay" in table.say("we try to pay the toll")


def test_the_right_gear_makes_a_deed_easy(meet):
    assert "easy, with the rope" in meet("giant snail").say("Bram tries to climb over")


@pytest.mark.parametrize(("total", "told"), [(15, "lifts the barrier"), (14, "surcharge")])
def test_an_unforeseen_idea_is_risky_with_the_general_outcomes(meet, will_roll, total, told):
    table = meet("toll troll")
    will_roll(total)
    said = table.say("we try to balance on one leg")
    assert "risky" in said
    assert told in said


@pytest.mark.parametrize(("face", "told"), [(6, "success"), (5, "setback")])
def test_an_outlandish_deed_needs_a_six_and_may_be_declined(meet, will_roll, face, told):
    table = meet("toll troll")
    assert "thinks better" in table.say("we try to bring back the river", "no")
    assert table.last.view.phase == "encounter"
    will_roll(face)
    assert told in table.say("we try to bring back the river", "yes")


def test_the_table_overrules_a_difficulty(meet):
    table = meet("toll troll")
    assert "comes home" in table.say("we try to bring back the river", "make that easy")
    assert "pay the toll: risky" in table.say("undo", "we try to pay", "make that risky")


def test_an_attack_in_an_encounter_is_the_first_blow(meet, will_roll):
    table = meet("toll troll")
    will_roll("miss")
    assert "longsword, fourteen: miss" in table.say("attack the troll")
    assert "Too late" in table.say("we flee")


def test_no_idea_is_refused_between_encounters(table):
    assert "risky" in table.say("we try to drink the cellar dry")


def test_robbers_leave_only_small_weapons_and_wizardry(table):
    table.say("give Mira a rusty two-handed sword", "start a fight with the ogre")
    assert "You wake" in table.say("set Mira to zero dice", "set Bram to zero dice")
    assert table.facts["sheets"] == {
        "Mira": "no coins, no meals, dagger and rope",
        "Bram": "no coins, no meals, staff and spellbook",
    }
    assert table.facts["dice"] == {"Mira": 5, "Bram": 5}


def test_losing_to_her_on_the_road_means_a_dungeon_and_then_the_road(table):
    table.say("start a fight with the dragon", "set Mira to zero dice", "set Bram to zero dice")
    view = table.last.view
    assert (view.phase, view.outcome, view.invites) == ("dungeon", None, "move")
    assert "First get out" in table.say("next")
    table.say("we give up", "yes", "next")
    assert table.last.view.phase == "encounter"


def test_a_lost_game_is_next_launched_under_the_mountain(open_table, shelf, tmp_path):
    table = open_table("dragon", path=tmp_path / "table")
    table.say("skip to the lair", "set Mira to zero dice", "set Bram to zero dice")
    assert (table.last.view.outcome, table.last.view.over) == ("lost", True)
    table.journal.close()
    table = open_table("dragon", path=tmp_path / "table")
    caves = [dungeon.title for dungeon in shelf.dungeons() if dungeon.mountain]
    assert table.facts["place"].split(":")[0] in caves
    assert "You land" in table.say("mark the puzzle solved")
    win_the_quest(table, shelf)
    assert table.last.view.outcome == "won"


def test_a_saved_encounter_outlives_its_file(meet, open_table, monkeypatch, tmp_path):
    table = meet("toll troll", path=tmp_path / "table")
    table.journal.close()
    monkeypatch.setattr(Shelf, "encounters", lambda shelf: [])
    table = open_table("dragon", path=tmp_path / "table")
    assert "receipt" in table.say("we try to pay the toll")


@pytest.mark.parametrize("dm", ["keeper", "human"])
def test_the_opening_names_the_players(open_table, dm):
    assert open_table("dragon", dm=dm).last.said.startswith("Playing: Mira and Bram.")


def test_every_house_rule_is_explained_with_its_values(table, dragon):
    for rule, values in dragon.house_rules.items():
        said = table.say(f"explain {rule}")
        assert all(value in said for value in values), rule


def test_a_bag_is_a_sheet(meet):
    assert "two coins" in meet("goat").say("what's in my bag?")


@pytest.mark.parametrize("sentence", ["we think it's the {}, let's go there", "the {}"])
def test_a_place_goes_by_its_last_word(table, shelf, sentence):
    assert len({lair.landmark for lair in LAIRS}) == len(LAIRS)
    walk_to_the_crossroads(table)
    (lair,) = deduce(table, shelf)
    table.say(sentence.format(lair.split()[-1].lower()))
    assert table.last.view.phase == "lair"


def test_a_guess_in_an_encounter_sets_off_at_once_and_keeps_the_clue(meet):
    table, phases = meet("goat"), []
    for landmark in table.last.view.words["landmark"]:
        table.say(f"we travel to the {landmark}")
        phases.append(table.last.view.phase)
        if phases[-1] == "fight":
            assert table.say("we flee", "next").count(table.facts["clues"][0]) == 1
            table.say("undo", "undo")
        table.say("undo")
    assert sorted(phases) == ["fight", "fight", "fight", "lair"]


def test_a_fall_into_a_dungeon_is_told_in_parts(meet, will_roll):
    table = meet("mapmaker")
    will_roll("miss")
    fall = table.say("we try to follow her, call it risky")
    (clue,) = table.facts["clues"]
    assert table.last.view.phase == "dungeon"
    assert clue not in fall
    assert len(fall.split()) <= WORDS_IN_20_SECONDS
    assert clue in table.say("mark the puzzle solved", "next")
    table.say("next")
    assert table.last.view.phase == "encounter"


def test_no_fall_into_a_dungeon_takes_much_over_twenty_seconds(shelf):
    openings = [enter(each).reply[1].text for each in shelf.dungeons() if not each.mountain]
    falls = [
        f"Mira tries to {approach.idea}: risky. Nine: a setback. {approach.failure.text}"
        for encounter in shelf.encounters()
        for approach in encounter.approaches
        if getattr(approach.failure, "then", "") == "dungeon"
    ]
    longest = sum(max(len(text.split()) for text in texts) for texts in (openings, falls))
    assert longest <= WORDS_IN_20_SECONDS + 3


def test_an_undo_says_what_was_done_and_not_the_story(table):
    undone = []
    for _ in range(3):
        undone.append(table.say("next", "undo").split(". ")[0])
        table.say("redo")
    assert undone[1] == "Undone: You walk on"
    assert undone[2].startswith("Undone: You leave the ")


@pytest.mark.parametrize("players", ["Mira", "Mira,Bram,Ada,Otto,Finn,Greta,Hugo,Isla"])
def test_the_tavern_opening_is_short_even_with_the_warning(open_table, players):
    table = open_table("dragon", players)
    assert "fair" in table.last.said
    assert len(table.last.said.split()) <= WORDS_IN_20_SECONDS + 15
    assert "tab" in table.last.said and "promise" in table.last.said
    assert len(tale.TAVERN_AGAIN.split()) <= len(tale.TAVERN.split())
    assert "Cranberry" in table.say("look around")

import pytest


@pytest.fixture
def table(open_table):
    return open_table("dragon", dm="human")


def test_keeper_stays_out_of_the_story(table):
    assert "Olaf" not in table.last.said + table.say("quick start")
    assert "up to your DM" in table.say("next")
    assert table.facts["sheets"] == {"Mira": "nothing", "Bram": "nothing"}


def test_sheets_are_free_form(table):
    table.say(
        "write on Mira's sheet Hit points 12",
        "write on Mira's sheet owes the Guild a favour",
        "write on Mira's sheet hit points nine",
        "give Mira a crossbow",
        "give Mira ten gold",
        "Mira spends three coins",
    )
    assert table.say("read Mira's sheet") == (
        "Mira: seven coins, no meals and crossbow; owes the Guild a favour; nine hit points."
    )
    table.say("remove the crossbow from Mira's sheet", "remove guild from Mira's sheet")
    assert table.facts["sheets"]["Mira"] == "seven coins and no meals; hit points nine"


@pytest.mark.parametrize(
    "sentence", ["Mira loses two coins", "remove the moon from Mira's sheet", "remove note one"]
)
def test_what_is_not_there_cannot_be_taken(table, sentence):
    table.say(sentence)
    assert table.last.cue == "unsure"
    assert "nothing to undo" in table.say("undo")


def test_notes_and_clues_are_kept_apart_and_can_be_reread(table):
    table.say("add a clue she fears geese", "make a note", "Olaf is owed nine", "new clue north")
    assert table.say("read the clues") == "Clue one: she fears geese. Clue two: north."
    assert table.say("read note one") == "Note one: Olaf is owed nine."
    table.say("remove clue one")
    assert table.facts["clues"] == ["north"]


def test_a_suggested_encounter_is_new_each_time_and_starts_nothing(table):
    suggestions = {table.say("suggest an encounter") for _ in range(5)}
    assert len(suggestions) == 5
    assert table.last.view.phase == "tavern"


def test_a_fight_with_any_named_foe(table):
    table.say("start a fight with the gelatinous bishop with three dice")
    assert table.facts["foe"] == {"name": "gelatinous bishop", "dice": 3}
    assert "Mira attacks" in table.say("attack the gelatinous bishop")


def test_a_proper_name_takes_no_article(table):
    assert "You face Lord Vex," in table.say("start a fight with Lord Vex")
    assert "Mira attacks" in table.say(table.last.view.offers[0])
    assert "You face the ogre," in table.say("start a fight with an Ogre", "yes")


def test_a_fight_with_nobody_named_asks_who(table):
    assert "You face the wolf" in table.say("start a fight", "wolf")


def test_the_dm_rules_on_an_idea(table, will_roll):
    assert "easy, risky or outlandish" in table.say("Bram tries to leap the chasm")
    will_roll(15)
    assert table.say("risky") == 'Bram tries "leap the chasm": risky. Fifteen: success.'


def test_any_dungeon_starts_by_name_or_title(table, shelf):
    for dungeon in shelf.dungeons():
        assert dungeon.name in table.say("list the dungeons")
        for name in (dungeon.name, dungeon.title):
            table.say(f"start the dungeon {name}")
            assert table.facts["place"].startswith(dungeon.title)
            table.say("undo")
    assert "No dungeon is called that" in table.say("start the dungeon of soup")


def test_a_win_in_the_lair_ends_the_game(table):
    table.say("skip to the lair", "set the dragon to zero dice")
    assert (table.last.view.outcome, table.last.view.over) == ("won", True)


def test_the_dm_can_hand_the_story_to_keeper(table):
    table.say("quick start", "you be the DM", "next")
    assert table.last.view.phase == "encounter"


@pytest.fixture
def goblins(table):
    table.say("start a fight with some goblins")
    return table


@pytest.mark.parametrize(
    ("sentence", "party"),
    [
        ("I want to be the dungeon master", ("Mira", "Bram")),
        ("Bram will be the DM", ("Mira", "Bram")),
        ("Alex is our GM", ("Mira", "Bram")),
        ("Bram is the DM, not a player", ("Mira",)),
    ],
)
def test_someone_takes_over_as_dm(open_table, sentence, party):
    table = open_table("dragon")
    table.say(sentence)
    assert (table.last.view.rules["dm"], table.last.view.players) == ("human", party)


def test_a_seated_dm_is_told_how_to_leave_the_party(open_table):
    assert '"Bram leaves the game"' in open_table("dragon").say("Bram is the DM")


@pytest.mark.parametrize(
    ("sentence", "news"),
    [
        ("end the fight", "is over"),
        ("stop the fight", "is over"),
        ("the goblins run away", "You have beaten"),
        ("they surrender", "You have beaten"),
        ("the goblins take 9 damage", "The goblins now have no dice."),
    ],
)
def test_the_dm_ends_a_fight(goblins, sentence, news):
    assert news in goblins.say("attack", sentence)
    assert goblins.facts["foe"] is None


def test_damage_and_healing_stay_within_a_pool(goblins):
    for sentence, left in [
        ("Mira takes 2 damage", 3),
        ("Mira loses a die", 2),
        ("Mira heals nine", 5),
    ]:
        goblins.say(sentence)
        assert goblins.facts["dice"]["Mira"] == left


@pytest.mark.parametrize("fighting", [True, False])
@pytest.mark.parametrize(
    "sentence",
    [
        "Bram rolls to pick the lock",
        "Bram makes a stealth check",
        "Bram rolls perception",
        "Bram tries to kick the door",
    ],
)
def test_a_skill_check_is_ruled_on_and_takes_no_turn(table, will_roll, fighting, sentence):
    table.say("start a fight with the ogre" if fighting else "quick start")
    before = table.facts
    assert table.say(sentence) == "DM, is that easy, risky or outlandish?"
    will_roll(15)
    assert "Fifteen: success" in table.say("risky")
    assert table.facts == before
    assert not fighting or "Bram passes" in table.say("Bram passes")


def test_a_roll_to_hit_or_of_named_dice_is_no_skill_check(goblins):
    assert "Bram attacks" in goblins.say("Bram rolls to hit")
    assert "d twenty" in goblins.say("roll a d20 stealth check")


@pytest.mark.parametrize(
    ("said", "news"),
    [
        ("30 wolves", "Wolves have"),
        ("the fishmen", "Fishmen have"),
        ("a pack of wolves", "Pack of wolves has"),
        ("the walrus", "Walrus has"),
        ("Silas", "Silas has"),
    ],
)
def test_a_foe_may_be_many(table, will_roll, said, news):
    will_roll("hit", "miss")
    assert f". {news} three dice" in table.say(f"start a fight with {said}", "attack")


def test_no_healing_between_fights(table):
    table.say("no healing between fights")
    assert table.last.view.rules["wounds"] == "last"


@pytest.mark.parametrize("lead", ["clue:", "Clue,", "your clue is", "here's a clue:"])
def test_a_clue_can_be_given_in_few_words(table, lead):
    assert table.say(f"{lead} she lives north") == "Clue one: she lives north."
    table.say("clue one", "clue one again", "clue please")
    assert table.facts["clues"] == ["she lives north"]

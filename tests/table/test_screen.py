"""Each page's buttons, and the dice that lie on the table."""

from random import Random

import pytest

from assistant.authoring.shelf import Shelf
from assistant.core.command import UNCLEAR, Command
from assistant.core.exchange import Channel
from assistant.core.question import Awaited
from assistant.language.interpreter import Interpreter
from assistant.table.screen import after_saying

PLAYERS = "Mira,Bram,Zed"


def buttons(table, seat=None):
    return after_saying(table.last.said, table.last, seat)


def labels(table, seat=None):
    return [button.label for button in buttons(table, seat) if not button.folder]


def press(table, label, *picks, seat=None):
    button = next(each for each in buttons(table, seat) if each.label == label)
    return table.say(button.pressed(picks), channel=Channel.PAGE, seat=seat)


def legends(table):
    return [legend.title for _, legend in table.last.thrown]


@pytest.mark.parametrize(
    ("game", "rules"),
    [("gungyria", {}), ("dragon", {}), ("dragon", {"dm": "human"}), ("any", {"system": "d20"})],
)
def test_no_button_is_refused(open_table, soak, game, rules):
    """But by the story, as for a locked door, or for a number that makes no sense."""
    shunned = ("quit", "give my seat back", "take a break", "new game", "someone leaves")
    for seed in range(soak(2, 40)):
        table, random = open_table(game, PLAYERS, seed, **rules), Random(seed)
        for step in range(120):
            seat = random.choice([None, *table.last.view.players])
            question, offered = table.asking(seat), buttons(table, seat)
            if question and question.awaited is Awaited.TEXT:
                table.say(f"2d{step + 2}", channel=Channel.PAGE, seat=seat)
                continue
            offered = [each for each in offered if each.label not in shunned]
            front = [each for each in offered if not each.folder]
            button = random.choice(front if front and random.random() < 0.7 else offered)
            picks = [random.choice([*blank.options] or [3]) for blank in button.blanks]
            phase = table.last.view.phase
            said = press(table, button.label, *picks, seat=seat)
            excused = question or phase == "dungeon" or 3 in picks
            assert excused or not table.last.refused, (seed, seat, button.label, said)


def test_a_phone_keeps_its_own_set_up_steps_whoever_is_called(open_table):
    table = open_table("gungyria", PLAYERS)
    press(table, "rank my skills", "Smart, Strong, Social", seat="Zed")
    assert table.facts["heroes"]["Zed"]["skills"] == ("smart", "strong", "social")
    assert labels(table, "Zed")[:3] == ["name my threat", "set my stack", "deal my stack"]
    assert labels(table, "Bram")[0] == "rank my skills"


def test_a_phone_is_offered_only_what_its_hero_can_do(open_table):
    table = open_table("gungyria", PLAYERS)
    table.say("quick start")
    assert "roll smart" in labels(table, "Mira")
    assert "roll smart" not in labels(table, "Bram")
    table = open_table("dragon", PLAYERS)
    table.say("skip to the lair", "Bram passes")
    assert ["pass" in labels(table, seat) for seat in PLAYERS.split(",")] == [True, False, True]
    assert "undo" not in [button.label for button in table.last.buttons("Zed")]


def test_every_lair_is_offered(open_table):
    table = open_table("dragon")
    while table.last.view.phase != "crossroads":
        press(table, "we flee" if "we flee" in labels(table) else "next")
    lairs = [f"travel to the {lair}" for lair in table.last.view.words["lair"]]
    assert [label for label in labels(table) if label in lairs] == lairs


@pytest.mark.parametrize("name", [d.name for d in Shelf().dungeons() if not d.riddles])
def test_hints_and_taps_lead_out_of_a_dungeon(open_table, name):
    table = open_table("dragon")
    table.say(Command("start_dungeon", {"dungeon": name}))
    for _ in range(80):
        if table.last.view.phase != "dungeon":
            return
        if step := press(table, "give us a hint").partition("the next step is to ")[2]:
            assert step[:-1] in labels(table)
            press(table, step[:-1])
    pytest.fail(table.last.said)


def test_a_dungeon_offers_every_lever_and_no_hidden_move(open_table):
    table = open_table("dragon")
    table.say(Command("start_dungeon", {"dungeon": "safety door"}), "pull the red lever")
    assert labels(table)[:3] == [f"pull the {colour} lever" for colour in ("red", "green", "blue")]
    hidden = {move.wordings[0] for move in table.last.expectation.moves if move.hidden}
    assert "draw the bolts by hand" in hidden
    assert hidden.isdisjoint(button.label for button in buttons(table))


@pytest.mark.parametrize("game", ["gungyria", "dragon"])
def test_what_keeper_says_to_say_has_a_button(open_table, game):
    table, interpreter = open_table(game, PLAYERS), Interpreter()
    while not table.last.view.over:
        offered = {button.intent for button in buttons(table) if not button.folder}
        for sentence in table.last.expectation.prompted:
            meant = interpreter.understand(sentence, table.last.expectation).intent
            is_fragment = sentence in ("strong", "smart", "social")  # of an example's list
            assert meant in {*offered, UNCLEAR} or is_fragment, (sentence, table.last.said)
        wanted = ("yes", "we give up", "everyone attacks")
        everything = [button.label for button in buttons(table)]
        press(table, next((label for label in wanted if label in everything), everything[0]))


def test_the_last_roll_follows_undo_redo_and_a_restart(open_table, tmp_path):
    table = open_table("dragon", path=tmp_path / "friday.sqlite")
    table.say("skip to the lair", "attack")
    thrown = table.last.thrown
    assert legends(table)[0] == "Mira"
    table.say("undo")
    assert table.last.thrown == ()
    table.say("redo")
    assert table.last.thrown == thrown
    table.restart()
    assert table.last.thrown == thrown


def test_the_firebolt_and_the_breath_are_told_apart_and_the_pile_keeps_up(open_table):
    table = open_table("dragon", "Mira")
    table.say(
        "skip to the lair", "I use my own dice", Command("use_dice", {"who": "foes"}), "attack"
    )
    full = table.facts["foe"]["dice"]
    table.say(Command("report_dice", {"total": 30}))
    assert table.facts["foe"]["dice"] == table.asking(None).pool.size == full - 2
    while question := table.asking(None):
        table.say(Command("report_dice", {"total": question.pool.size * 2}))
    assert legends(table) == ["Mira", "firebolt", "breath"]

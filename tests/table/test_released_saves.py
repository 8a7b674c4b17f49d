"""Saves made by released versions. They are never remade: every later version must open them."""

import shutil
from pathlib import Path

import pytest

from assistant.cli.games import GAMES
from assistant.core.command import Command
from assistant.core.exchange import Cue
from assistant.table.story import story

SAVES = Path(__file__).parent / "released"
EXPECTED = {
    "gungyria": {"phase": "scene", "egg": {"hits": 0, "limit": 4}},
    "dragon-road": {"phase": "encounter", "dice": {"Mira": 5, "Zoë": 5}},
    "dragon-fight": {"phase": "fight", "foe": {"name": "dragon", "dice": 7}},
    "dragon-dungeon": {"phase": "dungeon"},
}


@pytest.mark.parametrize("save", sorted(SAVES.glob("*/*.sqlite")), ids=lambda save: save.stem)
def test_a_released_save_opens_whole(open_table, tmp_path, save):
    table = open_table(None, "", None, Path(shutil.copy(save, tmp_path)))
    view = table.last.view
    assert view.players == ("Mira", "Zoë")
    assert EXPECTED[save.stem].items() <= {"phase": view.phase, **view.facts}.items()
    assert "Zoë" in story(table.journal, table.journal.desk().place, GAMES)

    table.say("never mind")
    depth = table.journal.desk().place.depth
    for line in ["undo"] * depth + ["redo"] * depth:
        table.say(line)
        assert table.last.cue is Cue.DONE
    assert table.last.view == view


def test_it_keeps_its_question_secret_and_nickname(open_table, tmp_path):
    table = open_table(
        None, "", None, Path(shutil.copy(SAVES / "format-1/gungyria.sqlite", tmp_path))
    )
    assert table.last.expectation.question.pool.by == "Zoë"
    assert table.last.secret("Mira")["ranking"].order == ("social", "smart", "strong")
    assert "Zo, Strong" in table.last.spoken


def test_its_open_question_is_answered_after_the_upgrade(open_table, tmp_path):
    table = open_table(
        None, "", None, Path(shutil.copy(SAVES / "format-1/gungyria.sqlite", tmp_path))
    )
    table.restart()
    pool = table.asking("Zoë").pool
    assert table.asking("Mira") is None
    colours = ["light"] * pool.light + ["dark"] * pool.dark
    table.phone("Zoë", Command("report_dice", {"faces": [4] * pool.size, "colours": colours}))
    assert table.facts["scene"]["finished"]

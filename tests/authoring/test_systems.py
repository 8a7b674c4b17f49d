"""System files: the commands, the mistakes that are named, and what the shipped ones answer."""

import json
from pathlib import Path

import jsonschema
import pytest
import yaml

from assistant.authoring.reader import read_system
from assistant.authoring.shelf import Shelf
from assistant.books.system import System
from assistant.core.errors import UserError

HEAD = "name: mine\ntitle: Mine\n"
SCHEMA = json.loads((Path(__file__).parents[2] / "docs/system.schema.json").read_text("utf-8"))
PLAY = ("--players", "Mira", "--keyboard", "--json")


def test_a_new_system_is_checked_tried_added_and_played(eggkeeper, tmp_path):
    path = tmp_path / "mine.yaml"
    eggkeeper("system", "new", path)
    tried = eggkeeper("play", "any", "--system", path, *PLAY, typed="roll to hang on\n").events
    assert tried[-1]["counters"] == {"Mira": {"grit": 6, "oil": 3}}
    assert "Against five" in tried[-2]["text"]
    resumed = eggkeeper("play", "any", *PLAY, typed="roll courage\n").events
    assert resumed[-2]["text"].startswith("Mira, nerve, two d eight")

    assert eggkeeper("system", "add", path).returncode == 0
    names = [row["name"] for row in eggkeeper("system", "list", "--json").events[0]]
    assert names == ["2d6", "d20", "fate", "pool", "lantern"] == Shelf().system_names()
    dragon = eggkeeper("play", "dragon", "--system", "Lantern", "--new", *PLAY).events
    assert dragon[-1]["counters"] == tried[-1]["counters"]


def test_an_unknown_system_is_named(eggkeeper):
    done = eggkeeper("play", "any", "--system", "fat", *PLAY)
    assert done.returncode == 2 and 'did you mean "fate"' in done.stderr


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("checks:\n  test:\n    roll: d20 + luck", ':5: I do not understand "luck"'),
        ("checks:\n  test: {roll: 500d6}", ":4: I can roll 1 to 100"),
        ("checks:\n  test: {roll: d6, stat: col}\nstats: [cool]", ':4: .* did you mean "cool"'),
        ("checks:\n  test: {rol: d6}", ':4: .* did you mean "roll"'),
        ("stats: [luck]\ncounters: [luck]", ":4: .* already the name"),
        ("counters:\n  luck: {start: 5, most: 3}", ':4: "start" is more'),
        (
            "checks:\n  a:\n    roll: d6\n    outcomes:\n    - {say: x}\n    - {total: 6, say: y}",
            ":8:",
        ),
        ("checks: !!python/object/apply:os.getcwd []", ":3: tags"),
        ("about: " + "x" * 300_000, "too big"),
    ],
    ids=lambda text: text[:30],
)
def test_a_mistake_is_named_with_its_line(tmp_path, text, cause):
    (path := tmp_path / "mine.yaml").write_text(HEAD + text, encoding="utf-8")
    with pytest.raises(UserError, match=cause):
        read_system(path)


def test_letter_case_is_no_matter(eggkeeper, tmp_path):
    text = "stats: [Nerve]\ncounters: {HP: {start: 9}}\n"
    text += "checks: {Dare: {roll: D1+Rating, stat: nerve}}"
    (path := tmp_path / "mine.yaml").write_text(HEAD + text, encoding="utf-8")
    typed = "my nerve is 4\nI take two damage\nroll dare\n"
    *_, roll, _, state = eggkeeper("play", "any", "--system", path, *PLAY, typed=typed).events
    assert (roll["total"], state["counters"]) == (5, {"Mira": {"HP": 7, "Nerve": 4}})


def test_the_shipped_systems_fit_the_schema():
    for source in Shelf().sources(System).values():
        jsonschema.validate(yaml.safe_load(source.data), SCHEMA)


@pytest.mark.parametrize(
    ("system", "sheet", "line", "dice", "answer"),
    [
        ("d20", "dexterity", "stealth with advantage against 15", "4 13", "fifteen: success"),
        ("d20", "dexterity", "stealth with disadvantage against 15", "12 20", "fifteen: failure"),
        ("d20", "strength", "attack with strength against 30", "20", "critical"),
        ("2d6", "cool", "plus cool", "seven", "nine. Partial success"),
        ("2d6", "cool", "plus cool plus one", "seven", "ten. Full success"),
        ("pool", "prowl", "prowl", "6 6", "critical"),
        ("pool", "prowl", "prowl with an extra die", "1 5 2", "Partial"),
        ("pool", "prowl", "sway", "6 6", "six. Full success"),
        ("fate", "fight", "fight against 1", "plus plus plus minus", "with style"),
        ("fate", "fight", "fight", "zero", "two. Fair"),
    ],
)
def test_a_check_gets_its_systems_answer(open_table, system, sheet, line, dice, answer):
    table = open_table("any", "Mira", system=system)
    table.say(f"Mira's {sheet} is plus 2", "Mira uses real dice")
    assert answer in table.say(f"Mira rolls {line}", dice)


@pytest.mark.parametrize(
    ("system", "stat", "chances"),
    [("2d6", "cool", ("5 in 12", "1 in 6")), ("pool", "prowl", ("1 in 36", "5 in 18", "4 in 9"))],
)
def test_a_checks_odds_are_exact(open_table, system, stat, chances):
    table = open_table("any", "Mira", system=system)
    said = table.say(f"Mira's {stat} is 2", f"what are the odds of {stat}")
    assert all(chance in said for chance in chances), said

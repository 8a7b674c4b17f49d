import json
from pathlib import Path

import jsonschema
import pytest
import yaml

from assistant.authoring import schema
from assistant.authoring.check import check
from assistant.authoring.reader import read
from assistant.authoring.shelf import FOLDERS, SHIPPED, Shelf
from assistant.core.errors import UserError
from assistant.hearing.models import known_words
from benchmarks.dungeon.specimens import corridor

DOCS = Path(__file__).parents[2] / "docs"


@pytest.mark.parametrize("path", sorted(SHIPPED.glob("*/*")), ids=lambda path: path.stem)
def test_every_shipped_file_is_sound_and_can_be_heard(path):
    assert check(read(path), known_words().__contains__).warnings == []


def test_there_are_enough_dungeons_of_both_sorts():
    shelf = Shelf()
    mountain = [dungeon.mountain for dungeon in shelf.dungeons()]
    assert mountain.count(False) >= 8 and mountain.count(True) >= 2
    assert shelf.encounters() and not shelf.problems


@pytest.mark.parametrize(("name", "moves"), [("ferry", 7), ("soup-kitchen", 6), ("long-bridge", 6)])
def test_the_classic_puzzles_take_their_known_number_of_moves(name, moves):
    assert len(check(read(SHIPPED / f"dungeons/{name}.yaml")).way_out) == moves


def test_a_dungeon_ten_times_the_usual_size_is_searched(written, example):
    assert len(check(read(written(example, corridor(30)))).way_out) == 30 * 6


def test_a_dungeon_with_no_way_out_says_what_never_happens(written):
    with pytest.raises(UserError, match=r'no way out: .*"unlock the door" is never possible'):
        check(read(written("then: {key: carried}", "then: {key: hidden}")))


def test_a_move_that_strands_the_party_is_found(written, example):
    line = example.splitlines().index("moves:") + 3
    trap = "moves:\n  - {say: eat the key, needs: {key: carried}, then: {key: kitchen}}\n"
    assert check(read(written("moves:\n", trap))).way_out  # it can be picked up again
    trap = "moves:\n  - {say: jump, needs: {key: carried}, then: {party: pit}}\n"
    text = example.replace("moves:\n", trap).replace(
        "  kitchen:", "  pit: {text: Dark.}\n  kitchen:"
    )
    with pytest.raises(UserError, match=rf":{line}: .*stranded .*: search the jar; jump$"):
        check(read(written(example, text)))


def test_a_blank_that_names_nothing_is_a_mistake(written):
    with pytest.raises(UserError, match='"dor"; did you mean "door"'):
        check(read(written("is {door}.", "is {dor}.")))


@pytest.mark.parametrize(
    ("old", "new", "warning"),
    [
        ("a glow stick", "a zxqwv", '"zxqwv" cannot be heard'),
        ("a glow stick", "jam", '"jam" is also a thing'),
        ("[search the jar,", "[undo,", '"undo" is a command'),
        ("You wake", "Yawn. " * 60, "twenty seconds"),
        ("  kitchen:", "  attic: {text: Dust.}\n  kitchen:", '"attic" is never reached'),
    ],
)
def test_what_would_play_badly_gets_a_warning(written, old, new, warning):
    (found,) = check(read(written(old, new)), known_words().__contains__).warnings
    assert warning in found


@pytest.mark.parametrize("kind", FOLDERS)
def test_the_schemas_are_current_and_take_every_shipped_file(kind):
    published = (DOCS / schema.file_name(kind)).read_text(encoding="utf-8")
    assert published == schema.schema(kind), "run: python -m assistant.authoring.schema docs"
    validator = jsonschema.Draft202012Validator(json.loads(published))
    validator.check_schema(validator.schema)
    for source in Shelf().sources(kind).values():
        content = yaml.safe_load(source.data)
        validator.validate(content)
        assert not validator.is_valid(content | {"titel": "Misspelt"})


def test_the_dungeon_in_the_guide_is_sound(written, example):
    guide = (DOCS / "dungeons.md").read_text(encoding="utf-8")
    text = guide.partition("```yaml\n")[2].partition("```")[0]
    assert check(read(written(example, text))).way_out[-1] == "go up"

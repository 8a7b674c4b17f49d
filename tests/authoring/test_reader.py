import unicodedata

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.authoring.check import check
from assistant.authoring.reader import read
from assistant.authoring.shelf import SHIPPED
from assistant.core.errors import UserError
from assistant.games.dragon.dungeon import Dungeon, enter
from benchmarks.dungeon.specimens import past_the_limits

ANSWERS = "[an egg, an eggshell, a glow stick]"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\r\n", "\r", "  \n"])
def test_a_file_reads_the_same_however_it_was_saved(written, example, encoding, newline):
    clean = read(written()).content
    assert read(written(example, example.replace("\n", newline), encoding)).content == clean


@pytest.mark.parametrize("answer", ["no", "007", "null", "1.50", "12:30", "2024-01-01", "Café"])
def test_answers_stay_as_they_were_written(written, answer):
    for form in (f"[{answer}]", answer, unicodedata.normalize("NFD", answer)):
        assert read(written(ANSWERS, form)).content.riddles["cat riddle"].answers == (answer,)


def test_keys_may_have_capitals_or_the_other_spelling(written):
    assert read(written("licence:", "License:")).content.licence == "CC BY 4.0"
    assert read(written("north: kitchen", "North: kitchen")).content == read(written()).content


def test_text_cannot_drive_a_terminal(written):
    assert read(written("The Pantry", r'"The\e[2J\aPantry"')).content.title.isprintable()


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("    portable: yes", "    portible: yes", 'no key "portible"; did you mean "portable"?'),
        ("mountain: no", "title: Again", 'duplicate key "title", first given on line 8'),
        ("mountain: no", "Title: Again", 'duplicate key "Title"'),
        ("north: kitchen", "north: kitchn", 'no room "kitchn"; did you mean "kitchen"?'),
        ("to: outside", "to: garden", 'no room "garden"'),
        ("north: kitchen", "nroth: kitchen", 'did you mean "north"?'),
        ("    in: pantry", "    in: cellar", 'no room "cellar"'),
        ("needs: {key: hidden}", "needs: {kye: hidden}", 'no thing "kye"'),
        ("then: {door: open}", "then: {door: ajar}", '"ajar"; choose from locked or open'),
        ("then: {door: open}", "then: {door: plus 1}", "the door is not a number"),
        ("then: {door: open}", "then: {cat: gone}", "the cat never changes"),
        ("until: {key: carried}", "until: {key: held}", '"held"'),
        ("mountain: no", "mountain: perhaps", 'should be yes or no, not "perhaps"'),
        ("title: The Pantry", "title:", '"title" is empty'),
        ("title: The Pantry", "title: [a, b]", "not a list"),
        ("title: The Pantry", "title: Pantry: A Tale", 'put "quotes" round'),
        ("title: The Pantry", "title: !!python/name:os.system x", "tags"),
        ("title: The Pantry", "title: *bold*", "not valid YAML"),
        ("title: The Pantry", "title: " + "x" * 61, "61 characters; the limit is 60"),
        (ANSWERS, "an egg, a nut", "write it as [an egg, a nut]"),
        (ANSWERS, "[]", '"answers" is empty'),
        ("    portable: yes", "\tportable: yes", "not tabs"),
        ("title: The Pantry", "title:\u00a0The Pantry", "no-break space"),
        ("# A dungeon", "```yaml\n#", "remove the lines of ```"),
    ],
)
def test_a_mistake_is_named_with_its_line(written, example, old, new, cause):
    line = example[: example.index(old)].count("\n") + 1
    path = written(old, new)
    with pytest.raises(UserError) as error:
        read(path)
    assert str(error.value).startswith(f"{path}:{line}: ")
    assert cause in str(error.value)


def test_a_missing_licence_or_another_encoding_is_named(written):
    with pytest.raises(UserError, match='missing "licence"'):
        read(written("licence: CC BY 4.0"))
    with pytest.raises(UserError, match=r":8: .*save it as UTF-8"):
        read(written("The Pantry", "The Café", "cp1252"))


@pytest.mark.parametrize("limit", past_the_limits())
def test_a_file_past_a_limit_is_refused(written, example, limit):
    with pytest.raises(UserError, match="the limit is"):
        check(read(written(example, past_the_limits()[limit])))


FILES = [path.read_text(encoding="utf-8") for path in sorted(SHIPPED.glob("*/*.yaml"))]
PIECES = [
    "",
    "[]",
    "{}",
    "no",
    "-1",
    "next",
    "outside",
    "party",
    "{party: next}",
    "*a",
    "&a x",
    "²",
]


@given(st.sampled_from(FILES), st.randoms(use_true_random=False), st.text(max_size=9))
def test_any_damage_gives_a_playable_file_or_a_located_error(tmp_path, text, random, junk):
    path = tmp_path / "fuzzed.yaml"
    for _ in range(5):
        lines = text.splitlines()
        at, other = random.randrange(len(lines)), random.choice(lines)
        key, _, value = lines[at].partition(":")
        piece = random.choice([*PIECES, junk, other.partition(":")[2]])
        lines[at] = random.choice([f"{key}: {piece}", f"{piece}:{value}", other, ""])
        path.write_text("\n".join(lines), encoding="utf-8")
        try:
            source = read(path)
            content = source.content
            assert msgspec.json.decode(msgspec.json.encode(content), type=type(content)) == content
            if isinstance(content, Dungeon):
                assert enter(content).state.offers
            check(source)
        except UserError as error:
            assert str(error).startswith(f"{path}:")

"""`eggkeeper dungeon`, run as a user would."""

import re
from pathlib import Path

import pytest

from assistant.authoring.check import check
from assistant.authoring.reader import read
from assistant.authoring.shelf import SHIPPED, Shelf


def test_a_new_dungeon_is_checked_played_added_and_listed(eggkeeper, tmp_path, example):
    path = tmp_path / "my dungeon.yaml"
    assert eggkeeper("dungeon", "new").stdout == example
    eggkeeper("dungeon", "new", path)
    way_out = re.findall(r"^\d+\. (.*)", eggkeeper("dungeon", "check", path).stdout, re.M)
    played = eggkeeper("dungeon", "play", path, "--keyboard", typed="\n".join(way_out))
    assert "well before your use-by date" in played.stdout
    assert eggkeeper("dungeon", "add", path).returncode == 0
    listed = eggkeeper("dungeon", "list", "--json").events[0]
    assert Path(listed[-1]["path"]).read_bytes() == path.read_bytes()
    assert listed[-1]["name"] == "pantry" and any(row["mountain"] for row in listed)


def test_nothing_is_overwritten_unasked(eggkeeper, written, home):
    eggkeeper("dungeon", "add", written())
    path = written("Your Name", "Another")
    assert eggkeeper("dungeon", "new", path).returncode == 2
    assert "--replace" in eggkeeper("dungeon", "add", path).stderr
    assert "Your Name" in (home / "dungeons/pantry.yaml").read_text()
    eggkeeper("dungeon", "add", path, "--replace")
    assert "Another" in (home / "dungeons/pantry.yaml").read_text()


@pytest.mark.parametrize("action", ["check", "play", "add"])
def test_a_bad_file_exits_with_one_line(eggkeeper, written, home, action):
    path = written("north: kitchen", "north: attic")
    done = eggkeeper("dungeon", action, path)
    assert done.returncode == 2 and not home.exists()
    assert re.fullmatch(rf'eggkeeper: {re.escape(str(path))}:\d+: .*"attic".*\n', done.stderr)


def test_a_name_cannot_lead_out_of_the_folder(written, home):
    added = Shelf().add(read(written("name: pantry", "name: ../../up")))
    assert added == home / "dungeons/up.yaml"


def test_an_encounter_is_added_like_a_dungeon(tmp_path):
    text = min(SHIPPED.glob("encounters/*")).read_text(encoding="utf-8")
    path = tmp_path / "mine.yaml"
    path.write_text(re.sub(r"(?m)^name: .*", "name: mine", text), encoding="utf-8")
    Shelf().add(read(path))
    assert Shelf().encounters()[-1].name == "mine"


def test_one_broken_file_does_not_stop_a_game(eggkeeper, home):
    (home / "dungeons").mkdir(parents=True)
    (home / "dungeons/broken.yaml").write_text("name: [")
    assert len(Shelf().dungeons()) == len(list(SHIPPED.glob("dungeons/*")))
    done = eggkeeper("dungeon", "list")
    assert done.returncode == 0 and "broken.yaml:1:" in done.stderr


def test_a_saved_game_outlives_its_dungeon_file(eggkeeper, written):
    source = read(written())
    added = Shelf().add(source)
    first, *rest = check(source).way_out
    play = ("play", "dragon", "--players", "Mira", "--keyboard", "--table", "t")
    eggkeeper(*play, typed=f"start the dungeon pantry\n{first}\n")
    added.unlink()
    assert "use-by date" in eggkeeper(*play, typed="\n".join(rest)).stdout


def test_an_authors_own_nouns_and_counts_are_understood(eggkeeper, written):
    more = (
        "moves:\n  - {say: knock twice, text: Two thuds.}\n"
        "  - {say: knock three times, text: Three.}\n"
        "  - {say: climb down the well, text: Splash.}\n"
    )
    path = written("\n# Give a few wordings", "  well: {in: pantry, text: Deep.}\n#")
    path.write_text(path.read_text().replace("moves:\n", more))
    typed = "we knock twice\nknock 3 times\nlook at the well\nclimb into the well\n"
    played = eggkeeper("dungeon", "play", path, "--keyboard", "--json", typed=typed)
    said = [event["text"] for event in played.events if event["event"] == "said"]
    assert [text.split()[-1] for text in said[1:5]] == ["thuds.", "Three.", "Deep.", "Splash."]

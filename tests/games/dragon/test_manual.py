import re
from pathlib import Path

from assistant.authoring.check import check
from assistant.authoring.reader import read
from assistant.games.dragon.combat.odds import win_from
from assistant.games.dragon.combat.rules import DRAGON, Clash, Fight

MANUAL = (Path(__file__).parents[3] / "docs/dragon.md").read_text(encoding="utf-8")


def test_the_example_encounter_is_sound(tmp_path):
    path = tmp_path / "goose.yaml"
    path.write_text(re.search(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)[1], encoding="utf-8")
    assert check(read(path)).warnings == []


def test_every_sentence_for_a_human_dm_is_understood(open_table):
    section = MANUAL[MANUAL.index("## A human DM") : MANUAL.index("## Writing")]
    sentences = re.findall(r'"([^"]+)"', section)
    assert len(sentences) > 20
    for sentence in sentences:
        table = open_table("dragon", dm="human")
        table.say(sentence)
        assert table.last.heard, sentence
        assert not table.last.heard.doubtful, sentence


def test_the_table_of_odds_is_current(dragon):
    for difficulty in dragon.house_rules["difficulty"]:
        row = (dragon.odds(heroes, {"difficulty": difficulty}) for heroes in range(1, 7))
        cells = " | ".join(f"{odds['win']:.2%} ({odds['dragon_dice']})" for odds in row)
        assert f"| `{difficulty}` | {cells} |" in MANUAL


def test_the_odds_with_allies_are_current(dragon):
    rows = [dragon.odds(heroes, {"allies": "on"}) for heroes in range(1, 7)]
    for lead in ("friends_two", "friends_one", "enemies_one", "enemies_two"):
        assert " | ".join(f"{odds[f'win_with_{lead}_ahead']:.2%}" for odds in rows) in MANUAL


def test_the_odds_with_teamwork_are_current():
    fight = Fight(DRAGON, 4, 8)
    for dice in ((1, 1, 1), (1, 3, 3), (3, 3, 1), (3, 3, 0), (3, 3, 3)):
        clash = Clash(fight, dict(zip("ABC", dice, strict=True)))
        ways = (clash, clash.aid("A", "C"))
        chances = " | ".join(f"{win_from(way.fight, way.party, False):.2%}" for way in ways)
        assert f"| {', '.join(map(str, dice))} | {chances} |" in MANUAL

from collections import defaultdict
from dataclasses import replace
from functools import cache
from itertools import islice

import pytest
from icepool import Die, d6

from assistant.core.balance import DIFFICULTIES, TARGETS, nearest
from assistant.core.dice import Roll
from assistant.games.dragon.combat import odds, pools
from assistant.games.dragon.combat.rules import DRAGON, Clash, Fight, judge

HITS = [66.67, 72.22, 74.07, 76.08, 77.85, 79.42, 80.83, 82.11, 83.28]
WINS = [0.52, 21.48, 65.22, 89.62, 97.41, 99.37]


class Unrolled(Exception):
    """The rules asked for one more roll, of so many dice."""


@cache
def totals(dice):
    """One total for each way that the rules can judge a roll, with its chance from icepool."""
    die, kinds = dice @ d6, defaultdict(list)
    for total in die.outcomes():
        kinds[judge(dice, total)].append(total)
    return [(same[0], float(sum(map(die.probability, same)))) for same in kinds.values()]


def turns(clash, must_hit, rolled=(), chance=1.0):
    """Every way that the real rules can play the next hero's attack."""
    script = iter(rolled)

    def roller(move, hero, dice, last):
        if (total := next(script, None)) is None:
            raise Unrolled(dice)
        return Roll(hero, total)

    try:
        hero = clash.fight.waiting(clash.party)[0]
        yield clash.attack(hero, roller).end_round_if_due(roller, must_hit), chance
    except Unrolled as unrolled:
        for total, share in totals(*unrolled.args):
            yield from turns(clash, must_hit, (*rolled, total), chance * share)


def played_out(fight, party, must_hit=False, neglect=1e-10):
    """The chance of a win, by following every branch of the real rules."""

    @cache
    def following(fight, party):
        after = defaultdict(float)
        for clash, chance in turns(Clash(fight, dict(party)), must_hit):
            moment = replace(clash.fight, round=1), tuple(clash.party.items())
            after["won" if clash.won else "lost" if clash.lost else moment] += chance
        return after

    moments, won = {(fight, tuple(party.items())): 1.0}, 0.0
    while sum(moments.values()) > neglect:
        later = defaultdict(float)
        for moment, chance in moments.items():
            for then, share in following(*moment).items():
                later[then] += chance * share
        won += later.pop("won", 0)
        later.pop("lost", 0)
        moments = later
    return won


def test_the_chance_to_hit():
    assert [round(100 * odds.to_hit(dice), 2) for dice in range(1, 10)] == HITS
    for dice in range(1, pools.MAX_FOE_DICE + 1):
        assert odds.to_hit(dice) == pytest.approx(float((dice @ d6).probability(">=", 3 * dice)))


def test_the_chance_to_win_as_written(dragon):
    assert [round(100 * dragon.odds(heroes, {})["win"], 2) for heroes in range(1, 7)] == WINS


@pytest.mark.parametrize("must_hit", [False, True])
def test_the_real_rules_give_the_same_chances(soak, must_hit):
    for heroes in range(1, soak(2 if must_hit else 3, 4) + 1):
        pool, party = 5 + heroes, {f"hero {n}": 5 for n in range(heroes)}
        played = played_out(Fight(DRAGON, pool, pool), party, must_hit)
        assert odds.fresh_win(heroes, pool, must_hit) == pytest.approx(played, abs=1e-9)


@pytest.mark.parametrize("must_hit", [False, True])
def test_the_chance_from_the_middle_of_a_round_begun_out_of_order(must_hit):
    fight = Fight(DRAGON, 5, 9, acted=("Ada",))
    party = {"Mira": 2, "Bram": 0, "Ada": 4, "Otto": 1}
    played = played_out(fight, party, must_hit)
    assert odds.win_from(fight, party, must_hit) == pytest.approx(played, abs=1e-9)


def test_icepool_agrees_on_a_lone_hero():
    def blow(dice):
        """What the target and the roller lose."""
        sixes, ones, hit = 6 * dice, dice, 3 * dice
        return (dice @ d6).map(lambda t: ((t >= hit) + (t == sixes), int(t == ones)))

    def round_of(hero, dragon):
        def attacked(damage, fumble):
            left = max(0, dragon - damage)
            if not (damage and left):
                return breathed(hero - fumble, left)
            return blow(left).map(lambda burn, own: breathed(hero - burn, left - own), star=True)

        return blow(hero).map(attacked, star=True) if hero > 0 and dragon else (hero, dragon)

    def breathed(hero, dragon):
        if hero <= 0 or not dragon:
            return hero, dragon
        return blow(dragon).map(
            lambda burn, own: (hero, dragon - 1) if own else (hero - max(1, burn), dragon),
            star=True,
        )

    ends = Die([(5, 6)]).map(round_of, star=True, repeat=11)
    win = ends.map(lambda hero, dragon: dragon == 0, star=True).probability(True)
    assert odds.fresh_win(1, 6, False) == pytest.approx(float(win), abs=1e-12)


@pytest.mark.parametrize("breath", pools.WRITTEN_WINS)
def test_the_opening_warning_uses_the_true_chances(dragon, breath):
    wins = [round(dragon.odds(heroes, {"breath": breath})["win"], 4) for heroes in range(1, 9)]
    assert tuple(wins) == pools.WRITTEN_WINS[breath]


@pytest.mark.parametrize("breath", pools.WRITTEN_WINS)
@pytest.mark.parametrize("heroes", range(1, 9))
def test_every_kept_pool_is_the_one_nearest_its_target(breath, heroes):
    wins = dict(enumerate(islice(odds.fresh_wins(heroes, breath == "must-hit"), 3 * heroes + 3), 1))
    assert wins[max(wins)] < min(TARGETS.values())
    for difficulty in DIFFICULTIES:
        rules = {"difficulty": difficulty, "breath": breath}
        kept = pools.dragon_pool(heroes, rules)
        assert difficulty == "written" or kept == nearest(difficulty, wins, wins.get)
        assert pools.chance_to_win(heroes, rules) == pytest.approx(wins[kept], abs=1e-11)


@pytest.mark.parametrize("difficulty", TARGETS)
@pytest.mark.parametrize("heroes", [1, 2, 5])
def test_difficulty_picks_the_pool_nearest_its_target(dragon, difficulty, heroes):
    wins = {pool: odds.fresh_win(heroes, pool, False) for pool in range(1, 20)}
    best = min(wins, key=lambda pool: abs(wins[pool] - TARGETS[difficulty]))
    found = dragon.odds(heroes, {"difficulty": difficulty})
    assert found == {"win": wins[best], "dragon_dice": best}


@pytest.mark.parametrize(("players", "warned"), [("Mira,Bram", True), ("Mira,Bram,Ada", False)])
def test_a_lopsided_table_is_told_once(open_table, players, warned):
    table = open_table("dragon", players)
    assert ("fair" in table.last.said) == warned
    assert "fair" not in table.say("quick start")


def test_the_odds_aloud(table):
    said = table.say("skip to the lair", "what are the odds")
    assert "78 percent" in said
    assert "21 percent" in said


@pytest.mark.parametrize(("difficulty", "fresh"), [("written", "over 99"), ("grim", "44")])
def test_a_big_table_never_waits_for_the_odds(open_table, monkeypatch, difficulty, fresh):
    table = open_table("dragon", "Mira,Bram,Ada,Otto,Finn,Greta,Hugo", difficulty=difficulty)
    with monkeypatch.context() as patch:
        patch.delattr(odds, "_levels")
        assert f"the dragon is {fresh} percent" in table.say("what are the odds")
        assert f"beat her is {fresh} percent" in table.say("skip to the lair", "what are the odds")
        said = table.say("Mira passes", "what are the odds")
        assert "Bram hits 78 percent" in said
        assert "I estimate your chance to beat her" in said
        assert "10,000 fights" in table.say("why")
    assert "Your chance to beat her is" in table.say("set Hugo to zero dice", "what are the odds")


@pytest.mark.parametrize("must_hit", [False, True])
@pytest.mark.parametrize(
    ("dice", "dragon", "acted"),
    [("5555555", 18, "B"), ("1213121", 6, "AG"), ("1102", 3, ""), ("1", 1, "")],
)
def test_an_estimate_is_near_the_exact_chance(dice, dragon, acted, must_hit):
    party = dict(zip("ABCDEFG", map(int, dice), strict=False))
    fight = Fight(DRAGON, dragon, dragon, acted=tuple(acted))
    exact = odds.win_from(fight, party, must_hit)
    assert odds.estimated_win(fight, party, must_hit) == pytest.approx(exact, abs=0.015)

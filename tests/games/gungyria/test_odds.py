from fractions import Fraction

import icepool
import pytest

from assistant.core.exchange import Cue
from assistant.games.gungyria import odds
from assistant.games.gungyria.game import Gungyria
from assistant.games.gungyria.rules import Rank, pool

ONE_ROLL = [
    ["15/16 511/432", "7/8 9/8", "3/4 17/18"],
    ["7/8 319/216", "3/4 55/36", "1/2 4/3"],
    ["7/8 16/9", "3/4 71/36", "1/2 7/3"],
]
CRACKS = {
    "retry": [30.50, 25.21, 23.13, 21.29, 19.41, 17.40],
    "rescue": [30.50, 12.50, 5.69, 2.71, 1.33, 0.66],
}
RANKS = [(hero, threat) for hero in Rank for threat in Rank]


@pytest.mark.parametrize(("hero", "threat"), RANKS)
def test_one_roll_has_the_published_chances(hero, threat):
    neutralize, mean_hits = map(Fraction, ONE_ROLL[hero][threat].split())
    outcomes = odds.outcomes(hero, threat).items()
    assert sum(chance for (won, _), chance in outcomes if won) == pytest.approx(neutralize)
    assert sum(hits * chance for (_, hits), chance in outcomes) == pytest.approx(mean_hits)


@pytest.mark.parametrize(("hero", "threat"), RANKS)
def test_icepool_agrees(hero, threat):
    def judge(light, dark):
        best = max((*light, *dark))
        cost = {6: 0, 5: 1, 4: 1}.get(best, 2) + (best in dark) + (dark.count(6) > 1)
        return best > 3, cost

    dice = pool("", hero, threat)
    second = icepool.map(judge, icepool.d6.pool(dice.light), icepool.d6.pool(dice.dark))
    expected = {outcome: float(second.probability(outcome)) for outcome in second}
    assert odds.outcomes(hero, threat) == pytest.approx(expected)


@pytest.mark.parametrize("failure", CRACKS)
def test_the_egg_cracks_as_often_as_published(failure):
    rules = {"failure": failure, "difficulty": "written"}
    cracks = [100 * (1 - Gungyria().odds(players, rules)["win"]) for players in range(1, 7)]
    assert cracks == pytest.approx(CRACKS[failure], abs=0.005)


@pytest.mark.parametrize(("difficulty", "aim"), [("gentle", 0.85), ("fair", 0.65), ("grim", 0.4)])
@pytest.mark.parametrize("players", range(1, 9))
def test_difficulty_picks_the_limit_nearest_its_aim(players, difficulty, aim):
    found = Gungyria().odds(players, {"failure": "retry", "difficulty": difficulty})
    hits = odds.fresh_hits(players, "retry")
    best = min(abs(odds.survival(hits, limit) - aim) for limit in range(1, 100))
    assert abs(found["win"] - aim) == pytest.approx(best)


def test_played_games_are_won_as_often_as_computed(open_table, soak):
    games, won = soak(300, 5000), 0
    for seed in range(games):
        table = open_table("gungyria", seed=seed)
        while not table.last.view.outcome:
            table.say(table.last.view.offers[0])
            assert table.last.cue is Cue.DONE
        won += table.last.view.outcome == "won"
    assert won / games == pytest.approx(0.7479, abs=3 * (0.19 / games) ** 0.5)

"""How many dice a foe starts with."""

from functools import cache

from assistant.core.balance import TARGETS, nearest
from assistant.core.game import Rules
from assistant.games.dragon.combat import HERO_DICE
from assistant.games.dragon.library import Might

MAX_FOE_DICE = 30
SHORTFALLS: dict[Might, int] = {"weak": 4, "tough": 3, "fearsome": 2}  # from the written dragon

# The chance for one to eight heroes as written, kept here so that a game can open with a warning
# without waiting on `odds`. A test works each one out again.
WRITTEN_WINS = {
    "always": (0.0052, 0.2148, 0.6522, 0.8962, 0.9741, 0.9937, 0.9984, 0.9996),
    "must-hit": (0.0318, 0.4162, 0.8020, 0.9455, 0.9862, 0.9965, 0.9991, 0.9998),
}


def must_hit(rules: Rules) -> bool:
    return rules["breath"] == "must-hit"


def dragon_pool(heroes: int, rules: Rules) -> int:
    if rules["difficulty"] == "written":
        return HERO_DICE + heroes
    return balanced(heroes, rules["difficulty"], must_hit(rules))[0]


def largest_foe(heroes: int, rules: Rules) -> int:
    """Fewer dice than the dragon, unless she has only one."""
    return max(1, dragon_pool(heroes, rules) - 1)


def foe_pool(might: Might, heroes: int, rules: Rules) -> int:
    """Sized against the written dragon, and scaled with her."""
    share = 1 - SHORTFALLS[might] / (HERO_DICE + heroes)
    return min(max(1, round(share * dragon_pool(heroes, rules))), largest_foe(heroes, rules))


def chance_to_win(heroes: int, rules: Rules) -> float:
    from assistant.games.dragon.odds import fresh_win  # numpy is slow to import

    if rules["difficulty"] == "written":
        return fresh_win(heroes, dragon_pool(heroes, rules), must_hit(rules))
    return balanced(heroes, rules["difficulty"], must_hit(rules))[1]


@cache
def balanced(heroes: int, difficulty: str, breath_must_hit: bool) -> tuple[int, float]:
    """The dragon's pool that suits a difficulty, and the chance to beat it."""
    from assistant.games.dragon.odds import fresh_wins  # numpy is slow to import

    wins = {}
    for pool, win in enumerate(fresh_wins(heroes, breath_must_hit), start=1):
        wins[pool] = win
        if win <= TARGETS[difficulty]:
            break
    best = nearest(difficulty, wins, wins.__getitem__)
    return best, wins[best]

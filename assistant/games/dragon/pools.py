"""How many dice a foe starts with."""

from assistant.core.game import Rules
from assistant.games.dragon.combat import HERO_DICE
from assistant.games.dragon.library import Might

MAX_FOE_DICE = 30
QUICK_HEROES = 6  # each one more makes `odds` over five times slower
SHORTFALLS: dict[Might, int] = {"weak": 4, "tough": 3, "fearsome": 2}  # from the written dragon

# Results of `odds` for one to eight heroes, kept so that play never waits on it: the chance as
# written, and the pool nearest each difficulty's target. Tests work each one out again.
WRITTEN_WINS = {
    "always": (0.0052, 0.2148, 0.6522, 0.8962, 0.9741, 0.9937, 0.9984, 0.9996),
    "must-hit": (0.0318, 0.4162, 0.8020, 0.9455, 0.9862, 0.9965, 0.9991, 0.9998),
}
BALANCED_POOLS = {
    ("always", "gentle"): (2, 5, 7, 9, 12, 14, 16, 19),
    ("always", "fair"): (3, 5, 8, 10, 13, 15, 18, 20),
    ("always", "grim"): (4, 6, 9, 12, 14, 17, 19, 22),
    ("must-hit", "gentle"): (2, 5, 8, 10, 13, 15, 17, 20),
    ("must-hit", "fair"): (3, 6, 9, 11, 14, 17, 19, 22),
    ("must-hit", "grim"): (4, 7, 10, 13, 16, 18, 21, 24),
}
BALANCED_WINS = {  # for the tables that are not quick: seven heroes, and eight
    ("always", "gentle"): (0.8983, 0.8357),
    ("always", "fair"): (0.6303, 0.7031),
    ("always", "grim"): (0.4449, 0.3616),
}


def must_hit(rules: Rules) -> bool:
    return rules["breath"] == "must-hit"


def dragon_pool(heroes: int, rules: Rules) -> int:
    if rules["difficulty"] == "written":
        return HERO_DICE + heroes
    return BALANCED_POOLS[rules["breath"], rules["difficulty"]][heroes - 1]


def largest_foe(heroes: int, rules: Rules) -> int:
    """Fewer dice than the dragon, unless she has only one."""
    return max(1, dragon_pool(heroes, rules) - 1)


def foe_pool(might: Might, heroes: int, rules: Rules) -> int:
    """Sized against the written dragon, and scaled with her."""
    share = 1 - SHORTFALLS[might] / (HERO_DICE + heroes)
    return min(max(1, round(share * dragon_pool(heroes, rules))), largest_foe(heroes, rules))


def chance_to_win(heroes: int, rules: Rules) -> float:
    from assistant.games.dragon.odds import fresh_win  # numpy is slow to import

    return fresh_win(heroes, dragon_pool(heroes, rules), must_hit(rules))


def quick_chance_to_win(heroes: int, rules: Rules) -> float | None:
    """The same, if it is quick to work out or is kept here, to four places."""
    if heroes <= QUICK_HEROES:
        return chance_to_win(heroes, rules)
    if rules["difficulty"] == "written":
        return WRITTEN_WINS[rules["breath"]][heroes - 1]
    kept = BALANCED_WINS.get((rules["breath"], rules["difficulty"]))
    return kept[heroes - QUICK_HEROES - 1] if kept else None

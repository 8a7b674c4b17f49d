"""How many dice a foe starts with."""

from assistant.core.game import Rules
from assistant.games.dragon.combat.rules import HERO_DICE
from assistant.games.dragon.content.format import Might

MAX_FOE_DICE = 30
MOST_ALLIES = 2
QUICK_HEROES = 6  # each one more makes `odds` over five times slower
SHORTFALLS: dict[Might, int] = {"weak": 4, "tough": 3, "fearsome": 2}  # from the written dragon

# Results of `odds` for one to eight heroes, kept so that play never waits on it: the chance as
# written, the pool nearest each difficulty's target, and the slowest chances in full. Tests work
# each one out again.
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
SLOW_WINS = {  # for the tables that are not quick: seven heroes, and eight
    ("always", "written"): (0.998444735096, 0.999606164136),
    ("always", "gentle"): (0.898288415813, 0.835727588437),
    ("always", "fair"): (0.630321712140, 0.703145215418),
    ("always", "grim"): (0.444902057272, 0.361594534505),
    ("must-hit", "written"): (0.999083087110, 0.999758297081),
    ("must-hit", "gentle"): (0.886921663114, 0.834731310714),
    ("must-hit", "fair"): (0.668173240523, 0.602267008287),
    ("must-hit", "grim"): (0.391619248853, 0.347581200498),
}


def must_hit(rules: Rules) -> bool:
    return rules["breath"] == "must-hit"


def dragon_pool(heroes: int, rules: Rules) -> int:
    if rules["difficulty"] == "written":
        return HERO_DICE + heroes
    return BALANCED_POOLS[rules["breath"], rules["difficulty"]][heroes - 1]


def lair_pool(heroes: int, rules: Rules, goodwill: int) -> int:
    """With `allies`, each friend more than the party has enemies costs her a die."""
    shift = max(-MOST_ALLIES, min(goodwill, MOST_ALLIES)) if rules.get("allies") == "on" else 0
    return max(1, dragon_pool(heroes, rules) - shift)


def largest_foe(heroes: int, rules: Rules) -> int:
    """Fewer dice than the dragon, unless she has only one."""
    return max(1, dragon_pool(heroes, rules) - 1)


def foe_pool(might: Might, heroes: int, rules: Rules) -> int:
    """Sized against the written dragon, and scaled with her."""
    share = 1 - SHORTFALLS[might] / (HERO_DICE + heroes)
    return min(max(1, round(share * dragon_pool(heroes, rules))), largest_foe(heroes, rules))


def chance_to_win(heroes: int, rules: Rules) -> float:
    if heroes > QUICK_HEROES:
        return SLOW_WINS[rules["breath"], rules["difficulty"]][heroes - QUICK_HEROES - 1]
    from assistant.games.dragon.combat.odds import fresh_win  # numpy is slow to import

    return fresh_win(heroes, dragon_pool(heroes, rules), must_hit(rules))

"""The `difficulty` house rule, which every game shares."""

from collections.abc import Callable, Iterable

from assistant.core.reply import Line, Reply, Tier
from assistant.core.wording import listed, percent

TARGETS = {"gentle": 0.85, "fair": 0.65, "grim": 0.40}
DIFFICULTIES = ("written", *TARGETS)
EXPLAINED = (
    "Difficulty can be written, as published; or gentle, fair or grim, which give this table "
    f"a chance to win near {listed(map(percent, TARGETS.values()), 'or')}."
)


def nearest(difficulty: str, values: Iterable[int], win: Callable[[int], float]) -> int:
    """The value whose chance of a win is nearest the difficulty's target."""
    return min(values, key=lambda value: abs(win(value) - TARGETS[difficulty]))


def lopsided(win: float) -> Reply:
    """A word of warning, if the written rules leave little doubt."""
    if 0.30 <= win <= 0.95:
        return ()
    warning = (
        f"As written, this table's chance to win is {percent(win)}; "
        "for a closer game, set difficulty to fair."
    )
    return (Line(warning, Tier.PROMPT),)

"""A roll as a tree, with the limits on its size."""

import operator
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

MAX_DICE = 100  # in one line, before any explode or are rerolled
MAX_SIDES = 1000
MAX_NUMBER = 10_000
MAX_EXPLOSIONS = 10  # of one die, which then stands as it is
MAX_NESTING = 8
MAX_THROWS = 20
MAX_LENGTH = 200

OPERATIONS: Mapping[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
}


@dataclass(frozen=True)
class Dice:
    """Like dice. They are rerolled, then explode, then some are kept, and those are summed."""

    count: int
    sides: int
    fate: bool = False
    reroll: frozenset[int] = frozenset()
    once: bool = False  # a rerolled die stands, whatever it shows
    explode: frozenset[int] = frozenset()
    compound: bool = False  # an explosion adds to its die, and is no die of its own
    keep: int | None = None  # so many, or if negative all but so many
    highest: bool = True  # which end is kept
    edge: bool = False  # its two dice were asked for as advantage or disadvantage
    successes: frozenset[int] = frozenset()  # with any, dice that show them are counted

    @property
    def faces(self) -> range:
        return range(-1, 2) if self.fate else range(1, self.sides + 1)

    @property
    def plain(self) -> bool:
        """Only the sum of its faces matters."""
        return self == Dice(self.count, self.sides, self.fate)


@dataclass(frozen=True)
class Arithmetic:
    sign: str
    left: Expression
    right: Expression


@dataclass(frozen=True)
class Pick:
    """The highest or lowest of several results. Advantage with no d20 is a pick between twins."""

    options: tuple[Expression, ...]
    highest: bool = True


type Expression = int | Dice | Arithmetic | Pick


@dataclass(frozen=True)
class Target:
    """The totals that succeed."""

    least: int | None = None
    most: int | None = None

    def __contains__(self, total: int) -> bool:
        above = self.least is None or total >= self.least
        return above and (self.most is None or total <= self.most)


@dataclass(frozen=True)
class Throw:
    """One roll of a line, which gives one result."""

    expression: Expression
    target: Target | None = None
    critical: bool = False  # it succeeds if every die that counts shows its highest face


def dice_in(expression: Expression) -> Iterator[Dice]:
    match expression:
        case Dice():
            yield expression
        case Arithmetic():
            yield from (*dice_in(expression.left), *dice_in(expression.right))
        case Pick():
            yield from (dice for option in expression.options for dice in dice_in(option))


def changed(expression: Expression, old: Dice, new: Expression) -> Expression:
    """With that very term replaced, and not others like it."""
    match expression:
        case Arithmetic(sign, left, right):
            return Arithmetic(sign, changed(left, old, new), changed(right, old, new))
        case Pick(options, highest):
            return Pick(tuple(changed(option, old, new) for option in options), highest)
    return new if expression is old else expression


def plus(expression: Expression, bonus: int) -> Expression:
    return Arithmetic("+" if bonus > 0 else "-", expression, abs(bonus)) if bonus else expression

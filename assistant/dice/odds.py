"""Exact chances, counted by icepool. It is slow to import, and so is this module."""

from collections import Counter
from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import combinations_with_replacement
from math import comb, factorial, prod

from icepool import Die, highest, lowest  # type: ignore[import-untyped]

from assistant.core.dice import Pool, Roll
from assistant.core.errors import Refusal
from assistant.core.reply import Line, Reply, Tier
from assistant.core.wording import percent, upper_first
from assistant.dice.expression import (
    MAX_EXPLOSIONS,
    OPERATIONS,
    Arithmetic,
    Dice,
    Expression,
    Pick,
    Throw,
    dice_in,
)
from assistant.dice.rolling import Cup, Fall
from assistant.dice.wording import said_whole, signed

MAX_STEPS = 1_000_000  # about half a second
_STEPS_A_FALL = 100
_PLAIN_FRACTION = 1000  # a larger denominator is no help to a listener


class _Census:
    """Estimates each step before it takes it, so that too large a count is refused at once."""

    def __init__(self) -> None:
        self._steps = 0

    def spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > MAX_STEPS:
            raise Refusal("That roll has too many outcomes for me to count exactly.")

    def die(self, expression: Expression) -> Die:
        match expression:
            case Dice():
                return self._dice(expression)
            case Pick():
                best = highest if expression.highest else lowest
                return best(*map(self.die, expression.options))
            case Arithmetic():
                left, right = self.die(expression.left), self.die(expression.right)
                self.spend(len(left) * len(right) * (4 if expression.sign == "*" else 1))
                return OPERATIONS[expression.sign](left, right)
        return Die([expression])

    def _dice(self, dice: Dice) -> Die:
        die = Die(dice.faces)
        if dice.reroll:
            die = die.reroll(dice.reroll, depth=1 if dice.once else "inf")
        depth = MAX_EXPLOSIONS if dice.explode else 0
        self.spend(dice.sides * len(dice.explode) * depth**2)

        def worth(face: int) -> int:
            return int(face in dice.successes) if dice.successes else face

        if dice.keep is None or dice.compound:
            single = die.map(worth)
            for _ in range(depth):
                single = die.map({f: worth(f) + (single if f in dice.explode else 0) for f in die})
            if dice.keep is None:
                self.spend((dice.count * len(single)) ** 2 // 2 if dice.count > 1 else 0)
                return dice.count @ single
            die, depth = single, 0
        size = dice.count * (depth + 1)
        kept = dice.keep if dice.keep > 0 else size
        self.spend(size * (kept * len(die)) ** 2 // 8 * (1 + depth * len(dice.explode) ** 4))
        pool = die.explode_to_pool(dice.count, dice.explode, depth=depth)
        end = pool.highest if dice.highest == (dice.keep > 0) else pool.lowest
        chosen = end(dice.keep) if dice.keep > 0 else end(drop=-dice.keep)
        return chosen.sum(worth)


def distribution(expression: Expression) -> dict[int, Fraction]:
    die = _Census().die(expression)
    return {total: Fraction(ways, die.denominator()) for total, ways in die.items()}


def chances[T](expression: Expression, judge: Callable[[Fall, Cup], T]) -> dict[T, Fraction]:
    """The chance of each verdict that rests on more than the total, by trying every fall."""
    terms = list(dice_in(expression))
    if any(dice.explode or dice.reroll for dice in terms):
        raise Refusal("I cannot count that exactly with dice that explode or are rerolled.")
    _Census().spend(_STEPS_A_FALL * prod(comb(d.count + d.sides - 1, d.count) for d in terms))
    ways: Counter[T] = Counter()
    for hands, weight in _hands(terms):
        cup = Cup("", _dealing(iter(hands)))
        ways[judge(cup.roll(expression), cup)] += weight
    return {verdict: Fraction(count, ways.total()) for verdict, count in ways.items()}


def told(throw: Throw) -> Reply:
    what = upper_first(said_whole(throw))
    if throw.critical:
        chance = chances(throw.expression, lambda fall, _: fall.perfect).get(True, Fraction())
        return (Line(f"{what}: {exactly(chance)}.", Tier.PROMPT),)
    totals = distribution(throw.expression)
    if target := throw.target:
        chance = sum((totals[total] for total in totals if total in target), Fraction())
        return (Line(f"{what}: {exactly(chance)}.", Tier.PROMPT),)
    mean = float(sum(total * chance for total, chance in totals.items()))
    spread = f"from {signed(min(totals))} to {signed(max(totals))}"
    return (Line(f"{what}: {spread}, and {round(mean, 2):.10g} on average.", Tier.PROMPT),)


def exactly(chance: Fraction) -> str:
    plain = 1 < chance.denominator <= _PLAIN_FRACTION
    return percent(float(chance)) + f", or {chance.numerator} in {chance.denominator}" * plain


def _hands(terms: list[Dice]) -> Iterator[tuple[tuple[tuple[int, ...], ...], int]]:
    """Each way for the terms to fall, order aside, with the number of orders."""
    if not terms:
        yield (), 1
        return
    for hand in combinations_with_replacement(terms[0].faces, terms[0].count):
        orders = factorial(len(hand)) // prod(map(factorial, Counter(hand).values()))
        yield from (((hand, *rest), orders * more) for rest, more in _hands(terms[1:]))


def _dealing(hands: Iterator[tuple[int, ...]]) -> Callable[[Pool], Roll]:
    return lambda pool: pool.showing(*next(hands))

"""Generated rolls, against the same rolls written by hand for icepool."""

import operator
from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import icepool
import pytest

from assistant.core.errors import Refusal
from assistant.dice import odds
from assistant.dice.reader import read
from assistant.dice.rolling import Cup

SIGNS = {"+": operator.add, "-": operator.sub, "*": operator.mul}


def term(random):
    """Notation, and its die."""
    n, sides = random.randint(1, 3), random.randint(2, 4)
    k, die, name = random.randint(1, n), icepool.d(sides), f"{n}d{sides}"
    return random.choice(
        [
            (name, n @ die),
            (f"{name}kh{k}", die.highest(n, k)),
            (f"{name}kl{k}", die.lowest(n, k)),
            (f"{n + 1}d{sides}dl1", die.highest(n + 1, n)),
            (f"{n + 1}d{sides}dh1", die.lowest(n + 1, n)),
            (f"{name}cs>=2", n @ die.map(lambda face: int(face >= 2))),
            (f"{name}ro1", n @ die.reroll([1], depth=1)),
            (f"{n}dF", n @ icepool.Die([-1, 0, 1])),
            (f"d{sides}!", die.explode(depth=10)),
            (f"(({name}+1)/2)", (n @ die + 1) // 2),
            (f"{{d{sides},d3}}kl1", icepool.lowest(die, icepool.d(3))),
            (f"(d{sides} with advantage)", die.highest(2)),
        ]
    )


def generated(seed):
    random = Random(seed)
    (left, one), (right, other), sign = term(random), term(random), random.choice(list(SIGNS))
    bonus = random.randint(0, 5)
    return f"{bonus} + {left} {sign} {right}", bonus + SIGNS[sign](one, other)


def chances_of(die):
    return {total: Fraction(ways, die.denominator()) for total, ways in die.items()}


class MoreDice(Exception):
    pass


def every_fall(expression, depth=99):
    """The roller's own totals, from each way in which its dice can fall."""
    totals, begun = Counter(), [((), Fraction(1))]
    while begun:
        hands, chance = begun.pop()
        left = list(hands)

        def draw(pool, left=left):
            if not left:
                raise MoreDice(pool)
            return pool.showing(*left.pop(0))

        try:
            totals[Cup("", draw).roll(expression).total] += chance
        except MoreDice as more:
            [pool] = more.args
            falls = product(pool.faces, repeat=pool.size) if len(hands) < depth else ()
            begun += [((*hands, fall), chance / pool.sides**pool.size) for fall in falls]
    return totals


def test_totals_and_odds_agree_with_icepool(soak):
    for seed in range(soak(25, 500)):
        text, die = generated(seed)
        [throw] = read(text)
        assert every_fall(throw.expression) == chances_of(die), text
        assert odds.distribution(throw.expression) == chances_of(die), text


@pytest.mark.parametrize("text", ["2d2!kh2", "2d2!!kl1", "2d2!dl1", "2d3!cs>=2", "2d3ro1kh1cs=3"])
def test_the_odds_of_mixed_rules_are_those_of_the_roller(text):
    [throw] = read(text)
    assert odds.distribution(throw.expression) == every_fall(throw.expression)


def test_a_die_that_is_rerolled_until_it_stands():
    [throw] = read("d4r1")
    assert odds.distribution(throw.expression) == dict.fromkeys((2, 3, 4), Fraction(1, 3))
    assert every_fall(throw.expression, depth=2) == dict.fromkeys((2, 3, 4), Fraction(5, 16))


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("2d6 against 8", "42 percent, or 5 in 12"),
        ("d20 with advantage against 11", "75 percent, or 3 in 4"),
        ("2d6 for a critical", "3 percent, or 1 in 36"),
        ("4d6dl1", "from three to eighteen, and 12.24 on average"),
    ],
)
def test_odds_are_told(text, answer):
    assert answer in odds.told(*read(text))[0].text


@pytest.mark.parametrize("text", ["100d1000", "100d100!kh50", "d1000*d1000*d1000"])
def test_too_large_a_count_is_refused(text):
    with pytest.raises(Refusal, match="too many outcomes"):
        odds.told(*read(text))

"""Dice in words, so that a mishearing is caught."""

from dataclasses import replace

from assistant.core.wording import counted, listed, number
from assistant.dice.expression import Arithmetic, Dice, Expression, Pick, Target, Throw

_SIGNS = {"+": "plus", "-": "minus", "*": "times", "/": "divided by"}


def signed(n: int) -> str:
    return f"minus {number(-n)}" if n < 0 else number(n)


def said(expression: Expression) -> str:
    match expression:
        case Dice(edge=True):
            return f"{_dice(replace(expression, count=1, keep=None))} {_edge(expression.highest)}"
        case Dice():
            return _dice(expression)
        case Pick((first, second), highest) if first == second:
            return f"{_bracketed(first)} {_edge(highest)}"
        case Pick(options, highest):
            end = "highest" if highest else "lowest"
            return f"the {end} of {listed(map(_bracketed, options))}"
        case Arithmetic("-", 0, right):
            return f"minus {_bracketed(right)}"
        case Arithmetic(sign, left, right):
            binds = sign in "*/"
            product = isinstance(right, Arithmetic) and right.sign in "*/"
            before = _bracketed(left) if binds else said(left)
            after = said(right) if product and not binds else _bracketed(right)
            return f"{before} {_SIGNS[sign]} {after}"
    return signed(expression)


def said_whole(throw: Throw) -> str:
    aim = f" {aimed(throw.target)}" if throw.target else " for a critical" * throw.critical
    return f"{said(throw.expression)}{aim}"


def aimed(target: Target) -> str:
    if target.most is None:
        return f"against {signed(target.least or 0)}"
    if target.least is None:
        return f"needing {signed(target.most)} or less"
    return f"needing exactly {signed(target.most)}"


def handful(count: int, sides: int, *, fate: bool) -> str:
    return counted(count, "Fate die", "Fate dice") if fate else f"{number(count)} d {number(sides)}"


def _edge(highest: bool) -> str:
    return "with advantage" if highest else "with disadvantage"


def _bracketed(expression: Expression) -> str:
    if isinstance(expression, Arithmetic):
        return f"open bracket {said(expression)} close bracket"
    return said(expression)


def _dice(dice: Dice) -> str:
    parts = [handful(dice.count, dice.sides, fate=dice.fate)]
    if dice.reroll:
        parts.append(f"rerolling {_faces(dice, dice.reroll)}{' once' * dice.once}")
    if dice.explode:
        usual = dice.explode == {dice.faces[-1]}
        verb = "compounding" if dice.compound else "exploding"
        parts.append(verb if usual else f"{verb} on {_faces(dice, dice.explode)}")
    if dice.keep:
        end = "highest" if dice.highest == (dice.keep > 0) else "lowest"
        count = f" {number(abs(dice.keep))}" * (abs(dice.keep) > 1)
        parts.append(f"{'keeping' if dice.keep > 0 else 'dropping'} the {end}{count}")
    if dice.successes:
        parts.append(f"counting {_faces(dice, dice.successes)}")
    return ", ".join(parts)


def _faces(dice: Dice, faces: frozenset[int]) -> str:
    if len(faces) > 1 and faces == set(dice.faces[-len(faces) :]):
        return f"{signed(min(faces))} or more"
    if len(faces) > 1 and faces == set(dice.faces[: len(faces)]):
        return f"{signed(max(faces))} or less"
    return f"any {listed(map(signed, sorted(faces)), 'or')}"

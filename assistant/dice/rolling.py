"""Rolls an expression, with dice from anywhere: a random stream, or a person's hand."""

from collections.abc import Callable
from dataclasses import dataclass, field

from assistant.core.dice import Pool, Roll
from assistant.dice.expression import MAX_EXPLOSIONS, OPERATIONS, Arithmetic, Dice, Expression, Pick

Draw = Callable[[Pool], Roll]


@dataclass(frozen=True)
class Fall:
    """How an expression fell."""

    total: int
    natural: int = 0  # what the dice that count give, with no arithmetic
    perfect: bool = True  # each of those shows its highest face


@dataclass
class Cup:
    """Rolls for one person, and keeps every face in the order rolled."""

    by: str
    draw: Draw
    each: bool = False  # ask for every face, even of dice that are only summed
    faces: list[int] = field(default_factory=list)
    top_faces: int = 0

    def roll(self, expression: Expression) -> Fall:
        match expression:
            case Dice():
                return self._dice(expression)
            case Pick(options, highest):
                falls = [self.roll(option) for option in options]
                return (max if highest else min)(falls, key=lambda fall: fall.total)
            case Arithmetic():
                left, right = self.roll(expression.left), self.roll(expression.right)
                total = OPERATIONS[expression.sign](left.total, right.total)
                return Fall(total, left.natural + right.natural, left.perfect and right.perfect)
        return Fall(expression)

    def _dice(self, dice: Dice) -> Fall:
        if dice.plain:
            total = self._thrown(dice, dice.count, each=self.each).total
            return Fall(total, total, total == dice.count * dice.faces[-1])
        chains = [[face] for face in self._settled(dice, dice.count)]
        for _ in range(MAX_EXPLOSIONS):
            live = [chain for chain in chains if chain[-1] in dice.explode]
            for chain, face in zip(live, self._settled(dice, len(live)), strict=True):
                chain.append(face)
        shown = map(sum, chains) if dice.compound else (face for c in chains for face in c)
        kept = sorted(shown, reverse=dice.highest)[: dice.keep]
        total = sum(face in dice.successes for face in kept) if dice.successes else sum(kept)
        return Fall(total, total, min(kept) >= dice.faces[-1])

    def _settled(self, dice: Dice, count: int) -> list[int]:
        """So many faces, after any rerolls."""
        standing: list[int] = []
        again = dice.reroll
        while missing := count - len(standing):
            standing += (f for f in self._thrown(dice, missing, each=True).faces if f not in again)
            again = frozenset() if dice.once else again
        return standing

    def _thrown(self, dice: Dice, count: int, *, each: bool) -> Roll:
        pool = Pool(self.by, plain=count, sides=dice.sides, each=each, lowest=dice.faces[0])
        roll = self.draw(pool)
        self.faces += roll.faces
        self.top_faces += roll.faces.count(dice.faces[-1])
        return roll

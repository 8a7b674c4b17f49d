"""A roll at the table: through the host, with real dice if the roller uses them, and said back."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from assistant.core.dice import Pool, Roll
from assistant.core.host import Host
from assistant.core.reply import Line, Reply, Tier
from assistant.core.wording import counted, upper_first
from assistant.dice.expression import Dice, Expression, Throw, dice_in
from assistant.dice.rolling import Cup, Fall
from assistant.dice.wording import aimed, handful, said, signed

TABLE = "table"  # who rolls, when nobody in particular does
READ_ALOUD = 4  # more faces than this are left for "details"
_FATE_FACES = {-1: "minus", 0: "blank", 1: "plus"}


@dataclass(frozen=True)
class Roller:
    host: Host
    key: str  # names the moment, as for `Host.roll`
    by: str | None = None
    foe: bool = False

    def roll(self, expression: Expression, *, each: bool = False) -> tuple[Fall, Cup]:
        """However many handfuls it takes, the table is shown one roll."""
        host, by = self.host, self.by or TABLE
        handfuls: dict[str, Pool] = {}

        def draw(pool: Pool) -> Roll:
            dice = handful(pool.size, pool.sides, fate=pool.lowest < 1)
            singly = ", and read each" * (pool.each and pool.size > 1)
            ask = f"{'now ' * bool(handfuls)}roll {dice}{singly}."
            prompt = f"{self.by}, {ask}" if self.by else ask
            key = f"{self.key}/{pool.size} d {pool.sides}/{len(handfuls)}"
            host.roll(key, replace(pool, foe=self.foe), upper_first(prompt))
            handfuls[key] = host.pools.pop(key)
            return host.rolls.pop(key)

        cup = Cup(by, draw, each)
        fall = cup.roll(expression)
        first = next(iter(handfuls))  # the one that a correction mends
        host.pools[first] = handfuls[first]
        host.rolls[first] = Roll(by, fall.total, faces=tuple(cup.faces), foe=self.foe, casual=True)
        return fall, cup

    def tell(self, throws: Sequence[Throw], name: str = "") -> Reply:
        """Roll each, and say who rolled what."""
        reply: list[Line] = []
        for n, throw in enumerate(throws):
            fall, cup = replace(self, key=f"{self.key}/{n}").roll(throw.expression)
            repeated = n and throw.expression == throws[n - 1].expression
            what = [self.by, name, said(throw.expression)] if not n else [said(throw.expression)]
            heading = "Again" if repeated else ", ".join(filter(None, what))
            reply.append(Line(upper_first(f"{heading}: {_result(throw.expression, fall)}.")))
            if throw.critical:
                reply.append(Line("A critical!" if fall.perfect else "No critical."))
            elif throw.target:
                verdict = "success" if fall.total in throw.target else "failure"
                reply.append(Line(upper_first(f"{aimed(throw.target)}: {verdict}.")))
            reply += showing(throw.expression, fall, cup, aloud=len(throws) <= 2)
        return tuple(reply)


def showing(expression: Expression, fall: Fall, cup: Cup, *, aloud: bool = True) -> Reply:
    fate = all(dice.fate for dice in dice_in(expression))
    faces = ", ".join(_FATE_FACES[face] if fate else signed(face) for face in cup.faces)
    aloud = aloud and cup.faces != [fall.total] and len(cup.faces) <= READ_ALOUD
    return (Line(f"Showing {faces}.", Tier.COLOUR if aloud else Tier.DETAIL),) if faces else ()


def _result(expression: Expression, fall: Fall) -> str:
    if isinstance(expression, Dice) and expression.successes:
        return counted(fall.total, "success", "successes")
    return signed(fall.total)

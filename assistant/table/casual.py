"""Dice for any purpose, which never touch the game."""

from dataclasses import replace
from secrets import randbits

from assistant.core.command import Command
from assistant.core.dice import Roll
from assistant.core.errors import Refusal
from assistant.core.host import Host
from assistant.core.reply import Line, Tier
from assistant.core.wording import faces, number, upper_first
from assistant.table.sitting import Result, Sitting

MAX_COUNT, MAX_SIDES, MAX_MODIFIER = 100, 1000, 1000
READ_ALOUD = 4  # more faces than this are left for "details"
_KEEPING = {
    "advantage": " with advantage",
    "disadvantage": " with disadvantage",
    "drop_lowest": ", dropping the lowest",
    "drop_highest": ", dropping the highest",
}


def roll_dice(sitting: Sitting, command: Command, host: Host) -> Result:
    slots, made = command.slots, sitting.step.casual_rolls if sitting.step else 0
    count, sides, modifier = slots.get("count", 1), slots.get("sides", 6), slots.get("modifier", 0)
    keep = slots.get("keep", "")
    if not (1 <= count <= MAX_COUNT and 2 <= sides <= MAX_SIDES and abs(modifier) <= MAX_MODIFIER):
        raise Refusal(
            f"I can roll 1 to {MAX_COUNT} dice of 2 to {MAX_SIDES} sides, "
            f"plus or minus up to {MAX_MODIFIER}."
        )
    if keep.startswith("drop") and count == 1:
        raise Refusal("To drop a die, roll at least two.")

    stream = (host if sitting.step else replace(host, seed=randbits(64))).random(f"casual/{made}")
    twice = keep.endswith("advantage")
    shown = tuple(stream.randint(1, sides) for _ in range(count * 2 if twice else count))
    kept = _kept(shown, keep)
    total = sum(kept) + modifier

    sign = f" {'plus' if modifier > 0 else 'minus'} {number(abs(modifier))}" if modifier else ""
    what = f"{number(count)} d {number(sides)}{sign}{_KEEPING.get(keep, '')}"
    who = f"{command.player}, " if command.player else ""
    reply = [Line(upper_first(f"{who}{what}: {number(total)}."))]
    if slots.get("critical"):
        reply.append(Line("A critical!" if set(kept) == {sides} else "No critical."))
    elif (target := slots.get("target")) is not None:
        verdict = "success" if total >= target else "failure"
        reply.append(Line(f"Against {number(target)}: {verdict}."))
    tier = Tier.COLOUR if (len(shown) > 1 or modifier) and len(shown) <= READ_ALOUD else Tier.DETAIL
    reply.append(Line(f"Showing {faces(shown)}.", tier))
    roll = Roll(command.player or "table", total, faces=shown, casual=True)
    if sitting.step:
        sitting = sitting.advanced(command, host, tuple(reply), aside=True, casual_rolls=made + 1)
    return Result(sitting, tuple(reply), (roll,))


def _kept(shown: tuple[int, ...], keep: str) -> tuple[int, ...]:
    if keep.endswith("advantage"):
        half = len(shown) // 2
        return (max if keep == "advantage" else min)(shown[:half], shown[half:], key=sum)
    if keep:
        return tuple(sorted(shown, reverse=keep == "drop_highest")[1:])
    return shown

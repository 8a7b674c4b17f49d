"""Checking the faces that people read off their own dice."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from assistant.core.dice import Pool, Roll
from assistant.core.errors import Refusal
from assistant.core.host import Host
from assistant.core.wording import counted, faces, listed, number, upper_first
from assistant.dice.wording import signed
from assistant.table.records import Die, Pending

type Slots = Mapping[str, Any]


def reported(pending: Pending, slots: Slots, host: Host) -> Roll | tuple[Die, ...]:
    """The whole roll, or the dice so far if more are due."""
    pool = pending.question.pool
    assert pool
    if pending.dice:  # faces have begun, so more faces are meant
        slots = next((each for each in slots.get("readings", ()) if "faces" in each), slots)
        if slots.get("total") in pool.faces:
            slots = {"faces": [slots["total"]]}
    slots = _one_reading(slots, host)
    if "faces" not in slots:
        return _total(pool, slots.get("total"))
    dice = _dice(slots)
    earlier = () if len(dice) == pool.size else pending.dice  # a whole roll starts afresh
    return _placed(pool, (*earlier, *dice))


def corrected(pool: Pool, dice: Sequence[Die], slots: Slots, host: Host) -> Roll | tuple[Die, ...]:
    """The same dice with the total, every face, every face of a colour, or one face changed."""
    slots = _one_reading(slots, host)
    if "total" in slots:
        return _total(pool, slots["total"])
    if "face" in slots:
        return _placed(pool, _one_changed(dice, slots, host))
    given = _dice(slots)
    if len(given) == 1 and pool.size > 1:
        return corrected(pool, dice, {"face": given[0].face, "colour": given[0].colour}, host)
    named = {die.colour for die in given}
    kept = () if None in named else (die for die in dice if die.colour not in named)
    return _placed(pool, (*kept, *given))


def dice_of(roll: Roll) -> tuple[Die, ...]:
    shown = {"light": roll.light, "dark": roll.dark, None: roll.faces}
    return tuple(Die(face, colour) for colour in shown for face in shown[colour])


def read_back(pending: Pending) -> str:
    assert pending.outstanding.pool
    missing = _due(pending.outstanding.pool)
    return f"{upper_first(', '.join(map(_named, pending.dice)))}. Still to come: {_count(missing)}."


def _one_reading(slots: Slots, host: Host) -> Slots:
    if "readings" not in slots:
        return slots
    readings: dict[str, Slots] = {
        f"a total of {number(each['total'])}"
        if "total" in each
        else f"dice showing {listed(map(number, each['faces']))}": each
        for each in slots["readings"]
    }
    first, second, *_ = readings
    prompt = f"First, {first}; or second, {second}?"
    return readings[host.choose("reading", prompt, list(readings))]


def _total(pool: Pool, total: int | None) -> Roll:
    if not pool.plain or total is None or (pool.each and pool.size > 1):
        raise Refusal(f"I need the faces of {_count(_due(pool))}.")
    least, most = pool.size * pool.faces[0], pool.size * pool.faces[-1]
    if not least <= total <= most:
        raise Refusal(
            f"{upper_first(counted(pool.size, 'die', 'dice'))} can total "
            f"{signed(least)} to {signed(most)}, not {signed(total)}."
        )
    return pool.showing(total) if pool.size == 1 else Roll(pool.by, total, foe=pool.foe)


def _dice(slots: Slots) -> tuple[Die, ...]:
    colours = slots.get("colours") or [None] * len(slots["faces"])
    return tuple(Die(*die) for die in zip(slots["faces"], colours, strict=False))


def _placed(pool: Pool, dice: Sequence[Die]) -> Roll | tuple[Die, ...]:
    due = _due(pool)
    if wrong := [die.face for die in dice if die.face not in pool.faces]:
        shows = f"{signed(pool.faces[0])} to {signed(pool.faces[-1])}"
        raise Refusal(f"A die shows {shows}, not {signed(wrong[0])}.")
    if pool.plain:
        dice = [Die(die.face) for die in dice]
    coloured = Counter[str | None](die.colour for die in dice if die.colour)
    if len(dice) > pool.size or coloured - due:
        raise Refusal(f"That is too many. The roll is {_count(due)}.")
    open_colours = due - coloured
    if len(open_colours) > 1 and not all(die.colour for die in dice):
        light, dark = faces((4, 2)[: pool.light]), faces((5, 3, 1)[: pool.dark])
        raise Refusal(f"I need the colours too, like: light {light}, dark {dark}.")
    dice = [Die(die.face, die.colour or next(iter(open_colours))) for die in dice]
    if len(dice) < pool.size:
        return tuple(dice)
    return pool.showing(*(die.face for die in sorted(dice, key=lambda die: die.colour == "dark")))


def _one_changed(dice: Sequence[Die], slots: Slots, host: Host) -> list[Die]:
    if not dice:
        raise Refusal("I was not given any faces. Say, the total was sixteen.")
    places = [n for n, die in enumerate(dice) if slots.get("colour") in (None, die.colour)]
    if index := slots.get("index"):
        places = places[index - 1 : index] if index > 0 else places[index:][:1]
    places = [n for n in places if slots.get("was") in (None, dice[n].face)]
    candidates = {_named(dice[n]): n for n in places}  # dice that look alike need no question
    if not candidates:
        raise Refusal(f"There is no such die. I have {listed(map(_named, dice))}.")
    chosen = next(iter(candidates))
    if len(candidates) > 1:
        chosen = host.choose("die", f"In place of {listed(candidates, 'or')}?", list(candidates))
    place = candidates[chosen]
    return [Die(slots["face"], die.colour) if n == place else die for n, die in enumerate(dice)]


def _due(pool: Pool) -> Counter[str | None]:
    return +Counter({"light": pool.light, "dark": pool.dark, None: pool.plain})


def _count(dice: Counter[str | None]) -> str:
    return listed(
        f"{number(n)} {colour}" if colour else counted(n, "die", "dice")
        for colour, n in dice.items()
    )


def _named(die: Die) -> str:
    return f"{die.colour or ''} {signed(die.face)}".strip()

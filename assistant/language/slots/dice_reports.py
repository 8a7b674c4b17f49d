"""Reads real dice, said or typed any natural way, against the pool that is due."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice, pairwise, product
from typing import Any

from assistant.core.dice import SIDES, Pool
from assistant.core.wording import number
from assistant.language.words import Token, is_number, numbers_at

MAX_DICE = 40
_MAX_READINGS = 64
_UNLIKELY_LOW_TOTAL = 4  # from this many dice up, "five" may as well be the first face as the total
_PLURALS = {f"{number(n)}s": n for n in range(1, 10)} | {"sixes": 6}
_MULTIPLES = {"double": 2, "pair": 2, "couple": 2, "triple": 3, "treble": 3, "quad": 4}
_FATE_FACES = {"minus": -1, "blank": 0, "plus": 1}
_INITIALS = {"l": "light", "d": "dark"}
_ARTICLES = ("a", "an", "the")
_EVERY = 0  # as a count: all the dice that are due

Slots = dict[str, Any]
_Die = tuple[int, str | None]


@dataclass
class _Group:
    """One number as it was said."""

    value: int
    at: int
    plural: bool = False
    digits: bool = False
    count: int | None = None
    colour: str | None = None
    tally: bool = False  # it counts dice, as in "all three are sixes"
    total: bool = False
    apart: bool = False  # from the number before, by "and" or "on"
    mends: bool = False  # it follows "sorry" or "no"


def read_faces(
    tokens: Sequence[Token], pool: Pool | None, classes: Mapping[str, Sequence[str]]
) -> Slots | None:
    """The slots of `report_dice`. Dice that cannot be are passed on, for the table to refuse."""
    words = [_class_of(token.key, classes) for token in tokens]
    if (not pool or pool.lowest < 1) and words and set(words) - {"and"} <= _FATE_FACES.keys():
        return {"faces": [_FATE_FACES[word] for word in words if word != "and"]}
    if pool and pool.sides != SIDES:
        return _other_dice(tokens, words, pool)
    if "l" in words:
        words = [_INITIALS.get(word, word) for word in words]
    groups = _groups(tokens, words)
    if not groups or len(groups) > MAX_DICE:
        return None
    _colour(groups, words)
    groups += _dittoed(groups[-1], words)
    *faces, last = groups
    plain = all(not face.plural and face.count is None for face in faces)
    if faces[1:] and plain and SIDES < last.value == sum(face.value for face in faces):
        last.total = True  # "six, five and two, so thirteen"
    totals = [group for group in groups if group.total]
    dice = [group for group in groups if not group.total]
    if totals and (not dice or (pool and pool.plain and len(dice) != pool.plain)):
        return {"total": totals[-1].value}
    lone = dice[0]
    if len(dice) == 2 and lone.tally and dice[1].value > SIDES and not dice[1].digits:
        return {"total": dice[1].value}  # "five dice make seventeen"
    if lone.value > SIDES and not (lone.digits or lone.colour or lone.tally) and "dice" in words:
        return {"total": lone.value}  # "twelve on four dice"
    if len(dice) == 1 and lone.value > SIDES and lone.count == _EVERY:
        lone.count = None  # "all told, nineteen"
    if len(dice) == 1 and not lone.plural and lone.count is None and not lone.colour:
        return _one_number(lone, pool)
    readings = list(_readings(dice, pool, counted=True))
    fitting = [reading for reading in readings if _fits(reading, pool)] or [
        reading for reading in _readings(dice, pool, counted=False) if _fits(reading, pool)
    ]
    if pool and fitting[1:] and fitting[0] != fitting[1]:
        return {"readings": [_slots(reading) for reading in fitting[:2]]}
    return _slots((fitting or readings)[0]) if readings else None


def _other_dice(tokens: Sequence[Token], words: Sequence[str], pool: Pool) -> Slots | None:
    """With any other number of sides, each number is one face, or a lone one may be the total."""
    groups = _groups(tokens, words)
    values = [group.value for group in groups for _ in range(group.count or 1)]
    if groups and (groups[-1].total or (len(values) == 1 and not pool.each)):
        return {"total": values[-1]}
    return {"faces": values} if values else None


def _class_of(key: str, classes: Mapping[str, Sequence[str]]) -> str:
    names = ("light", "dark", "total", "slip", "every", "link", "disowning", "ditto")
    return next((name for name in names if key in classes.get(name, ())), key)


def _groups(tokens: Sequence[Token], words: Sequence[str]) -> list[_Group]:
    groups: list[_Group] = []
    count, total, slipped, at = None, False, False, 0
    while at < len(tokens):
        word, group, end = words[at], None, at + 1
        if found := list(numbers_at(tokens, at)):
            value, end = found[-1]
            below_zero = words[at - 1 : at] == ["minus"]
            group = _Group(-value if below_zero else value, at, digits=is_number(tokens[at].word))
            if group.digits and words[end : end + 1] == ["s"]:
                group.plural, end = True, end + 1
            if tokens[at].word == "one" and _is_pronoun(words, at):
                group = None
            if "disowning" in [word for word in words[:at] if word not in _ARTICLES][-1:]:
                group = None  # "not fifteen", "I needed fifteen"
        elif word == "ones" and _is_pronoun(words, at, plural=True):
            pass
        elif word in _PLURALS:
            group = _Group(_PLURALS[word], at, plural=True)
        elif word in ("twice", "thrice") and groups:
            groups[-1].count = 2 if word == "twice" else 3
        elif word in ("eyes", "boxcars"):
            group = _Group(1 if word == "eyes" else SIDES, at, count=2)
        elif word in _MULTIPLES or word == "every":
            count = _MULTIPLES.get(word, _EVERY)
        elif _counts_dice(tokens[at].word) and groups and groups[-1].at >= at - 2:
            last = groups[-1]
            agrees = word != "die" or last.value == 1
            first = len(groups) == 1 and not {"light", "dark"} & set(words[: last.at])
            opens = first or word in ("x", "times") or any(g.tally for g in groups)
            last.tally = agrees and opens and not last.plural and _more_numbers(words[at:])
        total = total or word == "total"
        slipped = slipped or (word == "slip" and bool(groups))
        if group:
            group.count, group.total = group.count or count, total
            between = words[groups[-1].at + 1 : at] if groups else []
            group.apart = not {"and", "on", "then"}.isdisjoint(between)
            if between[:1] == ["link"] and any(earlier.tally for earlier in groups):
                groups[-1].tally = True  # "two are threes and one is a six"
            groups.append(group)
            group.mends, count, total, slipped = slipped, None, False, False
        at = end
    if total and groups:
        groups[-1].total = True
    return _mended(_counted_afterwards(groups, words), words)


def _counted_afterwards(groups: list[_Group], words: Sequence[str]) -> list[_Group]:
    """As in "fours on two of them" and "ones on all three"."""
    kept: list[_Group] = []
    for group in groups:
        between = kept and set(words[kept[-1].at + 1 : group.at]) - {"every"}
        if between == {"on"} and kept[-1].plural and not group.plural:
            kept[-1].count = min(group.value, MAX_DICE + 1)
        else:
            kept.append(group)
    return kept


def _dittoed(last: _Group, words: Sequence[str]) -> list[_Group]:
    """As in "light five, and so is the dark"."""
    after = words[last.at + 1 :]
    other = {"light": "dark", "dark": "light"}.get(last.colour or "")
    return [replace(last, colour=other)] if other in after and "ditto" in after else []


def _counts_dice(word: str) -> bool:
    return word in ("dice", "die", "lights", "darks", "them", "x", "times")


def _is_pronoun(words: Sequence[str], at: int, *, plural: bool = False) -> bool:
    """As in "the other one" and "six on the light one"."""
    before = ["", "", "", *words[:at]][-3:]
    if before[2] in ("other", "last", "that", "this", "first", "second", "third"):
        return True
    named = before[1] in ("the", "my") and before[2] in ("light", "dark")
    more = words[at + 1 : at + 2] == ["link"] or (plural and _more_numbers(words[at + 1 : at + 3]))
    return named and (before[0] in ("on", "for") or more)


def _more_numbers(words: Sequence[str]) -> bool:
    return any(is_number(word) or word in _PLURALS for word in words)


def _mended(groups: list[_Group], words: Sequence[str]) -> list[_Group]:
    """After a slip, a number replaces the last one, unless the speaker starts again."""
    kept: list[_Group] = []
    for n, group in enumerate(groups):
        if group.mends and kept:
            coloured = {"light", "dark"} & set(words)
            rest, said = len(groups) - n, len(kept)
            restarts = group.value == kept[0].value and rest >= said
            afresh = restarts or (rest == said and not coloured and said < 3)
            kept = [] if afresh else kept[:-1]
        kept.append(group)
    return kept


def _colour(groups: Sequence[_Group], words: Sequence[str]) -> None:
    """Colours come before their dice ("light five two") or after them ("five on the light")."""
    colours = [(at, word) for at, word in enumerate(words) if word in ("light", "dark")]
    faces = [group for group in groups if not group.total]
    if not colours or not faces:
        return
    for group, following in pairwise(faces):
        between = words[group.at + 1 : following.at]
        names_dice = between[:1] in (["light"], ["dark"]) and "link" in between
        group.tally = group.tally or (names_dice and group.at < colours[0][0])
    placed = [group.at for group in faces if not group.tally] or [0]
    counted = (
        faces[1:] and faces[1].plural and not faces[1].apart and colours[0][0] < faces[1].at
    )  # "two light fours"
    leading = colours[0][0] < placed[0] or counted
    for group in faces:
        before = [word for at, word in colours if at < group.at]
        after = [word for at, word in colours if at > group.at]
        if leading or not after:
            group.colour = before[-1] if before else None
        else:
            group.colour = after[0]
    trailing = colours[-1][0] > faces[-1].at and "ditto" not in words[faces[-1].at :]
    if leading and faces[1:] and trailing:  # "light six, three on the dark"
        faces[-1].colour = colours[-1][1]
    if not leading and colours[-1][0] < faces[-1].at and len(colours) == 1:
        for group in faces:  # "four two, dark five": the others must be of the other colour
            if group.at < colours[0][0]:
                group.colour = "light" if colours[0][1] == "dark" else "dark"


def _readings(
    groups: Sequence[_Group], pool: Pool | None, *, counted: bool
) -> Iterator[list[_Die]]:
    """The ways to lay the dice out. Unless `counted`, "three fours" may be a three and a four."""
    ways: list[list[list[_Die]]] = []
    rest = list(groups)
    while rest:
        group = rest.pop(0)
        die = (group.value, group.colour)
        counts = (
            rest
            and not group.plural
            and (group.tally or (rest[0].plural and rest[0].count is None and not rest[0].apart))
        )
        if counts and rest[0].count is None:
            face = rest.pop(0)
            alike = face.plural or len(rest) < group.value - 1  # not so in "two dice: five, three"
            ways.append(
                [[(face.value, face.colour)] * (min(group.value, MAX_DICE) if alike else 1)]
            )
            if not counted and not group.tally:
                ways[-1].append([die, (face.value, face.colour)])
        elif counts and group.tally:
            continue  # "two dice, both fours"
        elif group.count:
            ways.append([[die] * group.count])
        elif group.plural or (group.count == _EVERY and not rest):
            ways.append([[die] * count for count in range(_due(pool, group.colour) or 2, 0, -1)])
        elif group.digits and group.value > 10:
            ways.append([[(int(digit), group.colour) for digit in str(group.value)]])
        else:
            ways.append([[die]])
    for way in islice(product(*ways), _MAX_READINGS):
        if dice := [die for part in way for die in part]:
            yield dice


def _due(pool: Pool | None, colour: str | None) -> int:
    if not pool:
        return 0
    return {"light": pool.light, "dark": pool.dark}.get(colour or "", pool.size)


def _fits(dice: Sequence[_Die], pool: Pool | None) -> bool:
    colours = [colour for _, colour in dice]
    return (
        pool is not None
        and len(dice) == pool.size
        and all(1 <= face <= SIDES for face, _ in dice)
        and bool(pool.plain or all(colours.count(c) <= _due(pool, c) for c in ("light", "dark")))
    )


def _one_number(group: _Group, pool: Pool | None) -> Slots:
    value = group.value
    digits = [int(digit) for digit in str(value)] if group.digits and value > 0 else [value]
    total, faces = {"total": value}, {"faces": digits}
    can_be_faces = all(1 <= digit <= SIDES for digit in digits)
    if pool is None:
        return faces if can_be_faces and len(digits) != 2 else total
    if not pool.plain or pool.size == 1 or pool.each:
        return faces if can_be_faces or value < 10 or len(digits) == pool.size else total
    if not pool.size <= value <= pool.size * SIDES:
        fits = can_be_faces and (len(digits) != 2 or pool.size == 2)
        return faces if fits or len(digits) == pool.size > 2 else total
    in_full = len(digits) == pool.size
    begun = len(digits) == 1 and pool.size >= _UNLIKELY_LOW_TOTAL
    return {"readings": [total, faces]} if can_be_faces and (in_full or begun) else total


def _slots(dice: Sequence[_Die]) -> Slots:
    slots: Slots = {"faces": [face for face, _ in dice]}
    if any(colour for _, colour in dice):
        slots["colours"] = [colour for _, colour in dice]
    return slots

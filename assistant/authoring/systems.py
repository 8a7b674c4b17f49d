"""Finds the mistakes in a system that its shape does not show."""

from collections.abc import Iterator

from assistant.books.checks import dice_of
from assistant.books.names import gist, known
from assistant.books.system import NO_SYSTEM, Check, System
from assistant.core.errors import Refusal
from assistant.games.dragon.dungeon.mistake import Mistake, Where, unknown


def verify(system: System) -> None:
    if gist(system.name) == gist(NO_SYSTEM.name):
        raise Mistake(("name",), f'"{NO_SYSTEM.name}" stands for no system; choose another name')
    seen: set[tuple[str, ...]] = set()
    for where, name in names(system):
        if gist(name) in seen:
            raise Mistake(where, f'"{name}" is already the name of a stat, a counter or a check')
        seen.add(gist(name))
    for name, stat in system.stats.items():
        _stat(system, stat.otherwise, ("stats", name, "otherwise"))
    for name, track in system.counters.items():
        if track.start is not None and track.most is not None and track.start > track.most:
            raise Mistake(("counters", name, "start"), '"start" is more than "most"')
    for name, check in system.checks.items():
        _check(system, check, ("checks", name))
    _check(system, system.initiative, ("initiative",))


def names(system: System) -> Iterator[tuple[Where, str]]:
    """All that a stat, a counter or a check may be called."""
    for part in ("stats", "counters", "checks"):
        for name, entry in getattr(system, part).items():
            ways = {gist(way): way for way in (*entry.also, name)}
            yield from (((part, name), way) for way in ways.values())


def _stat(system: System, name: str | None, where: Where) -> None:
    if name is not None and not known(name, system.stats):
        raise unknown(where, "stat", name, system.stats)


def _check(system: System, check: Check, where: Where) -> None:
    _stat(system, check.stat, (*where, "stat"))
    for key in ("roll", "advantage", "disadvantage", "at_zero"):
        try:
            if notation := getattr(check, key):
                dice_of(Check(notation), 2)
        except Refusal as refusal:
            cause = str(refusal).replace(", so I rolled nothing", "")
            raise Mistake((*where, key.replace("_", " ")), cause) from None
    for index, outcome in enumerate(check.outcomes):
        if outcome.margin is not None:
            raise Mistake((*where, "outcomes", index), 'a "margin" belongs under "against"')
    for key in ("outcomes", "against"):
        outcomes = getattr(check, key)
        for index in range(1, len(outcomes)):
            if any(each.covers(outcomes[index]) for each in outcomes[:index]):
                raise Mistake((*where, key, index), "an outcome above always fits before this one")

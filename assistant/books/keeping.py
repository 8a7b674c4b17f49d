"""The books as a game sees them: which command goes where, and what the table is shown."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, Protocol

from assistant.books import (
    checks,
    clocks,
    conditions,
    counters,
    erasing,
    figures,
    memory,
    order,
    reports,
    tables,
)
from assistant.books.names import plural
from assistant.books.state import Books, Handler
from assistant.books.system import NO_SYSTEM, System
from assistant.core.move import Move
from assistant.core.wording import stopped

MEMORY: Mapping[str, Handler] = {
    "add_entry": memory.add_entry,
    "read_entries": memory.read_entries,
    "remove_entry": memory.remove_entry,
    "recall": reports.recall,
    "last_time": reports.last_time,
}
HANDLERS: Mapping[str, Handler] = {
    **MEMORY,
    "set_counter": order.meeting(counters.set_counter),
    "change_counter": counters.change_counter,
    "set_condition": order.meeting(conditions.set_condition),
    "clear_condition": conditions.clear_condition,
    "start_clock": clocks.start_clock,
    "tick_clock": clocks.tick_clock,
    "set_timer": clocks.set_timer,
    "add_foes": order.add_foes,
    "roll_initiative": order.roll_initiative,
    "next_turn": order.next_turn,
    "end_order": order.end_order,
    "save_roll": checks.save_roll,
    "roll_saved": checks.roll_saved,
    "roll_check": checks.roll_check,
    "check_odds": checks.check_odds,
    "add_to_table": tables.add_to_table,
    "roll_table": tables.roll_table,
    "read_books": reports.read_books,
    "strike_out": erasing.strike_out,
}
SHARED: Mapping[str, Handler] = {"whose_turn": order.whose_turn, "odds": checks.check_odds}
"""Intents that every game is sent, which the books can answer too."""
GLOSSARY = {
    "system": "A system gives checks, outcomes, a sheet and conditions. It can be none, d20, 2d6, "
    'pool, fate or one of your own. Say "list the checks" or "list the stats".',
    "counter": 'Any number on a hero or a foe. Say "Ada has ten hit points", then "Ada loses two".',
    "condition": 'Say "Ada is poisoned", or "Ada is stunned for two rounds".',
    "clock": 'A clock counts towards something. Say "start a six segment clock called alarm".',
    "initiative": 'The order of turns. Add foes, say "roll initiative", and then "next turn".',
    "timer": 'Say "set a timer for five minutes", and I will tell you when it is up.',
}


class Systems(Protocol):
    """Where systems come from."""

    def system_names(self) -> Sequence[str]: ...

    def system(self, name: str) -> System:
        """Raises `Refusal` if its file cannot be used."""


def system_rule(systems: Systems) -> dict[str, tuple[str, ...]]:
    return {"system": (NO_SYSTEM.name, *systems.system_names())}


def under(books: Books, systems: Systems, name: str) -> Books:
    """With that system, and its starting counters for whoever lacks them."""
    system = NO_SYSTEM if name == NO_SYSTEM.name else systems.system(name)
    fresh = figures.seated(Books(system), books.heroes)
    for hero, figure in fresh.figures.items():
        books = books.with_figure(hero, counters=figure.counters | books.figures[hero].counters)
    return replace(books, system=system, last_roll=None)


def introduction(books: Books) -> str:
    return f"{stopped(books.system.title)} {books.system.about}".strip()


def facts(books: Books) -> dict[str, Any]:
    everyone = books.figures.items()
    return {
        "counters": {
            name: {counter: tally.value for counter, tally in figure.counters.items()}
            for name, figure in everyone
            if figure.counters
        },
        "maximums": {
            name: limits
            for name, figure in everyone
            if (limits := {c: t.most for c, t in figure.counters.items() if t.most is not None})
        },
        "conditions": {name: list(f.conditions) for name, f in everyone if f.conditions},
        "durations": {
            name: rounds
            for name, figure in everyone
            if (rounds := {c: d.rounds for c, d in figure.conditions.items() if d})
        },
        "clocks": {name: [clock.value, clock.most] for name, clock in books.clocks.items()},
        "order": list(books.order),
        "round": books.round,
        "others": books.foes,
        "stats": [
            stat for stat in books.system.stats if any(stat in f.counters for _, f in everyone)
        ],
        "timers": {name: alarm.due for name, alarm in books.timers.items()},
    }


def words(books: Books) -> dict[str, tuple[str, ...]]:
    """Sorted, since hearing builds its graph again whenever they differ."""
    system, everyone = books.system, books.figures.values()
    stats = _spellings({name: stat.also for name, stat in system.stats.items()})
    tracks = _spellings({name: track.also for name, track in system.counters.items()})
    lists: dict[str, Iterable[str]] = {
        "figure": [*books.foes, *(figure.kind for figure in everyone if figure.kind)],
        "kinds": [plural(f.kind) for name, f in books.figures.items() if f.kind not in ("", name)],
        "counter": [*stats, *tracks, *(name for figure in everyone for name in figure.counters)],
        "condition": conditions.conditions_known(books),
        "clock": books.clocks,
        "roll": _rolls(books),
        "table": tables.tables(books),
        "check": _spellings({name: check.also for name, check in system.checks.items()}),
        "stat": stats,
    }
    return {name: tuple(sorted(set(values))) for name, values in lists.items()}


def moves(books: Books) -> tuple[Move, ...]:
    needs = {
        "tick_clock": books.clocks,
        "end_order": books.order or books.foes,
        "roll_saved": _rolls(books),
        "roll_check": books.system.checks,
        "check_odds": books.system.checks or _rolls(books),
    }
    weighty = ("strike_out", "end_order", "remove_entry")
    return (
        *(
            Move(intent, weighty=intent in weighty)
            for intent in HANDLERS
            if needs.get(intent, True)
        ),
        *(
            Move("roll_check", {"check": name}, tuple(f"roll {way}" for way in (name, *check.also)))
            for name, check in books.system.checks.items()
        ),
    )


def offers(books: Books) -> tuple[str, ...]:
    """Each works as it stands, since each is also a button."""
    hero = books.up if books.up in books.heroes else None
    own = [*books.figures[hero].rolls] if hero else []
    return (
        "next turn" if books.order else "roll initiative",
        *(f"roll {name}" for name in [*own, *books.rolls][:3]),
        "roll a d20",
        *[f"tick {name}" for name, clock in books.clocks.items() if clock.value != clock.most][:3],
        "make a note",
        "party status",
        *["end combat"] * bool(books.order),
    )


def _rolls(books: Books) -> set[str]:
    own = (name for figure in books.figures.values() for name in figure.rolls)
    return {*books.rolls, *own} - {checks.INITIATIVE}


def _spellings(others: Mapping[str, Sequence[str]]) -> list[str]:
    return [way for name in others for way in (name, *others[name])]

"""Clocks, which fill as the table ticks them, and timers, which run by themselves."""

from dataclasses import replace
from math import ceil

from assistant.books.names import known, needed, new_name
from assistant.books.state import Books, Tally, entered, written
from assistant.core.command import Command
from assistant.core.errors import Refusal
from assistant.core.game import Alarm, Turn
from assistant.core.host import Host
from assistant.core.wording import counted, listed, number, upper_first

SEGMENTS = range(2, 25)
_USUAL_SEGMENTS = 4
_SECONDS = {"hours": 3600, "minutes": 60, "seconds": 1}
MAX_HOURS = 12


def start_clock(books: Books, command: Command, host: Host) -> Turn[Books]:
    segments = command.slots.get("segments", _USUAL_SEGMENTS)
    if segments not in SEGMENTS:
        raise Refusal(f"A clock has {SEGMENTS[0]} to {SEGMENTS[-1]} segments.")
    name = new_name(command.slots.get("clock") or host.dictate("clock", "What is it called?"))
    if old := known(name, books.clocks):
        raise Refusal(f'There is already a clock called {old}. Say "reset {old}", or remove it.')
    books = replace(books, clocks=entered(books.clocks, name, Tally(0, segments)))
    return written(books, f"A clock called {name}, with {counted(segments, 'segment')}.")


def tick_clock(books: Books, command: Command, host: Host) -> Turn[Books]:
    name = needed(command.slots.get("clock"), books.clocks, "clock")
    old, amount = books.clocks[name], command.slots.get("amount", 1)
    ways = {"lose": old.value - amount, "set": amount, "fill": old.most or 0}
    value = ways.get(command.slots.get("change", ""), old.value + amount)
    clock = replace(old, value=max(0, min(value, old.most or 0)))
    books = replace(books, clocks=books.clocks | {name: clock})
    if clock.value == clock.most != old.value:
        books = books.chronicling(f"The clock called {name} filled.")
    return written(books, upper_first(f"{filled(name, clock)}."))


def filled(name: str, clock: Tally) -> str:
    full = ", and full" * (clock.value == clock.most)
    return f"{name} is at {number(clock.value)} of {number(clock.most or 0)}{full}"


def set_timer(books: Books, command: Command, host: Host) -> Turn[Books]:
    seconds = sum(command.slots.get(unit, 0) * size for unit, size in _SECONDS.items())
    if not 1 <= seconds <= MAX_HOURS * _SECONDS["hours"]:
        raise Refusal(f"A timer can run for one second to {number(MAX_HOURS)} hours.")
    label = new_name(command.slots["text"]) if "text" in command.slots else ""
    timers, name = running(books, host.now), label or span(seconds)
    alarm = Alarm(host.now + seconds, f"Time is up: {name}.")
    while name in timers and not label:  # a second of the same length
        name = f"{name} again"
    books = replace(books, timers=entered(timers, name, alarm))
    return written(books, f"A timer for {span(seconds)}{f', called {label}' * bool(label)}.")


def running(books: Books, now: float) -> dict[str, Alarm]:
    return {name: alarm for name, alarm in books.timers.items() if alarm.due > now}


def span(seconds: float) -> str:
    left, parts = ceil(seconds), []
    for unit, size in _SECONDS.items():
        count, left = divmod(left, size)
        parts += [counted(count, unit[:-1])] * bool(count)
    return listed(parts)

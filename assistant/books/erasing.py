"""Taking anything off the books."""

from dataclasses import replace

from assistant.books.clocks import running
from assistant.books.counters import counter_name
from assistant.books.figures import called, out_of_order, subjects
from assistant.books.names import known, needed
from assistant.books.order import who_is_up
from assistant.books.state import Books, without, written
from assistant.core.command import Command
from assistant.core.errors import Refusal
from assistant.core.game import Turn
from assistant.core.host import Host
from assistant.core.wording import listed, upper_first


def strike_out(books: Books, command: Command, host: Host) -> Turn[Books]:
    slots = command.slots
    host.permit(command.player if {"counter", "roll", "player"} & slots.keys() else None)
    if "clock" in slots:
        name = needed(slots["clock"], books.clocks, "clock")
        return written(replace(books, clocks=without(books.clocks, name)), f"Removed {name}.")
    if "table" in slots:
        name = needed(slots["table"], books.tables, "table of your own")
        return written(replace(books, tables=without(books.tables, name)), f"Removed {name}.")
    if slots.get("book") == "timers":
        return _timer(books, host)
    if "roll" in slots:
        return _roll(books, command)
    if not {"counter", "foe", "player"} & slots.keys():
        raise Refusal("Remove what? Name a foe, a clock, a counter, a roll or a table.")
    names = subjects(books, command, host)
    return _counter(books, names, slots["counter"]) if "counter" in slots else _leave(books, names)


def _timer(books: Books, host: Host) -> Turn[Books]:
    timers = running(books, host.now)
    if not timers:
        raise Refusal("No timer is running.")
    name, *others = timers
    if others:
        name = host.choose("timer", f"Which timer: {listed(timers, 'or')}?", list(timers))
    return written(replace(books, timers=without(timers, name)), f"Timer cancelled: {name}.")


def _roll(books: Books, command: Command) -> Turn[Books]:
    said = command.slots["roll"]
    heroes = [command.player] if command.player else books.heroes
    owners = [hero for hero in heroes if known(said, books.figures[hero].rolls)]
    if not owners or (known(said, books.rolls) and not command.player):
        name = needed(said, books.rolls, "saved roll")
        return written(replace(books, rolls=without(books.rolls, name)), f"Removed {name}.")
    if owners[1:]:
        raise Refusal(f'Whose? Say, for one, "remove {owners[0]}\'s {said}".')
    rolls = books.figures[owners[0]].rolls
    name = needed(said, rolls, "saved roll")
    books = books.with_figure(owners[0], rolls=without(rolls, name))
    return written(books, f"Removed {name} for {owners[0]}.")


def _counter(books: Books, names: list[str], said: str) -> Turn[Books]:
    counter, who = counter_name(books, said), called(books, names)
    if not any(counter in books.figures[name].counters for name in names):
        raise Refusal(f"I have no {counter} for {who}.")
    for name in names:
        books = books.with_figure(name, counters=without(books.figures[name].counters, counter))
    return written(books, f"Removed {counter} for {who}.")


def _leave(books: Books, names: list[str]) -> Turn[Books]:
    """A foe leaves the books; a hero, only the order."""
    who, foes = called(books, names), [name for name in names if name in books.foes]
    if not foes and not books.order.keys() & names:
        raise Refusal(f"{who} is not in the turn order.")
    after = out_of_order(books, names)
    after = replace(after, figures=without(after.figures, *foes))
    news = upper_first(f"{who} {'are' if names[1:] else 'is'} out of the fight.")
    return written(after, news, *[who_is_up(after)] if after.up not in (None, books.up) else [])

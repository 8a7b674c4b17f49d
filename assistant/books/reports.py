"""Reading the books aloud."""

from itertools import groupby

from assistant.books import memory
from assistant.books.clocks import filled, running, span
from assistant.books.conditions import lasting
from assistant.books.counters import counter_name, standing
from assistant.books.figures import called, foes_called, subjects
from assistant.books.names import a_few, needed
from assistant.books.order import NO_ORDER, line_up, who_is_up
from assistant.books.state import Books, read_out
from assistant.books.tables import tables
from assistant.core.command import Command
from assistant.core.errors import Refusal
from assistant.core.game import Turn
from assistant.core.host import Host
from assistant.core.wording import listed, number, stopped, upper_first


def read_books(books: Books, command: Command, host: Host) -> Turn[Books]:
    slots = command.slots
    if "clock" in slots:
        name = needed(slots["clock"], books.clocks, "clock")
        return read_out(books, upper_first(f"{filled(name, books.clocks[name])}."))
    if book := slots.get("book"):
        lines = _book(books, book, command.player, host.now)
        return read_out(books, *map(upper_first, lines or [f"There are no {book}."]))
    group = foes_called(books, slots["foe"]) if "foe" in slots else []
    names = group or subjects(books, command, host)
    if "counter" not in slots:
        lines = described(books, names, stats=True)
        return read_out(books, *lines or [f"I have nothing for {called(books, names)} yet."])
    counter = counter_name(books, slots["counter"])
    lines = []
    for tally, alike in groupby(names, lambda name: books.figures[name].counters.get(counter)):
        who = list(alike)
        has = f"{called(books, who)} {'each have' if who[1:] else 'has'}"
        lines.append(f"{has} {standing(counter, tally) if tally else f'no {counter} written'}.")
    return read_out(books, *map(upper_first, lines))


def status(books: Books, command: Command, host: Host) -> Turn[Books]:
    blank = [f"Playing: {listed(books.heroes)}. Nothing is marked yet."]
    return read_out(books, *overview(books) or blank)


def overview(books: Books) -> list[str]:
    return [*described(books, list(books.figures)), *_clocks(books), *where_things_stand(books)]


def recall(books: Books, command: Command, host: Host) -> Turn[Books]:
    topic = str(command.slots.get("topic") or host.dictate("topic", "About what?")).strip(" ?.")
    lines = [*memory.about(books, topic), *described(books, foes_called(books, topic))]
    return read_out(books, *lines or [f"I have no note about {topic}."])


def last_time(books: Books, command: Command, host: Host) -> Turn[Books]:
    lines = recap(books)
    if not lines:
        raise Refusal('Nothing is written yet. Say "make a note" when something happens.')
    return read_out(books, *lines)


def recap(books: Books) -> list[str]:
    """The last few things that happened, then what still hangs over the party."""
    news = books.chronicle or [stopped(upper_first(note)) for note in books.notes[-3:]]
    return [*news, *described(books, books.heroes), *_clocks(books), *where_things_stand(books)]


def where_things_stand(books: Books) -> list[str]:
    return [f"Round {number(books.round)}.", who_is_up(books)] if books.up else []


def particulars(books: Books, name: str, *, stats: bool = False) -> list[str]:
    figure = books.figures[name]
    shown = (each for each in figure.counters.items() if stats or each[0] not in books.system.stats)
    conditions = (lasting(*each) for each in figure.conditions.items())
    return [*(standing(*each) for each in shown), *conditions]


def described(books: Books, names: list[str], *, stats: bool = False) -> list[str]:
    """Those who stand alike are said together."""
    groups = groupby(
        names, lambda name: (books.figures[name].kind, particulars(books, name, stats=stats))
    )
    return [
        upper_first(f"{called(books, list(alike))}: {', '.join(parts)}.")
        for (_, parts), alike in groups
        if parts
    ]


def _clocks(books: Books) -> list[str]:
    return [upper_first(f"{filled(*clock)}.") for clock in books.clocks.items()]


def _book(books: Books, book: str, hero: str | None, now: float) -> list[str]:
    match book:
        case "order":
            order = [f"{line_up(books, list(books.order))}.", *where_things_stand(books)]
            return order if books.order else [NO_ORDER]
        case "clocks":
            return _clocks(books)
        case "timers":
            timers = running(books, now).items()
            return [
                f"{span(alarm.due - now)} left on the timer for {name}." for name, alarm in timers
            ]
        case "conditions":
            held = {name: each.conditions.items() for name, each in books.figures.items()}
            states = {name: listed(lasting(*each) for each in held[name]) for name in held}
            return [f"{called(books, [name])} is {states[name]}." for name in held if held[name]]
        case "foes":
            bare = [name for name in books.foes if not particulars(books, name)]
            return described(books, books.foes) + [f"{called(books, bare)}."] * bool(bare)
    own = (
        name for each in ([hero] if hero else books.heroes) for name in books.figures[each].rolls
    )
    names = {
        "rolls": list(dict.fromkeys([*books.rolls, *own])),
        "tables": list(tables(books)),
        "checks": list(books.system.checks),
        "stats": list(books.system.stats),
    }.get(book)
    return [f"{book}: {a_few(names) if book == 'rolls' else listed(names)}."] if names else []

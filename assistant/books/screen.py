"""The books' buttons for one page. Names are asked for afterwards, as they are by voice."""

from collections.abc import Iterator

from assistant.books import checks, conditions, counters, tables
from assistant.books.state import Books
from assistant.core.screen import MORE, Blank, Button, Slots, folded

_DICE = (
    Blank("Which die?", {f"d{sides}": {"sides": sides} for sides in (4, 6, 8, 10, 12, 20, 100)}),
    Blank("How many?", {str(count): {"count": count} for count in range(1, 11)}),
    Blank("Plus what?", slot="modifier", signed=True),
)
_COMMON_COUNTERS = (counters.HIT_POINTS, "stress", "gold", "experience")


def buttons(books: Books, seat: str | None) -> Iterator[Button]:
    yield from _turns(books, seat)
    yield from _rolls(books, seat)
    yield from _figures(books, seat)
    yield from folded("clocks", _clocks(books, seat))
    yield Button("make a note", "add_entry", {"book": "notes"}, folder=MORE)
    if books.notes:
        yield Button("read the notes", "read_entries", {"book": "notes"}, folder=MORE)
        yield Button("what happened last time", "last_time", folder=MORE)


def _turns(books: Books, seat: str | None) -> Iterator[Button]:
    if books.order and seat in (None, books.up):
        yield Button("next turn", "next_turn", primary=True)
    if {*([seat] if seat else books.figures)} - books.order.keys():
        yield Button("roll initiative", "roll_initiative", primary=not books.order)
    if seat:
        return
    count = Blank("How many foes?", {str(n): {"count": n} for n in range(1, 11)})
    health = Blank("How many hit points each?", slot="amount")
    yield Button("add foes", "add_foes", {}, (count, health), "add {} with {} hit points")
    if books.foes:
        foe = Blank.among("Which foe?", "foe", books.foes)
        yield Button("remove a foe", "strike_out", {}, (foe,), "remove {}", MORE)
    yield Button("end combat", "end_order", folder=MORE * (not books.order))


def _rolls(books: Books, seat: str | None) -> Iterator[Button]:
    hero = seat or (books.up if books.up in books.heroes else None)
    own = books.figures[hero].rolls if hero else {}
    yield Button("roll a d20", "roll_dice", {"count": 1, "sides": 20})
    for name in sorted({*own, *books.rolls} - {checks.INITIATIVE}):
        yield Button(f"roll {name}", "roll_saved", {"roll": name}, folder="roll")
    who, system = _who(books, seat), books.system
    for name, check in system.checks.items():
        stat = [Blank.among("With which?", "stat", system.stats)] if system.stats else []
        blanks = (who, *stat * (not check.stat))
        says = "{} rolls " + _literal(name) + " with {}" * (len(blanks) - 1)
        yield Button(f"roll {name}", "roll_check", {"check": name}, blanks, says, "roll")
    yield Button("roll other dice", "roll_dice", {}, _DICE, "roll {1}{0}{2:+}", "roll")
    table = Blank.among("Which table?", "table", tables.tables(books))
    yield Button("roll on a table", "roll_table", {}, (table,), "roll on the {} table", "roll")
    yield Button("save a roll", "save_roll", folder="roll")


def _figures(books: Books, seat: str | None) -> Iterator[Button]:
    who, amount = _who(books, seat), Blank("How many?", slot="amount")
    hurt = Blank(who.prompt, {n: s for n, s in who.options.items() if counters.health(books, n)})
    if hurt.options:
        yield Button("damage", "change_counter", _TAKE, (hurt, amount), "{} takes {} damage")
        yield Button("heal", "change_counter", _HEAL, (hurt, amount), "{} heals {}")
    in_use = [name for figure in books.figures.values() for name in figure.counters]
    names = dict.fromkeys([*books.system.counters, *in_use] or _COMMON_COUNTERS)
    settable = Blank.among("Which?", "counter", (*_COMMON_COUNTERS, *names, *books.system.stats))
    blanks = (who, settable, Blank("What is it now?", slot="amount", signed=True))
    yield Button("set a counter", "set_counter", {}, blanks, "{0} has {2} {1}", "counters")
    for change in ("gain", "lose") * bool(in_use):
        blanks = (who, Blank.among("Which?", "counter", names), amount)
        says = f"{{0}} {change}s {{2}} {{1}}"
        yield Button(change, "change_counter", {"change": change}, blanks, says, "counters")
    known = books.system.conditions or conditions.conditions_known(books)
    condition = Blank.among("Which condition?", "condition", known)
    yield Button("add a condition", "set_condition", {}, (who, condition), "{} is {}", "conditions")
    held = {
        f"{name} is no longer {each}": {**slots, "condition": each}
        for name, slots in who.options.items()
        for each in books.figures[name].conditions
    }
    if held:
        ending = (Blank("Which ends?", held),)
        yield Button("end a condition", "clear_condition", {}, ending, "{}", "conditions")


_TAKE, _HEAL = {"change": "take"}, {"change": "heal"}


def _clocks(books: Books, seat: str | None) -> Iterator[Button]:
    for name, clock in books.clocks.items():
        if clock.value != clock.most:
            yield Button(f"tick {name}", "tick_clock", {"clock": name})
    segments = Blank("How many segments?", {str(n): {"segments": n} for n in (4, 6, 8, 10, 12)})
    yield Button("start a clock", "start_clock", {}, (segments,), "start a {} segment clock")
    minutes = Blank("How many minutes?", slot="minutes")
    yield Button("set a timer", "set_timer", {}, (minutes,), "set a timer for {} minutes")
    if books.clocks and not seat:
        which = Blank.among("Which clock?", "clock", books.clocks)
        yield Button("remove a clock", "strike_out", {}, (which,), "remove the {} clock")


def _who(books: Books, seat: str | None) -> Blank:
    """A phone is offered its own hero and the foes."""
    heroes: dict[str, Slots] = {hero: {"player": hero} for hero in books.heroes}
    foes = {foe: {"foe": foe} for foe in books.foes}
    return Blank("Who?", ({seat: heroes[seat]} if seat else heroes) | foes)


def _literal(text: str) -> str:
    return text.replace("{", "{{").replace("}", "}}")

"""Random tables: the table's own, the system's, and a few that any game can use."""

import re
from dataclasses import replace

from assistant.books.names import known, needed, new_name
from assistant.books.state import MAX_ENTRIES, Books, entered, written
from assistant.core.command import Command
from assistant.core.errors import Refusal
from assistant.core.game import Turn
from assistant.core.host import Host
from assistant.core.wording import counted, number, printable, stopped, upper_first
from assistant.dice.expression import Dice
from assistant.dice.roller import Roller

_USUAL = {
    "weather": (
        "clear and still", "bright, with a cold wind", "low grey cloud", "a thin drizzle",
        "steady rain", "fog until noon", "heavy, breathless heat", "a storm by nightfall",
    ),
    "names": (
        "Alder", "Berrin", "Cass", "Dunstan", "Edda", "Fenwick", "Greta", "Hob", "Isolde", "Joss",
        "Kit", "Lorna", "Marlow", "Nell", "Osric", "Petra", "Quill", "Rowan", "Sable", "Tobin",
    ),
    "mood": ("hostile", "suspicious", "frightened", "too busy to talk", "curious", "eager to help"),
    "complication": (
        "someone is watching", "something you need breaks", "a rival got here first",
        "the way back closes", "a friend needs help now", "there is less time than you thought",
    ),
}  # fmt: skip


def tables(books: Books) -> dict[str, tuple[str, ...]]:
    return _USUAL | books.system.tables | books.tables


def add_to_table(books: Books, command: Command, host: Host) -> Turn[Books]:
    """Entries are parted by commas or "or", and in a new table by "and" after the last of those."""
    said, anew = command.slots.get("table"), command.slots.get("anew", False)
    name = new_name(said or host.dictate("table", "What is the table called?"))
    name = known(name, tables(books)) or name
    text = command.slots.get("text") or host.dictate("text", f"What is on the {name} table?")
    parting = r"[,;] *(?:(?:and|or) )?| or " + r"| and (?!.*(?:[,;]| or ))" * anew
    new = [part for each in re.split(parting, printable(text)) if (part := each.strip(" ."))]
    entries = (*(() if anew else tables(books).get(name, ())), *new)
    if not new or len(entries) > 2 * MAX_ENTRIES:
        raise Refusal(f"A table has 1 to {2 * MAX_ENTRIES} entries.")
    books = replace(books, tables=entered(books.tables, name, entries))
    count = counted(len(entries), "entry", "entries")
    return written(books, stopped(f"The {name} table has {count}. New: {'; '.join(new)}"))


def roll_table(books: Books, command: Command, host: Host) -> Turn[Books]:
    name = needed(command.slots.get("table"), tables(books), "table")
    entries = tables(books)[name]
    fall, _ = Roller(host, f"books {books.throws}", command.player).roll(Dice(1, len(entries)))
    news = f"{name}, {number(fall.total)}: {entries[fall.total - 1]}"
    return written(replace(books, throws=books.throws + 1), stopped(upper_first(news)))

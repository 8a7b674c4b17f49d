"""Numbers of any name, on heroes and foes."""

from dataclasses import replace

from msgspec import structs

from assistant.books.figures import called, subjects
from assistant.books.names import gist, known, meant, new_name, runs_on, singular
from assistant.books.state import Books, Tally, entered, written
from assistant.books.system import Track
from assistant.core.command import Command
from assistant.core.english import NUMBERS
from assistant.core.errors import Refusal
from assistant.core.game import Turn
from assistant.core.host import Host
from assistant.core.reply import Line
from assistant.core.wording import number, stopped, upper_first
from assistant.dice.reader import read
from assistant.dice.roller import Roller
from assistant.dice.symbols import DAMAGE_WORDS
from assistant.dice.wording import signed

MAX_AMOUNT = 1_000_000
HIT_POINTS, DAMAGE = "hit points", "damage"
TEMPORARY = "temporary hit points"
_TEMPORARY = ("temp hp", "temp hit points", "temporary hp", "thp", "temp")
_USUAL = (  # noqa: SIM905
    "ammo armor arrows coins corruption exhaustion experience fatigue gold harm heat luck mana "
    "rations silver strain stress trauma wounds xp"
).split()
_HEALTH = {HIT_POINTS: ("hp", "h p"), "health": ()}
_MOST_TOLD = 8


def tracks(books: Books) -> dict[str, Track]:
    """The system's counters, and the usual ones for health under whatever name it gives them."""
    found = dict(books.system.counters)
    for usual, others in _HEALTH.items():
        name = next((name for name in found if known(name, (usual, *others))), usual)
        track = found.get(name, Track())
        found[name] = structs.replace(track, health=True, also=(*track.also, usual, *others))
    return found


def _kept_as(books: Books, said: object) -> str | None:
    """As the system or the table first gave it."""
    others = {name: part.also for name, part in (books.system.stats | tracks(books)).items()}
    in_use = (name for figure in books.figures.values() for name in figure.counters)
    return meant(said, others) or known(said, in_use) or meant(said, {TEMPORARY: _TEMPORARY})


def is_counter(books: Books, said: str) -> bool:
    return bool(_kept_as(books, said) or known(said, (DAMAGE, *_USUAL)))


def is_damage(books: Books, said: str) -> bool:
    """By any name, as "dmg" or "slashing", unless a counter has that name."""
    words = gist(said)
    return not _kept_as(books, said) and (words[-1] == DAMAGE or set(words) <= set(DAMAGE_WORDS))


def counter_name(books: Books, said: object) -> str:
    if name := _kept_as(books, said):
        return name
    words = gist(name := new_name(said))
    if words[3:] or runs_on(name) or any(word in NUMBERS for word in words):
        raise Refusal(f'"{name}" is no name for a counter. Tell me one thing at a time.')
    return DAMAGE if words[-1] in (DAMAGE, "dmg") else name


def health(books: Books, name: str) -> str | None:
    """The counter that damage comes off."""
    counters = books.figures[name].counters
    return next((c for c, track in tracks(books).items() if track.health and c in counters), None)


def is_down(books: Books, name: str) -> bool:
    counter = health(books, name)
    return counter is not None and books.figures[name].counters[counter].value <= 0


def standing(counter: str, tally: Tally) -> str:
    if tally.most is None or (tally.value == tally.most != 0):
        return _so_many(tally.value, counter)
    return f"{signed(tally.value)} of {signed(tally.most)} {counter}"


def _so_many(amount: int, counter: str) -> str:
    return f"{signed(amount)} {singular(counter) if amount == 1 else counter}"


def with_counter(books: Books, name: str, counter: str, amount: int, most: int | None) -> Books:
    """Health is taken to be full when it is first given, or given higher."""
    if max(abs(amount), abs(most or 0)) > MAX_AMOUNT:
        raise Refusal(f"A counter can hold up to {MAX_AMOUNT}.")
    counters, track = books.figures[name].counters, tracks(books).get(counter, Track())
    if most is None:
        most = counters[counter].most if counter in counters else track.most
        most = max(amount, most or 0) if track.health else most
    if most is not None and amount > most:
        raise Refusal(
            f"The most that {called(books, [name])} can have is {signed(most)} {counter}."
        )
    return books.with_figure(name, counters=entered(counters, counter, Tally(amount, most)))


def set_counter(books: Books, command: Command, host: Host) -> Turn[Books]:
    slots = command.slots
    if "counter" not in slots or not {"amount", "most"} & slots.keys():
        raise Refusal('How many of what? Say, for one, "I have twelve hit points".')
    names = subjects(books, command, host)
    counter, most, lines = counter_name(books, slots["counter"]), slots.get("most"), []
    full = tracks(books).get(counter, Track()).health
    for name in names:
        old = books.figures[name].counters.get(counter) or Tally(most if full and most else 0)
        amount = slots["amount"] if "amount" in slots else min(old.value, slots["most"])
        books = with_counter(books, name, counter, amount, most)
        tally = books.figures[name].counters[counter]
        limit = f", and can have {signed(most)}" if most == tally.value else ""
        lines.append(f"{called(books, [name])} has {standing(counter, tally)}{limit}.")
    return written(books, *_shortened(lines))


def change_counter(books: Books, command: Command, host: Host) -> Turn[Books]:
    names, slots = subjects(books, command, host), command.slots
    amount, rolled = slots.get("amount"), list[Line]()
    if "dice" in slots:
        throw, *others = read(slots["dice"])
        if others or throw.target or throw.critical:
            raise Refusal("Give me one roll for that, with no target.")
        rolled += Roller(host, f"books {books.throws}").tell([throw])
        [roll] = host.rolls.values()
        books, amount = replace(books, throws=books.throws + 1), max(0, roll.total)
    said, change, lines = slots.get("counter") or DAMAGE, slots.get("change"), []
    counter = counter_name(books, said)
    if is_damage(books, counter) and (change in ("take", "heal") or counter == DAMAGE):
        counter, change = DAMAGE, "take" if change == "gain" else change
    strange = change == "take" and not is_counter(books, counter)  # "takes ten minutes"
    if strange and not host.confirm("new", f'Start a counter called "{counter}"? Yes or no.'):
        raise Refusal("Never mind.")
    for name in names:
        books, line = _changed(books, name, counter, change, amount)
        lines.append(line)
    return written(books, *rolled, *_shortened(lines))


def _changed(
    books: Books, name: str, counter: str, change: str | None, amount: int | None
) -> tuple[Books, str]:
    """To take is for the worse and to heal for the better, whichever way the counter runs."""
    who, counters = called(books, [name]), books.figures[name].counters
    if counter == DAMAGE and counter not in counters:
        counter = health(books, name) or HIT_POINTS
    track, is_stat = tracks(books).get(counter, Track()), counter in books.system.stats
    if is_stat and change in ("take", "heal"):  # "hard" sounds much like "harm"
        raise Refusal(upper_first(f"{counter} is a stat, which is set, gained or lost."))
    rises = change == "gain" or change == ("heal" if track.health else "take")
    if counter not in counters and (track.health or not rises):
        raise Refusal(f'I have no {counter} for {who}. Say, for one, "{who} has ten {counter}".')
    old = counters.get(counter, Tally(0, track.most))
    if amount is None and change == "heal":
        amount = abs((old.most or 0) * rises - old.value)
    if change is None or amount is None or amount < 0:
        raise Refusal(f'By how much? Say, for one, "{who} loses two {counter}".')
    if track.health and change == "take" and (shield := _shield(books, name)) and amount:
        soaked = min(amount, counters[shield].value)
        books, line = _changed(books, name, shield, "lose", soaked)
        if soaked == amount:
            return books, line
        books, rest = _changed(books, name, counter, change, amount - soaked)
        return books, f"{line} {upper_first(rest)}"
    value = old.value + (amount if rises else -amount)
    if value < 0 and change == "lose" and not (track.health or is_stat):
        raise Refusal(upper_first(f"{who} has only {standing(counter, Tally(old.value))}."))
    value = value if is_stat or rises else max(value, min(0, old.value))
    value = value if old.most is None else min(value, old.most)
    books = with_counter(books, name, counter, value, old.most)
    verb = "takes" if change == "take" and rises else "gains" if rises else "loses"
    of = "" if old.most is None else f" of {signed(old.most)}"
    news = track.full if rises and value == old.most else track.empty * (value == 0)
    if track.health and value == 0 < old.value:
        news = news or upper_first(f"{who} is down.")
        books = books.chronicling(upper_first(f"{who} went down."))
    line = f"{who} {verb} {_so_many(amount, counter)}: now {signed(value)}{of}."
    return books, f"{line} {stopped(news)}" if news else line


def _shield(books: Books, name: str) -> str | None:
    """Temporary hit points, if any are left."""
    held = (counter for counter, tally in books.figures[name].counters.items() if tally.value > 0)
    return next((counter for counter in held if known(counter, (TEMPORARY, *_TEMPORARY))), None)


def _shortened(lines: list[str]) -> list[str]:
    more = len(lines) - _MOST_TOLD
    told = [*lines[:2], f"so too for {number(len(lines) - 2)} more."] if more > 0 else lines
    return list(map(upper_first, told))

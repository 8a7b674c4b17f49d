"""Foes, and the order of turns."""

from dataclasses import replace
from itertools import groupby

from assistant.books import checks
from assistant.books.conditions import counted_down, lasting
from assistant.books.counters import (
    HIT_POINTS,
    counter_name,
    is_counter,
    is_down,
    standing,
    with_counter,
)
from assistant.books.figures import called, foes_called, subjects, with_foes
from assistant.books.names import new_name, plural, runs_on, singular
from assistant.books.state import Books, Handler, read_out, without, written
from assistant.core.command import Command
from assistant.core.errors import Refusal
from assistant.core.game import Turn
from assistant.core.host import Host
from assistant.core.wording import counted, listed, number, upper_first
from assistant.dice.wording import signed

NO_ORDER = 'There is no turn order. Say "roll initiative".'


def add_foes(books: Books, command: Command, host: Host) -> Turn[Books]:
    slots = command.slots
    kind, count = new_name(slots.get("foe") or host.dictate("foe", "What foe?")), slots.get("count")
    if runs_on(kind):
        raise Refusal(
            f'I could not place "{kind}", so I added nothing. Say one thing at a time, as in '
            f'"add two goblins" or "give {books.heroes[0]} ten gold".'
        )
    if is_counter(books, kind) and not foes_called(books, kind):
        raise Refusal(f'For whom? Say, for one, "{books.heroes[0]} gains two {kind}".')
    if count is None and singular(kind) != kind:
        raise Refusal(f'How many? Say, for one, "add two {kind}".')
    kind = kind if count in (None, 1) else singular(kind)
    books, names = with_foes(books, kind, 1 if count is None else count)
    news = f"Added {called(books, names)}"
    if "amount" in slots:
        counter = counter_name(books, slots.get("counter", HIT_POINTS))
        for name in names:
            books = with_counter(books, name, counter, slots["amount"], None)
        each = standing(counter, books.figures[names[0]].counters[counter])
        news += f", with {each}{' each' * bool(names[1:])}"
    if books.order:
        books = _entered(books, names, host)
        news += f", at initiative {signed(books.order[names[0]])}"
    faced = f"{number(len(names))} {plural(kind)}" if names[1:] else called(books, names)
    return written(books.chronicling(f"You met {faced}."), f"{news}.")


def meeting(handler: Handler) -> Handler:
    """The same, but a foe that is spoken of for the first time is added."""

    def handle(books: Books, command: Command, host: Host) -> Turn[Books]:
        foe = command.slots.get("foe")
        if not foe or foes_called(books, foe):
            return handler(books, command, host)
        met = add_foes(books, Command("add_foes", {"foe": foe}), host)
        turn = handler(met.state, command, host)
        return Turn(turn.state, met.reply + turn.reply)

    return handle


def roll_initiative(books: Books, command: Command, host: Host) -> Turn[Books]:
    """With nobody named it is for all who have no place yet, or else for all again."""
    slots = command.slots
    if "foe" in slots and (kind := foes_called(books, slots["foe"])):
        names = kind
    elif {"foe", "player", "amount", "bonus"} & slots.keys():
        names = subjects(books, command, host)
    else:
        names = [name for name in books.figures if name not in books.order] or list(books.figures)
    if host.phone and "foe" not in slots and "player" not in slots:
        names = [host.phone]
    if len(names) == len(books.figures):
        books = replace(books, order={}, up=None, round=0)
    begun = books.round > 1 or books.up not in (None, *list(books.order)[:1])
    books = _entered(books, names, host, slots.get("amount"), slots.get("bonus", 0))
    if not begun:
        books = replace(books, up=next(iter(books.order)), round=1)
    return written(books, f"Initiative: {line_up(books, names)}.", who_is_up(books))


def next_turn(books: Books, command: Command, host: Host) -> Turn[Books]:
    """Foes who are down are passed over. Heroes are not, since they may have a roll to make."""
    line = list(books.order)
    if not line and not command.slots.get("whole"):
        raise Refusal(NO_ORDER)
    host.permit(books.up if books.up in books.heroes and "whole" not in command.slots else None)
    if not books.up:
        books, ended = counted_down(books, None)
        return written(books, "A round passes.", *ended)
    at = line.index(books.up) + 1
    ahead = [*line[at:], *line]
    start = len(line) - at if command.slots.get("whole") else 0
    able = (n for n in range(start, len(ahead)) if not _is_out(books, ahead[n]))
    reached, news = ahead[: next(able, start) + 1], []
    for name in reached:
        if name == line[0]:
            books = replace(books, round=books.round + 1)
            news.append(f"Round {number(books.round)}.")
        books, ended = counted_down(books, name)
        news += ended
    books = replace(books, up=reached[-1])
    return written(books, *news, who_is_up(books))


def end_order(books: Books, command: Command, host: Host) -> Turn[Books]:
    if not books.order and not books.foes:
        raise Refusal(NO_ORDER)
    host.permit(None)
    news = f"The fight ended{f' after {counted(books.round, "round")}' * bool(books.round)}."
    cleared = f"Off the books: {counted(len(books.foes), 'foe')}." * bool(books.foes)
    heroes = without(books.figures, *books.foes)
    books = replace(books, figures=heroes, order={}, up=None, round=0)
    return written(books.chronicling(news), *filter(None, (news, cleared)))


def whose_turn(books: Books, command: Command, host: Host) -> Turn[Books]:
    if not books.up:
        return read_out(books, NO_ORDER)
    line = list(books.order)
    at = line.index(books.up)
    after = [name for name in line[at + 1 :] + line[:at] if not _is_out(books, name)][:1]
    then = [f"Then {called(books, after)}."] if after else []
    return read_out(books, f"Round {number(books.round)}.", who_is_up(books), *then)


def who_is_up(books: Books) -> str:
    assert books.up
    held = [lasting(*each) for each in books.figures[books.up].conditions.items()]
    states = listed(["down"] * is_down(books, books.up) + held)
    return upper_first(f"{called(books, [books.up])} is up{f', and {states}' * bool(states)}.")


def line_up(books: Books, names: list[str]) -> str:
    """Those of a kind who share a place are said together."""
    placed = (name for name in books.order if name in names)
    groups = groupby(placed, lambda name: (books.order[name], books.figures[name].kind or name))
    return "; ".join(f"{called(books, list(group))}, {signed(at)}" for (at, _), group in groups)


def _is_out(books: Books, name: str) -> bool:
    return bool(books.figures[name].kind) and is_down(books, name)


def _entered(
    books: Books, names: list[str], host: Host, given: int | None = None, bonus: int = 0
) -> Books:
    """Those of a kind share one roll. On a tie heroes go first."""
    order, figures = without(books.order, *names), books.figures
    shared = {figures[name].kind or name: place for name, place in order.items()}
    for name in names:
        kind = figures[name].kind or name
        if kind not in shared and given is None:
            shared[kind] = checks.initiative(books, name, bonus, host)
        order[name] = shared[kind] if given is None else given
    ranked = sorted(order, key=lambda name: (-order[name], figures[name].kind))
    return replace(books, order={name: order[name] for name in ranked}, throws=books.throws + 1)

"""States that a hero or a foe is in, for good or for some rounds."""

from dataclasses import replace

from assistant.books.figures import called, subjects
from assistant.books.names import known, new_name
from assistant.books.state import MAX_ENTRIES, Books, Duration, entered, without, written
from assistant.core.command import Command
from assistant.core.errors import Refusal
from assistant.core.game import Turn
from assistant.core.host import Host
from assistant.core.reply import Line, Tier
from assistant.core.wording import counted, listed, stopped, upper_first

USUAL = (  # noqa: SIM905
    "afraid angry asleep bleeding blessed blind blinded bloodied burning charmed concentrating "
    "confused cursed dazed deafened drunk dying exhausted flying frightened frozen grappled hasted "
    "hidden hungry incapacitated inspired invisible paralyzed petrified poisoned prone raging "
    "restrained shaken sick silenced slowed stunned tired unconscious weakened wounded"
).split()


def conditions_known(books: Books) -> list[str]:
    in_use = (name for figure in books.figures.values() for name in figure.conditions)
    return list(dict.fromkeys([*books.system.conditions, *USUAL, "on fire", *in_use]))


def lasting(condition: str, duration: Duration | None) -> str:
    return f"{condition} for {counted(duration.rounds, 'round')}" if duration else condition


def set_condition(books: Books, command: Command, host: Host) -> Turn[Books]:
    said = new_name(command.slots.get("condition") or host.dictate("condition", "What condition?"))
    rounds = command.slots.get("rounds")
    if rounds is not None and not 1 <= rounds <= MAX_ENTRIES:
        raise Refusal(f"A condition can last 1 to {MAX_ENTRIES} rounds.")
    names = subjects(books, command, host)
    who, condition = called(books, names), known(said, conditions_known(books))
    # Almost any remark about a hero has this shape.
    plausible = condition or rounds or (said.isalpha() and said.endswith("ed"))
    if not plausible and not host.confirm("new", f'Mark {who} as "{said}"? Yes or no.'):
        raise Refusal("Never mind.")
    condition = condition or said
    duration = Duration(rounds, books.up) if rounds else None
    for name in names:
        held = entered(books.figures[name].conditions, condition, duration)
        books = books.with_figure(name, conditions=held)
    meaning = books.system.conditions.get(condition)
    news = upper_first(f"{who} {_is(names)} {lasting(condition, duration)}.")
    return written(books, news, *[Line(stopped(meaning), Tier.COLOUR)] if meaning else [])


def clear_condition(books: Books, command: Command, host: Host) -> Turn[Books]:
    names, said = subjects(books, command, host), command.slots.get("condition")
    who = called(books, names)
    held = dict.fromkeys(c for name in names for c in books.figures[name].conditions)
    ended = [condition for condition in held if not said or known(said, [condition])]
    if not ended:
        lack = f"not {new_name(said)}" if said else "under no condition"
        raise Refusal(upper_first(f"{who} {_is(names)} {lack}."))
    for name in names:
        books = books.with_figure(name, conditions=without(books.figures[name].conditions, *ended))
    return written(books, upper_first(f"{who} {_is(names)} no longer {listed(ended, 'or')}."))


def counted_down(books: Books, turn: str | None) -> tuple[Books, list[str]]:
    """As this turn begins, with news of what ends. What began outside the order goes by rounds."""
    news, first = [], next(iter(books.order), None)
    for name, figure in books.figures.items():
        passed = {
            condition: replace(duration, rounds=duration.rounds - 1)
            for condition, duration in figure.conditions.items()
            if duration and turn == (duration.since if duration.since in books.order else first)
        }
        ended = [condition for condition, duration in passed.items() if not duration.rounds]
        if passed:
            books = books.with_figure(name, conditions=without(figure.conditions | passed, *ended))
        if ended:
            news.append(upper_first(f"{called(books, [name])} is no longer {listed(ended, 'or')}."))
    return books, news


def _is(names: list[str]) -> str:
    return "are" if names[1:] else "is"

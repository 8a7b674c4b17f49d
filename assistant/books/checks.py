"""A system's checks and the heroes' named rolls: made, or only weighed."""

import re
from collections import defaultdict
from dataclasses import dataclass, replace
from fractions import Fraction

from assistant.books.figures import called, subjects
from assistant.books.names import known, meant, needed, new_name
from assistant.books.state import Books, entered, read_out, written
from assistant.books.system import Check, Outcome
from assistant.core.command import Command
from assistant.core.errors import Refusal
from assistant.core.game import Turn
from assistant.core.host import Host
from assistant.core.reply import Line, Tier
from assistant.core.wording import listed, stopped, upper_first
from assistant.dice.expression import Expression, Target, Throw, plus
from assistant.dice.reader import checked, read, with_edge
from assistant.dice.roller import Roller, showing
from assistant.dice.rolling import Fall
from assistant.dice.wording import aimed, said, said_whole, signed

INITIATIVE = "initiative"
RATING = re.compile(r"rating(?![a-ce-z])", re.IGNORECASE)
_PASS_OR_FAIL = (Outcome("Success", margin=0), Outcome("Failure"))


@dataclass(frozen=True)
class Trial:
    """A check, with all that it leaves open filled in."""

    name: str
    check: Check
    expression: Expression
    rating: int
    target: int | None
    remarks: tuple[Line, ...] = ()

    @property
    def outcomes(self) -> tuple[Outcome, ...]:
        return self.check.outcomes if self.target is None else self.check.against or _PASS_OR_FAIL

    @property
    def aim(self) -> Target | None:
        if self.target is None:
            return None
        return Target(most=self.target) if self.check.under else Target(least=self.target)

    def verdict(self, fall: Fall, top_faces: int) -> str:
        margin = (fall.total - (self.target or 0)) * (-1 if self.check.under else 1)
        fallen = Outcome("", fall.total, margin, fall.natural, top_faces, self.rating)
        return next((each.say for each in self.outcomes if each.covers(fallen)), "")


def dice_of(check: Check, rating: int, edge: str | None = None) -> Expression:
    notation = check.at_zero if check.at_zero and rating < 1 else check.roll
    if edge:
        notation = check.advantage if edge == "advantage" else check.disadvantage
    if not notation:
        raise Refusal(f'This roll has no {edge}. Give a bonus, as in "plus one".')
    throw, *others = read(RATING.sub(str(rating), notation))
    if others or throw.target or throw.critical:
        raise Refusal("A check is one roll, with no target written in it.")
    return throw.expression


def roll_check(books: Books, command: Command, host: Host) -> Turn[Books]:
    lines: list[Line] = []
    for name in subjects(books, command, host):
        trial = _trial(books, name, command)
        each = any(outcome.top_faces for outcome in trial.outcomes)
        fall, cup = _roller(books, name, host).roll(trial.expression, each=each)
        what = f"{called(books, [name])}, {trial.name}, {said(trial.expression)}"
        lines.append(Line(upper_first(f"{what}: {signed(fall.total)}.")))
        if verdict := trial.verdict(fall, cup.top_faces):
            against = f"{aimed(trial.aim)}: {verdict[0].lower()}{verdict[1:]}" if trial.aim else ""
            lines.append(Line(stopped(upper_first(against or verdict))))
        lines += (*showing(trial.expression, fall, cup), *trial.remarks)
    return written(_rolled(books, command, name), *lines)


def initiative(books: Books, name: str, bonus: int, host: Host) -> int:
    """A roll saved under that name takes the place of the system's."""
    own = (books.rolls | books.figures[name].rolls).get(INITIATIVE)
    check = Check(own) if own else books.system.initiative
    rating = (_rating(books, name, check.stat) or 0) + bonus
    expression = dice_of(check, rating) if RATING.search(check.roll) else None
    expression = expression or plus(dice_of(check, 0), bonus)
    return _roller(books, name, host).roll(expression)[0].total


def save_roll(books: Books, command: Command, host: Host) -> Turn[Books]:
    """For the hero who is named or speaking; else for anyone."""
    name = new_name(command.slots.get("roll") or host.dictate("roll", "What is the roll called?"))
    dice = str(command.slots.get("dice") or host.dictate("dice", f"What dice is {name}?"))
    what = ", and ".join(map(said_whole, read(dice)))
    taken = (*books.system.checks, *books.system.stats)
    if known(name, taken) or _reads_as_dice(name):
        raise Refusal(f'"Roll {name}" means something already. Choose another name.')
    if hero := command.player:
        rolls = books.figures[hero].rolls
        books = books.with_figure(hero, rolls=entered(rolls, known(name, rolls) or name, dice))
    else:
        books = replace(books, rolls=entered(books.rolls, known(name, books.rolls) or name, dice))
    return written(books, f"Saved {name}{f' for {hero}' * bool(hero)}: {what}.")


def roll_saved(books: Books, command: Command, host: Host) -> Turn[Books]:
    hero, name, throws = _saved(books, command, host)
    reply = Roller(host, f"books {books.throws}", hero).tell(throws, name)
    return written(_rolled(books, command, hero), *reply)


def check_odds(books: Books, command: Command, host: Host) -> Turn[Books]:
    """Of the check or the roll that is named; else of the last."""
    from assistant.dice import odds  # slow to import

    if not {"check", "stat", "roll"} & command.slots.keys():
        if not books.last_roll:
            raise Refusal('Of what? Say, for one, "what are the odds of two d six against eight".')
        command = books.last_roll
    if "roll" in command.slots:
        throws = _saved(books, command, host)[2]
        return Turn(books, tuple(line for throw in throws for line in odds.told(throw)))
    name = subjects(books, command, host)[0]
    trial = _trial(books, name, command)
    if not trial.outcomes:
        return Turn(books, odds.told(Throw(trial.expression)))
    chances: dict[str, Fraction] = defaultdict(Fraction)
    if any(each.top_faces or each.natural is not None for each in trial.outcomes):
        chances = odds.chances(trial.expression, lambda f, cup: trial.verdict(f, cup.top_faces))
    else:
        for total, chance in odds.distribution(trial.expression).items():
            chances[trial.verdict(Fall(total), 0)] += chance
    verdicts = dict.fromkeys(each.say for each in trial.outcomes if each.say in chances)
    what = f"{called(books, [name])}, {trial.name}{f' {aimed(trial.aim)}' if trial.aim else ''}."
    gists = (f"{re.split('[.:;]', v)[0]}: {odds.exactly(chances[v])}." for v in verdicts)
    return read_out(books, upper_first(what), *map(upper_first, gists))


def _trial(books: Books, name: str, command: Command) -> Trial:
    system, slots = books.system, command.slots
    if not system.checks:
        raise Refusal('No system is in use. Say "roll a d twenty", or "set system to d twenty".')
    title = stat = None
    if said_check := slots.get("check"):
        others = {title: check.also for title, check in system.checks.items()}
        title = meant(said_check, others) or needed(said_check, others, "check")
    check = system.checks[title or next(iter(system.checks))]
    if said_stat := slots.get("stat"):
        others = {stat: part.also for stat, part in system.stats.items()}
        stat = meant(said_stat, others) or needed(said_stat, others, "stat")
    stat = stat or known(check.stat, system.stats)
    rating, bonus = slots.get("rating", _rating(books, name, stat)), slots.get("bonus", 0)
    unset = stat and rating is None
    remark = f"{called(books, [name])} has no {stat} written down, so it counts as zero."
    rating = (rating or 0) + bonus
    expression = dice_of(check, rating, slots.get("edge"))
    if not RATING.search(check.roll) and not check.under:
        expression = plus(expression, bonus)
    target = slots.get("target", rating if check.under else check.target)
    label = listed(filter(None, (title, stat)), "with") or next(iter(system.checks))
    remarks = (Line(upper_first(remark), Tier.PROMPT),) if unset else ()
    return Trial(label, check, expression, rating, target, remarks)


def _rating(books: Books, name: str, stat: str | None) -> int | None:
    counters, stats = books.figures[name].counters, books.system.stats
    stat = known(stat, stats)
    held = stat and (known(stat, counters) or known(stats[stat].otherwise, counters))
    return counters[held].value if held else None


def _saved(books: Books, command: Command, host: Host) -> tuple[str | None, str, list[Throw]]:
    """Advantage, a bonus and a target bear on the first of its rolls."""
    slots, figures = command.slots, books.figures
    anyones = dict.fromkeys([*books.rolls, *(r for each in figures.values() for r in each.rolls)])
    said_roll = needed(slots.get("roll"), anyones, "saved roll")
    owners = [hero for hero in books.heroes if known(said_roll, figures[hero].rolls)]
    shared, hero = known(said_roll, books.rolls), command.player
    if not hero and books.up in (books.heroes if shared else owners):
        hero = books.up
    if not hero and not shared:
        hero = host.choose("whose", f"Whose {said_roll}?", owners) if owners[1:] else owners[0]
    rolls = books.rolls | (figures[hero].rolls if hero else {})
    if not (name := known(said_roll, reversed(rolls))):
        raise Refusal(f"{hero} has no roll called {said_roll}; {listed(owners)} has.")
    first, *others = read(rolls[name])
    expression = plus(first.expression, slots.get("bonus", 0))
    if edge := slots.get("edge"):
        expression = with_edge(expression, advantage=edge == "advantage")
    first = replace(first, expression=expression)
    if "target" in slots:
        first = Throw(expression, Target(least=slots["target"]))
    return hero, name, list(checked(first, *others))


def _reads_as_dice(name: str) -> bool:
    try:
        return bool(read(name))
    except Refusal:
        return False


def _roller(books: Books, name: str, host: Host) -> Roller:
    return Roller(host, f"books {books.throws}/{name}", name, foe=name in books.foes)


def _rolled(books: Books, command: Command, name: str | None) -> Books:
    whose = {"foe" if name in books.foes else "player": name} if name else {}
    last = Command(command.intent, {**command.slots, **whose})
    return replace(books, throws=books.throws + 1, last_roll=last)

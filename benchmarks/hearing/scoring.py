"""Counts what a system did against what it should have done."""

from dataclasses import dataclass, field

from benchmarks.hearing.suites import ORDERS, Case
from benchmarks.hearing.systems import Decision


@dataclass
class Tally:
    cases: int = 0
    seconds: float = 0
    right: int = 0
    wrong: int = 0  # actions that nobody asked for
    unsure: int = 0  # questions and "sorry?"
    faults: list[str] = field(default_factory=list)

    def __add__(self, other: Tally) -> Tally:
        return Tally(*(mine + vars(other)[name] for name, mine in vars(self).items()))


def tally(case: Case, decisions: list[Decision], seconds: float) -> Tally:
    actions = [decision for decision in decisions if not decision.unsure]
    wanted = [decision for decision in actions if _is_wanted(case, decision)][:1]
    wrong = len(actions) - len(wanted)
    right = not wrong and bool(wanted or not case.intent)
    heard = [f"{d.text}{'?' if d.unsure else ''} [{d.intent}]" for d in decisions]
    faults = [] if right and len(actions) == len(decisions) else [f"{case.name}: {heard}"]
    return Tally(1, seconds, right, wrong, len(decisions) - len(actions), faults)


def _is_wanted(case: Case, decision: Decision) -> bool:
    slots = decision.slots
    if case.game == ORDERS:  # the published method: every labelled slot comes back
        return all(slots.get(name) == value for name, value in case.slots.items())
    if decision.intent == "report_dice" and "total" in slots:  # of one die, which is its face
        slots = {"faces": [slots["total"]]}
    return (decision.intent, slots) == (case.intent, case.slots)

"""Answers to the questions that Keeper has put."""

from dataclasses import replace
from typing import Any

from assistant.core.command import Command
from assistant.core.dice import Roll
from assistant.core.errors import Refusal
from assistant.core.host import Answer, Host
from assistant.core.question import Awaited
from assistant.table import secrecy
from assistant.table.handlers import real_dice
from assistant.table.records import Die, Pending
from assistant.table.sitting import Rerun, Result, Sitting

ABOUT_NAMES = ("name_players", "count_players", "one_by_one", "spell", "skip_name", "all_named")
INTENTS = {
    "yes": Awaited.YES_NO,
    "no": Awaited.YES_NO,
    "choose": Awaited.CHOICE,
    "report_dice": Awaited.DICE,
    **dict.fromkeys(ABOUT_NAMES, Awaited.NAMES),
    "dictate": Awaited.TEXT,
    secrecy.CONFIDE: Awaited.SECRET,
}


def answer(sitting: Sitting, command: Command, host: Host) -> Result | Rerun:
    pending, slots = _answered(sitting, INTENTS[command.intent]), command.slots
    question = pending.question
    if question.pool:
        return with_dice(sitting, pending, real_dice.reported(pending, slots, host))
    if question.awaited is Awaited.YES_NO:
        return given(sitting, pending, command.intent == "yes")
    words = ",".join(slots.get("order", ())) or slots.get("option" if question.options else "text")
    if not words or (question.options and words not in question.options):
        raise Refusal(f"I did not get that. {question.prompt}")
    return given(sitting, pending, words)


def _answered(sitting: Sitting, awaited: Awaited) -> Pending:
    """The sender's question. Dice may be given past a later one, since they fit nothing else."""
    theirs = sitting.open_to(sitting.sender)
    for pending in theirs if awaited is Awaited.DICE else theirs[:1]:
        if pending.question.awaited is awaited:
            return pending
    for other in sitting.desk.questions:
        if other.question.awaited is awaited and other not in theirs:
            raise _not_theirs(other)
    if theirs:
        raise Refusal(f"That does not fit. {theirs[0].question.prompt}")
    if awaited is Awaited.DICE:
        raise Refusal(
            'No dice are due. To mend a roll, say "the four was a five"; '
            'to roll your own, say "I use my own dice".'
        )
    if sitting.lock:
        raise Refusal(f"That does not fit. {sitting.lock.question.prompt}")
    raise Refusal("I have not asked anything. Ask what can we say.")


def _not_theirs(pending: Pending) -> Refusal:
    return Refusal(f"That question is for {pending.to or 'the shared screen'}.")


def with_dice(sitting: Sitting, pending: Pending, dice: Roll | tuple[Die, ...]) -> Result | Rerun:
    """Go on with a whole roll, or hold part of one and ask for the rest."""
    if isinstance(dice, Roll):
        return given(sitting, pending, dice)
    fuller = replace(pending, dice=dice)
    return sitting.without(pending).with_question(fuller).says(real_dice.read_back(fuller))


def given(sitting: Sitting, pending: Pending, answer: Answer) -> Rerun:
    action = replace(pending.action, answers={**pending.action.answers, pending.key: answer})
    return Rerun(sitting.without(pending), action, told=len(pending.told))


def amended(sitting: Sitting, pending: Pending, /, **slots: Any) -> Rerun:
    """Go on with more slots in place of an answer."""
    action = replace(pending.action, command=pending.action.command.amended(**slots))
    return Rerun(sitting.without(pending), action, told=len(pending.told))


def cancel(sitting: Sitting, command: Command, host: Host) -> Result:
    pending = sitting.unfinished
    if not pending:
        if sitting.lock and host.phone:
            raise _not_theirs(sitting.lock)
        return sitting.says("All right. To take back the last action, say undo.")
    if pending.locks:
        host.permit(pending.mover)
    if pending.stands:
        raise Refusal(f"What I have told stands, unless you say undo. {pending.question.prompt}")
    sitting = sitting.without(pending)
    prompt = [sitting.pending.question.prompt] if sitting.pending else []
    anothers = pending.locks and pending.speaker not in (None, sitting.sender.seat)
    dropped = f"{pending.speaker}'s roll is called off." if anothers else "Never mind."
    return sitting.says(dropped, *prompt)

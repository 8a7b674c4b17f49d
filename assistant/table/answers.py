"""Answers to the question that Keeper has put."""

from dataclasses import replace
from typing import Any

from assistant.core.command import Command
from assistant.core.dice import Roll
from assistant.core.errors import Refusal
from assistant.core.host import Answer, Host
from assistant.core.question import Awaited
from assistant.table import real_dice
from assistant.table.records import Action, Die, Pending
from assistant.table.sitting import Rerun, Result, Sitting

INTENTS = {
    "yes": Awaited.YES_NO,
    "no": Awaited.YES_NO,
    "choose": Awaited.CHOICE,
    "report_dice": Awaited.DICE,
    "name_players": Awaited.NAMES,
    "dictate": Awaited.TEXT,
}


def answer(sitting: Sitting, command: Command, host: Host) -> Result | Rerun:
    pending = sitting.desk.pending
    if not pending and command.intent == "report_dice":
        raise Refusal(
            'No dice are due. To mend a roll, say "the four was a five"; '
            'to roll your own, say "I use my own dice".'
        )
    if not pending:
        raise Refusal("I have not asked anything. Ask what can we say.")
    question = pending.question
    if INTENTS[command.intent] is not question.awaited:
        raise Refusal(f"That does not fit. {question.prompt}")
    if question.pool:
        return with_dice(sitting, pending, real_dice.reported(pending, command.slots, host))
    if question.awaited is Awaited.YES_NO:
        return _given(sitting, pending, command.intent == "yes")
    if question.awaited is Awaited.NAMES:
        return _given(sitting, pending, ",".join(command.slots.get("players", ())))
    given = command.slots.get("option" if question.options else "text")
    if not given or (question.options and given not in question.options):
        raise Refusal(question.prompt)
    return _given(sitting, pending, given)


def with_dice(sitting: Sitting, pending: Pending, dice: Roll | tuple[Die, ...]) -> Result | Rerun:
    """Go on with a whole roll, or hold part of one and ask for the rest."""
    if isinstance(dice, Roll):
        return _given(sitting, pending, dice)
    pending = replace(pending, dice=dice)
    return sitting.with_desk(pending=pending).says(real_dice.read_back(pending))


def left_to_keeper(sitting: Sitting, pending: Pending) -> Rerun:
    """Keeper rolls the dice that are due."""
    return amended(sitting, pending, roller="keeper")


def amended(sitting: Sitting, pending: Pending, /, **slots: Any) -> Rerun:
    """Go on with more slots in place of an answer."""
    action = replace(pending.action, command=pending.action.command.amended(**slots))
    return Rerun(sitting.with_desk(pending=pending.beneath), action)


def cancel(sitting: Sitting, command: Command, host: Host) -> Result:
    pending = sitting.desk.pending
    if not pending:
        return sitting.says("All right. To take back the last action, say undo.")
    prompt = [pending.beneath.question.prompt] if pending.beneath else []
    return sitting.with_desk(pending=pending.beneath).says("Never mind.", *prompt)


def _given(sitting: Sitting, pending: Pending, given: Answer) -> Rerun:
    action = Action(pending.action.command, {**pending.action.answers, pending.key: given})
    return Rerun(sitting.with_desk(pending=pending.beneath), action)

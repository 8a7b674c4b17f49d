"""Taking things back: undo, redo, and corrections, which are an undo and the mended command."""

import re
from collections.abc import Iterator
from dataclasses import replace

from assistant.core.command import Command
from assistant.core.dice import Roll
from assistant.core.errors import Refusal
from assistant.core.host import Host
from assistant.core.reply import Line, Tier
from assistant.core.wording import counted
from assistant.table import answers, real_dice
from assistant.table.records import Action, Pending
from assistant.table.sitting import Rerun, Result, Sitting

DICE_SLOTS = {"face", "faces", "total", "readings"}


def undo(sitting: Sitting, command: Command, host: Host) -> Result:
    if _is_mid_move(sitting):
        return answers.cancel(sitting, command, host)
    steps = min(max(1, command.slots.get("steps", 1)), sitting.place.depth)
    if not steps:
        raise Refusal("There is nothing to undo.")
    undone = f"Undone: {_gist(sitting)}" if steps == 1 else f"Undone: {counted(steps, 'action')}."
    return _with_recap(sitting.moved(-steps), undone)


def redo(sitting: Sitting, command: Command, host: Host) -> Result:
    if sitting.place.depth == sitting.place.top:
        raise Refusal("There is nothing to redo.")
    sitting = sitting.moved(1)
    return _with_recap(sitting, f"Redone: {_gist(sitting)}")


def correct(sitting: Sitting, command: Command, host: Host) -> Result | Rerun:
    """Mend the latest thing asked for: a move still open, one just refused, or the last made."""
    desk, slots = sitting.desk, command.slots
    if not slots:
        raise Refusal("Tell me what it should have been, or say undo.")
    if DICE_SLOTS & set(slots):
        return _correct_dice(sitting, command, host)
    if desk.pending and _is_mid_move(sitting):
        action, sitting = desk.pending.action, sitting.with_desk(pending=desk.pending.beneath)
    elif desk.refused:
        action = desk.refused
    elif sitting.step and sitting.step.action:
        action, sitting = sitting.step.action, sitting.moved(-1)
    else:
        raise Refusal("There is nothing to correct yet.")
    if sitting.is_secret(action.command):
        raise Refusal("A secret cannot be corrected. Set it again.")
    mended = replace(action.command.amended(**slots), doubtful=False)
    return Rerun(sitting, Action(mended, action.answers), corrects=True)


def owning_up(before: Sitting, result: Result) -> Result:
    """Nobody can forget a question, so the table hears when one that told a secret is dropped."""
    after = result.sitting
    rolled = after.step.rolls if after.step and result.rolls else {}
    still_open = {pending.question.if_dropped for pending in _open_questions(after)}
    news = [
        Line(pending.question.if_dropped, Tier.PROMPT)
        for pending in _open_questions(before)
        if pending.question.if_dropped not in {"", *still_open}
        and pending.key not in rolled
        and after.place.number == before.place.number
    ]
    return replace(result, reply=(*news, *result.reply))


def _open_questions(sitting: Sitting) -> Iterator[Pending]:
    pending = sitting.desk.pending
    while pending:
        yield pending
        pending = pending.beneath


def _correct_dice(sitting: Sitting, command: Command, host: Host) -> Result | Rerun:
    """The dice that are due; else the last that a person reported; else the first rolled."""
    pending, step = sitting.desk.pending, sitting.step
    if pending and pending.question.pool:
        slots, given = command.slots, {die.colour for die in pending.dice}
        if "face" in slots and not (given and slots.get("colour") in (None, *given)):
            first_told = {"faces": [slots["face"]], "colours": [slots.get("colour")]}
            dice = real_dice.reported(pending, first_told, host)
        else:
            dice = real_dice.corrected(pending.question.pool, pending.dice, slots, host)
        return answers.with_dice(sitting, pending, dice)
    roller = command.slots.get("player")
    keys = [key for key, roll in step.rolls.items() if roller in (None, roll.by)] if step else []
    if not (step and step.action and keys):
        raise Refusal("The last action has no such roll. Undo goes further back.")
    key = next((key for key in reversed(keys) if key in step.action.answers), keys[0])
    roll = real_dice.corrected(
        step.pools[key], real_dice.dice_of(step.rolls[key]), command.slots, host
    )
    if not isinstance(roll, Roll):
        raise Refusal(f"That roll had {counted(step.pools[key].size, 'die', 'dice')}.")
    action = Action(step.action.command, {**step.action.answers, key: roll})
    return Rerun(sitting.moved(-1), action, corrects=True)


def _is_mid_move(sitting: Sitting) -> bool:
    pending = sitting.desk.pending
    return pending is not None and pending.action.command.intent != "offer_to_resume"


def _gist(sitting: Sitting) -> str:
    """The first sentence or two of what the current step told, or else what was asked."""
    assert sitting.step and sitting.step.action
    for line in sitting.step.reply:
        if line.tier is Tier.RESULT:
            return " ".join(re.split(r"(?<=[.!?]) ", line.text)[:2])
    return f"{sitting.interpreter.paraphrase(sitting.step.action.command, sitting.expectation())}."


def _with_recap(sitting: Sitting, news: str) -> Result:
    return Result(sitting, (Line(news), *sitting.game.recap(sitting.state)))

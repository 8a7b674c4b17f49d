"""Taking things back: undo, redo, and corrections, which are an undo and the mended command."""

import re
from dataclasses import replace

from assistant.core.command import Command
from assistant.core.dice import Roll
from assistant.core.errors import Refusal
from assistant.core.host import Host
from assistant.core.reply import Line, Tier
from assistant.core.wording import counted
from assistant.table.handlers import answers, real_dice
from assistant.table.records import Action, Pending
from assistant.table.sitting import Rerun, Result, Sitting

DICE_SLOTS = {"face", "faces", "total", "readings"}


def undo(sitting: Sitting, command: Command, host: Host) -> Result:
    if pending := _unfinished(sitting, host):
        if not pending.stands:
            return answers.cancel(sitting, command, host)
        return _with_recap(sitting.without(pending), f"Undone: {_opening(pending.question.prompt)}")
    steps = min(max(1, command.slots.get("steps", 1)), sitting.place.depth)
    if not steps:
        raise Refusal('There is nothing to undo. To mend the players, say "the names are wrong".')
    undone = f"Undone: {_gist(sitting)}" if steps == 1 else f"Undone: {counted(steps, 'action')}."
    for _ in range(steps):
        sitting = _back(sitting)
    return _with_recap(sitting, undone)


def redo(sitting: Sitting, command: Command, host: Host) -> Result:
    steps = min(max(1, command.slots.get("steps", 1)), sitting.place.top - sitting.place.depth)
    if not steps:
        raise Refusal("There is nothing to redo.")
    for _ in range(steps):
        phone, sitting = sitting.sender.phone, sitting.moved(1)
        _check_own(sitting, phone)
    redone = _gist(sitting) if steps == 1 else f"{counted(steps, 'action')}."
    return _with_recap(sitting, f"Redone: {redone}")


def correct(sitting: Sitting, command: Command, host: Host) -> Result | Rerun:
    """Mend the latest thing asked for: a move still open, one just refused, or the last made."""
    if not command.slots:
        raise Refusal("Tell me what it should have been, or say undo.")
    if DICE_SLOTS & set(command.slots):
        return _correct_dice(sitting, command, host)
    if pending := _unfinished(sitting, host):
        return _mended(sitting.without(pending), pending.action, command)
    last = sitting.step.action if sitting.step else None
    if refused := sitting.thread.refused:
        again = _mended(sitting, refused, command)
        mine = last and _is_own(sitting, host.phone) and not sitting.is_secret(last.command)
        if last and mine and _is_noise(refused.command, last.command):
            return replace(again, otherwise=_mended(_back(sitting), last, command))
        return again
    if not last:
        raise Refusal("There is nothing to correct yet.")
    return _mended(_back(sitting), last, command)


def _is_noise(refused: Command, last: Command) -> bool:
    """Whether a refused line was no new try: it repeats the last action, or is of another kind."""
    return refused.intent != last.intent or all(
        last.slots.get(slot) == value for slot, value in refused.slots.items()
    )


def _mended(sitting: Sitting, action: Action, command: Command) -> Rerun:
    if sitting.is_secret(action.command):
        raise Refusal("A secret cannot be corrected. Set it again.")
    mended = replace(action.command.amended(**command.slots), doubtful=False)
    return Rerun(sitting, Action(mended, action.answers, sitting.sender.phone), corrects=True)


def _correct_dice(sitting: Sitting, command: Command, host: Host) -> Result | Rerun:
    """The dice that are due; else the last that a person reported; else the first rolled."""
    lock, slots = sitting.lock, command.slots
    if lock and lock.question.pool:
        host.permit(lock.to)
        if lock.dice or not lock.told:
            return _correct_due(sitting, lock, command, host)
        action, pools, sitting = lock.action, lock.told, sitting.without(lock)
        rolls = {key: roll for key, roll in action.answers.items() if isinstance(roll, Roll)}
    elif sitting.step and sitting.step.action:
        action, pools, rolls = sitting.step.action, sitting.step.pools, dict(sitting.step.rolls)
        sitting = _back(sitting)
    else:
        raise Refusal("There is nothing to correct yet.")
    keys = [key for key, roll in rolls.items() if slots.get("player") in (None, roll.by)]
    if not keys:
        raise Refusal("The last action has no such roll. Undo goes further back.")
    key = next((key for key in reversed(keys) if key in action.answers), keys[0])
    roll = real_dice.corrected(pools[key], real_dice.dice_of(rolls[key]), slots, host)
    if not isinstance(roll, Roll):
        raise Refusal(f"That roll had {counted(pools[key].size, 'die', 'dice')}.")
    return Rerun(sitting, replace(action, answers={**action.answers, key: roll}), corrects=True)


def _correct_due(sitting: Sitting, due: Pending, command: Command, host: Host) -> Result | Rerun:
    assert due.question.pool
    slots, given = command.slots, {die.colour for die in due.dice}
    if "face" in slots and not (given and slots.get("colour") in (None, *given)):
        first_told = {"faces": [slots["face"]], "colours": [slots.get("colour")]}
        dice = real_dice.reported(due, first_told, host)
    else:
        dice = real_dice.corrected(due.question.pool, due.dice, slots, host)
    return answers.with_dice(sitting, due, dice)


def _unfinished(sitting: Sitting, host: Host) -> Pending | None:
    """The sender's action that stopped at a question, if nothing has been done since."""
    pending = sitting.unfinished
    if not pending or pending.action.command.intent == "offer_to_resume":
        return None
    if sitting.step and sitting.place.depth > pending.depth:
        return None
    if pending.locks:
        host.permit(pending.mover)
    return pending


def _back(sitting: Sitting) -> Sitting:
    before = sitting.moved(-1)
    _check_own(sitting, before.sender.phone)  # by the name that the seat had then
    return before


def _is_own(sitting: Sitting, phone: str | None) -> bool:
    return not phone or (sitting.step is not None and sitting.step.is_by(phone))


def _check_own(sitting: Sitting, phone: str | None) -> None:
    if not _is_own(sitting, phone):
        raise Refusal(f"That action is not {phone}'s, so it needs its player or the shared screen.")


def _gist(sitting: Sitting) -> str:
    """How the current step's reply began, or else what was asked."""
    assert sitting.step and sitting.step.action
    for line in sitting.step.reply:
        if line.tier is Tier.RESULT:
            return _opening(line.text)
    return f"{sitting.interpreter.paraphrase(sitting.step.action.command, sitting.expectation())}."


def _opening(text: str) -> str:
    return " ".join(re.split(r"(?<=[.!?]) ", text)[:2])


def _with_recap(sitting: Sitting, news: str) -> Result:
    return Result(sitting, (Line(news), *sitting.game.recap(sitting.state)))

"""Commands that go to the game."""

from dataclasses import replace

from assistant.core.command import Command
from assistant.core.errors import Refusal
from assistant.core.host import Host
from assistant.table import lobby
from assistant.table.handlers import people
from assistant.table.sitting import Result, Sitting

CHECKS = {
    "join": people.checked_join,
    "leave": people.checked_leave,
    "rename": people.checked_rename,
    "set_rule": lobby.checked_rule,
}
"""The table fills in and checks the slots of these."""


def play(sitting: Sitting, command: Command, host: Host) -> Result:
    game, check = sitting.game, CHECKS.get(command.intent)
    command = check(sitting, command, host) if check else sitting.with_seated_player(command)
    mid_roll = sitting.lock if sitting.shown is not sitting.state else None
    if mid_roll:  # reports and refusals go by what has been announced
        trial = game.play(sitting.shown, command, replace(host, rolls={}, pools={}))
        if trial.state == sitting.shown:
            return Result(sitting, trial.reply)
    turn = game.play(sitting.state, command, host)
    if turn.state != sitting.state:
        sitting = sitting.advanced(command, host, turn.reply, state=turn.state)
    elif mid_roll:
        raise Refusal(mid_roll.wait)
    return Result(sitting, turn.reply, tuple(host.rolls.values()))


def whose_turn(sitting: Sitting, command: Command, host: Host) -> Result:
    """An open question is what everyone is waiting for."""
    pending = sitting.pending or sitting.lock
    return sitting.says(pending.question.prompt) if pending else play(sitting, command, host)

"""Commands that go to the game."""

from assistant.core.command import Command
from assistant.core.host import Host
from assistant.core.question import Awaited
from assistant.table import lobby, people
from assistant.table.records import Action, Step
from assistant.table.sitting import Result, Sitting

CHECKS = {
    "join": people.checked_join,
    "leave": people.checked_leave,
    "rename": people.checked_rename,
    "set_rule": lobby.checked_rule,
}
"""The table fills in and checks the slots of these."""


def play(sitting: Sitting, command: Command, host: Host) -> Result:
    before, game = sitting, sitting.game
    check = CHECKS.get(command.intent)
    command = check(sitting, command, host) if check else sitting.with_seated_player(command)
    turn = game.play(sitting.state, command, host)
    if turn.state != sitting.state:
        action = Action(command, host.answers)
        sitting = sitting.advanced(Step(turn.state, turn.reply, action, host.rolls, host.pools))
        # Someone may be half-way through typing a secret while others go on talking.
        typing = before.awaits(Awaited.SECRET) and sitting.view.phase == before.view.phase
        sitting = sitting.with_desk(pending=before.desk.pending if typing else None, refused=None)
    return Result(sitting, turn.reply, tuple(host.rolls.values()))


def whose_turn(sitting: Sitting, command: Command, host: Host) -> Result:
    """An open question is what everyone is waiting for."""
    pending = sitting.desk.pending
    return sitting.says(pending.question.prompt) if pending else play(sitting, command, host)

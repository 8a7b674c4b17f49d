"""Dice for any purpose, which never touch the game."""

from dataclasses import replace
from secrets import randbits

from assistant.core.command import Command
from assistant.core.host import Host
from assistant.dice.reader import notation, read
from assistant.dice.roller import Roller
from assistant.table.handlers import moves
from assistant.table.sitting import Result, Sitting


def roll_dice(sitting: Sitting, command: Command, host: Host) -> Result:
    made = sitting.step.casual_rolls if sitting.step else 0
    host = host if sitting.step else replace(host, seed=randbits(64))
    reply = Roller(host, f"casual/{made}", command.player).tell(read(notation(command.slots)))
    if sitting.step:
        sitting = sitting.advanced(command, host, reply, aside=True, casual_rolls=made + 1)
    return Result(sitting, reply, tuple(host.rolls.values()))


def dice_odds(sitting: Sitting, command: Command, host: Host) -> Result:
    from assistant.dice.odds import told  # slow to import

    throws = dict.fromkeys(read(notation(command.slots)))
    return Result(sitting, tuple(line for throw in throws for line in told(throw)))


def odds(sitting: Sitting, command: Command, host: Host) -> Result:
    """Straight after a casual roll they are its odds, and otherwise the game's."""
    last = sitting.step.action.command if sitting.step and sitting.step.action else None
    if last and last.intent == "roll_dice" and not command.slots and not sitting.lock:
        return dice_odds(sitting, last, host)
    return moves.play(sitting, command, host)

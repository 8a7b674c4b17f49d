"""From a request to a command: who sent it, what it says, and what of it may be shown."""

from dataclasses import replace

from assistant.core.command import UNCLEAR, Command
from assistant.core.errors import Refusal
from assistant.core.exchange import MASK, MAX_LINE, STALE, Channel, Request, Sender
from assistant.core.wording import printable
from assistant.table import secrecy
from assistant.table.handlers import answers
from assistant.table.sitting import Sitting


def sender_at(sitting: Sitting, channel: Channel, seat: str | None = None) -> Sender:
    bound = sitting.desk.people.keyboard
    if channel is Channel.KEYBOARD and not seat and bound in sitting.view.players:
        seat = bound
    return Sender(channel, seat)


def read(sitting: Sitting, request: Request) -> tuple[Command, Command | None]:
    """The command to do, and the same as everyone may see it."""
    command, seat = request.what, sitting.sender.seat
    if seat not in (None, *sitting.view.players):
        raise Refusal(f"{seat} is no longer at the table.")
    if isinstance(command, str):
        if len(command) > MAX_LINE:
            raise Refusal(f"That line is too long: the limit is {MAX_LINE} characters.")
        text = printable(command)
        command = sitting.interpreter.understand(text, sitting.expectation())
        command = replace(command, text=command.text or text)
    _check_timely(sitting, request, command)
    command, hidden = secrecy.screened(sitting, replace(command, speaker=seat))
    if hidden:
        return command, Command(command.intent, text=MASK, speaker=seat)
    return command, None if command.intent == UNCLEAR else command


def _check_timely(sitting: Sitting, request: Request, command: Command) -> None:
    if request.moment not in (None, sitting.desk.moment):
        raise Refusal(STALE)
    pending = sitting.pending
    if request.asked in (None, pending and pending.asked):
        return
    if request.channel is Channel.PAGE or (pending and command.intent in answers.INTENTS):
        now = pending.question.prompt if pending else ""
        raise Refusal(f"That answered an earlier question. {now}")

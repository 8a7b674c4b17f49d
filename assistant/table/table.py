"""One request in, one saved exchange out."""

import re
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from dataclasses import replace
from itertools import chain

from assistant.core.command import UNCLEAR, Command
from assistant.core.errors import Refusal, UserError
from assistant.core.exchange import MAX_LINE, Channel, Cue, Exchange, Notice, Request
from assistant.core.expectation import Expectation, Listening
from assistant.core.game import Games, View, WarmsUp
from assistant.core.question import Awaited
from assistant.core.reply import Tier, text_of
from assistant.core.settings import Settings
from assistant.core.wording import printable, upper_first
from assistant.language.interpreter import Interpreter
from assistant.table import answers, dispatch, history, lobby, settings_file
from assistant.table.journal import Journal
from assistant.table.sitting import Rerun, Result, Sitting

_SAID = {
    "brief": (Tier.RESULT, Tier.PROMPT),
    "normal": (Tier.RESULT, Tier.PROMPT, Tier.COLOUR),
    "full": (Tier.RESULT, Tier.PROMPT, Tier.COLOUR, Tier.DETAIL),
}


class Table:
    """Not thread-safe: front ends reach it through a `Switchboard`."""

    def __init__(self, games: Games, journal: Journal, settings: Settings) -> None:
        self._interpreter = Interpreter()
        self._asked = 0
        self._warming: dict[str | None, Iterator[object]] = {}
        self._sitting = Sitting(games, journal, self._interpreter, settings, journal.desk())

    def open(self, wish: lobby.Wish) -> Exchange:
        """Greet the table. A wish that cannot be met is a `UserError`."""
        with self.opening(wish) as greeting:
            return greeting

    def opening(self, wish: lobby.Wish) -> AbstractContextManager[Exchange]:
        """The same, but saved only as the block ends, so that a launch can still be refused."""
        try:
            result = lobby.arrive(self._sitting, wish)
            if isinstance(result, Rerun):
                result = dispatch.rerun(result)
        except Refusal as refusal:
            raise UserError(str(refusal)) from refusal
        return self._settling(result, None)

    def answer(self, request: Request | Notice) -> Exchange:
        if isinstance(request, Notice):
            told = _exchange(self._sitting.says(request.text), None, self._asked)
            return replace(told, channel=None, is_notice=True, renames=())
        sitting = self._sitting = replace(self._sitting, channel=request.channel, renames=())
        command = self._understood(request)
        heard = None if command.intent == UNCLEAR else self._public(command, request)
        try:
            with self._settling(self._result(request, command), heard) as exchange:
                return exchange
        except (UserError, OSError) as fault:
            news = f"{upper_first(str(fault))}. That did not happen; the game is as it was."
            return _exchange(replace(sitting.says(news), cue=Cue.UNSURE), heard, self._asked)

    def warm_up(self) -> bool:
        """Load a little of what typed lines will need, and say whether there was any to load."""
        sitting = self._sitting
        if sitting.settings.listen != "off":
            return False  # hearing has more need of the processor
        if (name := sitting.view.game) not in self._warming:
            game = sitting.game if sitting.step else None
            own = game.warm_up() if isinstance(game, WarmsUp) else ()
            self._warming[name] = chain(self._interpreter.warm_up(sitting.expectation()), own)
        return any(True for _ in self._warming[name])  # takes one step

    def _understood(self, request: Request) -> Command:
        sitting, command = self._sitting, request.what
        if isinstance(command, str):
            if len(command) > MAX_LINE:
                return Command(UNCLEAR, {"overlong": True})
            expectation = sitting.expectation()
            if sitting.awaits(Awaited.SECRET) and not self._owes_secret(request):
                expectation = replace(expectation, question=None)
            command = self._interpreter.understand(printable(command), expectation)
        bound = sitting.desk.people.keyboard if request.channel is Channel.KEYBOARD else None
        seat = request.seat or bound
        return replace(command, speaker=seat if seat in sitting.view.players else None)

    def _result(self, request: Request, command: Command) -> Result:
        sitting, pending = self._sitting, self._sitting.desk.pending
        if sitting.talking and request.channel is Channel.VOICE:
            sitting = replace(sitting, talking=False)
        try:
            if command.slots.get("overlong"):
                raise Refusal(f"That line is too long: the limit is {MAX_LINE} characters.")
            if request.seat and not command.speaker:
                raise Refusal(f"{request.seat} is no longer at the table.")
            is_answer = command.intent in answers.INTENTS
            if pending and is_answer and request.asked not in (None, self._asked):
                raise Refusal(f"That answered an earlier question. {pending.question.prompt}")
            if pending and self._owes_secret(request):
                if pending.question.of and command.intent == pending.action.command.intent:
                    sitting = sitting.with_desk(pending=pending.beneath)
                    command = command.amended(player=pending.question.of)
                elif self._is_unseen(request) and command.slots and command.intent != "choose":
                    raise Refusal(f"I did not get that. {pending.question.prompt}")
            return history.owning_up(sitting, dispatch.take(sitting, command))
        except Refusal as refusal:
            return dispatch.refuse(sitting, self._public(command, request), refusal)

    def _owes_secret(self, request: Request) -> bool:
        """Is a secret due, from here? The shared keys may be anyone's; a phone is one player's."""
        pending = self._sitting.desk.pending
        if not pending or not self._sitting.is_secret(pending.action.command):
            return False
        return request.seat in (None, pending.question.of)

    def _is_unseen(self, request: Request) -> bool:
        """Was it typed out of sight? Then it may hold a secret, whatever it was taken for."""
        typed = isinstance(request.what, str) and request.channel is not Channel.VOICE
        return typed and self._owes_secret(request)

    def _public(self, command: Command, request: Request) -> Command:
        """The command as everyone may see it."""
        if self._is_unseen(request) or self._sitting.is_secret(command):
            return Command(command.intent, text="(in secret)", speaker=command.speaker)
        return command

    @contextmanager
    def _settling(self, result: Result, heard: Command | None) -> Iterator[Exchange]:
        """Saves as the block ends. Until then nobody may be told of the exchange."""
        before, after = self._sitting, result.sitting
        if not result.in_passing:
            after = replace(after.with_desk(last=result.reply), done=result.done)
        resumed = before.step is None and after.desk.place == before.desk.place
        step = None if resumed or after.step is before.step else after.step
        exchange_asks = after.desk.pending is not before.desk.pending or not after.desk.pending
        result, asked = replace(result, sitting=after), self._asked + exchange_asks
        yield _exchange(result, heard, asked)
        if after.settings != before.settings:
            settings_file.remember(before.settings, after.settings)
        try:
            after.journal.record(after.desk, step, heard.text if heard else None, _said(result))
        except UserError:
            # On a full disk, questions and quitting still work.
            if step or after.desk.people != before.desk.people:
                raise
        self._sitting, self._asked = after, asked


def _exchange(result: Result, heard: Command | None, asked: int) -> Exchange:
    sitting, said = result.sitting, _said(result)
    return Exchange(
        heard=heard,
        channel=sitting.channel,
        rolls=result.rolls,
        said=said,
        spoken=_sounded(said, sitting.desk.people.sounds),
        cue=result.cue,
        view=sitting.view,
        expectation=replace(sitting.expectation(), asked=asked),
        settings=sitting.settings,
        secret=lambda seat: sitting.game.secret(sitting.state, seat) if sitting.step else {},
        last=result.last,
        freed=result.freed,
        renames=sitting.renames,
    )


def _said(result: Result) -> str:
    return printable(text_of(result.reply, *_SAID[result.sitting.settings.wordiness]))


def _sounded(text: str, sounds: Mapping[str, str]) -> str:
    if not sounds:
        return text
    names = "|".join(map(re.escape, sorted(sounds, key=len, reverse=True)))
    return re.sub(rf"(?<!\w)(?:{names})(?!\w)", lambda name: sounds[name[0]], text)


def farewell(fault: str, settings: Settings) -> Exchange:
    """The only exchange of a table that could not be opened."""
    said, deaf = upper_first(fault), Expectation(listening=Listening.CLOSED)
    settings = replace(settings, listen="off")
    return Exchange(
        None, None, (), said, said, Cue.UNSURE, View(), deaf, settings, lambda seat: {}, last=True
    )

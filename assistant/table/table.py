"""One request in, one saved exchange out."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from itertools import chain

from assistant.core.command import Command
from assistant.core.errors import Refusal, UserError
from assistant.core.exchange import Channel, Claim, Cue, Exchange, Notice, Request, Sender
from assistant.core.expectation import Expectation, Listening
from assistant.core.game import Games, View, WarmsUp
from assistant.core.question import Question
from assistant.core.settings import Settings
from assistant.core.wording import upper_first
from assistant.language.interpreter import Interpreter
from assistant.table import dispatch, intake, lobby, questions, screen, settings_file
from assistant.table.handlers import people
from assistant.table.journal import Journal
from assistant.table.prompts import prompting
from assistant.table.sitting import Rerun, Result, Sitting


class Table:
    """Not thread-safe: front ends reach it through a `Switchboard`."""

    def __init__(self, games: Games, journal: Journal, settings: Settings) -> None:
        self._warming: tuple[object, Iterator[object] | None] = None, None
        self._sitting = Sitting(games, journal, Interpreter(), settings, journal.desk())

    def open(self, wish: lobby.Wish) -> Exchange:
        """Greet the table. A wish that cannot be met is a `UserError`."""
        with self.opening(wish) as greeting:
            return greeting

    @contextmanager
    def opening(self, wish: lobby.Wish) -> Iterator[Exchange]:
        """The same, but saved only as the block ends, so that a launch can still be refused."""
        sitting = self._next(Sender())
        if sitting.desk.place:
            sitting = questions.restored(sitting.at(sitting.desk.place))
        try:
            greeting = lobby.arrive(sitting, wish)
            result = dispatch.rerun(greeting) if isinstance(greeting, Rerun) else greeting
        except Refusal as refusal:
            raise UserError(str(refusal)) from refusal
        result = prompting(result)
        yield _exchange(result, None)
        self._save(sitting, result, None)

    def answer(self, request: Request | Claim | Notice) -> Exchange:
        """Read it, do it, save it; and only then tell of it."""
        if isinstance(request, Notice):
            sitting = replace(self._sitting, sender=Sender())
            told = prompting(replace(sitting.says(request.text), in_passing=True))
            self._sitting = told.sitting
            return replace(_exchange(told, None), is_notice=True)
        heard = None
        if isinstance(request, Claim):
            sitting = self._next(Sender())
        else:
            sitting = self._next(intake.sender_at(self._sitting, request.channel, request.seat))
        try:
            if isinstance(request, Claim):
                result = people.claim(sitting, request)
            else:
                command, heard = intake.read(sitting, request)
                result = dispatch.take(sitting, command)
        except Refusal as refusal:
            result = dispatch.refuse(sitting, refusal)
        result = prompting(result)
        try:
            self._save(sitting, result, heard)
        except (UserError, OSError) as fault:
            news = f"{upper_first(str(fault))}. That did not happen; the game is as it was."
            result = replace(sitting.says(news), cue=Cue.UNSURE)
        return replace(_exchange(result, heard), is_notice=isinstance(request, Claim))

    def warm_up(self) -> bool:
        """Load a little of what typed lines will need, and say whether there was any to load."""
        sitting = self._sitting
        if self._warming[0] is not sitting.step or not self._warming[1]:
            game = sitting.game if sitting.step else None
            own = game.warm_up() if isinstance(game, WarmsUp) else ()
            language = sitting.interpreter.warm_up(sitting.expectation())
            self._warming = sitting.step, chain(language, own)
        return any(True for _ in self._warming[1] or ())  # takes one step

    def _next(self, sender: Sender) -> Sitting:
        """The table as the next exchange finds it. Push-to-talk is on for one command."""
        sitting = self._sitting.with_desk(clock=self._sitting.desk.clock + 1)
        talking = sitting.talking and sender.channel is not Channel.VOICE
        return replace(sitting, sender=sender, talking=talking)

    def _save(self, before: Sitting, result: Result, heard: Command | None) -> None:
        after = result.sitting if result.in_passing else result.sitting.with_desk(last=result.reply)
        step = None if after.step is before.step else after.step
        if after.settings != before.settings:
            settings_file.remember(before.settings, after.settings)
        try:
            after.journal.record(after.desk, step, heard.text if heard else None, result.said)
        except UserError:
            # On a full disk, reports and quitting still work.
            if step or result.rolls or after.desk.people != before.desk.people:
                raise
        self._sitting = after


def _exchange(result: Result, heard: Command | None) -> Exchange:
    sitting, said = result.sitting, result.said
    expectation = replace(sitting, sender=Sender(Channel.VOICE)).expectation()

    def asking(channel: Channel, seat: str | None) -> tuple[Question, int] | None:
        theirs = sitting.open_to(intake.sender_at(sitting, channel, seat))
        return (theirs[0].outstanding, theirs[0].asked) if theirs else None

    return Exchange(
        heard=heard,
        channel=sitting.sender.channel,
        rolls=result.rolls,
        said=said,
        spoken=_sounded(said, sitting.desk.people.sounds),
        cue=result.cue,
        view=sitting.view,
        expectation=expectation,
        settings=sitting.settings,
        secret=lambda seat: sitting.game.secret(sitting.shown, seat) if sitting.step else {},
        asking=asking,
        buttons=lambda seat: screen.buttons(sitting, expectation.moves, seat),
        thrown=screen.thrown(result),
        refused=result.refused,
        waiting=sitting.lock.question.prompt if sitting.lock else "",
        moment=sitting.desk.moment,
        phones=sitting.desk.people.phones,
        last=result.last,
    )


def _sounded(text: str, sounds: Mapping[str, str]) -> str:
    if not sounds:
        return text
    names = "|".join(map(re.escape, sorted(sounds, key=len, reverse=True)))
    return re.sub(rf"(?<!\w)(?:{names})(?!\w)", lambda name: sounds[name[0]], text)


def farewell(fault: str, settings: Settings) -> Exchange:
    """The only exchange of a table that could not be opened."""
    said, deaf = upper_first(fault), Expectation(listening=Listening.CLOSED)
    settings = replace(settings, listen="off")
    return Exchange(None, None, (), said, said, Cue.UNSURE, View(), deaf, settings, last=True)

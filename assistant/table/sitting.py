"""The table at one moment, and what a command makes of it."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from assistant.core.command import Command
from assistant.core.dice import Roll
from assistant.core.errors import Refusal
from assistant.core.exchange import Channel, Cue, Sender
from assistant.core.expectation import Expectation, Listening, Vocabulary
from assistant.core.game import Game, Games, View
from assistant.core.host import Host
from assistant.core.question import Awaited, Question
from assistant.core.reply import Line, Reply, Tier, text_of
from assistant.core.settings import Settings
from assistant.core.wording import listed, printable
from assistant.language.grammar.files import Marks
from assistant.language.interpreter import Interpreter
from assistant.table.journal import Journal
from assistant.table.records import Action, Desk, Pending, Place, Step, Thread
from assistant.table.roll_call import LETTERS

_SAID = {
    "brief": (Tier.RESULT, Tier.PROMPT),
    "normal": (Tier.RESULT, Tier.PROMPT, Tier.COLOUR),
    "full": (Tier.RESULT, Tier.PROMPT, Tier.COLOUR, Tier.DETAIL),
}


@dataclass(frozen=True)
class Sitting:
    """Immutable, so an exchange that is refused or cannot be saved leaves no trace."""

    games: Games
    journal: Journal
    interpreter: Interpreter
    settings: Settings
    desk: Desk = field(default_factory=Desk)
    step: Step[Any] | None = None
    sender: Sender = field(default_factory=Sender)  # of the request in hand
    announced: Any = None  # the game as far as the roll under way has been told
    paused: bool = False
    talking: bool = False  # push-to-talk is on
    prompted: tuple[str, ...] = ()  # as in `Expectation`
    reminded: int = 0

    @property
    def place(self) -> Place:
        if not self.desk.place:
            onward = self.pending.question.prompt if self.pending else 'Say "new game".'
            raise Refusal(f"No game has begun. {onward}")
        return self.desk.place

    @property
    def game(self) -> Game[Any]:
        return self.games[self.place.game]()

    @property
    def state(self) -> Any:
        """The game as of its last whole step, from which every action runs."""
        return self.step.state if self.step else None

    @property
    def shown(self) -> Any:
        """The game as the table knows it."""
        return self.announced if self.announced is not None and self.lock else self.state

    @cached_property
    def view(self) -> View:
        return self.game.view(self.shown) if self.step else View(offers=("new game", "quit"))

    @property
    def lock(self) -> Pending | None:
        """The question of the one roll that may be under way."""
        return next((pending for pending in self.desk.questions if pending.locks), None)

    def open_to(self, sender: Sender) -> list[Pending]:
        """The questions that a sender may answer, the most pressing first."""

        def urgency(pending: Pending) -> tuple[int, bool, int]:
            lock = self.lock
            overtaken = lock and lock.to == pending.to and lock.asked > pending.asked
            typed = -1 if sender.channel is Channel.VOICE or overtaken else 1
            secret = typed * (pending.question.awaited is Awaited.SECRET)
            return secret, sender.seat in (pending.to, pending.speaker), pending.asked

        theirs = (pending for pending in self.desk.questions if pending.is_open_to(sender))
        return sorted(theirs, key=urgency, reverse=True)

    @property
    def pending(self) -> Pending | None:
        """What the sender is being asked."""
        return next(iter(self.open_to(self.sender)), None)

    @property
    def unfinished(self) -> Pending | None:
        """The same, or else the sender's own roll, while it waits on another player."""
        lock, phone = self.lock, self.sender.phone
        return self.pending or (lock if lock and phone and lock.mover == phone else None)

    @property
    def lobby_question(self) -> Pending | None:
        """The same, if it is about which game to begin, or with whom."""
        pending = self.pending
        begins = pending and pending.action.command.intent == "new_game"
        return pending if pending and begins and not pending.question.destructive else None

    @property
    def is_spoken(self) -> bool:
        return self.sender.channel is Channel.VOICE

    @property
    def thread(self) -> Thread:
        return self.desk.threads.get(self.sender.seat or "", Thread())

    @property
    def listening(self) -> Listening:
        mode = self.settings.listen
        if mode == "off" or (mode == "push" and not self.talking):
            return Listening.CLOSED
        if self.paused:
            return Listening.PAUSED
        if mode == "push":
            return Listening.PUSHED
        # With the voice off a screen reader is speaking, and it must not be obeyed.
        is_open = mode == "open" and self.settings.self_voicing
        return Listening.OPEN if is_open else Listening.ADDRESSED

    def expectation(self) -> Expectation:
        """What the sender's next line is understood against."""
        view, settings, pending = self.view, self.settings, self.pending
        people = self.desk.people
        sounds = ((sound, player) for player, sound in people.sounds.items() if sound != player)
        nicknames = (*sounds, *people.nicknames.items())
        question = pending.outstanding if pending else view.invites and Question(view.invites)
        words = {"game": tuple(self.games), **self._rule_words(), **view.words}
        if question and question.awaited is Awaited.LETTERS:
            words["letter"] = LETTERS
            question = question if self.is_spoken else replace(question, awaited=Awaited.NAMES)
        in_play = self.step and not self.lobby_question
        vocabulary = Vocabulary(
            view.grammar or view.game,
            view.players,
            {nickname: player for nickname, player in nicknames if player in view.players},
            words,
            settings.aliases,
            settings.address,
        )
        return Expectation(
            vocabulary,
            question=question or None,
            asked=pending.asked if pending else self.desk.clock,
            listening=self.listening,
            patience=settings.patience,
            phase=view.phase if in_play else View.phase,
            moves=self.game.moves(self.shown) if in_play else (),
            last=self.thread.last,
            prompted=self.prompted,
            reminded=self.reminded,
        )

    def _rule_words(self) -> dict[str, tuple[str, ...]]:
        rules = self.game.house_rules if self.step else {}
        return {"rule": tuple(rules), "rule_value": sum(rules.values(), ())}

    def awaits(self, awaited: Awaited) -> bool:
        return self.pending is not None and self.pending.question.awaited is awaited

    def asks(self, key: str) -> bool:
        return self.pending is not None and self.pending.key == key

    def is_secret(self, command: Command) -> bool:
        return self.step is not None and command.intent in self.game.secret_intents

    def marks(self, command: Command) -> list[Marks]:
        return self.interpreter.marks(command.intent, self.view.grammar or self.view.game)

    def action(self, command: Command) -> Action:
        """A command as the sender's own."""
        return Action(replace(command, speaker=self.sender.seat), phone=self.sender.phone)

    def with_desk(self, **changes: Any) -> Sitting:
        return replace(self, desk=replace(self.desk, **changes))

    def with_people(self, **changes: Any) -> Sitting:
        return self.with_desk(people=replace(self.desk.people, **changes))

    def with_thread(self, **changes: Any) -> Sitting:
        thread = replace(self.thread, **changes)
        return self.with_desk(threads={**self.desk.threads, self.sender.seat or "": thread})

    def with_question(self, pending: Pending) -> Sitting:
        """With a question put now."""
        depth = self.desk.place.depth if self.desk.place else 0
        pending = replace(pending, asked=self.desk.clock, depth=depth)
        return self.with_desk(questions=(*self.desk.questions, pending))

    def without(self, *closed: Pending) -> Sitting:
        return self.with_desk(questions=tuple(p for p in self.desk.questions if p not in closed))

    def at(self, place: Place) -> Sitting:
        """Moved to a step that the journal holds."""
        return replace(self.with_desk(place=place), step=self.journal.step(place, self.games))

    def advanced(
        self, command: Command, host: Host, reply: Reply, *, aside: bool = False, **changes: Any
    ) -> Sitting:
        """One step on, with these changes to the last, which leaves nothing to redo."""
        assert self.step
        step = replace(
            self.step,
            reply=reply,
            action=Action(command, host.answers, host.phone),
            rolls=host.rolls,
            pools=host.pools,
            aside=aside,
            **changes,
        )
        return self.stepped(step, self.place.depth + 1)._with_names_since(self)

    def stepped(self, step: Step[Any], depth: int) -> Sitting:
        return replace(self.with_desk(place=replace(self.place, depth=depth, top=depth)), step=step)

    def moved(self, steps: int) -> Sitting:
        """So many steps on, or back if negative, through those that the journal holds."""
        sitting, way = self, 1 if steps > 0 else -1
        for _ in range(abs(steps)):
            place = replace(sitting.place, depth=sitting.place.depth + way)
            sitting = sitting.at(place)._with_names_since(sitting)
        return sitting

    def _with_names_since(self, before: Sitting) -> Sitting:
        """A single step that swaps one name for another is a rename, whichever way it is taken."""
        was, now = (set(each.game.view(each.state).players) for each in (before, self))
        if not len(was - now) == len(now - was) == 1:
            return self
        [old], [new] = was - now, now - was
        sender = replace(self.sender, seat=new) if self.sender.seat == old else self.sender
        return replace(self, desk=self.desk.renamed(old, new), sender=sender)

    def player(self, command: Command, host: Host, prompt: str = "Which player?") -> str:
        players = self.view.players
        if not players:
            raise Refusal("Nobody is seated yet. Say new game.")
        return self.seated(command.player or host.choose("player", prompt, players))

    def with_seated_player(self, command: Command) -> Command:
        named = command.slots.get("player")
        return command if named is None else command.amended(player=self.seated(named))

    def seated(self, name: str) -> str:
        """A player's name as it was given, from any way of writing it."""
        players = self.view.players
        for player in players:
            if player.casefold() == name.casefold():
                return player
        raise Refusal(f"{name} is not at the table. Playing: {listed(players) or 'nobody yet'}.")

    def says(self, *texts: str) -> Result:
        return Result(self, tuple(map(Line, texts)))


@dataclass(frozen=True)
class Result:
    sitting: Sitting
    reply: Reply
    rolls: tuple[Roll, ...] = ()
    cue: Cue = Cue.DONE
    in_passing: bool = False  # "say that again" skips it
    last: bool = False
    refused: bool = False
    done: Command | None = None  # None if it was refused, or stopped at a question

    @property
    def said(self) -> str:
        return printable(text_of(self.reply, *_SAID[self.sitting.settings.wordiness]))


@dataclass(frozen=True)
class Rerun:
    """An answer or a correction hands back the action that it completes."""

    sitting: Sitting
    action: Action
    corrects: bool = False
    told: int = 0  # how many of its rolls the table has already been shown
    otherwise: Rerun | None = None  # what was meant, if this is refused


type Handler = Callable[[Sitting, Command, Host], Result | Rerun]

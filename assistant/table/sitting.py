"""The table at one moment, and what a command makes of it."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from assistant.core.command import Command
from assistant.core.dice import Roll
from assistant.core.errors import Refusal
from assistant.core.exchange import Channel, Cue
from assistant.core.expectation import Expectation, Listening, Vocabulary
from assistant.core.game import Game, Games, View
from assistant.core.host import Host
from assistant.core.question import Awaited, Question
from assistant.core.reply import Line, Reply
from assistant.core.settings import Settings
from assistant.core.wording import listed
from assistant.language.grammar.files import Marks
from assistant.language.interpreter import Interpreter
from assistant.table.journal import Journal
from assistant.table.records import Action, Desk, Place, Step


@dataclass(frozen=True)
class Sitting:
    """Immutable, so an exchange that is refused or cannot be saved leaves no trace."""

    games: Games
    journal: Journal
    interpreter: Interpreter
    settings: Settings
    desk: Desk = field(default_factory=Desk)
    step: Step[Any] | None = None
    channel: Channel | None = None  # of the request in hand
    paused: bool = False
    talking: bool = False  # push-to-talk is on
    done: Command | None = None  # what the last reply told of, if it was done
    renames: tuple[tuple[str, str], ...] = ()  # made by the request in hand, as (old, new)

    @property
    def place(self) -> Place:
        if not self.desk.place:
            raise Refusal("No game has begun. Say new game.")
        return self.desk.place

    @property
    def game(self) -> Game[Any]:
        return self.games[self.place.game]()

    @property
    def state(self) -> Any:
        return self.step.state if self.step else None

    @cached_property
    def view(self) -> View:
        return self.game.view(self.state) if self.step else View(offers=("new game", "quit"))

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
        view, settings, pending = self.view, self.settings, self.desk.pending
        people = self.desk.people
        sounds = ((sound, player) for player, sound in people.sounds.items() if sound != player)
        nicknames = (*sounds, *people.nicknames.items())
        vocabulary = Vocabulary(
            view.grammar or view.game,
            view.players,
            {nickname: player for nickname, player in nicknames if player in view.players},
            {"game": tuple(self.games), **self._rule_words(), **view.words},
            settings.aliases,
            settings.address,
        )
        invited = Question(view.invites) if view.invites else None
        question = pending.outstanding if pending else invited
        moves = self.game.moves(self.state) if self.step else ()
        last = None if self.done and self.is_secret(self.done) else self.done
        return Expectation(
            vocabulary, question, 0, self.listening, settings.patience, view.phase, moves, last
        )

    def _rule_words(self) -> dict[str, tuple[str, ...]]:
        rules = self.game.house_rules if self.step else {}
        return {"rule": tuple(rules), "rule_value": sum(rules.values(), ())}

    def awaits(self, awaited: Awaited) -> bool:
        return self.desk.pending is not None and self.desk.pending.question.awaited is awaited

    def is_secret(self, command: Command) -> bool:
        return self.step is not None and command.intent in self.game.secret_intents

    def marks(self, command: Command) -> list[Marks]:
        return self.interpreter.marks(command.intent, self.view.grammar or self.view.game)

    def asks(self, key: str) -> bool:
        return self.desk.pending is not None and self.desk.pending.key == key

    def with_desk(self, **changes: Any) -> Sitting:
        return replace(self, desk=replace(self.desk, **changes))

    def with_people(self, **changes: Any) -> Sitting:
        return self.with_desk(people=replace(self.desk.people, **changes))

    def at(self, place: Place) -> Sitting:
        """Moved to a step that the journal holds."""
        return replace(self.with_desk(place=place), step=self.journal.step(place, self.games))

    def advanced(self, step: Step[Any]) -> Sitting:
        """One step on, which leaves nothing to redo."""
        depth = self.place.depth + 1
        moved = replace(
            self.with_desk(place=replace(self.place, depth=depth, top=depth)), step=step
        )
        return moved._with_names_since(self)

    def moved(self, steps: int) -> Sitting:
        """So many steps on, or back if negative, through those that the journal holds."""
        sitting, way = self, 1 if steps > 0 else -1
        for _ in range(abs(steps)):
            place = replace(sitting.place, depth=sitting.place.depth + way)
            sitting = sitting.at(place)._with_names_since(sitting)
        return sitting.with_desk(pending=None, refused=None)

    def _with_names_since(self, before: Sitting) -> Sitting:
        """A single step that swaps one name for another is a rename, whichever way it is taken."""
        was, now = set(before.view.players), set(self.view.players)
        if not len(was - now) == len(now - was) == 1:
            return self
        [old], [new] = was - now, now - was
        renamed = self.with_desk(people=self.desk.people.renamed(old, new))
        return replace(renamed, renames=(*self.renames, (old, new)))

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
    freed: str | None = None
    done: Command | None = None  # None if it was refused, or stopped at a question


@dataclass(frozen=True)
class Rerun:
    """An answer or a correction hands back the action that it completes."""

    sitting: Sitting
    action: Action
    corrects: bool = False


Handler = Callable[[Sitting, Command, Host], Result | Rerun]

"""What the journal keeps. Changing a field here changes the save format."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from assistant.core.command import Command
from assistant.core.dice import Pool, Roll
from assistant.core.exchange import Sender
from assistant.core.host import Answer
from assistant.core.phones import Phones
from assistant.core.question import Awaited, Question
from assistant.core.reply import Reply

DOUBT = "sure"
"""The key of "did you mean ...?", which lapses as soon as its speaker moves on."""


@dataclass(frozen=True)
class Action:
    """A command, with all that people have answered about it so far."""

    command: Command
    answers: Mapping[str, Answer] = field(default_factory=dict)
    phone: str | None = None  # the seat whose phone sent it, which limits what it may do

    def renamed(self, old: str, new: str) -> Action:
        def now[T](value: T) -> T | str:
            return new if value == old else value

        command = replace(self.command, speaker=now(self.command.speaker))
        if command.slots.get("player") == old:
            command = command.amended(player=new)
        answers = {
            _renamed_key(key, old, new): replace(given, by=now(given.by))
            if isinstance(given, Roll) and not given.foe
            else now(given)
            for key, given in self.answers.items()
        }
        return Action(command, answers, now(self.phone))


@dataclass(frozen=True)
class Die:
    face: int
    colour: str | None = None


@dataclass(frozen=True)
class Pending:
    """An open question, with the action that stopped for its answer."""

    action: Action
    key: str
    question: Question
    dice: tuple[Die, ...] = ()  # real dice may come in instalments
    told: Mapping[str, Pool] = field(default_factory=dict)  # the action's rolls so far, by key
    asked: int = 0  # the desk's clock when it was put
    depth: int = 0  # the game's step then

    @property
    def locks(self) -> bool:
        return self.question.locks

    @property
    def wait(self) -> str:
        """What to tell a command that would disturb this roll."""
        whose = f"{self.mover}'s" if self.mover else "this"
        return f"That must wait until {whose} roll is done. {self.question.prompt}"

    @property
    def is_doubt(self) -> bool:
        return self.key.rpartition("/")[2] == DOUBT

    @property
    def stands(self) -> bool:
        """Whether part of the action has been announced, so that only undo takes it back."""
        pool = self.question.pool
        return bool(self.told or (pool and pool.foe))

    @property
    def speaker(self) -> str | None:
        return self.action.command.speaker

    @property
    def mover(self) -> str | None:
        """The player whose action it is, if that is known."""
        pools = (*self.told.values(), self.question.pool)
        roller = next((pool.by for pool in pools if pool and not pool.foe), None)
        return self.speaker or roller or (self.action.command.player if self.locks else None)

    @property
    def to(self) -> str | None:
        """The player whom it is put to; None for the table."""
        pool = self.question.pool
        return self.question.of or (pool.by if pool and not pool.foe else self.mover)

    def is_open_to(self, sender: Sender) -> bool:
        """The microphone and the shared keys may also give dice, or an option, for a player."""
        if sender.phone:
            return self.to == sender.phone
        if sender.seat and sender.seat in (self.to, self.speaker):
            return True
        awaited = self.question.awaited
        if awaited in (Awaited.DICE, Awaited.CHOICE):
            return True
        return self.speaker is None and not (sender.seat and awaited is Awaited.TEXT)

    @property
    def outstanding(self) -> Question:
        """The question, less the dice that have already been given."""
        if not (pool := self.question.pool):
            return self.question
        given = Counter(die.colour for die in self.dice)
        left = replace(
            pool,
            light=pool.light - given["light"],
            dark=pool.dark - given["dark"],
            plain=pool.plain - given[None],
        )
        return replace(self.question, pool=left)

    def renamed(self, old: str, new: str) -> Pending:
        """Its wording waits until the action is run again."""
        of = new if self.question.of == old else self.question.of
        return replace(
            self,
            action=self.action.renamed(old, new),
            key=_renamed_key(self.key, old, new),
            question=replace(self.question, of=of),
        )


def _renamed_key(key: str, old: str, new: str) -> str:
    return re.sub(rf"(?<=/){re.escape(old)}(?=/|$)", lambda _: new, key)


@dataclass(frozen=True)
class Step[S]:
    """One change to a game, with the whole state after it, so that nothing is ever replayed."""

    state: S
    reply: Reply
    action: Action | None = None  # None for the opening
    rolls: Mapping[str, Roll] = field(default_factory=dict)
    pools: Mapping[str, Pool] = field(default_factory=dict)
    aside: bool = False  # apart from the game, and left out of its story
    casual_rolls: int = 0

    def is_by(self, player: str) -> bool:
        """Whether this player sent it, or it was done for their hero alone."""
        if not self.action:
            return False
        command = self.action.command
        heroes = {roll.by for roll in self.rolls.values() if not roll.foe} | {command.player}
        return command.speaker == player or heroes - {None} == {player}


@dataclass(frozen=True)
class Place:
    """Which of a table's games is in play, and at which step."""

    number: int
    game: str
    seed: int
    began: str  # the date
    depth: int = 0
    top: int = 0  # the last step that redo can reach


@dataclass(frozen=True)
class People:
    """What players have told Keeper about themselves. Undo changes only the names in it."""

    nicknames: Mapping[str, str] = field(default_factory=dict)  # nickname: player
    sounds: Mapping[str, str] = field(default_factory=dict)  # player: how the voice says them
    own_dice: frozenset[str] = frozenset()
    foes_own_dice: bool = False
    keyboard: str | None = None
    phones: Phones = field(default_factory=Phones)

    def renamed(self, old: str, new: str) -> People:
        """A player's nicknames, dice and devices go with the new name; its sound does not."""
        return replace(
            self,
            nicknames={nick: new if of == old else of for nick, of in self.nicknames.items()},
            own_dice=self.own_dice - {old, new} | ({new} if old in self.own_dice else set()),
            keyboard=new if self.keyboard == old else self.keyboard,
            phones=self.phones.renamed(old, new),
        )


@dataclass(frozen=True)
class Thread:
    """What Keeper remembers of one seat's lines, or of the whole table's."""

    last: Command | None = None  # the last that was done and was no secret
    fresh: bool = False  # nothing has been refused or asked since, so "again" means it
    refused: Action | None = None  # "no, I said strong" mends this, not the roll before it
    confided: str | None = None  # whose secret was just given: the next line may mend it


@dataclass(frozen=True)
class Desk:
    """The state of the conversation."""

    place: Place | None = None
    people: People = field(default_factory=People)
    questions: tuple[Pending, ...] = ()
    threads: Mapping[str, Thread] = field(default_factory=dict)  # by seat; "" is the table's
    last: Reply = ()
    clock: int = 0  # counts exchanges
    moment: int = 0  # the clock when the game last moved

    def renamed(self, old: str, new: str) -> Desk:
        return replace(
            self,
            people=self.people.renamed(old, new),
            questions=tuple(pending.renamed(old, new) for pending in self.questions),
            threads={seat: each for seat, each in self.threads.items() if seat not in (old, new)},
        )

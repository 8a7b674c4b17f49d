"""What the journal keeps. Changing a field here changes the save format."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from assistant.core.command import Command
from assistant.core.dice import Pool, Roll
from assistant.core.host import Answer
from assistant.core.question import Question
from assistant.core.reply import Reply

DOUBT = "sure"
"""The key of "did you mean ...?", the one question that lapses if the table moves on."""


@dataclass(frozen=True)
class Action:
    """A command, with all that people have answered about it so far."""

    command: Command
    answers: Mapping[str, Answer] = field(default_factory=dict)


@dataclass(frozen=True)
class Die:
    face: int
    colour: str | None = None


@dataclass(frozen=True)
class Pending:
    """An action that stopped for an answer."""

    action: Action
    key: str
    question: Question
    dice: tuple[Die, ...] = ()  # real dice may come in instalments
    beneath: Pending | None = None  # the question to go back to afterwards

    @property
    def outstanding(self) -> Question:
        """The question, less the dice that have already been given."""
        if not (pool := self.question.pool):
            return self.question
        given = Counter(die.colour for die in self.dice)
        left = pool.light - given["light"], pool.dark - given["dark"], pool.plain - given[None]
        return replace(self.question, pool=Pool(pool.by, *left, pool.foe))


@dataclass(frozen=True)
class Step[S]:
    """One change to a game, with the whole state after it, so that nothing is ever replayed."""

    state: S
    reply: Reply
    action: Action | None = None  # None for the opening
    rolls: Mapping[str, Roll] = field(default_factory=dict)
    pools: Mapping[str, Pool] = field(default_factory=dict)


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

    def renamed(self, old: str, new: str) -> People:
        """A player's nicknames, dice and keyboard go with the new name; its sound does not."""
        return replace(
            self,
            nicknames={nick: new if of == old else of for nick, of in self.nicknames.items()},
            own_dice=self.own_dice - {old, new} | ({new} if old in self.own_dice else set()),
            keyboard=new if self.keyboard == old else self.keyboard,
        )


@dataclass(frozen=True)
class Desk:
    """The state of the conversation."""

    place: Place | None = None
    people: People = field(default_factory=People)
    pending: Pending | None = None
    refused: Action | None = None  # "no, I said strong" mends this, not the roll before it
    last: Reply = ()
    casual_rolls: int = 0

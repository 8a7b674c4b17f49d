"""What Keeper is waiting to be told."""

from dataclasses import dataclass
from enum import StrEnum

from assistant.core.dice import Pool


class Awaited(StrEnum):
    """A kind of answer. A grammar block says which kind it gives with `answers:`."""

    DICE = "dice"  # report_dice
    YES_NO = "yes-no"  # yes, no
    CHOICE = "choice"  # choose, with one of the options
    NAMES = "names"  # name_players
    LETTERS = "letters"  # spell: a name, aloud
    TEXT = "text"  # dictate: any words at all
    SECRET = "secret"  # typed unseen, never heard, never repeated
    MOVE = "move"  # a dungeon move, which may follow any reply in a dungeon


@dataclass(frozen=True)
class Question:
    awaited: Awaited
    prompt: str = ""
    options: tuple[str, ...] = ()
    pool: Pool | None = None
    of: str | None = None  # the player whom it is put to, if not whoever spoke
    destructive: bool = False  # a spoken answer needs the address word
    if_dropped: str = ""  # said if it goes unanswered, when merely asking gave something away
    advice: str = ""  # how to answer, for whoever asks for help
    mid_roll: bool = False  # a roll has been called, and this comes before its dice

    @property
    def wants_name(self) -> bool:
        return self.awaited in (Awaited.NAMES, Awaited.LETTERS)

    @property
    def locks(self) -> bool:
        """Whether a roll is under way, which nothing else may disturb."""
        return self.mid_roll or self.pool is not None


class Need(Exception):
    """A command cannot go on until a person answers. It is then run again from its start."""

    def __init__(self, key: str, question: Question) -> None:
        super().__init__(question.prompt)
        self.key = key
        self.question = question

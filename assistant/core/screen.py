"""What a game adds for a page: its moves as buttons, and words for its dice."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Protocol, runtime_checkable

from assistant.core.command import Command
from assistant.core.dice import Pool, Roll
from assistant.core.errors import Refusal
from assistant.core.move import Move

type Slots = Mapping[str, Any]
MORE = "more"  # the folder for what is seldom wanted
BAR = "bar"  # not a folder: the page's top bar


@dataclass(frozen=True)
class Blank:
    """What a person picks before a button is sent: an option, or else a number for `slot`."""

    prompt: str
    options: Mapping[str, Slots] = field(default_factory=dict)
    slot: str = ""
    signed: bool = False

    @classmethod
    def among(cls, prompt: str, slot: str, values: Iterable[str]) -> Blank:
        return cls(prompt, {value: {slot: value} for value in values})

    def filled(self, pick: str | int) -> Slots:
        if isinstance(pick, int) and self.slot:
            return {self.slot: pick}
        if isinstance(pick, str) and pick in self.options:
            return self.options[pick]
        raise Refusal(f"That is no longer one of the choices. {self.prompt}")


@dataclass(frozen=True)
class Button:
    label: str
    intent: str = ""  # with none, the label is sent as a typed sentence
    slots: Slots = field(default_factory=dict)
    blanks: tuple[Blank, ...] = ()
    says: str = ""  # its caption, with a {} for each blank, if that is not the label
    folder: str = ""
    primary: bool = False
    weighty: bool = False  # focus never lands on it by itself
    timeless: bool = False  # it means the same whatever others have just done

    @classmethod
    def of(cls, move: Move, folder: str = "") -> Button:
        primary = move.invited and not folder
        return cls(move.wordings[0], move.intent, move.slots, folder=folder, primary=primary)

    def pressed(self, picks: Sequence[str | int]) -> str | Command:
        if len(picks) != len(self.blanks):
            raise Refusal("That button has changed, so the tap was not taken.")
        slots = dict(self.slots)
        for blank, pick in zip(self.blanks, picks, strict=True):
            slots |= blank.filled(pick)
        words = self.says.format(*picks) if self.says else self.label
        return Command(self.intent, slots, words) if self.intent else words


def folded(folder: str, buttons: Iterable[Button]) -> list[Button]:
    return [replace(button, folder=folder, primary=False) for button in buttons]


@dataclass(frozen=True)
class Legend:
    """The words beside a roll."""

    title: str
    result: str
    decides: int | None = None  # the die that counts, with the light ones first


@runtime_checkable
class OnScreen(Protocol):
    """A game without these has `View.offers` for buttons, and totals beside its dice."""

    def buttons(self, state: Any, seat: str | None) -> Iterable[Button]:
        """For a seat's phone, or the shared screen. Only those that a move fits are shown."""

    def legend(self, key: str, pool: Pool, roll: Roll) -> Legend | None:
        """For the roll that was made under this key."""

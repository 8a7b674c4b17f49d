"""Everything that a page may ask for, with the limits on each."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct

from assistant.core.command import Command
from assistant.core.errors import Refusal
from assistant.core.exchange import MAX_LINE, STALE, Channel, Request
from assistant.core.screen import Button
from assistant.dice.expression import MAX_SIDES

Word = Annotated[str, Meta(min_length=1, max_length=100)]
Words = Annotated[str, Meta(pattern=r"\S", max_length=MAX_LINE)]
Face = Annotated[int, Meta(ge=-1, le=MAX_SIDES)]
Number = Annotated[int, Meta(gt=-1_000_000, lt=1_000_000)]
_MAX_DICE = 100


class _Action(Struct, kw_only=True, forbid_unknown_fields=True, tag_field="do"):
    id: Word  # chosen by the page, and the same when it sends a tap again
    asked: int | None = None  # given with an answer, so that a late one is refused
    moment: int | None = None  # given with any other tap, for the same reason


class Say(_Action, tag="say"):
    text: Words
    hidden: bool = False  # typed unseen, so it may only answer a request for a secret


class Press(_Action, tag="press"):
    button: Words  # its label
    picks: list[Words | Number] = []  # one for each of its blanks


class Dice(_Action, tag="dice"):
    dice: Annotated[
        list[tuple[Literal["light", "dark", "plain"], Face]],
        Meta(min_length=1, max_length=_MAX_DICE),
    ]


class Total(_Action, tag="total"):
    total: Number


class Join(_Action, tag="join"):
    player: Word


class TakeSeat(_Action, tag="claim"):
    player: Word


Input = Say | Press | Dice | Total | Join
Action = Input | TakeSeat


def request_for(given: Input, seat: str | None, buttons: Sequence[Button]) -> Request:
    """What the table is asked, by a page with these buttons. A command's text is its caption."""
    what: str | Command
    moment = given.moment
    match given:
        case Say():
            what = given.text
        case Press():
            button = next((each for each in buttons if each.label == given.button), None)
            if not button:
                raise Refusal(STALE)
            what, moment = button.pressed(given.picks), None if button.timeless else moment
        case Join():
            what = Command("join", {"player": given.player}, f"{given.player} joins")
        case Total():
            what = Command("report_dice", {"total": given.total}, f"a total of {given.total}")
        case Dice():
            colours, faces = map(list, zip(*given.dice, strict=True))
            slots = {"faces": faces} if "plain" in colours else {"faces": faces, "colours": colours}
            words = (f"{colour} {face}".removeprefix("plain ") for colour, face in given.dice)
            what = Command("report_dice", slots, ", ".join(words))
    return Request(what, Channel.PAGE, seat, given.asked, moment)

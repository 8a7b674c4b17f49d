"""Everything that a page may ask for, with the limits on each."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from assistant.core.command import Command
from assistant.core.errors import Refusal
from assistant.core.exchange import MAX_LINE
from assistant.core.game import Ranking
from assistant.dice.expression import MAX_SIDES

Word = Annotated[str, Meta(min_length=1, max_length=100)]
Face = Annotated[int, Meta(ge=-1, le=MAX_SIDES)]
_MAX_DICE = _MAX_RANKED = 100


class _Action(Struct, kw_only=True, forbid_unknown_fields=True, tag_field="do"):
    id: Word  # chosen by the page, and the same when it sends a tap again
    asked: int | None = None  # given with an answer, so that a late one is refused
    moment: int | None = None  # given with any other tap, for the same reason


class Say(_Action, tag="say"):
    text: Annotated[str, Meta(pattern=r"\S", max_length=MAX_LINE)]
    hidden: bool = False  # typed unseen, so it may only answer a request for a secret


class Undo(_Action, tag="undo"):
    pass


class Talk(_Action, tag="talk"):
    pass


class Dice(_Action, tag="dice"):
    dice: Annotated[
        list[tuple[Literal["light", "dark", "plain"], Face]],
        Meta(min_length=1, max_length=_MAX_DICE),
    ]


class Rank(_Action, tag="rank"):
    order: Annotated[list[Word], Meta(max_length=_MAX_RANKED)]


class Join(_Action, tag="join"):
    player: Word


class TakeSeat(_Action, tag="claim"):
    player: Word


Move = Say | Undo | Talk | Dice | Rank | Join
Action = Move | TakeSeat


def meaning(move: Move, ranking: Ranking | None) -> str | Command:
    """What the table is asked, by a seat with this secret. A command's text is its caption."""
    match move:
        case Say():
            return move.text
        case Undo():
            return Command("undo", text="undo")
        case Talk():
            return Command("toggle_talk", text="push to talk")
        case Rank():
            if not ranking or sorted(move.order) != sorted(ranking.options):
                raise Refusal("This seat has no such things to put in order.")
            return Command(ranking.intent, {ranking.slot: move.order})
        case Join():
            return Command("join", {"player": move.player}, f"{move.player} joins")
        case Dice():
            colours, faces = map(list, zip(*move.dice, strict=True))
            slots = {"faces": faces} if "plain" in colours else {"faces": faces, "colours": colours}
            words = (f"{colour} {face}".removeprefix("plain ") for colour, face in move.dice)
            return Command("report_dice", slots, ", ".join(words))

"""What Keeper has to say, in lines that differ in how much they matter."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum


class Tier(StrEnum):
    RESULT = "result"  # always said; goes in the story
    PROMPT = "prompt"  # always said; what to do next, so not in the story
    COLOUR = "colour"  # said unless wordiness is brief; goes in the story
    DETAIL = "detail"  # every die: said for "details" or when wordiness is full; goes in the story
    RULE = "rule"  # said for "why"
    HEADING = "heading"  # never said; opens a chapter of the story


@dataclass(frozen=True)
class Line:
    """One or more whole sentences, with names as they are written."""

    text: str
    tier: Tier = Tier.RESULT
    tale: str | None = None  # how the story puts it without the dice, if that differs


type Reply = tuple[Line, ...]


def text_of(reply: Iterable[Line], *tiers: Tier) -> str:
    return " ".join(line.text for line in reply if line.tier in tiers)


def unprompted(reply: Reply) -> Reply:
    """Without its call for the next move, when that is no longer what is wanted."""
    return tuple(line for line in reply if line.tier is not Tier.PROMPT) or reply

"""The dice of Egg of Gungyria."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum

from assistant.core.dice import Pool, Roll

HITS_PER_PLAYER = 2


class Skill(StrEnum):
    STRONG = "strong"
    SMART = "smart"
    SOCIAL = "social"


class Rank(IntEnum):
    TOP = 0
    MIDDLE = 1
    BOTTOM = 2


type Stack = tuple[Skill, ...]
"""The three skills, best first."""

_HERO_LIGHT = {Rank.TOP: 2, Rank.MIDDLE: 1, Rank.BOTTOM: 0}
_HERO_DARK = {Rank.TOP: 0, Rank.MIDDLE: 0, Rank.BOTTOM: 1}
_THREAT_DARK = {Rank.TOP: 2, Rank.MIDDLE: 1, Rank.BOTTOM: 0}


def rank_of(skill: Skill, stack: Stack) -> Rank:
    return Rank(stack.index(skill))


def pool(by: str, hero: Rank, threat: Rank) -> Pool:
    return Pool(by, light=_HERO_LIGHT[hero], dark=_HERO_DARK[hero] + _THREAT_DARK[threat])


def tries(failure: str) -> int:
    """How often a hero may fail before the party steps in."""
    return len(Skill) if failure == "retry" else 1


@dataclass(frozen=True)
class Verdict:
    """What a roll means."""

    roll: Roll

    @property
    def highest(self) -> int:
        return max(self.roll.light + self.roll.dark)

    @property
    def highest_is_dark(self) -> bool:
        return self.highest in self.roll.dark  # a tie counts as dark

    @property
    def several_dark_sixes(self) -> bool:
        return self.roll.dark.count(6) > 1

    @property
    def neutralized(self) -> bool:
        return self.highest >= 4

    @property
    def base_hits(self) -> int:
        if self.highest == 6:
            return 0
        return 1 if self.neutralized else 2

    @property
    def hits(self) -> int:
        return self.base_hits + self.highest_is_dark + self.several_dark_sixes

"""The search for the lair: a map of four places, and the clues that leave one."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from random import Random

from assistant.games.dragon.content.format import TRAITS
from assistant.games.dragon.content.lairs import LAIRS, Lair
from assistant.games.dragon.words import mentions

MEANINGS = {
    "high": "high up",
    "low": "low down",
    "wet": "wet",
    "dry": "dry",
    "hot": "hot",
    "cold": "cold",
    "built": "built by hands",
    "wild": "wild",
}


@dataclass(frozen=True)
class Trail:
    places: tuple[Lair, ...]  # those not yet crossed off the map
    lair: Lair
    ambush_after: int | None  # so many clues; None once it has happened
    known: tuple[str, ...] = ()  # the lair's traits that clues have pointed to

    @classmethod
    def deal(cls, random: Random, visited: Collection[str]) -> Trail:
        """Four places that each differ from a fifth in one trait, so that none stands out.

        The lair is drawn from the finished map, which can therefore tell nothing about it.
        """
        maps = [
            [place for place in LAIRS if len(set(place.traits) - set(hub.traits)) == 1]
            for hub in random.sample(LAIRS, len(LAIRS))
        ]
        places = min(maps, key=lambda places: sum(place.name in visited for place in places))
        random.shuffle(places)
        return cls(tuple(places), random.choice(places), ambush_after=random.randint(2, 3))

    @property
    def unknown(self) -> set[str]:
        return set(self.lair.traits) - set(self.known)

    @property
    def complete(self) -> bool:
        return len(self.known) == len(TRAITS)

    @property
    def ambush_due(self) -> bool:
        return self.ambush_after is not None and len(self.known) >= self.ambush_after

    def without(self, place: Lair) -> Trail:
        return replace(self, places=tuple(other for other in self.places if other != place))

    def named(self, name: str) -> Lair | None:
        return next((place for place in self.places if mentions(name, [place.landmark])), None)

    def against(self, place: Lair) -> list[str]:
        """The known traits that rule a place out."""
        return [trait for trait in self.known if trait not in place.traits]

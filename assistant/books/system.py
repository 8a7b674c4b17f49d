"""What a system file may hold. docs/game-systems.md is its guide."""

from typing import Annotated

from msgspec import Meta, Struct

Name = Annotated[str, Meta(min_length=1, max_length=40)]
Names = Annotated[tuple[Name, ...], Meta(max_length=60)]
Text = Annotated[str, Meta(max_length=300)]
Notation = Annotated[str, Meta(max_length=100)]
Amount = Annotated[int, Meta(ge=-1000, le=1000)]
Entries = Annotated[tuple[Text, ...], Meta(min_length=1, max_length=200)]
_OR_A_LIST = Meta(extra_json_schema={"type": ["object", "array"]})


def _spaced(field: str) -> str:
    return field.replace("_", " ")


class _Part(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True, rename=_spaced):
    pass


class Outcome(_Part, frozen=True):
    """What is said for a roll that meets every condition given here."""

    say: Text
    total: Annotated[Amount | None, Meta(description="The total is at least this.")] = None
    margin: Annotated[Amount | None, Meta(description="It passes the target by this much.")] = None
    natural: Annotated[Amount | None, Meta(description="The dice alone give just this.")] = None
    top_faces: Annotated[Amount | None, Meta(description="So many show their highest.")] = None
    rating: Annotated[Amount | None, Meta(description="The rating is at least this.")] = None

    def covers(self, other: Outcome) -> bool:
        """Whether this fits every roll that the other does."""
        pairs = zip(self.minimums, other.minimums, strict=True)
        looser = all(mine is None or (its is not None and mine <= its) for mine, its in pairs)
        return looser and self.natural in (None, other.natural)

    @property
    def minimums(self) -> tuple[int | None, ...]:
        return self.total, self.margin, self.top_faces, self.rating


Outcomes = Annotated[tuple[Outcome, ...], Meta(max_length=20)]


class Check(_Part, frozen=True):
    """A kind of roll. In its dice, "rating" stands for the hero's stat plus any bonus."""

    roll: Notation
    outcomes: Annotated[Outcomes, Meta(description="With no target. The first that fits.")] = ()
    against: Annotated[Outcomes, Meta(description="With a target. The first that fits.")] = ()
    under: Annotated[bool, Meta(description="Low is good, and the rating is the target.")] = False
    also: Annotated[Names, Meta(description="What else people call it.")] = ()
    stat: Annotated[Name | None, Meta(description="The stat, unless another is named.")] = None
    target: Annotated[Amount | None, Meta(description="Unless another is named.")] = None
    advantage: Notation = ""
    disadvantage: Notation = ""
    at_zero: Annotated[Notation, Meta(description="The dice for a rating below one.")] = ""


class Stat(_Part, frozen=True):
    """A number on the sheet that checks use."""

    also: Names = ()
    otherwise: Annotated[Name | None, Meta(description="Stands in until this is set.")] = None


class Track(_Part, frozen=True):
    """A counter on the sheet."""

    also: Names = ()
    start: Annotated[Amount | None, Meta(description="Every hero begins with this.")] = None
    most: Amount | None = None
    health: Annotated[bool, Meta(description="Damage comes off it.")] = False
    full: Annotated[Text, Meta(description="Said when it reaches its most.")] = ""
    empty: Annotated[Text, Meta(description="Said when it reaches zero.")] = ""


class System(_Part, frozen=True):
    """A game's checks, outcomes, sheet and conditions, and what people say for them."""

    name: Name
    title: Annotated[str, Meta(min_length=1, max_length=80)]
    about: Text = ""
    author: Text = ""
    licence: Text = ""
    stats: Annotated[dict[Name, Stat], Meta(max_length=100), _OR_A_LIST] = {}
    counters: Annotated[dict[Name, Track], Meta(max_length=30), _OR_A_LIST] = {}
    conditions: Annotated[dict[Name, Text], Meta(max_length=100), _OR_A_LIST] = {}
    checks: Annotated[dict[Name, Check], Meta(max_length=60)] = {}
    initiative: Annotated[Check, Meta(description="Orders the turns.")] = Check("d20 + rating")
    tables: Annotated[dict[Name, Entries], Meta(max_length=50)] = {}


NO_SYSTEM = System("none", "No system")

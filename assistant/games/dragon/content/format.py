"""What an author writes for the quest, and where the game finds it."""

from collections.abc import Sequence
from typing import Annotated, Literal, Protocol

from msgspec import Meta, Struct, structs

from assistant.games.dragon.dungeon import Dungeon

Phrase = Annotated[str, Meta(min_length=1, max_length=80)]
Passage = Annotated[str, Meta(min_length=1, max_length=400)]
Change = Annotated[int, Meta(ge=-99, le=99, description="Gained, or with a minus lost.")]
Price = Annotated[int, Meta(ge=0, le=99, description="A party that cannot pay must bluff.")]
Difficulty = Literal["easy", "risky", "outlandish"]
Kind = Literal[
    "charm", "trick", "threaten", "steal", "sneak", "help", "give", "buy", "perform", "force",
    "magic", "recruit", "search", "build", "trivial", "silly", "outlandish",
]  # fmt: skip
Feeling = Literal["thanks", "grudge"]
Might = Literal["weak", "tough", "fearsome"]

TRAITS = (("high", "low"), ("wet", "dry"), ("hot", "cold"), ("built", "wild"))
"""Every lair is one or the other of each pair."""


class Content(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    pass


class Foe(Content, frozen=True):
    """Whom the party fights if it comes to blows."""

    name: Annotated[Phrase, Meta(description="Without 'the', and in lower case unless proper.")]
    weapon: Annotated[Phrase, Meta(description="As in 'the troll's ... hits'.")] = "blow"
    might: Annotated[Might, Meta(description="4, 3 or 2 dice fewer than the dragon.")] = "tough"
    aliases: Annotated[tuple[Phrase, ...], Meta(description="Its other names.")] = ()

    def __str__(self) -> str:
        return self.name if self.name[0].isupper() else f"the {self.name}"


class Happening(Content, frozen=True):
    """A passage, and what it brings or costs."""

    text: Annotated[Passage, Meta(description="{hero} stands for whoever did it.")]
    coins: Change = 0
    meals: Change = 0
    gift: Annotated[Phrase | None, Meta(description="Gear that the hero gains.")] = None
    days: Annotated[int, Meta(ge=-9, le=9, description="Lost, or with a minus saved.")] = 0


class Outcome(Happening, frozen=True):
    """What follows a deed."""

    then: Literal["onward", "stay", "fight", "dungeon"] = "onward"


Ending = Passage | Outcome


class Approach(Content, frozen=True):
    """An idea that the author foresaw."""

    idea: Annotated[Phrase, Meta(description="Completes 'we try to ...'.")]
    keywords: Annotated[tuple[Phrase, ...], Meta(min_length=1, description="Any one picks it.")]
    success: Ending
    failure: Annotated[Ending | None, Meta(description="Left out: the encounter's.")] = None
    difficulty: Difficulty = "risky"
    coins: Price = 0
    meals: Price = 0
    easy_with: Annotated[Phrase | None, Meta(description="Gear that makes it easy.")] = None
    earns: Annotated[
        Feeling | None, Meta(description="Thanks come if it succeeds, a grudge either way.")
    ] = None


class Clue(Content, frozen=True):
    """One pair of opposites. The party hears whichever is true of the lair."""

    high: Passage | None = None
    low: Passage | None = None
    wet: Passage | None = None
    dry: Passage | None = None
    hot: Passage | None = None
    cold: Passage | None = None
    built: Passage | None = None
    wild: Passage | None = None

    def __post_init__(self) -> None:
        if tuple(self.texts) not in TRAITS:
            pairs = "; ".join(" and ".join(pair) for pair in TRAITS)
            raise ValueError(f"a clue needs exactly one of these pairs: {pairs}")

    @property
    def texts(self) -> dict[str, str]:
        return {trait: text for trait, text in structs.asdict(self).items() if text}


class Encounter(Content, frozen=True):
    """Someone or something on the road north."""

    name: Phrase
    title: Phrase
    author: Phrase
    licence: Phrase
    intro: Passage
    talk: Annotated[Passage, Meta(description="What comes of talking to them.")]
    foe: Foe
    approaches: Annotated[tuple[Approach, ...], Meta(min_length=1, max_length=12)]
    success: Annotated[Ending, Meta(description="For an idea that no approach foresaw.")]
    failure: Ending
    leave: Annotated[Passage, Meta(description="Said when the party walks on.")]
    clue: Annotated[Clue, Meta(description="Given however the encounter ends.")]
    called: Annotated[Passage | None, Meta(description="What comes of asking their name.")] = None
    weak_to: Annotated[tuple[Kind, ...], Meta(description="Kinds of idea that are easy.")] = ()
    proof_against: Annotated[tuple[Kind, ...], Meta(description="Those that are outlandish.")] = ()
    ideas: Annotated[dict[Kind, Passage], Meta(description="How a kind of idea succeeds.")] = {}
    favour: Annotated[Happening | None, Meta(description="How a friend comes back.")] = None
    grudge: Annotated[Happening | None, Meta(description="How an enemy comes back.")] = None
    rally: Annotated[Passage | None, Meta(description="What a friend does in the lair.")] = None


class Library(Protocol):
    """Asked only at the moment that content is needed."""

    def dungeons(self) -> Sequence[Dungeon]: ...

    def encounters(self) -> Sequence[Encounter]: ...

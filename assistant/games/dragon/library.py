"""What an author writes for the quest, and where the game finds it."""

from collections.abc import Sequence
from typing import Annotated, Literal, Protocol

from msgspec import Meta, Struct, structs

from assistant.games.dragon.dungeon import Dungeon

Phrase = Annotated[str, Meta(min_length=1, max_length=80)]
Passage = Annotated[str, Meta(min_length=1, max_length=400)]
Change = Annotated[int, Meta(ge=-99, le=99)]
Price = Annotated[int, Meta(ge=0, le=99)]
Difficulty = Literal["easy", "risky", "outlandish"]
Might = Literal["weak", "tough", "fearsome"]

TRAITS = (("high", "low"), ("wet", "dry"), ("hot", "cold"), ("built", "wild"))
"""Every lair is one or the other of each pair."""


class Content(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    pass


class Foe(Content, frozen=True):
    """Whom the party fights if it comes to blows: a singular name, in lower case unless proper."""

    name: Phrase
    weapon: Phrase = "blow"
    might: Might = "tough"
    aliases: tuple[Phrase, ...] = ()

    def __str__(self) -> str:
        return self.name if self.name[0].isupper() else f"the {self.name}"


class Outcome(Content, frozen=True):
    """What follows a deed. In `text`, {hero} stands for whoever did it."""

    text: Passage
    coins: Change = 0
    meals: Change = 0
    gift: Phrase | None = None
    then: Literal["onward", "stay", "fight", "dungeon"] = "onward"


class Approach(Content, frozen=True):
    """An idea that the author foresaw. `idea` completes the sentence "we try to ..."."""

    idea: Phrase
    keywords: Annotated[tuple[Phrase, ...], Meta(min_length=1)]
    success: Passage | Outcome
    failure: Passage | Outcome | None = None  # otherwise the encounter's own
    difficulty: Difficulty = "risky"
    coins: Price = 0  # a party that cannot pay must bluff, which is risky
    meals: Price = 0
    easy_with: Phrase | None = None  # a piece of gear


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
    talk: Passage  # what comes of talking to them
    foe: Foe
    approaches: Annotated[tuple[Approach, ...], Meta(min_length=1, max_length=12)]
    success: Passage | Outcome  # of an idea that no approach foresaw
    failure: Passage | Outcome
    leave: Passage  # the party walks on, or flees
    clue: Clue  # given however the encounter ends


class Library(Protocol):
    """Asked only at the moment that content is needed."""

    def dungeons(self) -> Sequence[Dungeon]: ...

    def encounters(self) -> Sequence[Encounter]: ...

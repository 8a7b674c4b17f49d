"""What an author writes. The descriptions here become the JSON Schema's."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

MAX_NAME = 60
MAX_WORDINGS = 100

PARTY = "party"
OUTSIDE = "outside"
CARRIED = "carried"
HIDDEN = "hidden"
UNSOLVED, SOLVED = "unsolved", "solved"

Direction = Literal[
    "north", "south", "east", "west", "northeast", "northwest", "southeast", "southwest",
    "up", "down", "left", "right", "back",
]  # fmt: skip
Name = Annotated[str, Meta(min_length=1, max_length=MAX_NAME)]
Names = Annotated[tuple[Name, ...], Meta(max_length=200)]
Phrases = Annotated[tuple[Name, ...], Meta(min_length=1, max_length=MAX_WORDINGS)]
Text = Annotated[
    str,
    Meta(
        max_length=1000,
        description="Read aloud. {thing} gives that thing's state; {state} lists the things in it.",
    ),
]
Needs = Annotated[
    dict[Name, Names],
    Meta(
        description="All must be true. Each thing is given a state, a list of states, "
        "'not STATE', 'same as THING' or 'not same as THING'."
    ),
]
Changes = Annotated[
    dict[Name, Name],
    Meta(
        description="Each thing is given a new state, 'next', 'plus N', 'minus N' or "
        "'pour into THING'. 'party: outside' ends the dungeon."
    ),
]
Otherwise = Annotated[Text, Meta(description="Said when what it needs is not true.")]


class Part(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Exit(Part, frozen=True, kw_only=True):
    """A way out of a room that is not always open."""

    to: Annotated[Name, Meta(description="A room, or 'outside'.")]
    needs: Needs = {}
    text: Text = ""
    otherwise: Otherwise = ""


class Room(Part, frozen=True, kw_only=True):
    """A place. The party wakes in the first one."""

    text: Text
    status: Annotated[Text, Meta(description="Said on looking and after every move.")] = ""
    exits: dict[Direction, Name | Exit] = {}


class Thing(Part, frozen=True, kw_only=True, rename={"rooms": "in"}):
    """Anything that can be looked at, carried or changed."""

    also: Annotated[Names, Meta(description="Its other names.")] = ()
    rooms: Annotated[
        Names, Meta(description="Left out: hidden if portable, and otherwise everywhere.")
    ] = ()
    text: Annotated[
        Text | dict[Name, Text], Meta(description="Said on a look at it: one text, or one a state.")
    ] = ""
    portable: Annotated[
        bool, Meta(description="Its state is then a room, 'carried' or 'hidden'.")
    ] = False
    states: Names = ()
    holds: Annotated[int, Meta(ge=0, le=99, description="Its state is a number up to this.")] = 0
    starts: Annotated[str, Meta(description="Left out: the first state, or 0.")] = ""


class Move(Part, frozen=True, kw_only=True, rename={"rooms": "in"}):
    """Something to do. Of moves that share their first wording, the first possible one is made."""

    say: Annotated[Phrases, Meta(description="Ways to say it, such as 'pull the red lever'.")]
    rooms: Annotated[Names, Meta(description="Left out: anywhere.")] = ()
    needs: Needs = {}
    then: Changes = {}
    text: Text = ""
    otherwise: Otherwise = ""
    obvious: Annotated[bool, Meta(description="Keeper may suggest it.")] = False


class Riddle(Part, frozen=True, kw_only=True, rename={"rooms": "in"}):
    """A question for 'our answer is ...'. Its state is 'unsolved' or 'solved'."""

    question: Text
    answers: Annotated[Phrases, Meta(description="Every wording that is right.")]
    rooms: Annotated[Names, Meta(description="Left out: anywhere.")] = ()
    needs: Needs = {}
    then: Changes = {}
    text: Annotated[Text, Meta(description="Said after a right answer.")] = ""
    wrong: Annotated[Text, Meta(description="Said after a wrong answer.")] = ""


class Event(Part, frozen=True, kw_only=True):
    """Happens by itself when a move makes `when` true."""

    when: Needs
    text: Text = ""
    then: Changes = {}
    forbid: Annotated[bool, Meta(description="The move is taken back.")] = False


class Hint(Part, frozen=True, kw_only=True):
    """A hint for one stage of the dungeon."""

    text: Text
    until: Annotated[Needs, Meta(description="It is passed over once this is true.")] = {}


class Dungeon(Part, frozen=True, kw_only=True):
    """A puzzle that the party must solve to get out."""

    name: Annotated[Name, Meta(description="A few plain words to call it up by.")]
    title: Name
    author: Annotated[str, Meta(min_length=1, max_length=200)]
    licence: Annotated[str, Meta(min_length=1, max_length=200)]
    mountain: Annotated[bool, Meta(description="A harder one, which ends in a teleport.")] = False
    opening: Text
    ending: Text
    rescue: Annotated[Text, Meta(description="Said if the party gives up.")] = ""
    rooms: Annotated[dict[Name, Room], Meta(min_length=1, max_length=200)]
    things: Annotated[dict[Name, Thing], Meta(max_length=300)] = {}
    moves: Annotated[tuple[Move, ...], Meta(max_length=500)] = ()
    riddles: Annotated[dict[Name, Riddle], Meta(max_length=100)] = {}
    events: Annotated[tuple[Event, ...], Meta(max_length=200)] = ()
    hints: Annotated[
        tuple[Text | Hint, ...], Meta(min_length=1, max_length=200, description="Gentlest first.")
    ]

    @property
    def sights(self) -> dict[str, Thing]:
        """All but the things with no place or text, which keep count behind the scenes."""
        return {name: t for name, t in self.things.items() if t.rooms or t.text or t.portable}

"""What a game must offer to be played at the table."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, Protocol, runtime_checkable

from assistant.core.command import Command
from assistant.core.errors import Refusal
from assistant.core.host import Host
from assistant.core.move import Move
from assistant.core.question import Awaited
from assistant.core.reply import Reply
from assistant.core.wording import listed

type Rules = Mapping[str, str]
MAX_PLAYERS = 8


@dataclass(frozen=True)
class Idea:
    """What the game would make of words that fit no sentence, if the table says yes."""

    prompt: str
    command: Command
    slot: str = "text"  # takes the words


@dataclass(frozen=True)
class Ranking:
    """A seat's secret order of a few things, which its phone shows and lets it choose."""

    title: str
    options: tuple[str, ...]
    ranks: tuple[str, ...]  # what each place is called
    order: tuple[str, ...]  # empty until it is chosen
    prompt: str  # asks for the first place; empty once the order is fixed
    intent: str  # one of the game's secret intents, which is sent the order
    slot: str


@dataclass(frozen=True)
class Secrecy:
    """How to tell a line that could be someone's secret order of a few things."""

    intent: str  # sets the secret; it asks with `Awaited.SECRET` for the order, parted by commas
    slot: str
    question: str  # asks whether a line was one
    items: Mapping[str, str]  # a word: the thing that it names
    marks: frozenset[str]  # words with which even one thing may tell of it
    owners: Mapping[str, str | None]  # words that point to a secret: whose, if they say
    due: str | None  # who is being prompted for it
    twin: str  # an intent that puts the same things in a public order
    twin_due: str | None
    claims: tuple[str, ...]  # phrases that make an order the public one
    users: frozenset[str]  # intents that name one or two of the things openly
    verbs: tuple[str, ...]  # words that show a line to be one of those


@dataclass(frozen=True)
class Alarm:
    """Something to tell the table at a time of day."""

    due: float  # as `Host.now`
    text: str


@dataclass(frozen=True)
class View:
    """All that the whole table may know of a game. Every public output is built from it."""

    game: str | None = None
    phase: str = "lobby"
    outcome: Literal["won", "lost"] | None = None
    over: bool = False  # nothing is left to play, not even an epilogue
    players: tuple[str, ...] = ()
    up: str | None = None  # whom Keeper has called on
    rules: Rules = field(default_factory=dict)  # the value of every house rule
    offers: tuple[str, ...] = ()  # sentences that work now, best first
    facts: Mapping[str, Any] = field(default_factory=dict)  # JSON for the state event and the page
    words: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # live grammar lists
    invites: Awaited | None = None  # what may follow any reply without the address word
    improvises: Idea | None = None
    grammar: str | None = None  # its folder in grammars/ just now, if not the game's own
    secrecy: Secrecy | None = None
    alarms: tuple[Alarm, ...] = ()


@dataclass(frozen=True)
class Turn[S]:
    """A command's result. If the state equals the old one, there is nothing to undo."""

    state: S
    reply: Reply


class Game[S](Protocol):
    """Pure rules over an immutable state that msgspec can store as JSON.

    Besides its own intents, `play` gets `quick_start`, `next`, `party_status`, `whose_turn` and
    `odds`, and these once the table has checked their slots: `join` (player), `leave` (player),
    `rename` (player, name) and `set_rule` (rule, value).
    """

    name: str  # also its folder in grammars/
    title: str
    state_type: type[S]
    house_rules: Mapping[str, tuple[str, ...]]  # the first value is the default
    glossary: Mapping[str, str]  # keywords: what they mean. "" is the game; each rule is a keyword
    secret_intents: frozenset[str]  # their words and slots are never shown or logged

    def begin(
        self, players: tuple[str, ...], rules: Rules, host: Host, previous: S | None
    ) -> Turn[S]:
        """Open a game. `previous` is the finished one, when the table plays again."""

    def play(self, state: S, command: Command, host: Host) -> Turn[S]:
        """Do a command, or raise `Refusal`. A `Need` from the host passes through."""

    def view(self, state: S) -> View: ...

    def moves(self, state: S) -> tuple[Move, ...]:
        """What fits now. Own words are scored against these; hidden ones reach no page."""

    def secret(self, state: S, seat: str) -> Mapping[str, Any]:
        """What only this player's own phone may get. The page draws a `Ranking` at "ranking"."""

    def recap(self, state: S) -> Reply:
        """Where things stand, in a breath: said on resuming and after an undo."""

    def cast(self, state: S) -> tuple[str, ...]:
        """Public sentences on who took part, for the story."""

    def odds(self, players: int, rules: Rules) -> Mapping[str, float]:
        """Exact figures for a fresh table: `win`, and whatever else explains it."""


@runtime_checkable
class WarmsUp(Protocol):
    """A game with things that are slow on first use."""

    def warm_up(self) -> Iterator[object]:
        """Load one of them at each step."""


type Games = Mapping[str, Callable[[], Game[Any]]]
"""Games by name, each made only when it is wanted."""


def house_rules(game: Game[Any], chosen: Rules) -> Rules:
    """Every rule of a game: the chosen ones, checked, over its defaults."""
    known = game.house_rules
    for rule, value in chosen.items():
        if rule not in known:
            raise Refusal(f"{game.title} has no rule called {rule}. It has {listed(known)}.")
        if value not in known[rule]:
            raise Refusal(f"The rule {rule} can be {listed(known[rule], 'or')}, not {value}.")
    return {rule: chosen.get(rule, values[0]) for rule, values in known.items()}

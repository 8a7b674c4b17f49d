"""Everything that a saved quest holds. Content in play is kept whole, so files may change."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from assistant.books.state import Books
from assistant.core.balance import DIFFICULTIES
from assistant.core.command import Command
from assistant.core.errors import Refusal
from assistant.core.game import Turn
from assistant.core.host import Host
from assistant.core.reply import Line
from assistant.core.wording import listed
from assistant.games.dragon.combat.rules import HERO_DICE, Fight, Party
from assistant.games.dragon.content.dragons import DRAGONS, Character
from assistant.games.dragon.content.format import Encounter, Foe, Happening, Library
from assistant.games.dragon.dungeon import Delve, Dungeon
from assistant.games.dragon.quest.trail import Trail
from assistant.games.dragon.sheet import Sheet

Stage = Literal["tavern", "road", "market", "settling", "over"]
_REMEMBERED = 60  # names in `seen`
SPARE_DAYS = 2
HOUSE_RULES: Mapping[str, tuple[str, ...]] = {
    "difficulty": DIFFICULTIES,
    "wounds": ("heal", "last"),
    "breath": ("always", "must-hit"),
    "dm": ("keeper", "human"),
    "teamwork": ("off", "on"),
    "allies": ("off", "on"),
}


@dataclass(frozen=True)
class Tie:
    """Someone whom the party has helped or wronged."""

    who: Foe
    friend: bool
    due: int | None  # comes back once the party has so many clues
    brings: Happening | None = None
    rally: str | None = None
    old: bool = False  # made on the quest before


@dataclass(frozen=True)
class Quest:
    party: Party
    sheets: dict[str, Sheet]
    rules: dict[str, str]
    trail: Trail
    stage: Stage = "tavern"
    outcome: Literal["won", "lost"] | None = None
    encounter: Encounter | None = None
    fight: Fight | None = None
    delve: Delve | None = None
    clues: tuple[str, ...] = ()
    untold: str = ""  # a clue won in too busy a moment to be told
    notes: tuple[str, ...] = ()
    beaten: tuple[str, ...] = ()
    seen: tuple[str, ...] = ()  # lairs, encounters and dungeons, across quests
    fights: int = 0  # these two counts give each roll a key of its own
    deeds: int = 0
    days: int = 0
    delay: int = 0  # days lost, less days saved
    tab: int = 0  # each hero's debt to Olaf, beyond the usual bill
    dragons: int = 0  # counts through them, one a quest
    ambush: Literal["fled", "won", "lost"] | None = None
    ties: tuple[Tie, ...] = ()
    suggested: str | None = None  # the encounter last offered to a DM
    parted: str | None = None  # how the last one met gives their name
    spent: tuple[str, ...] = ()  # gear and windfalls that serve once a quest
    tellings: dict[str, int] = field(default_factory=dict)  # how far each rotation of lines has got
    away: dict[str, tuple[int, Sheet]] = field(default_factory=dict)  # who left, and with what
    books: Books = field(default_factory=Books)  # kept under a human DM

    @property
    def keeper_is_dm(self) -> bool:
        return self.rules["dm"] == "keeper"

    @property
    def house_rules(self) -> dict[str, str]:
        """With the default for any that is newer than the save."""
        return {rule: values[0] for rule, values in HOUSE_RULES.items()} | self.rules

    @property
    def dragon(self) -> Character:
        return DRAGONS[self.dragons % len(DRAGONS)]

    @property
    def days_to_spare(self) -> int:
        return SPARE_DAYS - self.delay

    @property
    def up(self) -> str | None:
        """Whom Keeper calls on. Outside a fight the heroes take turns at deeds."""
        if self.fight:
            return self.fight.waiting(self.party)[0]
        conscious = [hero for hero, dice in self.party.items() if dice]
        return conscious[self.deeds % len(conscious)] if conscious else None

    def hero(self, name: str | None) -> str:
        """The hero of that name, or the one who is up."""
        hero = name or self.up or next(iter(self.party))
        if hero not in self.party:
            raise Refusal(f"{hero} is not in the party, which is {listed(self.party)}.")
        return hero

    def refilled(self) -> Quest:
        away = {hero: (HERO_DICE, sheet) for hero, (_, sheet) in self.away.items()}
        return replace(self, party=dict.fromkeys(self.party, HERO_DICE), away=away)

    def may_drop_fight(self, host: Host) -> bool:
        """A fight that could not be fled gives way to something else only on the table's word."""
        fight = self.fight
        if not fight or not (fight.begun or fight.lair):
            return True
        host.permit(None)
        question = f"Drop the fight with {fight.foe}, unfinished?"
        return host.confirm("drop fight", question, destructive=True)

    def may_drop_dungeon(self, host: Host) -> bool:
        if not self.delve:
            return True
        host.permit(None)
        return host.confirm("drop dungeon", "Leave this dungeon unsolved?", destructive=True)

    def called_off(self) -> Quest:
        """With its fight behind it, if it had one."""
        ended = replace(self, fight=None)
        return ended.refilled() if self.fight and self.rules["wounds"] == "heal" else ended

    def with_sheet(self, hero: str, **changes: Any) -> Quest:
        return replace(self, sheets=self.sheets | {hero: replace(self.sheets[hero], **changes)})

    def in_rotation(self, name: str, lines: Sequence[str]) -> tuple[Quest, str]:
        """The next of these lines, so that none comes twice running."""
        used = self.tellings.get(name, 0)
        return replace(self, tellings=self.tellings | {name: used + 1}), lines[used % len(lines)]

    def having_seen(self, name: str) -> Quest:
        others = [seen for seen in self.seen if seen != name]
        return replace(self, seen=(*others, name)[-_REMEMBERED:])

    def draw[Drawn: (Encounter, Dungeon)](self, choices: Sequence[Drawn], host: Host) -> Drawn:
        """One that the table has not seen, or else the one seen longest ago."""
        fresh = [choice for choice in choices if choice.name not in self.seen]
        if fresh:
            return host.random(f"draw {len(self.seen)}").choice(fresh)
        return min(choices, key=lambda choice: self.seen.index(choice.name))


@dataclass(frozen=True)
class Sources:
    """What a command may draw on besides the quest."""

    host: Host
    library: Library


Handler = Callable[[Quest, Command, Sources], Turn[Quest]]


def told(quest: Quest, *lines: Line | str) -> Turn[Quest]:
    """A turn whose plain strings are results."""
    return Turn(quest, tuple(Line(line) if isinstance(line, str) else line for line in lines))


def after(lines: Iterable[Line | str], turn: Turn[Quest]) -> Turn[Quest]:
    """The same turn, with these lines said first."""
    return told(turn.state, *lines, *turn.reply)


def then(turn: Turn[Quest], step: Callable[[Quest], Turn[Quest]]) -> Turn[Quest]:
    """A further step, from where the turn left off."""
    return after(turn.reply, step(turn.state))

"""The rules of a fight."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto

from assistant.core.dice import SIDES, Roll
from assistant.games.dragon.content.format import Foe

HERO_DICE = 5
MAX_HERO_DICE = 10  # by the DM's word
TO_HIT = 3  # for each die rolled
DRAGON = Foe("dragon", weapon="firebolt", aliases=("serpent", "lizard", "drake"))

Party = dict[str, int]
"""Each hero's dice, in seating order."""


class Grade(Enum):
    FUMBLE = auto()
    MISS = auto()
    HIT = auto()
    CRITICAL = auto()

    @property
    def damage(self) -> int:
        return {Grade.HIT: 1, Grade.CRITICAL: 2}.get(self, 0)

    @property
    def self_harm(self) -> int:
        return int(self is Grade.FUMBLE)


class Stroke(Enum):
    ATTACK = "attack"  # a hero's
    RIPOSTE = "riposte"  # the foe's answer to a hit: the dragon's firebolt
    BREATH = "breath"  # the dragon's end of the round
    STRIKE = "strike"  # any other foe's end of the round


def judge(dice: int, total: int) -> Grade:
    if total == dice * SIDES:
        return Grade.CRITICAL
    if total == dice:
        return Grade.FUMBLE
    return Grade.HIT if total >= dice * TO_HIT else Grade.MISS


def judge_breath(result: Grade, must_hit: bool) -> Grade:
    return Grade.HIT if result is Grade.MISS and not must_hit else result


def less(dice: int, loss: int) -> int:
    return max(0, dice - loss)


@dataclass(frozen=True)
class Combatant:
    foe: Foe
    dice: int
    full: int


@dataclass(frozen=True)
class Fight:
    """Its `foe`, `dice` and `full` are those of the foe whom the party is facing."""

    foe: Foe
    dice: int
    full: int
    lair: bool = False
    round: int = 1
    acted: tuple[str, ...] = ()
    begun: bool = False  # a blow has been struck
    tallied: bool = False  # the table has heard what the numbers in a reply count
    aim: int = 0  # the seat at which the foe's rotation stands
    others: tuple[Combatant, ...] = ()  # the beaten among them
    struck: tuple[str, ...] = ()  # the foes that have made this round's attack

    @property
    def foes(self) -> tuple[Combatant, ...]:
        return (Combatant(self.foe, self.dice, self.full), *self.others)

    @property
    def standing(self) -> list[Foe]:
        return [each.foe for each in self.foes if each.dice]

    def facing(self, foe: Foe) -> Fight:
        first, *others = sorted(self.foes, key=lambda each: each.foe != foe)
        return replace(self, foe=foe, dice=first.dice, full=first.full, others=tuple(others))

    def regrouped(self) -> Fight:
        """Facing a foe that has dice, if any has."""
        return self.facing(self.standing[0]) if self.standing else self

    @property
    def with_dragon(self) -> bool:
        return self.foe.name == DRAGON.name

    def waiting(self, party: Party) -> list[str]:
        """Who has still to act this round."""
        return [hero for hero, dice in party.items() if dice and hero not in self.acted]


@dataclass(frozen=True)
class Blow:
    """One roll, and the pools that it left."""

    move: Stroke
    heroes: tuple[str, ...]  # the attacker, or the foe's targets
    dice: int
    roll: Roll
    result: Grade
    party: Party
    foe: Foe
    foe_dice: int


type Roller = Callable[[Stroke, str, int, Clash], Roll]
"""Rolls so many dice for a move by or at a hero, at this point of the clash."""


@dataclass(frozen=True)
class Clash:
    """A fight in motion, with the blows struck since it was picked up."""

    fight: Fight
    party: Party
    blows: tuple[Blow, ...] = ()

    @property
    def won(self) -> bool:
        return not self.fight.standing

    @property
    def lost(self) -> bool:
        return not any(self.party.values())

    def attack(self, hero: str, roller: Roller) -> Clash:
        clash = self.pass_turn(hero)._blow(Stroke.ATTACK, (hero,), roller)
        if clash.blows[-1].result.damage and clash.blows[-1].foe_dice:
            return clash._blow(Stroke.RIPOSTE, (hero,), roller)
        return clash

    def aid(self, hero: str, friend: str) -> Clash:
        """The house rule `teamwork`."""
        return replace(self.pass_turn(hero), party=self.party | {friend: self.party[friend] + 1})

    def strike(self, foe: Foe, hero: str, roller: Roller) -> Clash:
        """A foe's one attack of the round. The party goes on facing whom it faced."""
        fight = replace(self.fight.facing(foe), struck=(*self.fight.struck, foe.name))
        clash = replace(self, fight=fight)._blow(Stroke.STRIKE, (hero,), roller)
        return replace(clash, fight=clash.fight.facing(self.fight.foe).regrouped())

    def pass_turn(self, hero: str) -> Clash:
        return replace(self, fight=replace(self.fight, acted=(*self.fight.acted, hero)))

    def end_round_if_due(self, roller: Roller, must_hit: bool) -> Clash:
        if self.won or self.lost or self.fight.waiting(self.party):
            return self
        clash = self
        if self.fight.with_dragon:
            conscious = tuple(hero for hero, dice in self.party.items() if dice)
            clash = self._blow(Stroke.BREATH, conscious, roller, must_hit)
        else:
            for foe in self.fight.standing:
                if foe.name not in self.fight.struck and not clash.lost:
                    clash = clash._strike_in_rotation(foe, roller)
        fresh = replace(clash.fight, round=self.fight.round + 1, acted=(), struck=())
        return replace(clash, fight=fresh)

    def _strike_in_rotation(self, foe: Foe, roller: Roller) -> Clash:
        seats, aim = list(self.party), self.fight.aim
        hero = next(hero for hero in seats[aim:] + seats[:aim] if self.party[hero])
        clash = self.strike(foe, hero, roller)
        return replace(clash, fight=replace(clash.fight, aim=seats.index(hero) + 1))

    def _blow(
        self, move: Stroke, heroes: tuple[str, ...], roller: Roller, must_hit: bool = True
    ) -> Clash:
        by_hero = move is Stroke.ATTACK
        dice = self.party[heroes[0]] if by_hero else self.fight.dice
        roll = roller(move, heroes[0], dice, self)
        result = judge(dice, roll.total)
        if move is Stroke.BREATH:
            result = judge_breath(result, must_hit)
        hero_loss, foe_loss = (
            (result.self_harm, result.damage) if by_hero else (result.damage, result.self_harm)
        )
        party = self.party | {hero: less(self.party[hero], hero_loss) for hero in heroes}
        fight = replace(self.fight, dice=less(self.fight.dice, foe_loss), begun=True)
        blow = Blow(move, heroes, dice, roll, result, party, fight.foe, fight.dice)
        return Clash(fight.regrouped(), party, (*self.blows, blow))

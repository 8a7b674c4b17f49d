"""Exact chances against the dragon, with every hero attacking in seating order.

The party is a queue of conscious heroes. Whoever attacks goes from its front to its back, or drops
out, so after a round it is in seating order again. For each pool of the dragon's, from one upwards,
an array holds the chance of a win for every such queue, with one axis a hero.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from itertools import count, islice
from math import ceil

import numpy as np
from numpy.typing import NDArray

from assistant.core.dice import SIDES
from assistant.games.dragon.combat.rules import (
    HERO_DICE,
    Fight,
    Grade,
    Party,
    judge,
    judge_breath,
    less,
)

Chances = NDArray[np.float64]
Pools = NDArray[np.int8]
Level = dict[tuple[int, int], Chances]
"""One pool's chances, by the queue's length and the number who have yet to attack."""

SAMPLES = 10_000  # an estimate's standard error is then at most half a point

# A round repeats a level only if everyone misses, which each does under 28% of the time. So this
# many misses in a row have a chance below 1e-13, and sweeping for that long solves the level.
_MISSES = 24
_MOST_LOST = 3  # by the dragon in one attack: a critical hit, then a fumbled firebolt


@cache
def results(dice: int) -> Mapping[Grade, float]:
    """The chance of each result of a roll."""
    ways = np.ones(1)
    for _ in range(dice):
        ways = np.convolve(ways, np.full(SIDES, 1 / SIDES))
    chances = dict.fromkeys(Grade, 0.0)
    for total, chance in enumerate(ways, start=dice):
        chances[judge(dice, total)] += float(chance)
    return chances


def to_hit(dice: int) -> float:
    return sum(chance for result, chance in results(dice).items() if result.damage)


def fresh_wins(heroes: int, must_hit: bool) -> Iterator[float]:
    """A fresh party's chance against a dragon of one die, of two dice, and so on."""
    for level in islice(_levels(heroes, must_hit), 1, None):
        yield float(level[heroes, heroes][-1])


@cache
def fresh_win(heroes: int, dragon: int, must_hit: bool) -> float:
    return next(islice(fresh_wins(heroes, must_hit), dragon - 1, None))


def win_from(fight: Fight, party: Party, must_hit: bool) -> float:
    """The chance from the middle of a round, which heroes may have begun in any order."""
    futures: Mapping[tuple[tuple[int, ...], int], float] = {(tuple(party.values()), fight.dice): 1}
    for seat in map(list(party).index, fight.waiting(party)):
        following: dict[tuple[tuple[int, ...], int], float] = defaultdict(float)
        for (pools, dragon), chance in futures.items():
            for (left, dragon_left), step in _attack(pools[seat], dragon).items():
                following[(*pools[:seat], left, *pools[seat + 1 :]), dragon_left] += chance * step
        futures = following
    round_ends = _round_ends(sum(map(bool, party.values())), max(fight.dice, fight.full), must_hit)
    win = 0.0
    for (pools, dragon), chance in futures.items():
        queue = [dice for dice in pools if dice]
        index = sum((dice - 1) * HERO_DICE**place for place, dice in enumerate(reversed(queue)))
        win += chance * float(round_ends[dragon][len(queue)][index])
    return win


def estimated_win(fight: Fight, party: Party, must_hit: bool) -> float:
    """The same chance from many fights played at once, for a party too big to work out in time."""
    random = np.random.default_rng(0)  # the same question always gets the same answer
    most = max(fight.dice, *party.values())
    limits = np.cumsum([[results(n)[result] for result in Grade] for n in range(most + 1)], axis=1)
    damage = np.array([result.damage for result in Grade], np.int8)
    self_harm = np.array([result.self_harm for result in Grade], np.int8)
    burn = np.array([judge_breath(result, must_hit).damage for result in Grade], np.int8)

    def roll(dice: Pools, rolling: NDArray[np.bool_]) -> tuple[Pools, Pools, Pools]:
        luck = random.random(len(dice))
        result = sum(
            (luck > limit.take(dice, mode="clip")).view(np.int8) for limit in limits.T[:-1]
        )
        return (
            damage.take(result) * rolling,
            self_harm.take(result) * rolling,
            burn.take(result) * rolling,
        )

    heroes = np.repeat(np.array([*party.values()], np.int8)[:, None], SAMPLES, axis=1)
    dragon = np.full(SAMPLES, fight.dice, np.int8)
    seats, wins = [*map(list(party).index, fight.waiting(party))], 0
    while len(dragon):
        for seat in seats:
            hit, fumble, _ = roll(heroes[seat], (heroes[seat] > 0) & (dragon > 0))
            dragon -= hit
            bolt, backfire, _ = roll(dragon, (hit > 0) & (dragon > 0))
            heroes[seat] -= fumble + bolt
            dragon -= backfire
        _, choke, burnt = roll(dragon, (heroes > 0).any(axis=0) & (dragon > 0))
        heroes, dragon = heroes - burnt, dragon - choke
        wins += int(np.count_nonzero(dragon <= 0))
        running = (heroes > 0).any(axis=0) & (dragon > 0)
        heroes, dragon, seats = heroes[:, running], dragon[running], [*range(len(party))]
    return (wins + 0.5) / (SAMPLES + 1)  # a sample never shows a certainty


@lru_cache(maxsize=1)  # serves a whole fight, until a hero drops
def _round_ends(heroes: int, dragon: int, must_hit: bool) -> list[list[Chances]]:
    """The chances just before her breath, by her pool and then the queue's length."""
    levels = islice(_levels(heroes, must_hit), dragon + 1)
    return [[level[length, 0] for length in range(heroes + 1)] for level in levels]


@cache
def _attack(hero: int, dragon: int) -> Mapping[tuple[int, int], float]:
    """The chance of each pair of pools after an attack and its firebolt."""
    if not dragon:
        return {(hero, 0): 1}
    after: dict[tuple[int, int], float] = defaultdict(float)
    for blow, chance in results(hero).items():
        wounded = less(dragon, blow.damage)
        if blow.damage and wounded:
            for bolt, bolt_chance in results(wounded).items():
                after[less(hero, bolt.damage), wounded - bolt.self_harm] += chance * bolt_chance
        else:
            after[hero - blow.self_harm, wounded] += chance
    return after


def _levels(heroes: int, must_hit: bool) -> Iterator[Level]:
    """The level for each pool from zero. Each is dropped once no higher pool can reach it."""
    won = [np.full(HERO_DICE**length, float(length > 0)) for length in range(heroes + 1)]
    levels = {0: {(n, waiting): won[n] for n in range(heroes + 1) for waiting in range(n + 1)}}
    yield levels[0]
    for dragon in count(1):
        levels[dragon] = {(0, 0): np.zeros(1)}
        for length in range(1, heroes + 1):
            _solve(levels, dragon, length, must_hit)
        levels.pop(dragon - _MOST_LOST, None)
        yield levels[dragon]


def _solve(levels: Mapping[int, Level], dragon: int, length: int, must_hit: bool) -> None:
    """Fill in the queues of one length, given all shorter queues and all smaller pools."""
    level, moves, breaths = levels[dragon], _moves(dragon), _breaths(dragon, must_hit)
    miss = moves.pop(dragon)
    wounding = [
        sum(_attacked(move, levels[left], length, waiting) for left, move in moves.items())
        for waiting in range(1, length + 1)
    ]
    choking = breaths.pop(Grade.FUMBLE) * levels[dragon - 1][length, length]
    level[length, length] = np.zeros(HERO_DICE**length)
    for _ in range(ceil(_MISSES / length)):
        starts = np.concatenate([level[n, n] for n in range(length + 1)])
        burning = (p * starts[_burnt(length, breath.damage)] for breath, p in breaths.items())
        level[length, 0] = sum(burning, start=choking)
        for waiting, wounds in enumerate(wounding, start=1):
            level[length, waiting] = wounds + _attacked(miss, level, length, waiting)


def _breaths(dragon: int, must_hit: bool) -> dict[Grade, float]:
    breaths: dict[Grade, float] = defaultdict(float)
    for result, chance in results(dragon).items():
        breaths[judge_breath(result, must_hit)] += chance
    return breaths


def _moves(dragon: int) -> dict[int, Chances]:
    """For each pool that an attack may leave her, a matrix from the hero's dice to those left."""
    moves: dict[int, Chances] = defaultdict(lambda: np.zeros((HERO_DICE, HERO_DICE + 1)))
    for hero in range(1, HERO_DICE + 1):
        for (left, dragon_left), chance in _attack(hero, dragon).items():
            moves[dragon_left][hero - 1, left] = chance
    return moves


def _attacked(move: Chances, after: Level, length: int, waiting: int) -> Chances:
    """The chances before the front hero's attack, given those after it."""
    before: Chances = move[:, 1:] @ after[length, waiting - 1].reshape(-1, HERO_DICE).T
    for hero in np.flatnonzero(move[:, 0]):
        before[hero] += move[hero, 0] * after[length - 1, waiting - 1]
    return before.ravel()


@cache
def _burnt(length: int, loss: int) -> NDArray[np.intp]:
    """Where each queue of this length lands among all queues, once every hero loses dice."""
    # Read in bijective base five, a queue's dice are its place in the list of all queues.
    if not length:
        return np.zeros(1, np.intp)
    ahead, left = _burnt(length - 1, loss)[:, None], np.arange(1, HERO_DICE + 1) - loss
    return np.where(left > 0, ahead * HERO_DICE + left, ahead).ravel()

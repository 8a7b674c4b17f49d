"""Exact chances, from what the whole table knows and never from a secret stack."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import product

from assistant.core.balance import nearest
from assistant.core.dice import SIDES
from assistant.core.game import Rules
from assistant.games.gungyria.rules import (
    HITS_PER_PLAYER,
    Rank,
    Skill,
    Stack,
    Verdict,
    pool,
    rank_of,
    tries,
)
from assistant.games.gungyria.state import Scene, State, Threat

type Hits = Mapping[int, float]
"""The chance of each number of hits."""


@cache
def outcomes(hero: Rank, threat: Rank) -> Mapping[tuple[bool, int], float]:
    """The chance of each (neutralized, hits) for one roll, by judging every way it can fall."""
    dice = pool("", hero, threat)
    falls = product(range(1, SIDES + 1), repeat=dice.size)
    verdicts = (Verdict(dice.showing(*faces)) for faces in falls)
    counts = Counter((verdict.neutralized, verdict.hits) for verdict in verdicts)
    return {outcome: count / counts.total() for outcome, count in counts.items()}


def prospects(hero: Rank, against: Skill, threat: Threat) -> tuple[float, float]:
    """The chance to neutralize, and the mean hits, of one roll."""
    stacks = threat.possible_stacks
    weighted = [
        (neutralized, hits, chance / len(stacks))
        for stack in stacks
        for (neutralized, hits), chance in outcomes(hero, rank_of(against, stack)).items()
    ]
    return (
        sum(chance for neutralized, _, chance in weighted if neutralized),
        sum(hits * chance for _, hits, chance in weighted),
    )


def scene_hits(skills: Stack, attempts: Stack, threat: Threat) -> Hits:
    """The hits from a scene in which the hero tries these skills in turn until one works."""
    stacks = threat.possible_stacks
    ends: list[tuple[int, float]] = []
    for stack in stacks:
        failing = [(0, 1 / len(stacks))]
        for skill in attempts:
            roll = outcomes(rank_of(skill, skills), rank_of(skill, stack))
            branches = [
                (neutralized, before + hits, reached * chance)
                for before, reached in failing
                for (neutralized, hits), chance in roll.items()
            ]
            ends += [(hits, chance) for neutralized, hits, chance in branches if neutralized]
            failing = [(hits, chance) for neutralized, hits, chance in branches if not neutralized]
        ends += failing
    return _gathered(ends)


def total_hits(scenes: Iterable[Hits]) -> Hits:
    total: Hits = {0: 1.0}
    for scene in scenes:
        total = _gathered((a + b, total[a] * scene[b]) for a in total for b in scene)
    return total


def fresh_hits(players: int, failure: str) -> Hits:
    """With dealt stacks, and each hero using their best unused skill."""
    skills = tuple(Skill)
    return total_hits([scene_hits(skills, skills[: tries(failure)], Threat())] * players)


def survival(hits: Hits, spare: int) -> float:
    return sum(chance for taken, chance in hits.items() if taken < spare)


def limit(players: int, rules: Rules) -> int:
    """How many hits crack the egg."""
    if rules["difficulty"] == "written":
        return HITS_PER_PLAYER * players
    hits = fresh_hits(players, rules["failure"])
    return nearest(rules["difficulty"], range(1, max(hits) + 2), lambda n: survival(hits, n))


def win_from(state: State) -> float:
    """The chance that the egg gets home from here, if heroes use their best unused skill."""

    def still_to_come(player: str) -> Hits:
        playing = state.open_scene
        if not playing or playing.hero != player:
            playing = Scene(player, state.opponent(player))
        skills = state.heroes[player].skills or tuple(Skill)
        left = max(1, tries(state.rules["failure"]) - len(playing.tried))
        attempts = tuple(skill for skill in skills if skill not in playing.tried)[:left]
        return scene_hits(skills, attempts, state.threats.get(playing.owner, Threat()))

    return survival(total_hits(map(still_to_come, state.waiting)), state.limit - state.hits)


def _gathered(chances: Iterable[tuple[int, float]]) -> Hits:
    gathered: dict[int, float] = {}
    for hits, chance in chances:
        gathered[hits] = gathered.get(hits, 0) + chance
    return gathered

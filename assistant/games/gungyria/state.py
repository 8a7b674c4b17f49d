"""Where a game of Gungyria stands."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import permutations
from random import Random
from typing import Any, Literal

from assistant.core.game import Rules
from assistant.games.gungyria.rules import Rank, Skill, Stack, rank_of

KEEPER = ""  # owns the threat that a lone hero faces
_REMEMBERED = 100


@dataclass(frozen=True)
class Threat:
    name: str | None = None
    nature: str = ""
    keeping: Literal["unset", "set", "head", "dealt"] = "unset"
    stack: Stack = ()  # the one secret; empty while unset or kept in the head
    shown: Mapping[Skill, Rank] = field(default_factory=dict)  # what rolled dice gave away

    @property
    def possible_stacks(self) -> list[Stack]:
        """Every stack that fits what the table has seen."""
        return [
            stack
            for stack in permutations(Skill)
            if all(rank_of(skill, stack) == rank for skill, rank in self.shown.items())
        ]


@dataclass(frozen=True)
class Hero:
    skills: Stack = ()
    look: str = ""
    had_scene: bool = False
    name: str = ""  # if not the player's
    question: str = ""  # what Keeper asked in their scene
    answer: str = ""
    faced: str | None = None  # the owner of the threat
    hits: int = 0  # what their scene cost the egg
    damage: str = ""
    epilogue: str = ""


@dataclass(frozen=True)
class Scene:
    hero: str
    owner: str  # of the threat
    tried: tuple[Skill, ...] = ()
    finished: bool = False


@dataclass(frozen=True)
class State:
    players: tuple[str, ...]
    heroes: Mapping[str, Hero]  # these two also keep those who have left
    threats: Mapping[str, Threat]
    rules: Rules
    limit: int
    hits: int = 0
    phase: Literal["setup", "scene", "epilogue", "over"] = "setup"
    scene: Scene | None = None
    epilogues: tuple[str, ...] = ()  # who has yet to tell one
    revealed: bool = False
    described: int = 0  # counting descriptions makes even a repeated one undoable
    quest: str = ""
    last_maker: str | None = None  # who last chose something in the set-up
    seen: tuple[str, ...] = ()  # what Keeper has dealt, across games, the latest last

    @property
    def prompted(self) -> bool:
        return self.rules.get("prompts") != "off"

    @property
    def next_teller(self) -> str | None:
        return next((each for each in self.epilogues if not self.heroes[each].epilogue), None)

    def called(self, player: str) -> str:
        return self.heroes[player].name or player

    def unseen(self, choices: Sequence[str], random: Random) -> str:
        """One that the table has not had, or else the one that it had longest ago."""
        fresh = [choice for choice in choices if choice not in self.seen]
        return random.choice(fresh) if fresh else min(choices, key=self.seen.index)

    def having_seen(self, *dealt: str) -> State:
        earlier = (each for each in self.seen if each not in dealt)
        return replace(self, seen=(*earlier, *dealt)[-_REMEMBERED:])

    @property
    def cracked(self) -> bool:
        return self.hits >= self.limit

    @property
    def ended(self) -> bool:
        return self.phase in ("epilogue", "over")

    @property
    def open_scene(self) -> Scene | None:
        return self.scene if self.scene and not self.scene.finished else None

    @property
    def waiting(self) -> tuple[str, ...]:
        """The players whose scene is not behind them."""
        return tuple(player for player in self.players if not self.heroes[player].had_scene)

    def opponent(self, hero: str) -> str:
        """Whose threat a hero faces: the next player's, never their own."""
        following = self.players[(self.players.index(hero) + 1) % len(self.players)]
        return KEEPER if following == hero else following

    def untried(self, scene: Scene) -> Stack:
        return tuple(skill for skill in self.heroes[scene.hero].skills if skill not in scene.tried)

    def unchosen(self, player: str) -> list[str]:
        threat, alone = self.threats[player], len(self.players) == 1
        chosen = {
            "skills": self.heroes[player].skills,
            "threat": alone or threat.name,
            "stack": alone or threat.keeping != "unset",
        }
        return [part for part, done in chosen.items() if not done]

    @property
    def up(self) -> str | None:
        if self.phase == "setup":
            return next((player for player in self.players if self.unchosen(player)), None)
        if self.open_scene:
            return self.open_scene.hero
        return next(iter(self.epilogues), None)

    def with_hero(self, player: str, **changes: Any) -> State:
        hero = replace(self.heroes.get(player, Hero()), **changes)
        return replace(self, heroes={**self.heroes, player: hero})

    def with_threat(self, owner: str, **changes: Any) -> State:
        threat = replace(self.threats.get(owner, Threat()), **changes)
        return replace(self, threats={**self.threats, owner: threat})

    def with_scene_closed(self) -> State:
        if not self.scene:
            return self
        closed = replace(self, scene=replace(self.scene, finished=True))
        return closed.with_hero(self.scene.hero, had_scene=True)

    def with_name(self, old: str, new: str) -> State:
        def now(name: str) -> str:
            return new if name == old else name

        scene = self.scene
        return replace(
            self,
            players=tuple(map(now, self.players)),
            heroes={
                now(name): replace(hero, faced=hero.faced and now(hero.faced))
                for name, hero in self.heroes.items()
            },
            last_maker=self.last_maker and now(self.last_maker),
            threats={now(name): threat for name, threat in self.threats.items()},
            scene=scene and replace(scene, hero=now(scene.hero), owner=now(scene.owner)),
            epilogues=tuple(map(now, self.epilogues)),
        )

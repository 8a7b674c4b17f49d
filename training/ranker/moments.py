"""The moments at which lines are said, taken from real games."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from random import Random

from assistant.cli.games import GAMES
from assistant.core.exchange import Request
from assistant.core.expectation import Expectation
from assistant.core.move import Move
from assistant.core.question import Awaited, Question
from assistant.core.settings import Settings
from assistant.games.dragon import dungeon
from assistant.games.dragon.dungeon import Delve, Dungeon
from assistant.games.dragon.dungeon.world import World
from assistant.games.dragon.moves import approaches
from assistant.language.grammar.files import shipped
from assistant.language.grammar.phrasebook import Phrasebook
from assistant.table.journal import Journal
from assistant.table.lobby import Wish
from assistant.table.table import Table

_SKILLS, _THREAT = "my skills are smart, social, strong", "my threat is the fog"
_ENDING = "quick start", "go to the ending", "yes"
_WIN = "skip to the lair", "yes", "set the dragon to zero dice"
_FIGHT = "start a fight with the troll"
_KEPT = (
    "start a six segment clock called alarm",
    "save longsword as d twenty plus five",
    "add two goblins with seven hit points",
)
_PLAYED = {  # moment: the game, its house rules, and the lines that lead there
    "game": (None, {}),
    "skills": ("gungyria", {}),
    "threat": ("gungyria", {}, _SKILLS),
    "stack": ("gungyria", {}, _SKILLS, _THREAT),
    "secret": ("gungyria", {}, _SKILLS, _THREAT, "set my stack"),
    "scene": ("gungyria", {}, "quick start"),
    "damage": ("gungyria", {}, "quick start", "roll strong", "roll smart", "roll social"),
    "epilogue": ("gungyria", {}, *_ENDING),
    "over": ("gungyria", {}, *_ENDING, "next", "next"),
    "tavern": ("dragon", {}),
    "road": ("dragon", {}, "next"),
    "encounter": ("dragon", {}, "next", "next"),
    "fight": ("dragon", {}, _FIGHT),
    "lair": ("dragon", {}, "skip to the lair", "yes"),
    "dungeon": ("dragon", {}, "start the dungeon night shift"),
    "won": ("dragon", {}, *_WIN),
    "settling": ("dragon", {}, *_WIN, "next"),
    "ended": ("dragon", {}, *_WIN, "next", "next"),
    "dm": ("dragon", {"dm": "human"}, *_KEPT),
    "dm-fight": ("dragon", {"dm": "human"}, *_KEPT, _FIGHT),
    "dm-road": ("dragon", {"dm": "human"}, _FIGHT, "end the fight", "suggest an encounter", *_KEPT),
    "books": ("any", {"system": "d20"}, *_KEPT),
    "turns": ("any", {"system": "d20"}, *_KEPT, "roll initiative"),
}
_GUNGYRIA = ("skills", "threat", "stack", "scene", "scene", "damage", "epilogue", "over")
_DRAGON = ("tavern", "road", "crossroads", "encounter", "fight", "fight", "dungeon", "won")
GROUPS = {
    "gungyria": _GUNGYRIA,
    "dragon": (*_DRAGON, "dm", "dm-fight"),
    "any": (*_GUNGYRIA, *_DRAGON, "dm", "dm-fight", "books", "books", "yesno", "dice", "choice"),
}
_ALIKE = {
    "dm": ("dm", "dm-road"),
    "books": ("books", "turns"),
    "fight": ("fight", "fight", "lair"),
    "won": ("won", "settling", "ended"),
}
_ASKED = {  # moment: what is awaited, and where
    "yesno": (Awaited.YES_NO, (*_GUNGYRIA, *_DRAGON, "game", "dm", "books")),
    "choice": (Awaited.CHOICE, (*_GUNGYRIA, *_DRAGON, "dm", "books")),
    "dice": (Awaited.DICE, ("scene", "scene", "fight", "fight", "encounter", "books")),
    "names": (Awaited.NAMES, ("game",)),
}


class Moments:
    def __init__(self, random: Random) -> None:
        self._random = random
        library = GAMES["dragon"]().library
        self.dungeons = {each.name: each for each in library.dungeons()}
        self.encounters = {each.name: each for each in library.encounters()}
        self.rooms = [
            f"dungeon/{name}/{room}" for name, each in self.dungeons.items() for room in each.rooms
        ]
        self._riddles = [room for room in self.rooms if self.at(room).moves[0].intent == "answer"]

    def at(self, moment: str) -> Expectation:
        choice = self._random.choice
        kind, *names = moment.split("/")
        if moment in _ASKED:
            awaited, where = _ASKED[moment]
            return replace(self.at(choice(where)), question=Question(awaited))
        if moment == "crossroads":
            return _at_the_crossroads()
        if kind == "encounter":
            met = self.encounters[names[0] if names else choice([*self.encounters])]
            return _swapped("encounter", approaches(met), "approach")
        if kind == "dungeon" and names:
            return in_room(self.dungeons[names[0]], names[1])
        if kind in ("dungeon", "riddle"):
            return self.at(choice(self._riddles if kind == "riddle" else self.rooms))
        return _played(choice(_ALIKE.get(moment, (moment,))))


def in_room(written: Dungeon, room: str) -> Expectation:
    """With all that can be carried at hand, and every other room behind the party."""
    world = World(written)
    position = [room, *world.start[1:]]
    for name, thing in written.things.items():
        if thing.portable:
            position[world.slots[name]] = room
    trail = tuple(other for other in written.rooms if other != room)
    moves = dungeon.moves(Delve(written, tuple(position), trail))
    riddles = any(room in (riddle.rooms or (room,)) for riddle in written.riddles.values())
    asked = [Move("answer", invited=True)] * riddles
    return _swapped("dungeon", (*asked, *moves), "move take thing everything about room")


def _swapped(moment: str, moves: Iterable[Move], slots: str) -> Expectation:
    """With these moves in place of those that have such slots."""
    played = _played(moment)
    kept = (move for move in played.moves if move.slots.keys().isdisjoint(slots.split()))
    return replace(played, moves=(*moves, *kept))


@cache
def _at_the_crossroads() -> Expectation:
    road = _played("road")
    moves = (replace(move, invited=move.intent in ("travel", "next")) for move in road.moves)
    return replace(road, phase="crossroads", moves=tuple(moves))


@cache
def _played(moment: str) -> Expectation:
    game, rules, *lines = _PLAYED[moment]
    table = Table(GAMES, Journal(), Settings())
    exchange = table.open(Wish(game, ("Mira", "Bram") if game else (), rules, seed=1))
    for line in lines:
        now = exchange.expectation
        if line != "yes" or now.question:
            exact = Phrasebook(shipped(now.vocabulary.game), now).parse(line)[0]
            exchange = table.answer(Request(exact.command))
    return replace(exchange.expectation, last=None)

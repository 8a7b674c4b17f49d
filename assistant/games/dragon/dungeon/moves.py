"""The moves of the room that the party is in: the author's, and looking, taking and walking."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from assistant.core.move import Move
from assistant.games.dragon.dungeon.delve import STANDING, TALK, Delve
from assistant.games.dragon.dungeon.format import OUTSIDE, Dungeon, Exit
from assistant.games.dragon.dungeon.machine import Machine
from assistant.games.dragon.dungeon.world import the

_MOST_VARIANTS = 24  # of a move's wordings, by its things' other names
_ANYWHERE = ("look", "hint", "inventory", "dungeon_move")
_FINAL = ("give_up", "mark_solved", "restart_dungeon")


def moves(delve: Delve) -> Iterator[Move]:
    machine, dungeon = Machine(delve.dungeon), delve.dungeon
    yield from map(Move, _ANYWHERE)
    if delve.exits:
        yield Move("go")
    yield from (Move(intent, weighty=True) for intent in _FINAL)
    if machine.open_riddle(delve.position):
        yield Move("answer", invited=True)
    written = list(_written(dungeon, machine, delve.place))
    yield from written
    taken = {wording for move in written for wording in move.wordings}
    loose = machine.world.portables(delve.position, delve.place)
    for name in machine.world.in_reach(delve.position):
        names = [the(each) for each in (name, *dungeon.things[name].also)]
        yield Move("look", {"thing": name}, tuple(f"look at {each}" for each in names))
        is_fixture = not dungeon.things[name].portable
        if not any(say == f"take {names[0]}" or (is_fixture and name in say) for say in taken):
            wordings = tuple(f"take {each}" for each in names)
            yield Move("dungeon_move", {"take": name}, wordings, hidden=name not in loose)
    if loose:
        yield Move("dungeon_move", {"everything": True}, ("take everything",), hidden=True)
    yield Move("look", {"about": "status"}, STANDING, hidden=True)
    yield Move("look", {"about": "talk"}, TALK, hidden=True)
    yield from _walks(delve, machine)


def _written(dungeon: Dungeon, machine: Machine, room: str) -> Iterator[Move]:
    for action in machine.actions[room]:
        if action.kind == "move":
            alike = [move for move in dungeon.moves if move.say[0] == action.name]
            says = [say for move in alike for say in move.say]
            variants = islice(_by_other_names(says, dungeon), _MOST_VARIANTS)
            wordings = tuple(dict.fromkeys((*says, *variants)))
            hidden = not any(move.obvious for move in alike)
            yield Move("dungeon_move", {"move": action.name}, wordings, hidden=hidden)


def _by_other_names(says: Iterable[str], dungeon: Dungeon) -> Iterator[str]:
    for say in says:
        for name, thing in dungeon.things.items():
            if thing.also and name in say and (at := re.search(rf"\b{re.escape(name)}\b", say)):
                yield from (say[: at.start()] + other + say[at.end() :] for other in thing.also)


def _walks(delve: Delve, machine: Machine) -> Iterator[Move]:
    """To the next rooms, and back to those on the way here, also by what was seen in them."""
    exits = delve.dungeon.rooms[delve.place].exits.values()
    near = (way.to if isinstance(way, Exit) else way for way in exits)
    here = set(machine.world.in_reach(delve.position))
    for room in dict.fromkeys((*near, *delve.trail)):
        if room == OUTSIDE:
            yield Move("go", {"room": room}, ("go outside", "walk out", "leave"), hidden=True)
            continue
        there = machine.world.in_reach((room, *delve.position[1:])) if room in delve.trail else []
        marks = (room, *(name for name in there if name not in here))
        yield Move("go", {"room": room}, tuple(f"go to {the(m)}" for m in marks), hidden=True)

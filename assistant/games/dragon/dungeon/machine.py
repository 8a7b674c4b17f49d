"""A dungeon's rules as one function from a position and an action to the next position."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from assistant.games.dragon.dungeon.format import (
    CARRIED,
    PARTY,
    SOLVED,
    UNSOLVED,
    Dungeon,
    Event,
    Exit,
    Move,
    Riddle,
)
from assistant.games.dragon.dungeon.mistake import Where
from assistant.games.dragon.dungeon.world import Change, Position, Test, World, the


class Action(NamedTuple):
    kind: Literal["go", "take", "move", "answer"]
    name: str = ""  # a direction, a thing or a move's first wording

    @property
    def sentence(self) -> str:
        """How to ask for it. A riddle's answer is no part of this."""
        if self.kind == "take":
            return f"take {the(self.name)}"
        return {"go": f"go {self.name}", "move": self.name, "answer": "answer the riddle"}[
            self.kind
        ]


ANSWER = Action("answer")


class Rule(NamedTuple):
    """What exits, moves, riddles, events and picking things up all come down to."""

    where: Where
    tests: tuple[Test, ...]
    changes: tuple[Change, ...]
    text: str = ""
    otherwise: str = ""
    forbids: bool = False

    def holds(self, position: Position) -> bool:
        for test in self.tests:  # noqa: SIM110 - the search's inner loop, and all() is slower
            if not test(position):
                return False
        return True

    def after(self, position: Position) -> Position | None:
        changed = list(position)
        for change in self.changes:
            if not change(changed):
                return None
        return tuple(changed)


class Outcome(NamedTuple):
    position: Position
    fired: list[tuple[Rule, Position]]  # each rule that took part, with the position it left

    @property
    def forbidden(self) -> bool:
        return self.fired[-1][0].forbids


class Machine:
    """Building one raises `Mistake` if the dungeon names something that it does not have."""

    def __init__(self, dungeon: Dungeon) -> None:
        self.world = world = World(dungeon)
        self.actions: dict[str, dict[Action, list[Rule]]] = {room: {} for room in dungeon.rooms}
        for rooms, action, rule in self._rules(dungeon):
            for room in rooms:
                self.actions[room].setdefault(action, []).append(rule)
        self.events = [
            Rule(
                ("events", index),
                world.tests(event.when, ("events", index, "when")),
                world.changes(event.then, ("events", index, "then")),
                event.text,
                forbids=event.forbid,
            )
            for index, event in enumerate(dungeon.events)
        ]
        self.hint_stages = [
            () if isinstance(hint, str) else world.tests(hint.until, ("hints", index, "until"))
            for index, hint in enumerate(dungeon.hints)
        ]

    def step(self, position: Position, action: Action) -> Outcome | None:
        """Do an action and let events follow, or return None if it cannot be done."""
        for rule in self.actions[position[0]].get(action, ()):
            if rule.holds(position) and (now := rule.after(position)):
                break
        else:
            return None
        fired = [(rule, now)]
        for event in self.events:
            if event.holds(now) and not event.holds(position):
                now = event.after(now) or now
                fired.append((event, now))
                if event.forbids:
                    return Outcome(position, fired)
        return Outcome(now, fired)

    def open_riddle(self, position: Position) -> str | None:
        """The name of the riddle that an answer would go to."""
        outcome = self.step(position, ANSWER)
        return str(outcome.fired[0][0].where[1]) if outcome else None

    def _rules(self, dungeon: Dungeon) -> Iterator[tuple[Iterable[str], Action, Rule]]:
        world = self.world
        where: Where

        def rule(
            needs: Mapping[str, Sequence[str]],
            then: Mapping[str, str],
            text: str,
            otherwise: str = "",
        ) -> Rule:
            tests = world.tests(needs, (*where, "needs"))
            return Rule(where, tests, world.changes(then, (*where, "then")), text, otherwise)

        for name, room in dungeon.rooms.items():
            for direction, written in room.exits.items():
                where = ("rooms", name, "exits", direction)
                way = Exit(to=written) if isinstance(written, str) else written
                then = {PARTY: world.state(PARTY, way.to, (*where, "to"))}
                yield (
                    [name],
                    Action("go", direction),
                    rule(way.needs, then, way.text, way.otherwise),
                )
        for index, move in enumerate(dungeon.moves):
            where = ("moves", index)
            made = rule(move.needs, move.then, move.text, move.otherwise)
            yield world.rooms(move.rooms, (*where, "in")), Action("move", move.say[0]), made
        for name, riddle in dungeon.riddles.items():
            where = ("riddles", name)
            made = rule(
                {**riddle.needs, name: [UNSOLVED]}, {name: SOLVED, **riddle.then}, riddle.text
            )
            yield world.rooms(riddle.rooms, (*where, "in")), ANSWER, made
        placed = {name: {world.start[slot]} for name, slot in world.slots.items()}
        parts: list[Move | Riddle | Event]
        parts = [*dungeon.moves, *dungeon.riddles.values(), *dungeon.events]
        for part in parts:
            for name, state in part.then.items():
                placed.setdefault(name, set()).add(state)
        for name, thing in dungeon.things.items():
            if thing.portable:
                yield placed[name] & dungeon.rooms.keys(), Action("take", name), self._taking(name)

    def _taking(self, name: str) -> Rule:
        where, slot = ("things", name), self.world.slots[name]
        changes = self.world.changes({name: CARRIED}, where)
        return Rule(where, (lambda position: position[slot] == position[0],), changes)

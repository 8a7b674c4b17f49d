"""Everything in a dungeon that can change, and the small language that tests and changes it."""

import re
from collections.abc import Callable, Mapping, Sequence

from assistant.core.wording import listed, number
from assistant.games.dragon.dungeon.format import (
    CARRIED,
    HIDDEN,
    OUTSIDE,
    PARTY,
    SOLVED,
    UNSOLVED,
    Dungeon,
    Thing,
)
from assistant.games.dragon.dungeon.mistake import Mistake, Where, unknown

type Position = tuple[str, ...]
"""The party's room, then the state of each thing that has one, then of each riddle."""

type Test = Callable[[Sequence[str]], bool]
type Change = Callable[[list[str]], bool]
"""Alters a position in place. False means that a number would leave its range."""

BLANK = re.compile(r"\{([^{}]*)\}")


class World:
    def __init__(self, dungeon: Dungeon) -> None:
        self.dungeon, self.sights = dungeon, dungeon.sights
        self.states: dict[str, tuple[str, ...]] = {PARTY: (*dungeon.rooms, OUTSIDE)}
        self.tested: set[str] = set()
        for room in dungeon.rooms.keys() & {OUTSIDE, CARRIED, HIDDEN}:
            raise Mistake(("rooms", room), f'"{room}" has a meaning of its own; rename the room')
        start = [next(iter(dungeon.rooms))]
        for name, thing in dungeon.things.items():
            where = ("things", name)
            if name == PARTY:
                raise Mistake(where, f'"{name}" has a meaning of its own; rename the thing')
            self.rooms(thing.rooms, (*where, "in"))
            if states := self._states_of(thing, where):
                self.states[name] = states
                first = thing.rooms[0] if thing.portable and thing.rooms else states[0]
                start.append(self.state(name, thing.starts or first, (*where, "starts")))
            for state in () if isinstance(thing.text, str) else thing.text:
                if state not in states:
                    raise unknown((*where, "text", state), "state", state, states)
        for name in dungeon.riddles:
            if name == PARTY or name in dungeon.things:
                raise Mistake(("riddles", name), f'the name "{name}" is taken; rename the riddle')
            self.states[name] = (UNSOLVED, SOLVED)
            start.append(UNSOLVED)
        self.start: Position = tuple(start)
        self.slots = {name: slot for slot, name in enumerate(self.states)}

    def _states_of(self, thing: Thing, where: Where) -> tuple[str, ...]:
        if thing.portable + bool(thing.states) + bool(thing.holds) > 1:
            raise Mistake(where, 'a thing may have only one of "portable", "states" and "holds"')
        if len(set(thing.states)) < len(thing.states):
            raise Mistake((*where, "states"), "a state is listed twice")
        if thing.portable:
            if len(thing.rooms) > 1:
                raise Mistake((*where, "in"), "a portable thing can be in only one room")
            return (HIDDEN, CARRIED, *self.dungeon.rooms)
        if thing.starts and not (thing.states or thing.holds):
            raise Mistake((*where, "starts"), '"starts" needs "states", "holds" or "portable"')
        return tuple(map(str, range(thing.holds + 1))) if thing.holds else thing.states

    def rooms(self, names: Sequence[str], where: Where) -> Sequence[str]:
        """The rooms that an `in` stands for."""
        for index, name in enumerate(names):
            if name not in self.dungeon.rooms:
                raise unknown((*where, index), "room", name, self.dungeon.rooms)
        return names or tuple(self.dungeon.rooms)

    def state(self, name: str, state: str, where: Where) -> str:
        if state not in self.states[name]:
            kind = "room" if name == PARTY else f"state of the {name} called"
            raise unknown(where, kind, state, self.states[name])
        return state

    def slot(self, name: str, where: Where) -> int:
        if name in self.slots:
            return self.slots[name]
        if name in self.dungeon.things:
            raise Mistake(where, f'the {name} never changes; give it "states" or make it portable')
        raise unknown(where, "thing", name, self.slots)

    def tests(self, needs: Mapping[str, Sequence[str]], where: Where) -> tuple[Test, ...]:
        return tuple(self._test(name, wanted, (*where, name)) for name, wanted in needs.items())

    def _test(self, name: str, wanted: Sequence[str], where: Where) -> Test:
        slot = self.slot(name, where)
        self.tested.add(name)
        if not wanted:
            raise Mistake(where, f"say which state the {name} must be in")
        if len(wanted) == 1 and (pair := re.fullmatch(r"(not )?same as (.+)", wanted[0])):
            other, same = self.slot(pair[2], where), not pair[1]
            self.tested.add(pair[2])
            return lambda position: (position[slot] == position[other]) == same
        states = self.states[name]
        barred = {word for word in wanted if word.startswith("not ") and word not in states}
        allowed = {self.state(name, word, where) for word in wanted if word not in barred}
        allowed = (allowed or set(states)) - {self.state(name, word[4:], where) for word in barred}
        return lambda position: position[slot] in allowed

    def changes(self, then: Mapping[str, str], where: Where) -> tuple[Change, ...]:
        return tuple(self._change(name, how, (*where, name)) for name, how in then.items())

    def _change(self, name: str, how: str, where: Where) -> Change:
        slot, states = self.slot(name, where), self.states[name]
        if how in states:
            return _setting(slot, lambda _: how)
        if how == "next":
            thing = self.dungeon.things.get(name)
            if thing is None or thing.portable:
                raise Mistake(where, f'"next" needs a thing with "states", and the {name} has none')
            return _setting(slot, dict(zip(states, states[1:] + states[:1], strict=True)).get)
        if step := re.fullmatch(r"(plus|minus) ([0-9]+)", how):
            most, by = self._capacity(name, where), int(step[2]) * (1 if step[1] == "plus" else -1)
            sums = {str(n): str(n + by) for n in range(most + 1) if 0 <= n + by <= most}
            return _setting(slot, sums.get)
        if how.startswith("pour into "):
            other = how.removeprefix("pour into ")
            self._capacity(name, where)
            return _pouring(slot, self.slot(other, where), self._capacity(other, where))
        raise unknown(
            where, "room" if name == PARTY else f"state of the {name} called", how, states
        )

    def _capacity(self, name: str, where: Where) -> int:
        thing = self.dungeon.things.get(name)
        if thing is None or not thing.holds:
            raise Mistake(where, f'the {name} is not a number; give it "holds"')
        return thing.holds

    def in_reach(self, position: Position) -> list[str]:
        """The things that are in the party's room or hands."""
        room = position[0]
        return [
            name
            for name, thing in self.sights.items()
            if (
                position[self.slots[name]] in (room, CARRIED)
                if thing.portable
                else room in (thing.rooms or (room,))
            )
        ]

    def portables(self, position: Position, place: str) -> list[str]:
        things = self.dungeon.things
        return [n for n in things if things[n].portable and position[self.slots[n]] == place]

    def fill(self, text: str, position: Position) -> str:
        """A text with its {thing} and {state} blanks filled in."""

        def word(blank: re.Match[str]) -> str:
            if blank[1] in self.slots:
                state = position[self.slots[blank[1]]]
                return number(int(state)) if state.isdecimal() else state
            names = [
                n for n in self.sights if n in self.slots and position[self.slots[n]] == blank[1]
            ]
            return listed(map(the, names)) or "nothing"

        return BLANK.sub(word, text)


def the(name: str) -> str:
    """A name with a capital is somebody's, and takes no article."""
    return name if name[0].isupper() or name.startswith("the ") else f"the {name}"


def _setting(slot: int, after: Callable[[str], str | None]) -> Change:
    def change(position: list[str]) -> bool:
        state = after(position[slot])
        if state is not None:
            position[slot] = state
        return state is not None

    return change


def _pouring(source: int, target: int, capacity: int) -> Change:
    def change(position: list[str]) -> bool:
        poured = min(int(position[source]), capacity - int(position[target]))
        position[source] = str(int(position[source]) - poured)
        position[target] = str(int(position[target]) + poured)
        return poured > 0

    return change

"""Every position that a party can get into, found by making every move."""

from collections import deque
from dataclasses import dataclass, field

from assistant.games.dragon.dungeon.format import OUTSIDE
from assistant.games.dragon.dungeon.machine import Action, Machine
from assistant.games.dragon.dungeon.mistake import Mistake, Where
from assistant.games.dragon.dungeon.world import Position

MAX_POSITIONS = 100_000
MAX_EFFORT = 4_000_000  # in conditions tested, so that the time is bounded whatever the file


@dataclass
class Survey:
    """Positions in the order found, which is the nearest first."""

    reached: dict[Position, tuple[Position, Action] | None]
    exits: list[Position] = field(default_factory=list)
    leads_here: dict[Position, list[Position]] = field(default_factory=dict)
    used: set[Where] = field(default_factory=set)  # the rules that ever took part

    def route(self, position: Position) -> list[tuple[Position, Action]]:
        """The shortest way to a position: each action, with the position that it is done in."""
        steps = []
        while step := self.reached[position]:
            steps.append(step)
            position = step[0]
        return steps[::-1]

    def stranded(self) -> Position | None:
        """The nearest position from which there is no way out."""
        free, waiting = set(self.exits), list(self.exits)
        while waiting:
            for earlier in self.leads_here.get(waiting.pop(), ()):
                if earlier not in free:
                    free.add(earlier)
                    waiting.append(earlier)
        return next((position for position in self.reached if position not in free), None)


def survey(machine: Machine, start: Position, effort: int = MAX_EFFORT) -> Survey:
    """Search breadth first, raising `Mistake` past the limits."""
    # Picking up what no rule asks about would double the positions and decide nothing.
    tested = machine.world.tested
    actions = {
        room: [action for action in here if action.kind != "take" or action.name in tested]
        for room, here in machine.actions.items()
    }
    trying = {
        room: sum(2 + len(r.tests) + len(r.changes) for a in here for r in machine.actions[room][a])
        for room, here in actions.items()
    }
    doing = 8 + len(start) // 5 + sum(2 + 2 * len(e.tests) + len(e.changes) for e in machine.events)
    found, waiting = Survey({start: None}), deque([start])
    while waiting:
        position = waiting.popleft()
        if position[0] == OUTSIDE:
            found.exits.append(position)
            continue
        effort -= trying[position[0]]
        for action in actions[position[0]]:
            if outcome := machine.step(position, action):
                after, fired = outcome
                for rule, _ in fired:
                    found.used.add(rule.where)
                found.leads_here.setdefault(after, []).append(position)
                if after not in found.reached:
                    found.reached[after] = (position, action)
                    waiting.append(after)
                effort -= doing
                if effort < 0:
                    break
        if effort < 0 or len(found.reached) > MAX_POSITIONS:
            raise Mistake(
                ("things",),
                f"too big to search: the limit is {MAX_POSITIONS:,} positions, and fewer when "
                "there are many moves and events; use fewer things that change independently",
            )
    return found

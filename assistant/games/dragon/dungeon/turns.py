"""One command in a dungeon."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import chain

from msgspec.structs import replace
from rapidfuzz import fuzz

from assistant.core.command import Command
from assistant.core.errors import Refusal
from assistant.core.game import Turn
from assistant.core.host import Host
from assistant.core.reply import Line, Reply, Tier, text_of
from assistant.core.wording import listed, printable, upper_first
from assistant.games.dragon.dungeon import narration
from assistant.games.dragon.dungeon.answers import is_hedged, is_right, likeliest
from assistant.games.dragon.dungeon.delve import Delve
from assistant.games.dragon.dungeon.format import OUTSIDE, Dungeon, Exit, Hint
from assistant.games.dragon.dungeon.machine import ANSWER, Action, Machine
from assistant.games.dragon.dungeon.mistake import Mistake
from assistant.games.dragon.dungeon.search import survey
from assistant.games.dragon.dungeon.words import words_of
from assistant.games.dragon.dungeon.world import Position, the

MAX_TIMES = 12
HINT_EFFORT = 400_000  # a tenth of what `check` may spend, so that the table is not kept waiting


def enter(dungeon: Dungeon) -> Turn[Delve]:
    machine = Machine(dungeon)
    start = machine.world.start
    opening = narration.lines(machine.world, start, dungeon.opening)
    reply = (Line(dungeon.title, Tier.HEADING), *opening, *narration.room(machine, start))
    return Turn(Delve(dungeon, start), reply)


def play(delve: Delve, command: Command, host: Host) -> Turn[Delve]:
    if delve.escaped:
        raise Refusal("You are already out of the dungeon.")
    return _HANDLERS.get(command.intent, _Visit.move)(_Visit(delve, command, host))


class _Visit:
    def __init__(self, delve: Delve, command: Command, host: Host) -> None:
        self.delve, self.slots, self.host = delve, command.slots, host
        self.dungeon, self.position = delve.dungeon, delve.position
        self.machine = Machine(delve.dungeon)
        self.world = self.machine.world

    def look(self) -> Turn[Delve]:
        world, position, about = self.world, self.position, self.slots.get("about")
        things = [self._thing("thing")] if "thing" in self.slots else []
        if about == "talk":
            texts = {name: self.dungeon.things[name].text for name in world.in_reach(position)}
            things = [name for name, text in texts.items() if isinstance(text, str) and '"' in text]
        told = tuple(chain(*(narration.thing(world, position, name) for name in things)))
        if about == "status":
            told = narration.status(world, position)
        if about == "riddle":
            told = narration.riddle(self.machine, position)
        return self._tell(told or narration.room(self.machine, position))

    def inventory(self) -> Turn[Delve]:
        return self._tell(narration.carrying(self.world, self.position))

    def go(self) -> Turn[Delve]:
        exits, direction = self.delve.exits, self.slots.get("direction")
        if direction in exits:
            return self._do(Action("go", direction))
        if not exits:
            raise Refusal("There is no way to walk out of here. Try: look around.")
        room = self.slots.get("room")
        if direction == "back" and self.delve.trail:
            room = self.delve.trail[-1]
        if route := self._route(room):
            return self._do(*route)
        if room or direction:
            raise Refusal(f"Not that way. You can go {listed(exits, 'or')}.")
        question = f"Which way: {listed(exits, 'or')}?"
        return self._do(Action("go", self.host.choose("dungeon/way", question, exits)))

    def _route(self, goal: str | None) -> list[Action]:
        """Straight there, or back along the trail."""
        route, room, trail = [], self.delve.place, list(self.delve.trail)
        while room != goal:
            exits = self.dungeon.rooms[room].exits.items()
            ways = {way.to if isinstance(way, Exit) else way: name for name, way in exits}
            room = goal if goal in ways else trail.pop() if trail else ""
            if room not in ways:
                return []
            route.append(Action("go", ways[room]))
        return route

    def move(self) -> Turn[Delve]:
        loose = self.world.portables(self.position, self.delve.place)
        if self.slots.get("everything") and loose:
            return self._do(*(Action("take", name) for name in loose))
        if "take" in self.slots:
            if (name := self._thing("take")) in self.delve.items:
                raise Refusal(f"You already have {the(name)}.")
            if name not in loose:
                raise Refusal(f"You cannot carry {the(name)} off.")
            return self._do(Action("take", name))
        if "move" not in self.slots:
            raise Refusal(f"Nothing comes of that. Try: {listed(self.delve.offers[:3], 'or')}.")
        if not 1 <= (times := self.slots.get("times", 1)) <= MAX_TIMES:
            raise Refusal(f"A move can be made up to {MAX_TIMES} times in one go.")
        return self._do(*[self._written()] * times)

    def _thing(self, slot: str) -> str:
        """The thing in that slot, or the one that a correction puts in its place."""
        reach, name = self.world.in_reach(self.position), str(self.slots[slot])
        if "instead" in self.slots:
            names = {each: (each, *self.dungeon.things[each].also) for each in reach}
            name = self._instead(name, names)
        if name not in reach:
            raise Refusal("That is not within reach, if it is here at all. Try: look around.")
        return name

    def _written(self) -> Action:
        name, here = self.slots["move"], self.machine.actions[self.delve.place]
        if "instead" in self.slots:
            says = {m.say[0]: m.say for m in self.dungeon.moves if Action("move", m.say[0]) in here}
            name = self._instead(name, says)
        return Action("move", name)

    def _instead(self, was: str, wordings: Mapping[str, Sequence[str]]) -> str:
        """After "no, I said green": of all that is called so, the most like what was done."""
        said = self.slots["instead"]
        words = set(words_of(said if isinstance(said, str) else " ".join(said)))
        named = [name for name in wordings if any(words <= {*words_of(w)} for w in wordings[name])]
        if not named:
            raise Refusal("That does not fit the last move. Say undo, and then the whole move.")
        return max(named, key=lambda name: fuzz.ratio(name, was))

    def answer(self) -> Turn[Delve]:
        name = self.machine.open_riddle(self.position)
        if name is None:
            instead = listed(self.delve.offers[:3], "or")
            raise Refusal(f"No riddle is waiting for an answer. Try: {instead}.")
        riddle = self.dungeon.riddles[name]
        said = printable(self.slots.get("text", ""))
        if words_of(said) in ([], ["is"]):  # "our answer is", and no more
            said = printable(self.host.dictate("dungeon/answer", "What is your answer?"))
        said = likeliest(said, self.slots.get("also_heard", ()), riddle.answers)
        echo = Line(f'You answer "{said[:80].rstrip(".!?")}".')
        if is_right(said, riddle.answers):
            turn = self._do(ANSWER)
            return Turn(turn.state, (echo, Line("Right."), *turn.reply))
        if is_hedged(said):
            raise Refusal("Give just one answer, and say what it is, not what it is not.")
        wrong = narration.lines(self.world, self.position, riddle.wrong)
        return Turn(self.delve, (echo, Line("That is not it."), *wrong))

    def hint(self) -> Turn[Delve]:
        """The author's next hint for this stage; after those, the next move itself."""
        hints = [Hint(text=hint) if isinstance(hint, str) else hint for hint in self.dungeon.hints]
        due = [
            index
            for index, until in enumerate(self.machine.hint_stages)
            if not (until and all(test(self.position) for test in until))
        ]
        for index in due:
            if hints[due[0]].until not in ({}, hints[index].until):
                break  # the rest are for later stages
            if index not in self.delve.hints:
                told = narration.lines(self.world, self.position, f"Hint: {hints[index].text}")
                given = replace(self.delve, hints=(*self.delve.hints, index))
                return Turn(given, narration.aside(told))
        return self._tell((Line(self._last_hint()),))

    def _last_hint(self) -> str:
        try:
            found = survey(self.machine, self.position, HINT_EFFORT)
        except Mistake:
            return 'No hints are left. You can say "mark the puzzle solved" or "we give up".'
        if not found.exits:
            return 'There is no way out from here. Say "start the puzzle over".'
        _, action = found.route(found.exits[0])[0]
        if action == ANSWER:
            return 'No hints are left. You can say "mark the riddle solved" or "we give up".'
        return f"Hint: the next step is to {action.sentence}."

    def give_up(self) -> Turn[Delve]:
        if not self.host.confirm("dungeon/give up", "Give up, and leave this puzzle unsolved?"):
            return self._tell((Line("The puzzle goes on."),))
        usual = narration.MOUNTAIN_RESCUE if self.dungeon.mountain else narration.RESCUE
        turn = self._leave("You give up.", self.dungeon.rescue or usual)
        return Turn(replace(turn.state, gave_up=True), turn.reply)

    def mark_solved(self) -> Turn[Delve]:
        if self.slots.get("part") != "riddle":
            return self._leave("The table marks the puzzle solved.", self.dungeon.ending)
        if not self.machine.open_riddle(self.position):
            raise Refusal('No riddle is waiting. To skip it all, say "mark the puzzle solved".')
        turn = self._do(ANSWER)
        return Turn(turn.state, (Line("The table marks the riddle solved."), *turn.reply))

    def restart(self) -> Turn[Delve]:
        start = self.world.start
        reply = (Line("Everything is as you first found it."), *narration.room(self.machine, start))
        return Turn(replace(self.delve, position=start, trail=()), reply)

    def _do(self, *actions: Action) -> Turn[Delve]:
        """All of them, or none."""
        position, trail = self.position, self.delve.trail
        reply: Reply = ()
        for action in actions:
            outcome = self.machine.step(position, action)
            if outcome is None:
                raise Refusal(self._why_not(action))
            if self._outdates_status(position, outcome.position):
                stale = narration.status(self.world, position)
                reply = tuple(line for line in reply if line not in stale)
            if action != ANSWER:
                reply += (Line(f"You {'try to ' * outcome.forbidden}{action.sentence}."),)
            reply += narration.happened(self.machine, position, outcome)
            trail = _walked(trail, position[0], outcome.position[0])
            position = outcome.position
            if position[0] == OUTSIDE:
                break
        return Turn(replace(self.delve, position=position, trail=trail), reply)

    def _outdates_status(self, before: Position, now: Position) -> bool:
        """Of moves in a row, only the last status is worth hearing."""
        if now[0] != before[0]:
            return True
        return narration.status(self.world, now) != narration.status(self.world, before)

    def _why_not(self, action: Action) -> str:
        rules = self.machine.actions[self.position[0]].get(action, ())
        reason = next((rule.otherwise for rule in rules if rule.otherwise), "")
        told = text_of(narration.lines(self.world, self.position, reason), Tier.RESULT)
        usual = "That way is shut." if action.kind == "go" else "That does nothing just now."
        return told or f"{upper_first(action.sentence)}? {usual}"

    def _leave(self, *texts: str) -> Turn[Delve]:
        out = (OUTSIDE, *self.position[1:])
        return Turn(replace(self.delve, position=out), narration.lines(self.world, out, *texts))

    def _tell(self, reply: Reply) -> Turn[Delve]:
        return Turn(self.delve, narration.aside(reply))


def _walked(trail: Iterable[str], left: str, entered: str) -> tuple[str, ...]:
    """Coming round to a room again cuts the loop out, which keeps the trail short."""
    rooms = [*trail, left]
    return tuple(rooms[: rooms.index(entered)] if entered in rooms else rooms)


_HANDLERS: dict[str, Callable[[_Visit], Turn[Delve]]] = {
    "look": _Visit.look,
    "go": _Visit.go,
    "hint": _Visit.hint,
    "answer": _Visit.answer,
    "dungeon_move": _Visit.move,
    "inventory": _Visit.inventory,
    "give_up": _Visit.give_up,
    "mark_solved": _Visit.mark_solved,
    "restart_dungeon": _Visit.restart,
}
INTENTS = frozenset(_HANDLERS)

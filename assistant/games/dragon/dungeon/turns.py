"""One command in a dungeon."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import chain

from msgspec.structs import replace

from assistant.core.command import Command
from assistant.core.errors import Refusal
from assistant.core.game import Turn
from assistant.core.host import Host
from assistant.core.reply import Line, Reply, Tier, text_of
from assistant.core.wording import listed, printable, upper_first
from assistant.games.dragon.dungeon import narration
from assistant.games.dragon.dungeon.answers import is_hedged, is_right, likeliest
from assistant.games.dragon.dungeon.delve import Delve
from assistant.games.dragon.dungeon.format import OUTSIDE, Dungeon, Hint
from assistant.games.dragon.dungeon.machine import ANSWER, Action, Machine
from assistant.games.dragon.dungeon.meaning import Look, is_guess, meaning
from assistant.games.dragon.dungeon.mistake import Mistake
from assistant.games.dragon.dungeon.phrases import Phrasebook
from assistant.games.dragon.dungeon.search import survey
from assistant.games.dragon.dungeon.words import ARTICLES, words_of
from assistant.games.dragon.dungeon.world import Position

HINT_EFFORT = 400_000  # a tenth of what `check` may spend, so that the table is not kept waiting


def enter(dungeon: Dungeon) -> Turn[Delve]:
    machine = Machine(dungeon)
    start = machine.world.start
    opening = narration.lines(machine.world, start, dungeon.opening)
    reply = (Line(dungeon.title, Tier.HEADING), *opening, *narration.room(machine, start))
    return Turn(Delve(dungeon, start), reply)


def play(delve: Delve, command: Command, host: Host) -> Turn[Delve]:
    """Any intent that is not in `INTENTS` is read from its words, as a move."""
    if delve.escaped:
        raise Refusal("You are already out of the dungeon.")
    return _HANDLERS.get(command.intent, _Visit.move)(_Visit(delve, command, host))


def is_guessing(delve: Delve, text: str, nouns: Iterable[str]) -> bool:
    """Whether a riddle is open, and the words are a guess or just one of these nouns."""
    bare = " ".join(word for word in words_of(text) if word not in ARTICLES) in nouns
    return (bare or is_guess(text)) and bool(Machine(delve.dungeon).open_riddle(delve.position))


def names_a_thing(delve: Delve, text: str) -> bool:
    return bool(Phrasebook(delve.dungeon).parse(text).mentions)


class _Visit:
    def __init__(self, delve: Delve, command: Command, host: Host) -> None:
        if instead := command.slots.get("instead"):  # "no, I said green": the table has undone it
            words = instead if isinstance(instead, str) else " ".join(instead)
            command = Command(command.intent, {"text": words}, _swapped(delve, command.text, words))
        self.delve, self.command, self.host = delve, command, host
        self.dungeon, self.position = delve.dungeon, delve.position
        self.machine = Machine(delve.dungeon)
        self.world = self.machine.world

    def look(self) -> Turn[Delve]:
        return self._about_a_thing() or self._tell(narration.room(self.machine, self.position))

    def _about_a_thing(self) -> Turn[Delve] | None:
        """The grammar may take "look under the bed" for a look, or "row it back" for a go."""
        if names_a_thing(self.delve, self.command.text):
            with suppress(Refusal):
                return self.move()
        return None

    def inventory(self) -> Turn[Delve]:
        return self._tell(narration.carrying(self.world, self.position))

    def go(self) -> Turn[Delve]:
        exits, direction = self.delve.exits, self.command.slots.get("direction")
        if direction == "back" and direction not in exits and self.delve.trail:
            ways = {way: self.machine.step(self.position, Action("go", way)) for way in exits}
            behind = self.delve.trail[-1]
            direction = next((w for w, to in ways.items() if to and to.position[0] == behind), "")
        if direction in exits:
            return self._about_a_thing() or self._do(Action("go", direction))
        try:
            return self.move()  # "go back alone", "go to the kitchen"
        except Refusal:
            if not exits and names_a_thing(self.delve, self.command.text):
                raise
            if not exits:
                raise Refusal("There is no way to walk out of here. Try: look around.") from None
            if direction is not None:
                raise Refusal(f"Not that way. You can go {listed(exits, 'or')}.") from None
        question = f"Which way: {listed(exits, 'or')}?"
        return self._do(Action("go", self.host.choose("dungeon/way", question, exits)))

    def move(self) -> Turn[Delve]:
        meant = meaning(self.delve, self.machine, self.command.text, self.host)
        if not isinstance(meant, Look):
            return self._do(*meant)
        if meant.things:
            sights = (narration.thing(self.world, self.position, name) for name in meant.things)
            return self._tell(tuple(chain(*sights)))
        if meant.status and (status := narration.status(self.world, self.position)):
            return self._tell(status)
        riddle = narration.riddle(self.machine, self.position) if meant.riddle else ()
        return self._tell(riddle or narration.room(self.machine, self.position))

    def answer(self) -> Turn[Delve]:
        name = self.machine.open_riddle(self.position)
        if name is None:
            instead = listed(self.delve.offers[:3], "or")
            raise Refusal(f"No riddle is waiting for an answer. Try: {instead}.")
        riddle = self.dungeon.riddles[name]
        said = printable(self.command.slots.get("text", ""))
        if words_of(said) in ([], ["is"]):  # "our answer is", and no more
            said = printable(self.host.dictate("dungeon/answer", "What is your answer?"))
        said = likeliest(said, self.command.slots.get("also_heard", ()), riddle.answers)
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
        if self.command.slots.get("part") != "riddle":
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
        """Several actions are one move made again, moves in a row, or things picked up."""
        position, trail = self.position, self.delve.trail
        reply: Reply = ()
        for action in actions:
            outcome = self.machine.step(position, action)
            if outcome is None:
                if reply:
                    continue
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


def _swapped(delve: Delve, text: str, thing: str) -> str:
    """The same verb, with another thing."""
    book = Phrasebook(delve.dungeon)
    return " ".join([*(word for word in words_of(text) if book.parse(word).deed), "the", thing])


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

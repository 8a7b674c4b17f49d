"""Proves that a dungeon is fair, and points out what would play badly."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from msgspec import to_builtins

from assistant.authoring.reader import Content, Source
from assistant.authoring.systems import names
from assistant.books.system import System
from assistant.core.expectation import Expectation, Vocabulary
from assistant.core.question import Awaited, Question
from assistant.core.wording import listed
from assistant.games.dragon.content.format import Encounter
from assistant.games.dragon.dungeon import Dungeon, enter
from assistant.games.dragon.dungeon.answers import gist
from assistant.games.dragon.dungeon.machine import ANSWER, Machine
from assistant.games.dragon.dungeon.mistake import Mistake, Where, unknown
from assistant.games.dragon.dungeon.search import Survey, survey
from assistant.games.dragon.dungeon.words import words_of
from assistant.games.dragon.dungeon.world import BLANK, Position
from assistant.games.dragon.game import Dragon
from assistant.language.grammar.files import shipped
from assistant.language.grammar.phrasebook import Phrasebook

MAX_SPOKEN_WORDS = 60  # about twenty seconds

_READ_AS_MOVES = {"dungeon_move", "go", "talk", "attack", "attempt", "travel", "flee"}

Remark = tuple[Where, str]


@dataclass(frozen=True)
class Report:
    warnings: list[str]
    way_out: list[str]  # sentences that can be typed as they are
    positions: int = 0


def check(source: Source, can_hear: Callable[[str], bool] = lambda word: True) -> Report:
    """Raises `UserError` for the first mistake that would spoil a game."""
    content = source.content
    remarks = list(_long_passages(content))
    way_out, positions = [], 0
    if isinstance(content, Dungeon):
        with source.located():
            machine = Machine(content)
            _check_blanks(machine)
            found = survey(machine, machine.world.start)
            way_out, positions = _way_out(machine, found), len(found.reached)
        remarks += [*_unused(machine, found), *_given_away(content), *_taken(content)]
    remarks += _unheard(content, can_hear)
    remarks.sort(key=lambda remark: source.tree.line_of(remark[0]))
    return Report([source.at(at, f"warning: {what}") for at, what in remarks], way_out, positions)


def _way_out(machine: Machine, found: Survey) -> list[str]:
    if not found.exits:
        never = list(_unused(machine, found))[:3] or [(("rooms",), 'nothing leads "outside"')]
        raise Mistake(never[0][0], f"there is no way out: {listed(what for _, what in never)}")
    if stuck := found.stranded():
        before, last = found.route(stuck)[-1]
        outcome = machine.step(before, last)
        assert outcome
        steps = "; ".join(_sentences(machine, found, stuck))
        raise Mistake(outcome.fired[0][0].where, f"the party is stranded for good after: {steps}")
    return _sentences(machine, found, found.exits[0])


def _sentences(machine: Machine, found: Survey, end: Position) -> list[str]:
    riddles = machine.world.dungeon.riddles
    return [
        f"our answer is {riddles[str(machine.open_riddle(position))].answers[0]}"
        if action == ANSWER
        else action.sentence
        for position, action in found.route(end)
    ]


def _unused(machine: Machine, found: Survey) -> Iterator[Remark]:
    dungeon = machine.world.dungeon
    visited = {position[0] for position in found.reached}
    for name, room in dungeon.rooms.items():
        if name not in visited:
            yield ("rooms", name), f'the room "{name}" is never reached'
            continue
        for way in room.exits:
            if (where := ("rooms", name, "exits", way)) not in found.used:
                yield where, f'the way {way} from "{name}" never opens'
    for index, move in enumerate(dungeon.moves):
        if ("moves", index) not in found.used:
            yield ("moves", index), f'"{move.say[0]}" is never possible'
    for name in dungeon.riddles:
        if ("riddles", name) not in found.used:
            yield ("riddles", name), f'the riddle "{name}" is never asked'
    for index in range(len(dungeon.events)):
        if ("events", index) not in found.used:
            yield ("events", index), f"event {index + 1} never happens"


def _given_away(dungeon: Dungeon) -> Iterator[Remark]:
    names = {gist(n) for name, thing in dungeon.things.items() for n in (name, *thing.also)}
    for name, riddle in dungeon.riddles.items():
        for answer in riddle.answers:
            if gist(answer) in names:
                remark = f'"{answer}" is also a thing, which Keeper may name unasked'
                yield ("riddles", name, "answers"), remark


def _taken(dungeon: Dungeon) -> Iterator[Remark]:
    """Moves worded like one of Keeper's own commands, such as "rest": only one can be meant."""
    vocabulary = Vocabulary(Dragon.name, words=enter(dungeon).state.words)
    book = Phrasebook(shipped(Dragon.name), Expectation(vocabulary, Question(Awaited.MOVE)))
    for index, move in enumerate(dungeon.moves):
        intents = {match.command.intent for match in book.parse(move.say[0]) if not match.free}
        if intents - _READ_AS_MOVES:
            yield ("moves", index, "say"), f'"{move.say[0]}" is a command of Keeper\'s; reword it'


def _check_blanks(machine: Machine) -> None:
    states = machine.world.states
    known = {*states, *(state for some in states.values() for state in some)}
    for where, text in _texts(to_builtins(machine.world.dungeon), ()):
        for blank in BLANK.findall(text):
            if blank not in known:
                raise unknown(where, "thing or state to fill in called", blank, sorted(known))


def _long_passages(content: Content) -> Iterator[Remark]:
    for at, text in _texts(to_builtins(content), ()):
        if (count := len(text.split())) > MAX_SPOKEN_WORDS:
            yield at, f"{count} words take over twenty seconds to say; aim for {MAX_SPOKEN_WORDS}"


def _texts(value: object, where: Where) -> Iterator[tuple[Where, str]]:
    if isinstance(value, str):
        yield where, value
    elif isinstance(value, dict | tuple | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _texts(inner, (*where, key))


def _unheard(content: Content, can_hear: Callable[[str], bool]) -> Iterator[Remark]:
    for where, phrase in _sayable(content):
        for word in phrase.casefold().replace("\u2019", "'").replace("-", " ").split():
            word = word.strip('.,!?"')
            if word and not word.isdecimal() and not can_hear(word):
                yield where, f'"{word}" cannot be heard, only typed; offer a commoner word too'
        if not words_of(phrase):
            yield where, f'"{phrase}" has no words in it, so nobody can say it'


def _sayable(content: Content) -> Iterator[tuple[Where, str]]:
    """All that players may have to say."""
    if isinstance(content, System):
        yield from names(content)
        for part in ("conditions", "tables"):
            yield from (((part, name), name) for name in getattr(content, part))
        return
    if isinstance(content, Encounter):
        yield ("foe", "name"), content.foe.name
        for index, approach in enumerate(content.approaches):
            yield from _texts(approach.keywords, ("approaches", index, "keywords"))
        return
    yield ("name",), content.name
    for name, thing in content.things.items():
        yield ("things", name), name
        yield from _texts(thing.also, ("things", name, "also"))
    for index, move in enumerate(content.moves):
        yield from _texts(move.say, ("moves", index, "say"))
    for name, riddle in content.riddles.items():
        yield from _texts(riddle.answers, ("riddles", name, "answers"))

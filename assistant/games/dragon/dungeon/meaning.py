"""What the players mean by a sentence, here and now: an author's move, a look, a grab or a walk."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from assistant.core.errors import Refusal
from assistant.core.host import Host
from assistant.core.wording import listed
from assistant.games.dragon.dungeon.delve import Delve
from assistant.games.dragon.dungeon.format import CARRIED
from assistant.games.dragon.dungeon.machine import Action, Machine
from assistant.games.dragon.dungeon.phrases import Mention, Phrase, Phrasebook
from assistant.games.dragon.dungeon.words import LOOK, NEGATIONS, TAKE, WONDERING, words_of
from assistant.games.dragon.dungeon.world import the

_WALK = ("go", "walk", "head", "enter", "return", "leave", "exit", "run", "climb", "escape")
_ATTEND = (*LOOK, "talk", "speak", "ask", "question", "listen", "search", "what", "whats", "who")
_SECOND_THOUGHT = re.compile(r".*\b(no,? wait|i mean|actually|scratch that)\b(?=.*\w)", re.I)


class Look(NamedTuple):
    """At a thing, or at the riddle, or else around."""

    thing: str = ""
    riddle: bool = False


def meaning(delve: Delve, machine: Machine, text: str, host: Host) -> Look | list[Action]:
    """Asks if the words fit several moves, and raises `Refusal` if they fit none."""
    text = _SECOND_THOUGHT.sub("", text)
    book, reach = Phrasebook(delve.dungeon), machine.world.in_reach(delve.position)
    said = book.parse(text, reach, typos=True)
    here = [action.name for action in machine.actions[delve.place] if action.kind == "move"]
    fits = book.fits(text, said, here)
    written = {word for move in fits for word in words_of(move)}
    if (NEGATIONS | WONDERING) & set(words_of(text)) - written:
        raise Refusal("Nothing is done yet. Say the one thing that you do.")
    best = [move for move in fits if fits[move] == max(fits.values())]
    loose = machine.world.portables(delve.position, delve.place)
    grabbed = [mention for mention in said.mentions if mention.intersection(loose)]
    if said.says(TAKE) and grabbed and len(grabbed) == len(said.mentions):
        exact = [move for move in best if fits[move][:2] == (True, 1.0)]
        if not any(machine.step(delve.position, Action("move", move)) for move in exact):
            return [Action("take", _which(m.intersection(loose), host)) for m in grabbed]
    if move := _settle(best, bool(best) and fits[best[0]][0], book, reach, host):
        return [Action("move", move)]
    if said.says(TAKE) and loose and not said.mentions:
        return [Action("take", name) for name in loose]
    return _built_in(delve, machine, text, said, host)


def _settle(
    moves: Sequence[str], whole: bool, book: Phrasebook, reach: Sequence[str], host: Host
) -> str | None:
    """The one move meant. Words are never filled out with a thing that is not in sight."""
    if len(moves) > 1 or not whole:
        seen = [m for m in moves if all(t.intersection(reach) for t in book.parse(m).mentions)]
        moves = seen or (moves[:1] if whole else [])
    if len(moves) > 4:
        raise Refusal(f'That could be several moves. Say it in full, as in "{moves[0]}".')
    if len(moves) > 1:
        return host.choose("dungeon/move", f"Do you {listed(moves, 'or')}?", moves)
    return next(iter(moves), None)


def _built_in(
    delve: Delve, machine: Machine, text: str, said: Phrase, host: Host
) -> Look | list[Action]:
    world, words = machine.world, words_of(text)
    if said.says(_WALK) and (way := _way(delve, words)):
        return [Action("go", way)]
    near = [m for mention in said.mentions if (m := mention & {*world.in_reach(delve.position)})]
    riddling = machine.open_riddle(delve.position)
    if {"riddle", "puzzle"} & {*words} or (riddling and "question" in words and not near):
        return Look(riddle=True)
    if near and (said.says(_ATTEND) or not said.deed) and (said.deed or len(near) == 1):
        return Look(_which(near[-1] if said.says(["ask"]) else near[0], host))
    if said.says(_ATTEND) and not said.mentions and {*words} & {"room", "around", "here", "place"}:
        return Look()
    if near and said.says(TAKE):
        name = _which(near[0], host)
        if name in world.portables(delve.position, CARRIED):
            raise Refusal(f"You already have {the(name)}.")
        raise Refusal(f"You cannot carry {the(name)} off.")
    if len(near) > 1 and ("," in text or {"and", "then"} & {*words}):
        raise Refusal("That is more than one move. Say them one at a time.")
    if len(near) < len(said.mentions):
        raise Refusal("You see no such thing here. Try: look around.")
    if riddling and not near:
        raise Refusal('To answer, begin with "our answer is". Or say "give us a hint".')
    nothing = "Nothing comes of that." if near else "Nothing here answers to that."
    raise Refusal(f"{nothing} Try: {listed(delve.offers[:3], 'or')}.")


def _way(delve: Delve, words: Sequence[str]) -> str | None:
    """The exit that the words name, by its direction or by where it leads."""
    exits = delve.dungeon.rooms[delve.place].exits
    for direction, way in exits.items():
        to = words_of(way if isinstance(way, str) else way.to)
        leaving = to == ["outside"] and {"out", "leave", "escape", "exit"}.intersection(words)
        if direction in words or leaving or (to and to[-1] in words):
            return direction
    return None


def _which(things: Mention, host: Host) -> str:
    first, *others = names = sorted(things)
    if not others:
        return first
    return host.choose(f"dungeon/{first}", f"Which: {listed(map(the, names), 'or')}?", names)

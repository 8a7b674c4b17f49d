"""What the players mean by a sentence, here and now: an author's move, a look, a grab or a walk."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from assistant.core.errors import Refusal
from assistant.core.host import Host
from assistant.core.wording import listed
from assistant.games.dragon.dungeon.delve import Delve
from assistant.games.dragon.dungeon.format import OUTSIDE, Exit
from assistant.games.dragon.dungeon.machine import ANSWER, Action, Machine
from assistant.games.dragon.dungeon.phrases import Fit, Mention, Phrase, Phrasebook
from assistant.games.dragon.dungeon.words import (
    LOOK,
    NEGATIONS,
    SOURCES,
    TAKE,
    TARGETS,
    WONDERING,
    stem,
    words_of,
)
from assistant.games.dragon.dungeon.world import the

_MOST = 4  # things looked at, or moves offered, in one breath
_COMPASS = ("north", "south", "east", "west")
_WALK = ("go", "walk", "head", "enter", "leave", "exit", "run", "climb", "escape", "sneak")
_ASKING = ("what", "whats", "who", "where", "wheres", "how", "which", "is", "are")
_ATTEND = (*LOOK, *_ASKING, "talk", "speak", "ask", "question", "listen", "search", "help")
_EVERYTHING = frozenset(map(stem, (*TAKE, "up", "everything", "both", "here", "stuff")))
_ONE = frozenset(("one", "1", "single", "a", "an", "another"))
_STANDING = re.compile(r"\b(how (many|much|long)|where|wheres|whats on|who (is|have|did)|whos)\b")
_ALL_SAID = re.compile(r"\b(they|everyone|everybody|each)\b.*\b(say|says|said)\b")
_JOINT = re.compile(r"[,;]|\b(?:and|then)\b", re.I)
_SECOND_THOUGHT = re.compile(r".*\b(no,? wait|i mean|actually|scratch that)\b(?=.*\w)", re.I)
_REPEATED = re.compile(r"\b(twice|(two|2) times)\b|\b(?P<thrice>thrice|(three|3) times)\b", re.I)
_IT_IS = r"\b(its|it is|is it|it (must|might|could) be|could it be)"
_GUESS = re.compile(
    rf"{_IT_IS} \w|^((maybe|perhaps|(how|what) about|(we|i) (think|guess|say)) )?an? "
)
_ONLY_A_GUESS = re.compile(rf"(\w+ ){{,2}}{_IT_IS} an? \w+")  # even if the noun is also a verb
_BACKWARDS = re.compile(
    r"\b(backwards?|(anti|counter) ?clockwise|widdershins|reverse|(other|opposite) (way|direction)"
    r"|(turn|rotate|spin|twist|crank|wind)s? .*\bback)\b"
)
_SHORTHAND = {way[0]: f"go {way}" for way in ("north", "south", "east", "west", "up", "down")}
_HOW_TO_ANSWER = 'To answer, begin with "our answer is". Or say "give us a hint".'


class Look(NamedTuple):
    """At some things, or at the riddle, or at how things stand, or else around."""

    things: tuple[str, ...] = ()
    riddle: bool = False
    status: bool = False


def meaning(delve: Delve, machine: Machine, text: str, host: Host) -> Look | list[Action]:
    """Asks if the words fit several moves, and raises `Refusal` if they fit none."""
    words = words_of(text)
    for action in machine.actions[delve.place]:
        exact = action != ANSWER and words_of(action.sentence) == words
        if exact and machine.step(delve.position, action):
            return [action]  # so whatever the search can do, a player can too
    if len(words) == 1 and not Phrasebook(delve.dungeon).parse(text).mentions:
        text = _SHORTHAND.get(words[0], text)
    reading = _Reading(delve, machine, _SECOND_THOUGHT.sub("", text), host)
    meant = reading.meaning()
    if not isinstance(meant, Look) and _BACKWARDS.search(" ".join(reading.words)):
        _require_backwards(delve, meant)
    return meant


def is_guess(text: str) -> bool:
    """Whether the words are put like a guess at a riddle. Right or wrong plays no part in this."""
    return bool(_GUESS.search(" ".join(words_of(text))))


def _require_backwards(delve: Delve, actions: Iterable[Action]) -> None:
    """A move that the author wrote only one way round is never made for its opposite."""
    moves = [action.name for action in actions if action.kind == "move"]
    says = (say for move in delve.dungeon.moves if move.say[0] in moves for say in move.say)
    if moves and not any(_BACKWARDS.search(" ".join(words_of(say))) for say in says):
        raise Refusal(f'It does not go backwards, so nothing is done. You can "{moves[-1]}".')


class _Reading:
    def __init__(self, delve: Delve, machine: Machine, text: str, host: Host) -> None:
        self.delve, self.machine, self.host = delve, machine, host
        counted = any(_REPEATED.search(say) for move in delve.dungeon.moves for say in move.say)
        again = None if counted else _REPEATED.search(text)  # "knock twice" may be one move
        self.times = 1 if again is None else 3 if again["thrice"] else 2
        self.text = _REPEATED.sub("", text) if again else text
        self.words = words_of(self.text)
        self.book, self.reach = Phrasebook(delve.dungeon), machine.world.in_reach(delve.position)
        self.said = self.book.parse(self.text, self.reach, typos=True)
        self.obvious = {move.say[0] for move in delve.dungeon.moves if move.obvious}
        self.near = [m for mention in self.said.mentions if (m := mention & {*self.reach})]

    def meaning(self) -> Look | list[Action]:
        here = [a.name for a in self.machine.actions[self.delve.place] if a.kind == "move"]
        fits = self.book.fits(self.said, here)
        written = {word for move in fits for word in words_of(move)}
        if "ask" in self.words[:3] and self.near:  # "ask the twin if he lies" is no wondering
            written |= {"if", "whether", "why"}
        riddling = not self.near and self.machine.open_riddle(self.delve.position)
        guessing = _ONLY_A_GUESS.fullmatch(" ".join(self.words)) if fits else is_guess(self.text)
        if riddling and guessing and not self._walk():
            raise Refusal(_HOW_TO_ANSWER)
        if (NEGATIONS | WONDERING) & set(self.words) - written:
            raise Refusal("Nothing is done yet. Say the one thing that you do.")
        if not self.near and (speakers := self._speakers()):
            return self._look_at(speakers)
        if set(self.words[:1]).intersection(_ASKING) - written:
            return self._look() or self._question()
        if set(self.words).intersection(_COMPASS) - written and (way := self._walk()):
            return way
        best = self._best(self.said, here)
        meant = self._grab(best) or self._move(best) or self._walk() or self._look()
        if meant := meant or self._several(here) or self._just_one(here) or self._guess(here):
            return meant
        raise Refusal(self._why_not())

    def _best(self, said: Phrase, here: Iterable[str]) -> Mapping[str, Fit]:
        """With no verb to go by, "now the cake" is the move that changes something, not a joke."""
        fits = self.book.fits(said, here)
        best = {move: fit for move, fit in fits.items() if fit == max(fits.values())}
        acting = {move.say[0] for move in self.delve.dungeon.moves if move.then}
        plain = {move: fit for move, fit in best.items() if move in acting}
        return plain if plain and not said.deed else best

    def _several(self, here: Sequence[str]) -> list[Action]:
        """Moves in a row, as in "pull red, then green". All are made, or none is."""
        parts = self._parts(here)
        actions, position = [], self.delve.position
        for part in parts:
            moves = [move for move, fit in self._best(part, here).items() if fit.whole]
            if not moves and part.says(["leave"]):  # "leave the goose and take the bear"
                continue
            if len(parts) < 2 or len(moves) != 1 or position[0] != self.delve.place:
                return []
            actions.append(Action("move", moves[0]))
            outcome = self.machine.step(position, actions[-1])
            if not outcome or outcome.forbidden:
                return actions if part is parts[-1] and len(actions) == 1 else []
            position = outcome.position
        return actions if self.times == 1 else []

    def _parts(self, here: Sequence[str]) -> list[Phrase]:
        """A phrase for each clause or listed thing. One with no verb borrows its neighbour's."""
        parts: list[Phrase] = []
        for clause in _JOINT.split(self.text):
            said = self.book.parse(clause, self.reach, typos=True)
            if not all(mention.intersection(self.reach) for mention in said.mentions):
                return []
            linked = (SOURCES | TARGETS).intersection(words_of(clause))
            if len(said.mentions) > 1 and not linked and not self.book.fits(said, here):
                parts += [replace(said, mentions=(m,)) for m in said.mentions]  # speech: no commas
            elif said.mentions or said.deed:
                parts.append(said)
        deed = next((part.deed for part in parts if part.deed), ())
        return [replace(part, deed=(deed := part.deed or deed)) for part in parts]

    def _just_one(self, here: Iterable[str]) -> list[Action]:
        """The word "one" is mostly a filler, as in "the red one", but by itself it is a number."""
        if self.said.mentions or self.said.deed or not {"one", "1"}.intersection(self.words):
            return []
        moves = [move for move in here if "one" in words_of(move)]
        return [Action("move", moves[0])] if len(moves) == 1 else []

    def _speakers(self) -> list[Mention]:
        """For "what did they all say": whatever is in reach and has words in quotation marks."""
        if not _ALL_SAID.search(" ".join(self.words)):
            return []
        things = self.delve.dungeon.things
        texts = {name: things[name].text for name in self.reach}
        return [
            frozenset([n]) for n, text in texts.items() if isinstance(text, str) and '"' in text
        ]

    def _grab(self, best: Mapping[str, Fit]) -> list[Action]:
        """Picking up what lies here, unless the author has a move in just those words."""
        position, said = self.delve.position, self.said
        loose = self.machine.world.portables(position, self.delve.place)
        if not said.says(TAKE) or not all(m.intersection(loose) for m in said.mentions):
            return []
        for move, fit in best.items():
            if fit.whole and fit.share == 1 and self.machine.step(position, Action("move", move)):
                return []
        if not said.mentions:
            return [Action("take", name) for name in loose if set(said.deed) <= _EVERYTHING]
        return [Action("take", self._which(m.intersection(loose))) for m in said.mentions]

    def _move(self, best: Mapping[str, Fit]) -> list[Action]:
        """Words are never filled out with a thing that is not in sight."""
        moves = [
            move
            for move in best
            if all(mention.intersection(self.reach) for mention in self.book.parse(move).mentions)
        ] or [move for move in best if best[move].whole][:1]
        if len(moves) > _MOST:
            raise Refusal(f'That could be several moves. Say it in full, as in "{moves[0]}".')
        if len(moves) > 1:
            moves = [self.host.choose("dungeon/move", f"Do you {listed(moves, 'or')}?", moves)]
        elif moves and self._uncounted(moves[0]):
            return self._confirmed(moves[0]) * self.times
        return [Action("move", move) for move in moves] * self.times

    def _uncounted(self, move: str) -> bool:
        """Whether the move is always worded with "one", and the players gave no such number."""
        says = (say for m in self.delve.dungeon.moves if m.say[0] == move for say in m.say)
        return _ONE.isdisjoint(self.words) and all("one" in words_of(say) for say in says)

    def _walk(self) -> list[Action]:
        """Through the exit that the words name, by its direction or by where it leads."""
        if self.said.says(_ATTEND):
            return []
        out = {"out", "leave", "escape", "exit"}.intersection(self.words)
        exits = self.delve.dungeon.rooms[self.delve.place].exits
        if out and len(exits) == 1 and not self.said.mentions and self.said.says(_WALK):
            return [Action("go", direction) for direction in exits]
        for direction, written in exits.items():
            way = Exit(to=written) if isinstance(written, str) else written
            to = way.to
            there = out if to == OUTSIDE else set(words_of(to)[-1:]).intersection(self.words)
            plain = direction not in ("up", "down", "back") or not self.said.mentions
            if (direction in self.words and plain) or (there and self.said.says(_WALK)):
                return [Action("go", direction)]
            if self.said.says(_WALK) and self._leads_to_a_thing(way):
                return [Action("go", direction)]
        return []

    def _leads_to_a_thing(self, way: Exit) -> bool:
        """Through the gate that bars this way, or back to something seen in the last room."""
        if "through" in self.words and any(m.intersection(way.needs) for m in self.near):
            return True
        if self.near or way.to not in self.delve.trail:
            return False
        there = self.machine.world.in_reach((way.to, *self.delve.position[1:]))
        return any(mention.intersection(there) for mention in self.said.mentions)

    def _look(self) -> Look | None:
        said, near, words = self.said, self.near, set(self.words)
        if words & {"riddle", "puzzle"} or ("question" in words and not near):
            return Look(riddle=True)
        if near and (said.says(_ATTEND) if said.deed else len(near) == 1):
            return self._look_at(near)
        if said.says(_ATTEND) and not said.mentions and words & {"room", "around", "here", "place"}:
            return Look()
        return None

    def _question(self) -> Look:
        if not self.near and self.words[0] in ("is", "are"):  # "is it a shadow?"
            raise Refusal(self._why_not())
        if not self.near and _STANDING.search(" ".join(self.words)):
            return Look(status=True)
        return self._look_at(self.near)

    def _look_at(self, mentions: Iterable[Mention]) -> Look:
        things = [name for mention in mentions for name in sorted(mention)]
        return Look(tuple(dict.fromkeys(things))[:_MOST])

    def _guess(self, here: Iterable[str]) -> list[Action]:
        """The right things with a strange verb get a question, unless it would be a hint."""
        moves = [m for m in here if m in self.obvious and self.book.concerns(m, self.said)]
        return self._confirmed(moves[0]) if len(moves) == 1 else []

    def _confirmed(self, move: str) -> list[Action]:
        if not self.host.confirm("dungeon/guess", f"Do you {move}?"):
            raise Refusal("Nothing is done, then.")
        return [Action("move", move)]

    def _why_not(self) -> str:
        delve, near = self.delve, self.near
        if len(near) > 1 and ("," in self.text or {"and", "then"}.intersection(self.words)):
            return "That is more than one move. Say them one at a time."
        if len(near) < len(self.said.mentions):
            return "That is not within reach, if it is here at all. Try: look around."
        if near and self.said.says(TAKE):
            name = min(near[0])
            held = name in delve.items
            return (
                f"You already have {the(name)}." if held else f"You cannot carry {the(name)} off."
            )
        if not near and self.machine.open_riddle(delve.position):
            return _HOW_TO_ANSWER
        nothing = "Nothing comes of that." if near else "Nothing here answers to that."
        return f"{nothing} Try: {listed(delve.offers[:3], 'or')}."

    def _which(self, things: Mention) -> str:
        first, *others = names = sorted(things)
        if not others:
            return first
        question = f"Which: {listed(map(the, names), 'or')}?"
        return self.host.choose(f"dungeon/{first}", question, names)

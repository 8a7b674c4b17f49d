"""A party's progress through one dungeon, and what the whole table may know of it."""

from collections.abc import Mapping
from itertools import chain, zip_longest

from msgspec import Struct

from assistant.games.dragon.dungeon.format import CARRIED, OUTSIDE, Dungeon
from assistant.games.dragon.dungeon.machine import Machine
from assistant.games.dragon.dungeon.words import (
    EVERYDAY_VERBS,
    FILLERS,
    name_words,
    numbers,
    stem,
    words_of,
)
from assistant.games.dragon.dungeon.world import Position, World, the

# Anywhere else, these ask about the party or the dice.
STANDING = (
    "how many are left",
    "how many do we have left",
    "how much time is left",
    "how much time do we have left",
    "how long have we got",
    "where is everybody",
    "where is everyone",
    "who have we accused",
)
TALK = ("what did they all say", "what did they say")


class Delve(Struct, frozen=True):
    dungeon: Dungeon  # whole, so that a saved game outlives the file
    position: Position
    trail: tuple[str, ...] = ()  # the rooms that "go back" leads through, the latest last
    hints: tuple[int, ...] = ()  # those already given
    gave_up: bool = False

    @property
    def place(self) -> str:
        return self.position[0]

    @property
    def escaped(self) -> bool:
        return self.place == OUTSIDE

    @property
    def exits(self) -> tuple[str, ...]:
        return () if self.escaped else tuple(self.dungeon.rooms[self.place].exits)

    @property
    def items(self) -> tuple[str, ...]:
        return tuple(World(self.dungeon).portables(self.position, CARRIED))

    @property
    def offers(self) -> tuple[str, ...]:
        """Sentences that work now. Which of them lead out has no bearing on the order."""
        if self.escaped:
            return ()
        machine = Machine(self.dungeon)
        obvious = {move.say[0] for move in self.dungeon.moves if move.obvious}
        possible = [a for a in machine.actions[self.place] if machine.step(self.position, a)]
        deeds = [a.sentence for a in possible if a.kind == "take" or a.name in obvious]
        looks = [
            f"look at {the(name)}"
            for name in sorted(machine.world.in_reach(self.position), key=self.items.__contains__)
            if self.dungeon.things[name].text
        ]
        if machine.open_riddle(self.position):
            looks.insert(0, "repeat the riddle")
        ways = [action.sentence for action in possible if action.kind == "go"]
        mixed = [offer for offer in chain(*zip_longest(deeds, looks, ways)) if offer]
        return (*mixed[:2], "give us a hint", *mixed[2:9], "look around", "we give up")

    @property
    def words(self) -> Mapping[str, tuple[str, ...]]:
        """The grammar's live lists: the same from the first move to the last.

        Synonyms are left to the whole vocabulary. Among a hundred verbs, "pull" is heard as "fill".
        """
        things = self.dungeon.sights
        wordings = {" ".join(words_of(say)) for move in self.dungeon.moves for say in move.say}
        aliases = [alias for name in things for alias in (name, *things[name].also)]
        names = {" ".join(words_of(alias)) for alias in aliases}
        parts = {word for alias in aliases for word in name_words(alias)} - FILLERS
        names |= {word for word in parts if stem(word) not in numbers()}
        verbs = {word for wording in wordings for word in wording.split()[:1]} - FILLERS
        return {
            "move": tuple(sorted(wordings - {""})),
            "standing": (*STANDING, *TALK),
            "verb": tuple(sorted(EVERYDAY_VERBS | verbs)),
            "thing": tuple(sorted({*names, "riddle"} - {""})),
        }

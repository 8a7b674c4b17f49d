"""Rooms and choices made up at random, so that the ranker learns to read a move's wordings."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from assistant.core.command import UNCLEAR
from assistant.core.expectation import Expectation
from assistant.core.move import Move
from assistant.core.question import Awaited, Question
from assistant.games.dragon.dungeon import format as written
from training.ranker.lines import Lesson, Lines
from training.ranker.moments import Moments, in_room


class Inventor:
    def __init__(self, lines: Lines, moments: Moments, random: Random) -> None:
        self._lines, self._moments, self._random = lines, moments, random

    def choice(self) -> tuple[Expectation, list[Lesson]]:
        random, source = self._random, self._random.choice(("NEW", "FOE", "LAIR", "THING", "TRAIT"))
        options = tuple({self._fill(f"<{source}>"): 0 for _ in range(4)})
        lessons = []
        for _ in range(6):
            one, other = random.choice(options), random.choice(options)
            if one != other:
                lessons.append(Lesson(one, self._fill("<CHOOSING>", X=one, Y=other)))
                lessons.append(Lesson(Move(UNCLEAR), self._fill("<DITHERING>", X=one, Y=other)))
        asked = Question(Awaited.CHOICE, options=options)
        return replace(self._moments.at("choice"), question=asked), lessons

    def room(self) -> tuple[Expectation, list[Lesson]]:
        """Things that differ in one word, and moves that differ in a verb, a number or an order."""
        random, fill = self._random, self._fill
        kind = fill("<THING>")
        names = [*{f"{fill('<TRAIT>')} {kind}": 0 for _ in range(random.randint(0, 3))}]
        names += {fill("<THING>"): 0 for _ in range(4)}.keys() - {kind}
        names.sort()
        random.shuffle(names)
        deeds = dict(self._deeds(names))
        things = {
            name: written.Thing(rooms=("hall",), portable=n % 2) for n, name in enumerate(names)
        }
        moves = tuple(written.Move(say=(say,)) for say in deeds)
        for name in names:
            deeds[f"look at the {name}"] = f"<LOOK> the {name}"
            deeds[f"take the {name}"] = f"<TAKE> the {name}"
        blank = self._moments.dungeons["night shift"]
        parts = {"rooms": {"hall": written.Room(text="")}, "things": things, "moves": moves}
        room = in_room(blank.__replace__(**parts, riddles={}, events=(), hints=("",)), "hall")
        return room, [self._lesson(deeds, names) for _ in range(24)]

    def _deeds(self, names: list[str]) -> Iterator[tuple[str, str]]:
        """Each move's wording, and a template for saying it."""
        random, pick = self._random, self._lines.pick
        shared = pick("VERBS", random).split(", ")
        first = random.choice(shared)
        for name in names:
            if " " in name:
                yield f"{first} the {name}", f"({'|'.join(shared)}) the {name}"
            verbs = pick("VERBS", random).split(", ")
            if random.random() < 0.6:
                yield f"{random.choice(verbs)} the {name}", f"({'|'.join(verbs)}) the {name}"
        one, other = random.sample(names, 2)
        verbs, links = (part.split(", ") for part in pick("LINKED", random).split(": "))
        for a, b in ((one, other), (other, one), (one, names[0])):
            said = f"({'|'.join(verbs)}) the {a} ({'|'.join(links)}) the {b}"
            yield f"{verbs[0]} the {a} {links[0]} the {b}", said
        if random.random() < 0.3:
            for count, word in enumerate(("one", "two", "three"), 1):
                yield f"{first} {word} {one}s", f"({'|'.join(shared)}) ({word}|{count}) [{one}s]"

    def _lesson(self, deeds: dict[str, str], names: list[str]) -> Lesson:
        random, fill = self._random, self._fill
        (wording, template), (before, other) = random.sample(list(deeds.items()), 2)
        said, luck = fill(template), random.random()
        thing = max((name for name in names if name in wording), key=len)
        if random.random() < 0.2:
            said = said.replace(" the ", random.choice((" ", " that ", " a ")), 1)
        if luck < 0.2:
            return Lesson(Move(UNCLEAR), fill("<MUSING>", DO=said, OTHER=fill(other), X=thing))
        if luck < 0.28:
            strange = fill(f"<ODD_VERB> the {random.choice((thing, fill('<THING>')))}")
            deed = fill("<ORDER>", DO=f"{{idea={strange}}}")
            return Lesson(Move("attempt", {"kind": "silly"}), deed)
        if luck < 0.35:
            return Lesson(wording, fill("<ORDER>", DO=fill("<BOTH>", DO=said, OTHER=fill(other))))
        if luck < 0.395:
            third = fill(random.choice(list(deeds.values())))
            return Lesson(wording, fill(f"{said}[,] {{then={fill(other)}}}[, {{then={third}}}]"))
        if luck < 0.44:
            return Lesson(wording, fill("<RETHINK>", DO=said, OTHER=fill(other)))
        if luck < 0.54 and f"the {thing}" in said:
            return Lesson(
                wording,
                fill("<ORDER>", DO=said.replace(f"the {thing}", "it")),
                random.choice((f"look at the {thing}", f"take the {thing}")),
            )
        if luck < 0.62 and " " in thing and wording.endswith(thing):
            trait, kind = thing.split(" ", 1)
            twins = [each for each in names if each.endswith(f" {kind}") and each != thing]
            if twins and (before := wording.replace(thing, twins[0])) in deeds:
                return Lesson(wording, fill("<LIKEWISE>", X=trait, Y=kind), before)
        if luck < 0.68 and wording.startswith(("look at", "take")):
            another = random.choice([name for name in names if name != thing])
            if luck < 0.645:
                return Lesson(wording, fill("<ORDER>", DO=f"{said} and {{then=the {another}}}"))
            return Lesson(wording, fill(f"[and] the {thing}"), wording.replace(thing, another))
        if luck < 0.67 and not wording.startswith(("look at", "take")):
            said = fill(said + " {times=(twice|two times|three times|thrice|4 times)}")
        return Lesson(wording, fill("<ORDER>", DO=said))

    def _fill(self, template: str, **given: str) -> str:
        return self._lines.filled(template, {"P": "Mira", "Q": "Bram", **given}, self._random)

"""Reads the files in lines/, and draws from their templates. lines/README.md gives the format."""

import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from random import Random

from assistant.core.command import UNCLEAR
from assistant.core.move import Move
from assistant.core.wording import number

FOLDER = Path(__file__).with_name("lines")
SKILLS = ("strong", "smart", "social")
_INNERMOST = re.compile(r"\(([^()\[\]]*)\)|\[([^()\[\]]*)\]")
_MARKS = re.compile(r"\{(\w+)=|\}")


@dataclass(frozen=True)
class Template:
    moments: tuple[str, ...]
    label: str
    text: str


@dataclass
class Lesson:
    """One line, with what it asks for. Its text still has its slots' marks."""

    move: Move | str  # or the wording of a move of the moment
    text: str
    last: str = ""

    def unmarked(self) -> tuple[str, list[tuple[str, int, int]]]:
        """The plain text, and each slot with the letters that it spans."""
        plain, spans, opened, at = "", [], [], 0
        for mark in _MARKS.finditer(self.text):
            plain, at = plain + self.text[at : mark.start()], mark.end()
            if mark[1]:
                opened.append((mark[1], len(plain)))
            else:
                spans.append((*opened.pop(), len(plain)))
        return plain + self.text[at:], spans


class Lines:
    def __init__(self) -> None:
        self.templates: list[Template] = []
        self.lists: dict[str, list[str]] = defaultdict(list)
        for path in sorted(FOLDER.glob("*.txt")):
            heading = ""
            for line in filter(None, map(str.strip, path.read_text("utf-8").splitlines())):
                if line.startswith("# "):
                    heading = line[2:]
                elif heading.startswith("list "):
                    self.lists[heading.removeprefix("list ")].append(line)
                else:
                    moments, _, label = heading.partition(": ")
                    self.templates.append(Template(tuple(moments.split(", ")), label, line))

    def draw(self, label: str, text: str, players: tuple[str, ...], random: Random) -> Lesson:
        skills = dict(zip("ABC", random.sample(SKILLS, 3), strict=True))
        drawn = dict(zip("PQ", random.sample(players, 2), strict=True))
        for name, skill in skills.items():
            label = label.replace(f"<{name}>", skill)
            drawn[name] = skill if random.random() < 0.75 else self.pick(skill.upper(), random)
        for name in "NM":
            count = random.randint(2, 6 if random.random() < 0.7 else 20)
            drawn[name] = random.choice((str(count), number(count)))
        last, _, text = self.filled(text, drawn, random).rpartition(">>")
        return Lesson(_move(label), text, last)

    def pick(self, name: str, random: Random) -> str:
        return random.choice(self.lists[name if name in self.lists else name.rstrip("234")])

    def filled(self, text: str, drawn: dict[str, str], random: Random) -> str:
        def entry(found: re.Match) -> str:
            if found[1] not in drawn:
                drawn[found[1]] = self.filled(self.pick(found[1], random), drawn, random)
            return drawn[found[1]]

        def option(found: re.Match) -> str:
            skipped = found[2] is not None and random.random() < 0.5
            return "" if skipped else random.choice((found[1] or found[2] or "").split("|"))

        while _INNERMOST.search(text):
            text = _INNERMOST.sub(option, text)
        text = " ".join(re.sub(r"<([A-Z][A-Z0-9_]*)>", entry, text).split())
        return re.sub(r" (?='s\b|'ll\b|,)", "", text)


def _move(label: str) -> Move | str:
    if label.startswith('"'):
        return label.strip('"')
    intent, *fixed = label.split(", ")
    slots = {name: _value(name, value) for name, value in (each.split("=") for each in fixed)}
    return Move(UNCLEAR if intent == "none" else intent, slots)


def _value(name: str, text: str) -> object:
    if name == "skills":
        return text.split("+")
    if text in ("true", "false"):
        return text == "true"
    return int(text) if re.fullmatch(r"-?\d+", text) else text

"""The actions that `eggkeeper dungeon` and `eggkeeper system` share."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

from assistant.authoring.check import check
from assistant.authoring.reader import Content, Source
from assistant.authoring.shelf import Shelf
from assistant.core.errors import UserError
from assistant.core.wording import counted, printable

Offer = Callable[[str, Callable[[Namespace], None], str], ArgumentParser]


@dataclass(frozen=True)
class Shelving:
    """List, new, check and add, for one kind of file."""

    kind: type[Content]
    read: Callable[[Path], Source]
    example: str
    listed: tuple[str, ...]  # its fields in the JSON list
    checking: str  # what the check does, for the help

    @property
    def noun(self) -> str:
        return self.kind.__name__.lower()

    def configure(self, parser: ArgumentParser) -> Offer:
        """Returns the way to offer a further action."""
        choices = parser.add_subparsers(metavar="ACTION", required=True)

        def offer(name: str, action: Callable[[Namespace], None], summary: str) -> ArgumentParser:
            subparser = choices.add_parser(name, help=summary, description=summary)
            subparser.set_defaults(action=action)
            return subparser

        listing = offer("list", self._list, f"the shipped {self.noun}s and your own")
        listing.add_argument("--json", action="store_true", help="as a JSON list")
        new = offer("new", self._new, "write a commented example, to standard output or a new file")
        new.add_argument("file", nargs="?", type=Path, metavar="FILE")
        checking = offer("check", self._check, self.checking)
        checking.add_argument("files", nargs="+", type=Path, metavar="FILE")
        add = offer("add", self._add, "check a file, and put it in your games")
        add.add_argument("file", type=Path, metavar="FILE")
        add.add_argument("--replace", action="store_true", help="replace your own of the same name")
        return offer

    def _list(self, arguments: Namespace) -> None:
        shelf = Shelf()
        rows = [
            {
                **{key: getattr(source.content, key) for key in self.listed},
                "path": str(source.path.absolute()),
            }
            for source in shelf.sources(self.kind).values()
        ]
        if arguments.json:
            print(json.dumps(rows))
        else:
            for row in rows:
                where = ", under the mountain" if row.get("mountain") else ""
                _say(f"{row['name']}: {row['title']}{where}. {row['path']}")
        for problem in shelf.problems:
            print(f"eggkeeper: left out {printable(problem)}", file=sys.stderr)

    def _new(self, arguments: Namespace) -> None:
        example = files("assistant.authoring").joinpath(self.example).read_text(encoding="utf-8")
        path = arguments.file
        if path is None:
            print(example, end="")
            return
        try:
            with path.open("x", encoding="utf-8") as file:
                file.write(example)
        except FileExistsError:
            raise UserError(f"{path} is already there; choose another name") from None
        _say(f"Wrote {path}. Edit it, then run: eggkeeper {self.noun} check {path}")

    def _check(self, arguments: Namespace) -> None:
        for path in arguments.files:
            source = self.read(path)
            report = check(source, _can_hear)
            for line in (*report.warnings, f"{path}: {source.content.title} is sound."):
                _say(line)
            if report.way_out:
                _say(f"Nothing strands the party, in {report.positions:,} positions searched.")
                _say(f"The shortest way out takes {counted(len(report.way_out), 'move')}:")
            for count, sentence in enumerate(report.way_out, 1):
                _say(f"{count}. {sentence}")

    def _add(self, arguments: Namespace) -> None:
        source = self.read(arguments.file)
        warnings = check(source, _can_hear).warnings
        path = Shelf().add(source, replace=arguments.replace)
        added = f"Added {source.content.title} as {path}. Delete that to remove it."
        for line in (*warnings, added):
            _say(line)


def _can_hear(word: str) -> bool:
    """Hearing is slow to load, so a file that is refused never waits for it."""
    from assistant.hearing.models import known_words

    return word in known_words()


def _say(line: str) -> None:
    print(printable(line))

"""`eggkeeper dungeon`: list, write, check, try and add dungeons and encounters."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from importlib.resources import files
from pathlib import Path

from assistant.authoring.check import check
from assistant.authoring.reader import read
from assistant.authoring.shelf import Shelf
from assistant.cli import options
from assistant.core.command import Command
from assistant.core.errors import UserError
from assistant.core.wording import counted, printable
from assistant.games.dragon.dungeon import Dungeon

_LISTED = ("name", "title", "mountain", "author", "licence")


def configure(parser: ArgumentParser) -> None:
    choices = parser.add_subparsers(metavar="ACTION", required=True)

    def offer(name: str, action: Callable[[Namespace], None], summary: str) -> ArgumentParser:
        subparser = choices.add_parser(name, help=summary, description=summary)
        subparser.set_defaults(action=action)
        return subparser

    listing = offer("list", _list, "the shipped dungeons and your own")
    listing.add_argument("--json", action="store_true", help="as a JSON list")
    new = offer("new", _new, "write a commented example, to standard output or a new file")
    new.add_argument("file", nargs="?", type=Path, metavar="FILE")
    checking = offer("check", _check, "find mistakes, and prove that there is always a way out")
    checking.add_argument("files", nargs="+", type=Path, metavar="FILE")
    play = offer("play", _play, "try a dungeon, on a table that is not saved")
    play.add_argument("file", type=Path, metavar="FILE")
    options.add_front_ends(play)
    add = offer("add", _add, "check a dungeon or an encounter, and put it in your games")
    add.add_argument("file", type=Path, metavar="FILE")
    add.add_argument("--replace", action="store_true", help="replace your own of the same name")


def run(arguments: Namespace) -> None:
    arguments.action(arguments)


def _list(arguments: Namespace) -> None:
    shelf = Shelf()
    rows = [
        {
            **{key: getattr(source.content, key) for key in _LISTED},
            "path": str(source.path.absolute()),
        }
        for source in shelf.sources(Dungeon).values()
    ]
    if arguments.json:
        print(json.dumps(rows))
    else:
        for row in rows:
            where = ", under the mountain" if row["mountain"] else ""
            _say(f"{row['name']}: {row['title']}{where}. {row['path']}")
    for problem in shelf.problems:
        print(f"eggkeeper: left out {printable(problem)}", file=sys.stderr)


def _new(arguments: Namespace) -> None:
    example = files("assistant.authoring").joinpath("example.yaml").read_text(encoding="utf-8")
    path = arguments.file
    if path is None:
        print(example, end="")
        return
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(example)
    except FileExistsError:
        raise UserError(f"{path} is already there; choose another name") from None
    _say(f"Wrote {path}. Edit it, then run: eggkeeper dungeon check {path}")


def _check(arguments: Namespace) -> None:
    for path in arguments.files:
        source = read(path)
        report = check(source, _can_hear)
        for line in (*report.warnings, f"{path}: {source.content.title} is sound."):
            _say(line)
        if report.way_out:
            _say(f"Nothing strands the party, in {report.positions:,} positions searched.")
            _say(f"The shortest way out takes {counted(len(report.way_out), 'move')}:")
        for count, sentence in enumerate(report.way_out, 1):
            _say(f"{count}. {sentence}")


def _can_hear(word: str) -> bool:
    """Hearing is slow to load, so a file that is refused never waits for it."""
    from assistant.hearing.models import known_words

    return word in known_words()


def _play(arguments: Namespace) -> None:
    from assistant.cli.play import try_out  # only this action needs a table and the whole game
    from assistant.games.dragon.game import Dragon

    dungeon = read(arguments.file).content
    if not isinstance(dungeon, Dungeon):
        raise UserError(f"{arguments.file} is an encounter; add it to meet it on the road")
    try_out(Dragon(Shelf(dungeon)), Command("start_dungeon", {"dungeon": dungeon.name}), arguments)


def _add(arguments: Namespace) -> None:
    source = read(arguments.file)
    warnings = check(source, _can_hear).warnings
    path = Shelf().add(source, replace=arguments.replace)
    for line in (*warnings, f"Added {source.content.title} as {path}. Delete that to remove it."):
        _say(line)


def _say(line: str) -> None:
    print(printable(line))

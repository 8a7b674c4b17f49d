"""`eggkeeper dungeon`: list, write, check, try and add dungeons and encounters."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from assistant.authoring.reader import read
from assistant.authoring.shelf import Shelf
from assistant.cli import options
from assistant.cli.shelving import Shelving
from assistant.core.command import Command
from assistant.core.errors import UserError
from assistant.games.dragon.dungeon import Dungeon


def configure(parser: ArgumentParser) -> None:
    listed = ("name", "title", "mountain", "author", "licence")
    checking = "find mistakes, and prove that there is always a way out"
    offer = Shelving(Dungeon, read, "example.yaml", listed, checking).configure(parser)
    play = offer("play", _play, "try a dungeon, on a table that is not saved")
    play.add_argument("file", type=Path, metavar="FILE")
    options.add_front_ends(play)


def run(arguments: Namespace) -> None:
    arguments.action(arguments)


def _play(arguments: Namespace) -> None:
    from assistant.cli.play import try_out  # only this action needs a table and the whole game
    from assistant.games.dragon.game import Dragon

    dungeon = read(arguments.file).content
    if not isinstance(dungeon, Dungeon):
        raise UserError(f"{arguments.file} is an encounter; add it to meet it on the road")
    try_out(Dragon(Shelf(dungeon)), Command("start_dungeon", {"dungeon": dungeon.name}), arguments)

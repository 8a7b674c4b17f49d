"""`eggkeeper story`: the game so far, as Markdown."""

from argparse import ArgumentParser, Namespace
from contextlib import closing

from assistant.cli.games import GAMES
from assistant.cli.options import DEFAULT_TABLE
from assistant.core.errors import UserError
from assistant.table.journal import Journal, path_of
from assistant.table.story import story


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--table", default=DEFAULT_TABLE, metavar="NAME")
    parser.add_argument("--game", type=int, metavar="N", help="an earlier game of that table")
    parser.add_argument("--dice", action="store_true", help="with every total and roll")


def run(arguments: Namespace) -> None:
    path = path_of(arguments.table)
    if not path.is_file():
        raise UserError(f"there is no table called {arguments.table}; see eggkeeper tables")
    with closing(Journal(path, to_play=False)) as journal:
        places, place = journal.places(), journal.desk().place
        if arguments.game is not None:
            place = next((each for each in places if each.number == arguments.game), None)
        elif place and not place.depth:  # only just opened, so the one before it is meant
            place = next((each for each in reversed(places) if each.depth), place)
        if not place:
            raise UserError(f"table {arguments.table} has no such game; see eggkeeper tables")
        print(story(journal, place, GAMES, dice=arguments.dice))

"""`eggkeeper tables`: saved tables and their games."""

import shlex
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import closing

from assistant.cli.games import GAMES
from assistant.core.wording import listed, printable
from assistant.table.journal import Journal, JournalError, folder


def configure(parser: ArgumentParser) -> None:
    """It takes no options."""


def run(arguments: Namespace) -> None:
    paths = sorted(folder().glob("*.sqlite"))
    if not paths:
        print("No saved tables yet. Start one with: eggkeeper play")
    for path in paths:
        print(f"Table {printable(path.stem)}")
        try:
            with closing(Journal(path, to_play=False)) as journal:
                print("\n".join(_games(journal)) or "  No games yet.")
        except JournalError as error:
            print(f"  {printable(str(error))}")


def _games(journal: Journal) -> Iterator[str]:
    current = journal.desk().place
    for place in journal.places():
        state, game = journal.step(place, GAMES).state, GAMES[place.game]()
        view = game.view(state)
        yield (
            f"  {place.number}. {game.title}, with {listed(view.players)}; "
            f"begun {place.began}, {view.outcome or 'unfinished'}"
        )
        reopen = "" if place == current and not view.over else f" --reopen {place.number}"
        name = f'"{journal.name}"' if sys.platform == "win32" else shlex.quote(journal.name)
        yield f"     eggkeeper play --table {name}{reopen}"

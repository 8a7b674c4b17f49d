"""The `eggkeeper` command. Only the chosen subcommand is imported, which keeps the start quick."""

import argparse
import importlib
import os
import sys
from typing import NoReturn

from assistant.core.errors import UserError
from assistant.core.wording import printable

SUBCOMMANDS = {
    "play": "play a game (the default)",
    "hear": "show what Keeper makes of recordings or typed lines",
    "odds": "exact chances for a table",
    "dungeon": "list, write, check, try and add dungeons",
    "system": "list, write, check and add the systems of other games",
    "tables": "list saved tables and their games",
    "story": "write the game so far as Markdown",
    "setup": "fetch models and voices; check microphone and speaker",
}


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message} (see {self.prog} --help)")


def dispatch(words: list[str]) -> None:
    """Each subcommand's module has `configure(parser)` and `run(arguments)`."""
    if not words or _implies_play(words[0]):
        words = ["play", *words]
    parser = Parser(
        prog="eggkeeper",
        description="An offline voice and chat assistant for two tabletop games about eggs.",
        color=False,
    )
    choices = parser.add_subparsers(dest="subcommand", metavar="COMMAND", required=True)
    for name, summary in SUBCOMMANDS.items():
        subparser = choices.add_parser(name, help=summary, description=summary)
        if name == words[0]:
            module = importlib.import_module(f"assistant.cli.{name}")
            module.configure(subparser)
            subparser.set_defaults(run=module.run)
    arguments = parser.parse_args(words)
    arguments.run(arguments)


def _implies_play(first: str) -> bool:
    if first in (*SUBCOMMANDS, "-h", "--help"):
        return False
    from assistant.cli.games import GAMES

    return first.startswith("-") or first in GAMES


def main() -> int:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy's spare threads only spin
    sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")  # type: ignore[union-attr]
    sys.stdout.reconfigure(encoding="utf-8", errors="replace")  # type: ignore[union-attr]
    try:
        dispatch(sys.argv[1:])
        sys.stdout.flush()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or exit flushes again
    except (UserError, OSError) as error:
        print(f"eggkeeper: {printable(str(error))}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0

"""Options that several subcommands share."""

from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path
from typing import get_args

from assistant.core.errors import Refusal
from assistant.core.host import SEED_BITS

DEFAULT_TABLE = "default"
DEFAULT_PORT = 8765


def players(text: str) -> tuple[str, ...]:
    from assistant.table.roll_call import checked  # slow to import, and few subcommands need it

    try:
        return checked(text.split(","))
    except Refusal as refusal:
        raise ArgumentTypeError(str(refusal)) from refusal


def add_rules(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--rule",
        type=_rule,
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="a house rule; repeatable",
    )


def add_front_ends(parser: ArgumentParser) -> None:
    from assistant.core.settings import Listen  # slow to import

    add = parser.add_argument
    add("--players", type=players, default=(), metavar="A,B", help="otherwise asked for")
    add_rules(parser)
    add("--seed", type=_seed, metavar="N", help="repeatable dice")
    source = parser.add_mutually_exclusive_group().add_argument
    source("--keyboard", action="store_true", help="no microphone, speaker or download")
    source("--audio", nargs="+", metavar="FILE", help="recordings or a folder, as the microphone")
    add("--speak-to", type=Path, metavar="FILE.wav", help="a file stands in for the speaker")
    add("--listen", choices=get_args(Listen), help="open unless you have changed it")
    add("--json", action="store_true", help="events instead of prose")
    add("--web", nargs="?", type=_port, const=DEFAULT_PORT, metavar="PORT", help="the table page")
    add("--lan", action="store_true", help="let phones on this network join the page")


def _rule(text: str) -> tuple[str, str]:
    name, equals, value = text.lower().partition("=")
    if not equals:
        raise ArgumentTypeError(f"write {text!r} as NAME=VALUE, like difficulty=fair")
    return name.strip(), value.strip()


def _seed(text: str) -> int:
    if (
        not text.removeprefix("-").isdecimal()
        or len(text) > 20
        or int(text).bit_length() > SEED_BITS
    ):
        raise ArgumentTypeError(f"a seed is a whole number of up to 18 digits, not {text[:30]!r}")
    return int(text)


def _port(text: str) -> int:
    if not text.isdecimal() or len(text) > 5 or int(text) > 65535:
        raise ArgumentTypeError(f"a port is a number from 0 to 65535, not {text[:30]!r}")
    return int(text)

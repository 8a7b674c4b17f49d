"""Options that several subcommands share."""

from argparse import ArgumentParser, ArgumentTypeError

from assistant.core.errors import Refusal

DEFAULT_TABLE = "default"


def players(text: str) -> tuple[str, ...]:
    from assistant.table.people import party  # slow to import, and most subcommands need none of it

    try:
        return party(text.split(","))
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


def _rule(text: str) -> tuple[str, str]:
    name, equals, value = text.lower().partition("=")
    if not equals:
        raise ArgumentTypeError(f"write {text!r} as NAME=VALUE, like difficulty=fair")
    return name.strip(), value.strip()

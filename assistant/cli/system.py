"""`eggkeeper system`: list, write, check and add systems."""

from argparse import ArgumentParser, Namespace

from assistant.authoring.reader import read_system
from assistant.books.system import System
from assistant.cli.shelving import Shelving


def configure(parser: ArgumentParser) -> None:
    listed = ("name", "title", "author", "licence")
    Shelving(System, read_system, "example-system.yaml", listed, "find mistakes").configure(parser)


def run(arguments: Namespace) -> None:
    arguments.action(arguments)

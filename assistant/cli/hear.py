"""`eggkeeper hear`: what Keeper makes of recordings or typed lines, with no game played."""

import argparse
import json
import sys
from collections.abc import Iterable
from dataclasses import replace
from itertools import chain
from pathlib import Path

from assistant.cli import options
from assistant.cli.games import GAMES
from assistant.core.command import UNCLEAR, Command
from assistant.core.expectation import Expectation, Vocabulary
from assistant.core.question import Awaited, Question
from assistant.language.grammar.files import Grammar, from_file, shipped
from assistant.language.interpreter import Interpreter
from assistant.table.settings_file import load_settings


def configure(parser: argparse.ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("--game", choices=GAMES, help="listen for this game's sentences")
    source.add_argument("--grammar", type=Path, metavar="FILE", help="or for a hassil file's")
    parser.add_argument(
        "--players", type=options.players, default=(), metavar="NAMES", help='such as "Mira,Bram"'
    )
    parser.add_argument(
        "--expect", choices=["dice", "yes-no"], help="as if this answer had just been asked for"
    )
    parser.add_argument(
        "audio",
        nargs="*",
        metavar="AUDIO",
        help="recordings or folders; else lines of standard input",
    )


def run(arguments: argparse.Namespace) -> None:
    grammar = from_file(arguments.grammar) if arguments.grammar else shipped(arguments.game)
    question = Question(Awaited(arguments.expect)) if arguments.expect else None
    settings = load_settings()
    aliases = {} if arguments.grammar else settings.aliases
    vocabulary = Vocabulary(
        arguments.game, arguments.players, aliases=aliases, address=settings.address
    )
    expectation = Expectation(vocabulary, question, patience=settings.patience)
    if arguments.audio:
        _hear(arguments.audio, grammar, expectation)
    else:
        interpreter = Interpreter(grammar)
        for line in sys.stdin:
            text = line.rstrip("\r\n")
            commands = [(interpreter.understand(text, expectation), 0.0)] if text.strip() else []
            _report(text, "text", commands)


def _hear(recordings: list[str], grammar: Grammar, expectation: Expectation) -> None:
    from assistant.hearing.listener import open_listener
    from assistant.hearing.recordings import listed, read

    def tell(message: str) -> None:
        print(message, file=sys.stderr)

    listener = None
    for asked, name in enumerate(listed(recordings)):
        blocks = read(Path(name))
        first = next(blocks)  # a bad file is reported before any download
        listener = listener or open_listener(expectation, live=False, tell=tell, grammar=grammar)
        listener.expect(replace(expectation, asked=asked))
        start = listener.now
        heard = [item for block in chain([first], blocks) for item in listener.feed(block)]
        commands = [(item.command, item.at - start) for item in heard + listener.finish()]
        _report(name, listener.recognizer.name, commands)


def _report(name: str, recognizer: str, commands: Iterable[tuple[Command, float]]) -> None:
    """What Keeper would only ask about goes under "unsure", apart from what it would do."""
    found: dict[str, list[object]] = {"commands": []}
    for command, at in commands:
        unsure = command.doubtful or command.intent == UNCLEAR
        found.setdefault("unsure" if unsure else "commands", []).append(
            {
                "intent": command.intent,
                "slots": command.slots,
                "text": command.text,
                "at": round(at, 3),
            }
        )
    line = {"input": name, "recognizer": recognizer, **found}
    print(json.dumps(line, ensure_ascii=False), flush=True)

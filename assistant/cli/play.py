"""`eggkeeper play`: a table, and the front ends that were asked for."""

from argparse import ArgumentParser, Namespace
from contextlib import AbstractContextManager, ExitStack, closing, nullcontext
from dataclasses import replace
from typing import Any

from assistant.cli import options
from assistant.cli.games import GAMES, catalogue
from assistant.core.command import Command
from assistant.core.errors import UserError
from assistant.core.exchange import Exchange, Request
from assistant.core.game import Game, Games
from assistant.core.settings import Settings
from assistant.frontends import terminal
from assistant.table.alarms import ringing
from assistant.table.journal import Journal, JournalError, path_of
from assistant.table.lobby import Wish
from assistant.table.settings_file import load_settings
from assistant.table.switchboard import Switchboard
from assistant.table.table import Table, farewell


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("game", nargs="?", type=str.lower, choices=GAMES, help="otherwise asked for")
    add("--table", metavar="NAME", help="the saved table; an unfinished game on it resumes")
    add("--system", metavar="NAME|FILE", help="for any, or the dragon under a human DM")
    which = parser.add_mutually_exclusive_group().add_argument
    which("--new", action="store_true", help="a new game; the old one is kept")
    which("--reopen", type=int, metavar="N", help="go back to the table's game N")
    options.add_front_ends(parser)


def run(arguments: Namespace) -> None:
    name = arguments.table
    wish = _wish(arguments, arguments.game, new=arguments.new, reopen=arguments.reopen)
    games, wish = _with_system(wish, arguments.system) if arguments.system else (GAMES, wish)
    wish = replace(wish, offer=wish == Wish() and name is None)
    throwaway = arguments.audio and name is None
    path = None if throwaway else path_of(options.DEFAULT_TABLE if name is None else name)
    settings = _settings(arguments)
    try:
        with closing(Journal(path)) as journal:
            table = Table(games, journal, settings)
            _serve(table, table.opening(wish), arguments)
    except JournalError as error:
        if not arguments.keyboard and not arguments.audio:
            _say_aloud(farewell(str(error), settings), arguments)
        raise


def try_out(game: Game[Any], opening: Command, arguments: Namespace) -> None:
    """Play on a throwaway table, from the moment after `opening`."""
    wish = _wish(arguments, game.name)
    table = Table({game.name: lambda: game}, Journal(), _settings(arguments))
    table.open(replace(wish, players=wish.players or ("Hero",)))
    greeting = replace(table.answer(Request(opening)), heard=None, channel=None)
    _serve(table, nullcontext(greeting), arguments)


def _serve(table: Table, opening: AbstractContextManager[Exchange], arguments: Namespace) -> None:
    """A front end may still refuse the launch, so all are opened before the greeting is saved."""
    with ExitStack() as front_ends:
        with opening as greeting:
            board = Switchboard(table.answer, greeting)
            front_ends.enter_context(ringing(board))
            _connect(board, arguments, front_ends)
        board.run(table.warm_up)


def _connect(board: Switchboard, arguments: Namespace, front_ends: ExitStack) -> None:
    """Sound and the page are imported only when used: a keyboard start needs neither."""
    transcript = terminal.Transcript(can_hear=bool(arguments.audio))
    board.subscribe(terminal.print_events if arguments.json else transcript.show)
    served = arguments.web is not None or arguments.lan
    if served:
        from assistant.frontends import web

        port = options.DEFAULT_PORT if arguments.web is None else arguments.web
        front_ends.enter_context(web.serving(board, port=port, lan=arguments.lan))
    if arguments.keyboard and not arguments.speak_to:
        front_ends.enter_context(terminal.keyboard(board, goes_on=lambda: False))
        return
    from assistant.frontends import voice

    speak_to = arguments.speak_to
    if arguments.audio:
        front_ends.enter_context(voice.recorded(board, arguments.audio, speak_to=speak_to))
    else:
        live = voice.live(board, speak_to=speak_to, on_hearing=transcript.set_hearing)
        can_hear = front_ends.enter_context(live)
        stays_up = served and not arguments.keyboard
        front_ends.enter_context(terminal.keyboard(board, lambda: stays_up or can_hear()))


def _say_aloud(last_words: Exchange, arguments: Namespace) -> None:
    from assistant.frontends import voice

    board = Switchboard(lambda request: last_words, last_words)
    with voice.live(board, speak_to=arguments.speak_to):
        board.run()


def _wish(arguments: Namespace, game: str | None, **more: Any) -> Wish:
    return Wish(game, arguments.players, dict(arguments.rule), arguments.seed, **more)


def _with_system(wish: Wish, named: str) -> tuple[Games, Wish]:
    """A system is a house rule, which the dragon has only under a human DM."""
    from assistant.authoring.shelf import Shelf  # slow to import

    name, from_file = Shelf().find_system(named)
    rules = {**({"dm": "human"} if wish.game == "dragon" else {}), **wish.rules, "system": name}
    return catalogue(from_file), replace(wish, game=wish.game or "any", rules=rules)


def _settings(arguments: Namespace) -> Settings:
    settings = load_settings()
    if arguments.keyboard:
        return replace(settings, listen="off")
    if arguments.audio and arguments.listen == "off":
        raise UserError("--audio cannot be heard with --listen off")
    unheard = arguments.audio and settings.listen in ("push", "off")
    return replace(settings, listen=arguments.listen or ("open" if unheard else settings.listen))

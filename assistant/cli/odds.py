"""`eggkeeper odds`: exact chances for a fresh table."""

import json
from argparse import ArgumentParser, Namespace

from assistant.cli import options
from assistant.cli.games import GAMES
from assistant.core.errors import Refusal, UserError
from assistant.core.game import MAX_PLAYERS, house_rules
from assistant.core.wording import counted


def configure(parser: ArgumentParser) -> None:
    sizes = range(1, MAX_PLAYERS + 1)
    parser.add_argument("game", type=str.lower, choices=GAMES)
    parser.add_argument("--players", type=int, choices=sizes, required=True, metavar="N")
    options.add_rules(parser)
    parser.add_argument("--json", action="store_true", help="one JSON object instead of prose")


def run(arguments: Namespace) -> None:
    game = GAMES[arguments.game]()
    try:
        rules = house_rules(game, dict(arguments.rule))
    except Refusal as refusal:
        raise UserError(str(refusal)) from refusal
    odds = dict(game.odds(arguments.players, rules))
    if arguments.json:
        print(json.dumps({**odds, "game": game.name, "players": arguments.players, "rules": rules}))
        return
    chosen = ", ".join(f"{rule}={value}" for rule, value in rules.items())
    print(f"{game.title}, {counted(arguments.players, 'player')} ({chosen})")
    print(f"Chance to win: {odds.pop('win'):.2%}")
    for name, figure in odds.items():
        print(f"{name.replace('_', ' ').capitalize()}: {figure:.4g}")

"""The buttons of each page, and the dice that lie on the table."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import permutations

from assistant.core.dice import Pool, Roll
from assistant.core.exchange import Channel, Exchange, Sender
from assistant.core.game import MAX_PLAYERS, Ranking
from assistant.core.move import Move
from assistant.core.question import Awaited
from assistant.core.screen import BAR, MORE, Blank, Button, Legend, OnScreen, folded
from assistant.core.wording import upper_first
from assistant.table.handlers.registry import HANDLERS
from assistant.table.records import Pending
from assistant.table.sitting import Result, Sitting

_EVERY_GAMES = frozenset(("quick_start", "next", "party_status", "describe"))  # need no move
_KEEPER_ROLLS, _PLAYER_ROLLS = {"roller": "keeper"}, {"roller": "player"}


def buttons(sitting: Sitting, moves: Sequence[Move], seat: str | None) -> tuple[Button, ...]:
    """The answers to this page's question; or else whatever it may do now."""
    pending = next(iter(sitting.open_to(Sender(Channel.PAGE, seat))), None)
    manners = folded(MORE, _manners(sitting, seat))
    if pending:
        found = list(_answers(sitting, seat, pending))
    elif not sitting.step:
        found = list(_games(sitting))
    elif sitting.lock:
        found = manners
    else:
        seating = folded(MORE, _own_seat(sitting, seat) if seat else _the_tables(sitting))
        found = [*_endings(sitting), *_moves(sitting, seat, moves), *seating, *manners]
    secret = sitting.game.secret(sitting.shown, seat) if seat and sitting.step else {}
    if ranking := secret.get("ranking"):
        found = list(_with_picker(found, ranking, pending))
    by_label: dict[str, Button] = {}
    for button in (*found, *folded(BAR, _bar(sitting, seat, asked=bool(pending)))):
        by_label.setdefault(button.label, button)
    return tuple(by_label.values())


def after_saying(reply: str, exchange: Exchange, seat: str | None) -> list[Button]:
    """A page's buttons, with whatever the reply on show tells the table to say in front.

    A last hint spells out the next move, which is then no longer hidden.
    """
    shown, named = exchange.buttons(seat), reply.casefold()
    if exchange.waiting or exchange.asking(Channel.PAGE, seat):
        return list(shown)
    spelt = (
        replace(Button.of(move), primary=True)
        for move in exchange.expectation.moves
        if move.hidden and move.wordings and reply.endswith(f" is to {move.wordings[0]}.")
    )
    quoted = (b for b in shown if b.folder != BAR and f'"{b.label.casefold()}"' in named)
    unfolded = {button.label: replace(button, folder="") for button in quoted}
    return [*spelt, *(unfolded.get(button.label, button) for button in shown)]


def _with_picker(
    found: list[Button], ranking: Ranking, pending: Pending | None
) -> Iterator[Button]:
    """On its own phone a secret order is picked, where the shared screen has it typed unseen."""
    orders = {
        ", ".join(map(upper_first, order)): {ranking.slot: list(map(str, order))}
        for order in permutations(ranking.options)
    }
    blanks = (Blank(ranking.prompt, orders),)
    if pending and pending.question.awaited is Awaited.SECRET:
        yield Button("pick the order", ranking.intent, blanks=blanks, primary=True)
    for button in found:
        yield replace(button, blanks=blanks) if button.intent == ranking.intent else button
    if ranking.prompt and not pending and all(each.intent != ranking.intent for each in found):
        yield Button(ranking.title, ranking.intent, blanks=blanks, folder=MORE)


def _answers(sitting: Sitting, seat: str | None, pending: Pending) -> Iterator[Button]:
    question = pending.question
    if question.awaited is Awaited.YES_NO:
        yield Button("yes", "yes", primary=True, weighty=True)
        yield Button("no", "no", primary=True)
        return
    for option in question.options:
        yield Button(option, "choose", {"option": option}, primary=True)
    if question.pool:
        yield Button("you roll for me", "use_dice", _KEEPER_ROLLS)
    if pending.action.command.intent == "new_game":
        yield Button("quick start", "quick_start")
        yield Button("help", "help")
        if pending.key != "game":
            yield Button("go back", "go_back")
    may_drop = not pending.stands and not (pending.locks and seat and pending.mover != seat)
    if sitting.step and may_drop:
        yield Button("never mind", "cancel")


def _moves(sitting: Sitting, seat: str | None, moves: Sequence[Move]) -> Iterator[Button]:
    """Those of the game's buttons that a move fits."""
    game, state = sitting.game, sitting.state
    if not isinstance(game, OnScreen):
        yield from (Button(offer, primary=not n) for n, offer in enumerate(sitting.view.offers))
        return
    for button in game.buttons(state, seat):
        fitting = [move for move in moves if move.intent == button.intent and _fits(move, button)]
        if any(move.weighty for move in fitting):
            button = replace(button, weighty=True)
        if fitting or button.intent in _EVERY_GAMES or button.intent in HANDLERS:
            yield button


def _fits(move: Move, button: Button) -> bool:
    same = all(button.slots.get(slot) == value for slot, value in move.slots.items())
    return same and not move.hidden


def _games(sitting: Sitting) -> Iterator[Button]:
    for name, make in sitting.games.items():
        if name != sitting.view.game:
            yield Button(f"play {make().title}", "new_game", {"game": name}, weighty=True)


def _endings(sitting: Sitting) -> Iterator[Button]:
    if sitting.view.over:
        yield Button("play again", "play_again", primary=True, weighty=True)
        yield from _games(sitting)


def _own_seat(sitting: Sitting, seat: str) -> Iterator[Button]:
    if seat in sitting.desk.people.own_dice:
        yield Button("you roll for me", "use_dice", _KEEPER_ROLLS)
    else:
        yield Button("I use my own dice", "use_dice", _PLAYER_ROLLS)


def _the_tables(sitting: Sitting) -> Iterator[Button]:
    players = {player: {"player": player} for player in sitting.view.players}
    who = Blank(
        "For whom?", players | {"everyone": {"who": "everyone"}, "the foes": {"who": "foes"}}
    )
    dice = Blank("Whose dice?", {"real dice": _PLAYER_ROLLS, "Keeper's dice": _KEEPER_ROLLS})
    yield Button("choose whose dice", "use_dice", blanks=(who, dice), says="{1} for {0}")
    if sitting.place.top > sitting.place.depth:
        yield Button("redo", "redo")
    if not sitting.view.over:
        if len(players) < MAX_PLAYERS:
            yield Button("add a player", "join")
        if len(players) > 1:
            yield Button("someone leaves", "leave", weighty=True)
        yield Button("new game", "new_game", weighty=True)
    if rules := sitting.game.house_rules:
        which = Blank.among("Which rule?", "rule", rules)
        yield Button("set a house rule", "set_rule", blanks=(which,), says="set the rule {}")
    yield Button("quit", "quit", weighty=True)


def _manners(sitting: Sitting, seat: str | None) -> Iterator[Button]:
    yield Button("how do we play", "help", {"topic": "explain"})
    if sitting.step and sitting.step.rolls:
        yield Button("details", "details")
        yield Button("why", "why")
    if seat:
        yield Button("read my words aloud", "read_aloud")
        yield Button("give my seat back", "free_seat", weighty=True)


def _bar(sitting: Sitting, seat: str | None, *, asked: bool) -> Iterator[Button]:
    step, listen = sitting.step, sitting.settings.listen
    own_step = step and sitting.place.depth and (not seat or step.is_by(seat))
    if step and (asked or (own_step and not sitting.lock)):
        yield Button("undo", "undo")
    if listen == "push":
        yield Button("push to talk", "toggle_talk", timeless=True)
    elif listen != "off" and sitting.paused:
        yield Button("wake up", "resume_listening", timeless=True)
    elif listen != "off":
        yield Button("take a break", "pause_listening", timeless=True)


def thrown(result: Result) -> tuple[tuple[Roll, Legend], ...]:
    """The dice of the roll under way, or else of the step at which the game stands."""
    sitting, lock, step = result.sitting, result.sitting.lock, result.sitting.step
    if not step or (result.rolls and all(roll.casual for roll in result.rolls)):
        return tuple((roll, _total(roll)) for roll in result.rolls)
    if lock:
        return tuple(_worded(sitting, lock.told, lock.action.answers))
    return tuple(_worded(sitting, step.pools, step.rolls))


def _worded(
    sitting: Sitting, pools: Mapping[str, Pool], rolls: Mapping[str, object]
) -> Iterable[tuple[Roll, Legend]]:
    game = sitting.game
    for key, pool in pools.items():
        if isinstance(roll := rolls.get(key), Roll):
            own = not roll.casual and isinstance(game, OnScreen) and game.legend(key, pool, roll)
            yield roll, own or _total(roll)


def _total(roll: Roll) -> Legend:
    return Legend(roll.by, str(roll.total))

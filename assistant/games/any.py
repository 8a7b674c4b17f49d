"""Any game at all: the table plays it, and Keeper keeps its books."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from assistant.books import figures, keeping, order, reports, screen
from assistant.books.state import Books, Handler, read_out, written
from assistant.books.system import NO_SYSTEM
from assistant.core.command import Command
from assistant.core.dice import Pool, Roll
from assistant.core.errors import Refusal, UserError
from assistant.core.game import Rules, Turn, View, house_rules
from assistant.core.host import Host
from assistant.core.move import Move
from assistant.core.reply import Line, Reply, Tier
from assistant.core.screen import Button, Legend
from assistant.core.wording import listed


@dataclass(frozen=True)
class Campaign:
    books: Books
    system: str  # as the house rule names it


def _join(books: Books, command: Command, host: Host) -> Turn[Books]:
    player = command.slots["player"]
    hint = [Line(f'For a turn, say "{player} rolls initiative".', Tier.PROMPT)] * bool(books.order)
    return written(figures.seated(books, [*books.heroes, player]), f"{player} joins.", *hint)


def _leave(books: Books, command: Command, host: Host) -> Turn[Books]:
    player = command.slots["player"]
    books = figures.seated(books, [hero for hero in books.heroes if hero != player])
    return written(books, f"{player} leaves.", *reports.where_things_stand(books))


def _rename(books: Books, command: Command, host: Host) -> Turn[Books]:
    old, new = command.slots["player"], command.slots["name"]
    return written(figures.renamed(books, old, new), f"{old} is now {new}.")


def _begun(books: Books, command: Command, host: Host) -> Turn[Books]:
    return read_out(books, f"There is nothing to set up. {_first_steps(books)}")


def _first_steps(books: Books) -> str:
    hero = books.heroes[0]
    return f'Say "{hero} has twenty hit points", "roll initiative", or any dice.'


_HANDLERS: Mapping[str, Handler] = {
    **keeping.HANDLERS,
    **keeping.SHARED,
    "next": order.next_turn,
    "party_status": reports.status,
    "quick_start": _begun,
    "join": _join,
    "leave": _leave,
    "rename": _rename,
}


class AnyGame:
    name = "any"
    title = "Any other game"
    state_type = Campaign
    secret_intents: frozenset[str] = frozenset()
    glossary: Mapping[str, str] = {
        "": "You play your own game, and I keep its books: dice, counters, conditions, clocks, "
        "turn order, named rolls, random tables, timers and notes. Ask about any of them.",
        **keeping.GLOSSARY,
    }

    def __init__(self, systems: keeping.Systems) -> None:
        self._systems = systems
        self.house_rules: Mapping[str, tuple[str, ...]] = keeping.system_rule(systems)

    def begin(
        self, players: tuple[str, ...], rules: Rules, host: Host, previous: Campaign | None
    ) -> Turn[Campaign]:
        name = house_rules(self, rules)["system"]
        books = keeping.under(figures.seated(Books(), players), self._systems, name)
        unknown = f"I do not know your game's rules, but I keep the books. {_first_steps(books)}"
        about = unknown if books.system == NO_SYSTEM else keeping.introduction(books)
        lines = f"Playing: {listed(players)}.", about
        return Turn(Campaign(books, name), read_out(books, *lines).reply)

    def play(self, state: Campaign, command: Command, host: Host) -> Turn[Campaign]:
        if command.intent == "set_rule":
            name = command.slots["value"]
            books = keeping.under(state.books, self._systems, name)
            return Turn(Campaign(books, name), (Line(keeping.introduction(books)),))
        if command.intent not in _HANDLERS:
            raise Refusal('I only keep the books of this game. Say "make a note", or ask for help.')
        turn = _HANDLERS[command.intent](state.books, command, host)
        return Turn(replace(state, books=turn.state), turn.reply)

    def view(self, state: Campaign) -> View:
        books = state.books
        title = books.system.title if books.system != NO_SYSTEM else None
        return View(
            game=self.name,
            phase="turns" if books.order else "open",
            players=tuple(books.heroes),
            up=books.up,
            rules={"system": state.system},
            offers=keeping.offers(books),
            facts={**keeping.facts(books), "system": title, "notes": list(books.notes[-5:])},
            words=keeping.words(books),
            alarms=tuple(books.timers.values()),
        )

    def moves(self, state: Campaign) -> tuple[Move, ...]:
        own = keeping.moves(state.books)
        more = map(Move, ("whose_turn", "party_status", "odds", "roll_check", "join", "leave"))
        return (*own, *(move for move in more if move not in own), Move("rename"), Move("set_rule"))

    def buttons(self, state: Campaign, seat: str | None) -> Iterator[Button]:
        return screen.buttons(state.books, seat)

    def legend(self, key: str, pool: Pool, roll: Roll) -> Legend | None:
        return None

    def secret(self, state: Campaign, seat: str) -> Mapping[str, Any]:
        return {}

    def recap(self, state: Campaign) -> Reply:
        return read_out(state.books, *reports.where_things_stand(state.books)).reply

    def cast(self, state: Campaign) -> tuple[str, ...]:
        books = state.books
        return (f"The party: {listed(books.heroes)}.", *reports.described(books, books.heroes))

    def odds(self, players: int, rules: Rules) -> Mapping[str, float]:
        raise UserError("only you know how that game is won; in play, ask for the odds of any dice")

    def warm_up(self) -> Iterator[object]:
        from assistant.dice import odds

        yield odds

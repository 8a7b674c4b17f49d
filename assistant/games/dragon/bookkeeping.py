"""The Dragon's Egg with books for any system, which Keeper keeps under a human DM."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from assistant.books import counters, figures, keeping, reports, screen
from assistant.books.names import known, meant
from assistant.books.state import Books, read_out
from assistant.books.system import NO_SYSTEM
from assistant.core.command import Command
from assistant.core.english import opening_numbers
from assistant.core.errors import Refusal
from assistant.core.game import Rules, Turn, View
from assistant.core.host import Host
from assistant.core.move import Move
from assistant.core.reply import Line, Tier
from assistant.core.screen import Button
from assistant.core.wording import listed, stopped
from assistant.games.dragon.books import with_books
from assistant.games.dragon.content.format import Library
from assistant.games.dragon.game import Dragon
from assistant.games.dragon.state import Quest, after, told

GRAMMAR = "dragon/human"
_SUPPLIES = {"coins": ("gold", "gold pieces", "gold coins", "money"), "meals": ("rations", "food")}
_STEPS = {"gain": 1, "lose": -1, "take": -1, "heal": 1}
_IN_THE_ORDER = {"next": "next_turn", "whose_turn": "whose_turn", "end_fight": "end_order"}
_NEEDS_A_DM = 'That needs a human DM. Say "we have a human game master".'


class DragonWithBooks(Dragon):
    def __init__(self, library: Library, systems: keeping.Systems) -> None:
        super().__init__(library)
        self._systems = systems
        self.house_rules = {**self.house_rules, **keeping.system_rule(systems)}
        self.glossary = {**keeping.GLOSSARY, **self.glossary}

    def begin(
        self, players: tuple[str, ...], rules: Rules, host: Host, previous: Quest | None
    ) -> Turn[Quest]:
        turn = super().begin(players, rules, host, previous)
        quest = replace(turn.state, books=previous.books) if previous else turn.state
        system = rules.get("system", NO_SYSTEM.name)
        if previous or system == NO_SYSTEM.name:
            return Turn(quest, turn.reply)
        return after(turn.reply, self._set_system(quest, system))

    def play(self, state: Quest, command: Command, host: Host) -> Turn[Quest]:
        if command.intent == "set_rule" and command.slots["rule"] == "system":
            return self._set_system(state, command.slots["value"])
        if command.intent == "last_time":
            return Turn(state, (*_story_so_far(state), *self.recap(state)))
        if command.intent == "rename":
            old, new = command.slots["player"], command.slots["name"]
            state = replace(state, books=figures.renamed(state.books, old, new))
        if state.keeper_is_dm and command.intent not in keeping.MEMORY:
            if command.intent in keeping.HANDLERS:
                raise Refusal(_NEEDS_A_DM)
            return super().play(state, command, host)
        quest, books = _opened(state)
        if own := _for_the_quest(quest, books, command):
            if own.intent == "read_sheet":
                return Turn(state, super().play(_written_out(quest, books), own, host).reply)
            turn = super().play(state, own, host)
            books = replace(books, up=None) if quest.fight else books
            more = reports.overview(books) if own.intent == "party_status" else []
            return Turn(turn.state, turn.reply + read_out(books, *more).reply)
        intent = _IN_THE_ORDER.get(command.intent, command.intent)
        kept = {**keeping.HANDLERS, **keeping.SHARED}[intent](books, command, host)
        return Turn(state if kept.state == books else with_books(quest, kept.state), kept.reply)

    def view(self, state: Quest) -> View:
        view = super().view(state)
        view = replace(view, rules={**view.rules, "system": view.rules.get("system", "none")})
        if state.keeper_is_dm:
            return replace(view, alarms=tuple(state.books.timers.values()))
        books = _opened(state)[1]
        in_order = bool(books.order) and not state.fight
        return replace(
            view,
            grammar=GRAMMAR,
            up=books.up if in_order else view.up,
            offers=("next turn", "end combat") * in_order + view.offers,
            facts={**view.facts, **keeping.facts(books)},
            words={**view.words, **keeping.words(books)},
            alarms=tuple(books.timers.values()),
        )

    def moves(self, state: Quest) -> tuple[Move, ...]:
        own = super().moves(state)
        more = map(Move, keeping.MEMORY) if state.keeper_is_dm else keeping.moves(_opened(state)[1])
        return (*own, *(move for move in more if move not in own))

    def buttons(self, state: Quest, seat: str | None) -> Iterator[Button]:
        yield from super().buttons(state, seat)
        if not (state.keeper_is_dm or state.fight or state.delve or state.outcome):
            yield from screen.buttons(_opened(state)[1], seat)

    def _set_system(self, quest: Quest, name: str) -> Turn[Quest]:
        if quest.keeper_is_dm and name != NO_SYSTEM.name:
            raise Refusal(_NEEDS_A_DM)
        quest, books = _opened(quest)
        books = keeping.under(books, self._systems, name)
        quest = replace(with_books(quest, books), rules=quest.rules | {"system": name})
        return told(quest, keeping.introduction(books))


def _opened(quest: Quest) -> tuple[Quest, Books]:
    """Under a human DM, a sheet's line that ends in a number is a counter: "hit points 24"."""
    books = replace(quest.books, notes=quest.notes, clues=quest.clues)
    if quest.keeper_is_dm:
        return quest, books
    books = figures.seated(books, list(quest.party))
    for hero in quest.party:
        rest = []
        for line in quest.sheets[hero].notes:
            try:
                label, amount = _numbered(line)
                counter = counters.counter_name(books, label)
                books = counters.with_counter(books, hero, counter, amount, None)
            except Refusal:
                rest.append(line)
        quest = quest.with_sheet(hero, notes=tuple(rest))
    return quest, books


def _numbered(line: str) -> tuple[str, int]:
    words = re.split(r"[ :]+|(?<=[a-z])-", line.lower().rstrip("."))
    if words[1:] and re.fullmatch(r"[-+]?[0-9]{1,7}", words[-1]):
        return " ".join(words[:-1]), int(words[-1])
    for at in range(1, len(words)):
        for amount, length in opening_numbers(words[at:]):
            if at + length == len(words):
                return " ".join(words[:at]), amount
    raise Refusal("It does not end in a number.")


def _for_the_quest(quest: Quest, books: Books, command: Command) -> Command | None:
    """The command as the quest takes it, if it is about combat dice, coins, meals or a fight."""
    intent, slots = command.intent, command.slots
    if intent in _IN_THE_ORDER:
        return None if books.order and not quest.fight else command
    if intent == "next_turn" and quest.fight:
        return _as(command, "whose_turn", {})
    if intent == "odds":
        return None if books.last_roll and not quest.fight else command
    if intent not in keeping.HANDLERS:
        return command
    if intent == "end_order" and quest.fight:
        return _as(command, "end_fight", {})
    stranger = "foe" in slots and not figures.foes_called(books, slots["foe"])
    said = slots.get("counter", "")
    supply = "foe" not in slots and meant(said, _SUPPLIES)
    if intent == "read_books" and not {"book", "clock"} & slots.keys():
        if stranger and quest.fight:
            return _as(command, "party_status", {})
        return _as(command, "read_sheet", {}) if supply or not (said or "foe" in slots) else None
    if intent not in ("set_counter", "change_counter") or "amount" not in slots:
        return None
    change = {"amount": slots["amount"]}
    change |= {"step": _STEPS[slots["change"]]} if "change" in slots else {}
    if supply:
        return _as(command, "change_supply", {**change, "supply": supply})
    harm = not said or known(said, ("damage", "wounds")) or counters.is_damage(books, said)
    if "step" not in change or not harm:
        return None
    if said and slots["change"] == "gain":  # "gets two damage"
        change["step"] = _STEPS["take"]
    if stranger:
        return _as(command, "change_dice", {**change, "target": slots["foe"]})
    hero = None if {"foe", "who"} & slots.keys() else quest.hero(command.player)
    if not hero or counters.health(books, hero) or known(said, books.figures[hero].counters):
        return None
    return _as(command, "change_dice", change)


def _as(command: Command, intent: str, slots: Mapping[str, object]) -> Command:
    whose = {name: command.slots[name] for name in ("player", "who") if name in command.slots}
    return replace(command, intent=intent, slots={**whose, **slots})


def _written_out(quest: Quest, books: Books) -> Quest:
    for hero, sheet in quest.sheets.items():
        particulars = reports.particulars(books, hero, stats=True) if hero in books.figures else []
        quest = quest.with_sheet(hero, notes=(*sheet.notes, *particulars))
    return quest


def _story_so_far(quest: Quest) -> list[Line]:
    beaten = [f"You have beaten {listed(quest.beaten[-3:])}."] * bool(quest.beaten)
    clue = [stopped(f"The last clue: {clue}") for clue in quest.clues[-1:]]
    lines = [*beaten, *clue, *reports.recap(_opened(quest)[1])]
    return [Line(line, Tier.PROMPT) for line in lines]

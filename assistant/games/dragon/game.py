"""The Dragon's Egg as the table sees it: which command goes where."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from assistant.core.balance import lopsided
from assistant.core.command import Command
from assistant.core.dice import Pool, Roll
from assistant.core.errors import Refusal
from assistant.core.game import Rules, Turn, View, house_rules
from assistant.core.host import Host
from assistant.core.move import Move
from assistant.core.reply import Line, Reply, Tier
from assistant.core.screen import Button, Legend
from assistant.core.wording import listed
from assistant.games.dragon import books, dungeon, screen
from assistant.games.dragon.combat import chances, fights, openings, pools
from assistant.games.dragon.combat.rules import DRAGON, HERO_DICE, Fight
from assistant.games.dragon.content import gear, tale
from assistant.games.dragon.content.dragons import DRAGONS
from assistant.games.dragon.content.format import Library
from assistant.games.dragon.content.glossary import GLOSSARY
from assistant.games.dragon.moves import fitting
from assistant.games.dragon.quest import (
    attempts,
    captivity,
    guide,
    homecoming,
    kit,
    party,
    road,
    talk,
    ties,
)
from assistant.games.dragon.quest.trail import Trail
from assistant.games.dragon.sheet import Sheet
from assistant.games.dragon.state import HOUSE_RULES, Handler, Quest, Sources, after, told

ANY_TIME: Mapping[str, Handler] = {
    "next": road.walk_on,
    "look": road.look,
    "hint": road.hint,
    "party_status": party.status,
    "whose_turn": party.whose_turn,
    "odds": chances.odds,
    "read_ties": homecoming.take_stock,
    "keep_egg": homecoming.keep_egg,
    "join": party.join,
    "leave": party.leave,
    "rename": party.rename,
    "set_rule": party.set_rule,
    "describe": books.describe,
    "add_entry": books.add_entry,
    "read_entries": books.read_entries,
    "remove_entry": books.remove_entry,
    "read_sheet": books.read_sheet,
    "inventory": books.read_sheet,
    "write_sheet": books.write_sheet,
    "erase_sheet": books.erase_sheet,
    "give_item": books.give_item,
    "change_supply": books.change_supply,
    "list_dungeons": captivity.list_dungeons,
}
UNTIL_DECIDED: Mapping[str, Handler] = {
    "quick_start": road.quick_start,
    "go": road.go,
    "travel": road.travel,
    "read_map": road.read_map,
    "flee": road.flee,
    "attempt": attempts.attempt,
    "answer": road.answer,
    "talk": talk.talk,
    "start_fight": openings.start_fight,
    "add_foe": openings.add_foe,
    "enter_lair": openings.enter_lair,
    "attack": fights.attack,
    "pass": fights.pass_turn,
    "aid": fights.aid,
    "foe_attacks": fights.foe_attacks,
    "surrender": fights.surrender,
    "choose_kit": kit.choose,
    "rest": party.rest,
    "set_dice": party.set_dice,
    "change_dice": party.change_dice,
    "end_fight": fights.end_fight,
    "start_dungeon": captivity.start_dungeon,
    "suggest_encounter": road.suggest_encounter,
    "run_encounter": road.run_encounter,
}
_FIRST_STEPS = Line('Say "talk to Olaf", "choose my kit" or "next".', Tier.PROMPT)


class Dragon:
    name = guide.NAME
    title = "The Dragon's Egg"
    state_type = Quest
    glossary: Mapping[str, str] = GLOSSARY
    secret_intents: frozenset[str] = frozenset()

    def __init__(self, library: Library) -> None:
        self.library = library
        self.house_rules = HOUSE_RULES

    def begin(
        self, players: tuple[str, ...], rules: Rules, host: Host, previous: Quest | None
    ) -> Turn[Quest]:
        quest = self._fresh(players, dict(house_rules(self, rules)), host, previous)
        written = quest.rules["difficulty"] == "written"
        warning = lopsided(pools.WRITTEN_WINS[quest.rules["breath"]][len(players) - 1]) * written
        roll_call = Line(f"Playing: {listed(players)}.", Tier.PROMPT)
        last_time = homecoming.last_time(previous) if previous and previous.keeper_is_dm else []
        if previous and previous.outcome == "lost":
            cave = captivity.imprison(quest, Sources(host, self.library), mountain=True)
            return after([roll_call, *last_time, tale.MOUNTAIN], cave)
        if not quest.keeper_is_dm:
            offer = "Your DM tells the story. I keep the dice, sheets, notes and clues."
            return told(quest, roll_call, Line(offer, Tier.PROMPT), *warning, guide.prompt(quest))
        story = tale.TAVERN_AGAIN if previous and previous.outcome else tale.TAVERN
        heading = Line("The tavern", Tier.HEADING)
        return told(quest, heading, roll_call, *last_time, story, *warning, _FIRST_STEPS)

    def play(self, state: Quest, command: Command, host: Host) -> Turn[Quest]:
        intent, sources = command.intent, Sources(host, self.library)
        if state.delve and not state.fight and intent in dungeon.INTENTS:
            return captivity.move(state, command, sources)
        if intent in ANY_TIME:
            return ANY_TIME[intent](state, command, sources)
        if state.outcome:
            raise Refusal(f"The quest is already {state.outcome}. {guide.prompt(state).text}")
        if intent in UNTIL_DECIDED:
            return UNTIL_DECIDED[intent](state, command, sources)
        reason = "You are not in a dungeon." if intent in dungeon.INTENTS else "Not in this game."
        raise Refusal(f"{reason} {guide.prompt(state).text}")

    def view(self, state: Quest) -> View:
        return guide.view(state)

    def moves(self, state: Quest) -> tuple[Move, ...]:
        return fitting(state)

    def buttons(self, state: Quest, seat: str | None) -> Iterator[Button]:
        return screen.buttons(state, seat)

    def legend(self, key: str, pool: Pool, roll: Roll) -> Legend | None:
        return screen.legend(key, pool, roll)

    def secret(self, state: Quest, seat: str) -> Mapping[str, Any]:
        return {}

    def recap(self, state: Quest) -> Reply:
        return guide.recap(state)

    def cast(self, state: Quest) -> tuple[str, ...]:
        return guide.cast(state)

    def odds(self, players: int, rules: Rules) -> Mapping[str, float]:
        rules = house_rules(self, rules)
        return chances.of_a_fresh_party(players, rules)

    def warm_up(self) -> Iterator[object]:
        yield self.library.encounters()
        yield self.library.dungeons()
        from assistant.games.dragon.combat import odds

        yield odds.estimated_win(Fight(DRAGON, 1, 1), {"": 1}, must_hit=False)

    def _fresh(
        self, players: tuple[str, ...], rules: dict[str, str], host: Host, previous: Quest | None
    ) -> Quest:
        seen = previous.seen if previous else ()
        trail = Trail.deal(host.random("trail"), seen)
        sheets = {
            hero: Sheet.for_seat(seat) if rules["dm"] == "keeper" else Sheet()
            for seat, hero in enumerate(players)
        }
        for hero, old in previous.sheets.items() if previous else ():
            if hero in sheets:  # the same hero, broke again
                armed = any(map(gear.is_large, old.gear))
                kept = tuple(dict.fromkeys(old.gear + sheets[hero].gear * (not armed)))
                sheets[hero] = replace(sheets[hero], gear=kept, notes=old.notes, look=old.look)
        quest = Quest(dict.fromkeys(players, HERO_DICE), sheets, rules, trail, seen=seen)
        quest = replace(quest, dragons=host.random("dragon").randrange(len(DRAGONS)))
        if previous:
            quest = replace(
                quest,
                dragons=previous.dragons + 1,
                tab=homecoming.debt(previous),
                ties=ties.carried_on(previous),
                tellings=previous.tellings,
            )
        return quest.having_seen(trail.lair.name)

"""What the heroes set out with."""

from assistant.core.command import Command
from assistant.core.errors import Refusal
from assistant.core.game import Turn
from assistant.core.reply import Line, Tier
from assistant.core.wording import listed, number, printable
from assistant.games.dragon.content import gear
from assistant.games.dragon.content.ideas import WAYS
from assistant.games.dragon.state import Quest, Sources, told
from assistant.games.dragon.words import bare, parts

MAX_ITEMS, MAX_NAME = 4, 40


def may_choose(quest: Quest) -> bool:
    return not (quest.fights or quest.trail.known or quest.encounter or quest.delve)


def carried(quest: Quest, *heroes: str) -> list[str]:
    return [f"{hero} has {_things(quest, hero)}." for hero in heroes if quest.sheets[hero].gear]


def choose(quest: Quest, command: Command, sources: Sources) -> Turn[Quest]:
    heroes, host = list(quest.party), sources.host
    if not may_choose(quest):
        raise Refusal(
            f'It is too late to choose kit. Try to buy it, or say "give {heroes[0]} a rope".'
        )
    hero = command.player or (heroes[0] if len(heroes) == 1 else None)
    hero = quest.hero(hero or host.choose("whose", f"For {listed(heroes, 'or')}?", heroes))
    host.permit(hero)
    items = tuple(map(bare, parts(printable(command.slots.get("item", "")))))
    if len(items) > MAX_ITEMS or any(len(item) > MAX_NAME for item in items):
        raise Refusal(f"A kit is up to {number(MAX_ITEMS)} things, each with a short name.")
    if not items:
        calling, callings = command.slots.get("kit"), list(gear.CALLINGS)
        if calling not in callings:
            calling = host.choose("kit", f"{hero}, are you a {listed(callings, 'or')}?", callings)
        items = gear.CALLINGS[calling]
    quest = quest.with_sheet(hero, gear=items)
    uses = dict.fromkeys(WAYS[use].noun for item in items if (use := gear.knack(item)))
    advice = [Line(f"That is good for {listed(uses)}.", Tier.PROMPT)] * bool(uses)
    return told(quest, *carried(quest, hero), *advice)


def _things(quest: Quest, hero: str) -> str:
    return f"the {listed(quest.sheets[hero].gear)}"

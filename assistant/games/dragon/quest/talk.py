"""Asking Olaf, those on the road and the dragon. It costs nothing."""

from dataclasses import replace

from assistant.core.command import Command
from assistant.core.errors import Refusal
from assistant.core.game import Turn
from assistant.core.wording import counted, filled
from assistant.games.dragon.content import tale
from assistant.games.dragon.quest import purse, road
from assistant.games.dragon.quest.guide import prompt
from assistant.games.dragon.state import Quest, Sources, told


def talk(quest: Quest, command: Command, sources: Sources) -> Turn[Quest]:
    topic, met = command.slots.get("topic", ""), quest.encounter
    if quest.fight and quest.fight.with_dragon and quest.keeper_is_dm:
        return told(quest, quest.dragon.says(quest.dragon.chat), prompt(quest))
    if quest.fight:
        raise Refusal(f"It is too late to talk to {quest.fight.foe}. {quest.up} is up.")
    if met:
        answer = met.talk
        if topic == "name":
            answer = filled(met.called or tale.NAMELESS, them=met.foe)
        elif topic == "dragon":
            answer = f"{met.talk} {filled(tale.ASKED_OF_HER, them=met.foe)}"
        return told(quest, answer, prompt(quest))
    road.require_keeper(quest)
    if quest.stage == "tavern":
        return _ask_olaf(quest, topic)
    if topic == "name" and quest.parted:
        return told(quest, tale.CALLED_BACK, quest.parted, prompt(quest))
    return told(quest, tale.ROAD_TALK, prompt(quest))


def _ask_olaf(quest: Quest, topic: str) -> Turn[Quest]:
    answer = filled(
        tale.OLAF.get(topic, tale.OLAF[""]),
        dragon=quest.dragon,
        rumour=quest.dragon.rumour,
        price=purse.EGG_PRICE,
        bill=counted(purse.bill(quest), "coin"),
    )
    return told(replace(quest, tab=quest.tab + (topic == "drink")), answer)

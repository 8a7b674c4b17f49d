"""The moves that fit now."""

from collections.abc import Iterator, Mapping

from assistant.core.move import Move
from assistant.games.dragon import dungeon
from assistant.games.dragon.content.format import Encounter, Kind
from assistant.games.dragon.content.gear import CALLINGS
from assistant.games.dragon.quest import kit
from assistant.games.dragon.quest.guide import phase
from assistant.games.dragon.state import Quest

KINDS: Mapping[Kind, tuple[str, ...]] = {
    "charm": ("charm them", "persuade, flatter or haggle", "calm or comfort them"),
    "trick": ("trick them", "bluff or tell a lie", "distract them or wear a disguise"),
    "threaten": ("threaten them", "scare them off", "insult or bully them"),
    "steal": ("steal something", "pick their pocket", "rob them"),
    "sneak": ("sneak past", "hide", "climb or slip round unseen"),
    "help": ("help them", "heal them", "do them a good turn"),
    "give": ("give them something", "offer a present", "bribe them"),
    "buy": ("buy something", "purchase some gear or food"),
    "perform": ("put on a show", "sing or dance", "tell a joke or a story"),
    "force": ("use brute force", "push, lift or break something", "wrestle"),
    "magic": ("cast a spell", "use magic"),
    "recruit": ("recruit them", "ask them to join us", "tame it"),
    "search": ("search the place", "investigate", "look for tracks"),
    "build": ("build something", "dig", "rig a trap or a contraption"),
    "trivial": ("do something small and easy", "sit, wave or wait", "pick a flower"),
    "silly": ("do something silly", "eat my hat", "fool about"),
    "outlandish": ("do the impossible", "stop time", "fly to the moon"),
}
_ASK_ABOUT = {
    "dragon": ("ask about the dragon", "ask where the dragon lives"),
    "name": ("ask their name", "ask who they are"),
    "egg": ("ask about the egg", "ask what the egg is worth"),
    "tab": ("ask about the tab", "ask for more credit"),
    "road": ("ask about the road", "ask which way to go"),
    "drink": ("ask for another round", "order a drink"),
}
_TOPICS = {"tavern": tuple(_ASK_ABOUT), "encounter": ("dragon", "name"), "road": ("name",)}
_ALWAYS = (  # noqa: SIM905
    "look party_status whose_turn odds join leave rename set_rule add_entry read_entries "
    "remove_entry read_sheet inventory write_sheet erase_sheet give_item change_supply "
    "list_dungeons read_ties"
).split()


def fitting(quest: Quest) -> tuple[Move, ...]:
    if quest.outcome:
        own = _at_the_end(quest)
    elif quest.fight:
        own = _in_a_fight(quest)
    elif quest.delve:
        own = _in_a_dungeon(quest)
    else:
        own = _on_the_way(quest)
    return (*own, *([] if quest.outcome else _overrulings()), *map(Move, _ALWAYS))


def approaches(encounter: Encounter) -> Iterator[Move]:
    for approach in encounter.approaches:
        wordings = (approach.idea, " ".join(approach.keywords))
        yield Move("attempt", {"approach": approach.idea}, wordings, invited=True)


def _at_the_end(quest: Quest) -> Iterator[Move]:
    over = quest.stage == "over"
    yield Move("describe", {"subject": "epilogue"}, ("tell my epilogue",), invited=over)
    if quest.stage == "market":
        yield Move("keep_egg")
    if not over:
        yield Move("next", invited=True)


def _in_a_fight(quest: Quest) -> Iterator[Move]:
    assert quest.fight
    yield Move("attack", invited=True)
    yield Move("pass")
    if not quest.fight.begun and not quest.fight.lair:
        yield Move("flee", invited=True)
    yield Move("end_fight", weighty=True)
    yield Move("surrender", weighty=True)
    yield Move("change_dice", {"extra": True, "step": 1}, ("get an extra die", "take a bonus die"))
    if len(quest.party) > 1:
        yield Move("aid")
    if quest.fight.with_dragon:
        yield Move("talk")
    else:
        yield Move("add_foe", weighty=True)
        yield Move("foe_attacks")
    yield Move("hint")
    yield from _ideas()


def _in_a_dungeon(quest: Quest) -> Iterator[Move]:
    assert quest.delve
    yield from dungeon.moves(quest.delve)
    yield from _ideas()


def _on_the_way(quest: Quest) -> Iterator[Move]:
    now, encounter = phase(quest), quest.encounter
    if encounter:
        yield from approaches(encounter)
        yield Move("attack", weighty=True)
        yield Move("flee")
    yield from _ideas(invited=bool(encounter))
    yield from map(Move, ("rest", "suggest_encounter"))
    if now == "tavern":
        yield Move("quick_start")
    if kit.may_choose(quest):
        yield Move("choose_kit", invited=now == "tavern")
        for calling in CALLINGS:
            yield Move("choose_kit", {"kit": calling}, (f"I am a {calling}",))
    if quest.suggested:
        yield Move("run_encounter", invited=not encounter)
    if not quest.keeper_is_dm:
        yield from map(Move, ("next", "talk", "hint") if encounter else ())
        return
    yield Move("next", invited=not encounter)
    yield from map(Move, ("talk", "go", "hint", "read_map"))
    for topic in _TOPICS.get(now, _TOPICS["road"]):
        yield Move("talk", {"topic": topic}, _ASK_ABOUT[topic])
    for place in quest.trail.places:
        ways = (f"travel to the {place.name}", f"go to the {place.landmark}")
        yield Move("travel", {"lair": place.name}, ways, now == "crossroads", weighty=True)


def _ideas(*, invited: bool = False) -> Iterator[Move]:
    yield Move("attempt", invited=invited)
    for kind, wordings in KINDS.items():
        yield Move("attempt", {"kind": kind}, wordings, invited, hidden=True)


def _overrulings() -> Iterator[Move]:
    yield from map(Move, ("set_dice", "change_dice", "describe"))
    for intent in ("start_fight", "enter_lair", "start_dungeon"):
        yield Move(intent, weighty=True)

"""The party itself, and the table's overruling of it."""

from dataclasses import replace

from assistant.core.command import Command
from assistant.core.errors import Refusal
from assistant.core.game import Turn
from assistant.core.reply import Line, Tier
from assistant.core.wording import listed, number, upper_first
from assistant.games.dragon.combat import fights, foes, narration, pools
from assistant.games.dragon.combat.rules import HERO_DICE, MAX_HERO_DICE
from assistant.games.dragon.quest import kit, purse, ties
from assistant.games.dragon.quest.guide import prompt, standing
from assistant.games.dragon.sheet import Sheet
from assistant.games.dragon.state import Quest, Sources, after, then, told

RULE_MEANINGS = {
    ("wounds", "heal"): "everyone refills after a fight",
    ("wounds", "last"): "dice come back only with a rest",
    ("breath", "always"): "her breath lands unless she rolls all ones",
    ("breath", "must-hit"): "her breath must roll a hit",
    ("teamwork", "off"): "nobody heals in a fight",
    ("teamwork", "on"): "a hero may spend a turn giving a friend back one die",
    ("allies", "off"): "friends and enemies leave her dice alone",
    ("allies", "on"): "each friend costs her a die in the lair, and each enemy gives her one",
    ("dm", "keeper"): "I tell the story",
    ("dm", "human"): "I stay out of the story and keep the books",
}


def status(quest: Quest, command: Command, sources: Sources) -> Turn[Quest]:
    call = [prompt(quest)] if quest.fight else []
    return told(quest, Line(standing(quest), Tier.PROMPT), *call)


def whose_turn(quest: Quest, command: Command, sources: Sources) -> Turn[Quest]:
    if not quest.fight:
        return told(quest, Line("Outside a fight, anyone may act.", Tier.PROMPT), prompt(quest))
    others = quest.fight.waiting(quest.party)[1:]
    rest = [Line(f"Then {listed(others)}.", Tier.PROMPT)] if others else []
    return told(quest, prompt(quest), *rest)


def rest(quest: Quest, command: Command, sources: Sources) -> Turn[Quest]:
    if quest.fight:
        raise Refusal(f"There is no resting in a fight. {quest.up} is up.")
    rested = quest.refilled()
    state = "already has" if rested.party == quest.party else "is back to"
    news = Line(f"You rest. Everyone {state} {narration.dice(HERO_DICE)}.", tale="You rest.")
    return then(told(rested, news), purse.lose_a_day)


def set_dice(quest: Quest, command: Command, sources: Sources) -> Turn[Quest]:
    if "dice" not in command.slots:
        raise Refusal(f'How many dice? Say, for one, "set {quest.up} to three dice".')
    quest, hero = _whose_dice(quest, command, sources)
    return _with_dice(quest, hero, command.slots["dice"], sources)


def change_dice(quest: Quest, command: Command, sources: Sources) -> Turn[Quest]:
    """Damage or healing, at a die a point, as far as the pool allows."""
    quest, hero = _whose_dice(quest, command, sources)
    if hero:
        held = quest.party[hero]
        most = MAX_HERO_DICE if command.slots.get("extra") else max(held, HERO_DICE)
    else:
        assert quest.fight
        held, most = quest.fight.dice, quest.fight.full
    change = command.slots.get("step", -1) * abs(command.slots.get("amount", 1))
    return _with_dice(quest, hero, min(max(0, held + change), most), sources)


def _whose_dice(quest: Quest, command: Command, sources: Sources) -> tuple[Quest, str | None]:
    """A hero; or None, with the party facing the foe that is meant."""
    if (target := command.slots.get("target")) and not command.slots.get("player"):
        namesake = narration.namesake(target, quest.party)
        foe = quest.fight and any(foes.is_named(each, target) for each in quest.fight.standing)
        if not foe and not namesake:
            raise Refusal(f"You are not fighting that. The party is {listed(quest.party)}.")
        if foe and namesake:
            foe = sources.host.choose("which", "The hero or the foe?", ("hero", "foe")) == "foe"
        if not foe or not quest.fight:
            return quest, namesake
        meant = {each.name: each for each in foes.named(quest, target)}
        name, *others = meant
        if others:
            name = sources.host.choose("foe", f"{listed(meant, 'or')}?", list(meant))
        return replace(quest, fight=quest.fight.facing(meant[name])), None
    heroes = list(quest.party)
    return quest, quest.hero(command.player or sources.host.choose("whose", "Whose dice?", heroes))


def _with_dice(quest: Quest, hero: str | None, dice: int, sources: Sources) -> Turn[Quest]:
    fight = quest.fight
    sources.host.permit(hero)
    if hero:
        name, has, most = hero, "has", MAX_HERO_DICE
        changed = replace(quest, party=quest.party | {hero: dice})
    else:
        assert fight
        name, has, most = str(fight.foe), narration.has(fight.foe.name), pools.MAX_FOE_DICE
        changed = replace(quest, fight=replace(fight, dice=dice, full=max(dice, fight.full)))
    if not 0 <= dice <= most:
        raise Refusal(f"{upper_first(name)} may have from no dice to {number(most)}.")
    if not fight and not any(changed.party.values()):
        raise Refusal("Outside a fight, one hero at least must keep a die.")
    return _carry_on(changed, f"{upper_first(name)} now {has} {narration.dice(dice)}.", sources)


def join(quest: Quest, command: Command, sources: Sources) -> Turn[Quest]:
    hero = command.slots["player"]
    sheet = Sheet.for_seat(len(quest.party)) if quest.keeper_is_dm else Sheet()
    away = dict(quest.away)
    hero = next((name for name in away if name.casefold() == hero.casefold()), hero)
    dice, sheet = away.pop(hero, (HERO_DICE, sheet))
    grown = replace(
        quest, party=quest.party | {hero: dice}, sheets=quest.sheets | {hero: sheet}, away=away
    )
    news = " ".join([f"{hero} joins, with {narration.dice(dice)}.", *kit.carried(grown, hero)])
    return _carry_on(grown, news, sources)


def leave(quest: Quest, command: Command, sources: Sources) -> Turn[Quest]:
    hero, fight = quest.hero(command.player), quest.fight
    party = {name: dice for name, dice in quest.party.items() if name != hero}
    if not party:
        raise Refusal(f'{hero} is the whole party. To stop, say "quit".')
    if fight:
        aim = fight.aim - (list(quest.party).index(hero) < fight.aim)
        fight = replace(fight, aim=aim)
    left = replace(quest, party=party, sheets={n: quest.sheets[n] for n in party}, fight=fight)
    left = replace(left, away=quest.away | {hero: (quest.party[hero], quest.sheets[hero])})
    if not fight and not any(party.values()):
        return told(left.refilled(), f"{hero} leaves. The others come round in their own time.")
    return _carry_on(left, f"{hero} leaves the party.", sources)


def rename(quest: Quest, command: Command, sources: Sources) -> Turn[Quest]:
    old, new = quest.hero(command.player), command.slots["name"]
    names = {hero: hero for hero in quest.party} | {old: new}
    if fight := quest.fight:
        fight = replace(fight, acted=tuple(names[hero] for hero in fight.acted if hero in names))
    party = {names[hero]: dice for hero, dice in quest.party.items()}
    sheets = {names[hero]: sheet for hero, sheet in quest.sheets.items()}
    return told(replace(quest, party=party, sheets=sheets, fight=fight), f"{old} is now {new}.")


def set_rule(quest: Quest, command: Command, sources: Sources) -> Turn[Quest]:
    rule, value = command.slots["rule"], command.slots["value"]
    quest = replace(quest, rules=quest.rules | {rule: value})
    if rule != "difficulty":
        encounter = None if (rule, value) == ("dm", "human") else quest.encounter
        quest = replace(quest, encounter=encounter)
        news = f"From now on, {RULE_MEANINGS[rule, value]}."
        return after([news], _seat_dm(quest, command, sources) if value == "human" else told(quest))
    pool, fight = pools.dragon_pool(len(quest.party), quest.rules), quest.fight
    if fight and fight.with_dragon and not fight.begun:
        dice = ties.lair_pool(quest) if fight.lair else pool
        quest = replace(quest, fight=replace(fight, dice=dice, full=dice))
    when = ", from the next fight" if fight and fight.begun else ""
    return told(
        quest, f"Difficulty is {value}: the dragon starts with {narration.dice(pool)}{when}."
    )


def _seat_dm(quest: Quest, command: Command, sources: Sources) -> Turn[Quest]:
    """A DM may keep a hero, so one leaves the party only when that is said."""
    dm = command.slots.get("dm") or command.speaker
    if dm not in quest.party or len(quest.party) == 1:
        return told(quest)
    if command.slots.get("heroless"):
        return leave(quest, Command("leave", {"player": dm}), sources)
    offer = f'{dm} is still in the party. To be only the DM, say "{dm} leaves the game".'
    return told(quest, Line(offer, Tier.PROMPT))


def _carry_on(quest: Quest, change: str, sources: Sources) -> Turn[Quest]:
    """A change of dice or seats may end a round, or the fight."""
    return fights.settle(quest, sources, news=change) if quest.fight else told(quest, change)

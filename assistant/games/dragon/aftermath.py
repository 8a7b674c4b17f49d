"""How fights and encounters end: victory, flight, the three defeats, and the clue."""

from dataclasses import replace

from assistant.core.game import Turn
from assistant.core.reply import Line, Tier
from assistant.games.dragon import captivity, tale
from assistant.games.dragon.combat import Fight
from assistant.games.dragon.guide import prompt
from assistant.games.dragon.state import Quest, Sources, after, told


def onward(turn: Turn[Quest]) -> Turn[Quest]:
    return told(turn.state, *turn.reply, prompt(turn.state))


def clue(quest: Quest) -> Turn[Quest]:
    """Close the encounter, which gives its clue however it went."""
    assert quest.encounter
    texts, trail = quest.encounter.clue.texts, quest.trail
    (trait,) = set(texts) & set(trail.lair.traits)
    trail = replace(trail, known=(*trail.known, trait))
    wiser = replace(quest, encounter=None, trail=trail, clues=(*quest.clues, texts[trait]))
    return told(wiser, f"A clue: {texts[trait]}")


def victory(quest: Quest, fight: Fight) -> Turn[Quest]:
    quest = replace(quest.called_off(), beaten=(*quest.beaten, fight.foe.name))
    if fight.lair:
        won = replace(quest, outcome="won", stage="market" if quest.keeper_is_dm else "over")
        return onward(told(won, "The dragon flies away. The egg is yours: you have won!"))
    if fight.with_dragon:
        return onward(after(["The dragon has had enough, and flies off."], _watch_her_go(quest)))
    beaten = f"You have beaten {fight.foe}, who will not be back for more."
    return onward(after([beaten], _part_from(quest, fight)))


def defeat(quest: Quest, fight: Fight, sources: Sources) -> Turn[Quest]:
    quest = replace(quest, fight=None).refilled()
    if fight.lair:
        waking = tale.WAKING if quest.keeper_is_dm else "You wake under the mountain."
        lost = replace(quest, outcome="lost", stage="over")
        return onward(told(lost, "The dragon keeps her egg: you have lost.", waking))
    if fight.with_dragon:
        return after(["She wins, and drops you in a dungeon."], captivity.imprison(quest, sources))
    robbed = replace(quest, sheets={hero: sheet.robbed() for hero, sheet in quest.sheets.items()})
    kept = Line("Robbers leave small weapons, staffs, books and scrolls. Nobody dies.", Tier.RULE)
    lines: list[Line | str] = [f"You lose to {fight.foe}.", tale.ROBBED, kept]
    return onward(after(lines, _part_from(robbed, fight)))


def flight(quest: Quest, fight: Fight) -> Turn[Quest]:
    fled = f"You flee from {fight.foe}, with more speed than dignity."
    return onward(after([fled], _part_from(replace(quest, fight=None), fight)))


def _part_from(quest: Quest, fight: Fight) -> Turn[Quest]:
    if quest.encounter and quest.encounter.foe.name == fight.foe.name:
        return clue(quest)
    return told(quest)


def _watch_her_go(quest: Quest) -> Turn[Quest]:
    """The reward for standing up to her: one false place fewer."""
    trail = quest.trail
    false = [place for place in trail.places if place != trail.lair]
    if not quest.keeper_is_dm or len(false) < 2:
        return told(quest)
    seen = f"She flew straight past the {false[0].name}."
    wiser = replace(quest, trail=trail.without(false[0]), clues=(*quest.clues, seen))
    return told(wiser, f"A clue: {seen} You cross it off the map.")

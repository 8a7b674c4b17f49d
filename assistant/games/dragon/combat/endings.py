"""How fights and encounters end: victory, flight, the three defeats, and the clue."""

from dataclasses import replace

from assistant.core.game import Turn
from assistant.core.reply import Line, Reply, Tier
from assistant.games.dragon.combat import narration
from assistant.games.dragon.combat.rules import HERO_DICE, Fight
from assistant.games.dragon.content import tale
from assistant.games.dragon.quest import captivity
from assistant.games.dragon.quest.guide import prompt
from assistant.games.dragon.state import Quest, Sources, after, told

_HEALED = Line(f"Everyone is back to {narration.dice(HERO_DICE)}.", Tier.PROMPT)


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


def pocket_clue(quest: Quest) -> Quest:
    """Close the encounter, and keep its clue to be told at the next quiet moment."""
    wiser = clue(quest).state
    return replace(wiser, untold=f"{quest.untold} {wiser.clues[-1]}".strip())


def victory(quest: Quest, fight: Fight) -> Turn[Quest]:
    wounds = _wounds(quest, quest.called_off())
    quest = replace(quest.called_off(), beaten=(*quest.beaten, fight.foe.name))
    if fight.lair:
        won = replace(quest, outcome="won", stage="market" if quest.keeper_is_dm else "over")
        return onward(told(won, "The dragon flies away. The egg is yours: you have won!"))
    if fight.with_dragon:
        gone = "The dragon has had enough, and flies off."
        return onward(after([gone, *wounds], _watch_her_go(quest)))
    beaten = f"You have beaten {fight.foe}, who will not be back for more."
    return onward(after([beaten, *wounds], _part_from(quest, fight)))


def truce(quest: Quest, fight: Fight) -> Turn[Quest]:
    ended = quest.called_off()
    news = f"The fight with {fight.foe} is over."
    return onward(after([news, *_wounds(quest, ended)], _part_from(ended, fight)))


def defeat(quest: Quest, fight: Fight, sources: Sources) -> Turn[Quest]:
    quest = replace(quest, fight=None).refilled()
    if fight.lair:
        waking = tale.WAKING if quest.keeper_is_dm else "You wake under the mountain."
        lost = replace(quest, outcome="lost", stage="over")
        return onward(told(lost, "The dragon keeps her egg: you have lost.", waking))
    if fight.with_dragon:
        taken = "She wins, and drops you in a dungeon, where you heal."
        return after([taken], captivity.imprison(quest, sources))
    robbed = replace(quest, sheets={hero: sheet.robbed() for hero, sheet in quest.sheets.items()})
    kept = Line("Robbers leave small weapons, staffs, books and scrolls. Nobody dies.", Tier.RULE)
    lines: list[Line | str] = [f"You lose to {fight.foe}.", tale.ROBBED, _HEALED, kept]
    return onward(after(lines, _part_from(robbed, fight)))


def flight(quest: Quest, fight: Fight) -> Turn[Quest]:
    fled = f"You flee from {fight.foe}, with more speed than dignity."
    return onward(after([fled], _part_from(replace(quest, fight=None), fight)))


def _wounds(fighting: Quest, ended: Quest) -> Reply:
    """What became of the dice that the heroes lost, if they lost any."""
    if ended.party != ended.refilled().party:
        return (Line("Your wounds last until you rest.", Tier.PROMPT),)
    return (_HEALED,) * (ended.party != fighting.party)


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

"""How fights end: victory, flight and the three defeats."""

from dataclasses import replace

from assistant.core.game import Turn
from assistant.core.reply import Line, Reply, Tier
from assistant.core.wording import listed
from assistant.games.dragon.combat import narration
from assistant.games.dragon.combat.rules import HERO_DICE, Fight
from assistant.games.dragon.combat.telling import speech
from assistant.games.dragon.content import tale
from assistant.games.dragon.quest import captivity, clues, homecoming, purse, ties
from assistant.games.dragon.quest.guide import onward
from assistant.games.dragon.state import Quest, Sources, after, then, told

_HEALED = Line(f"Everyone is back to {narration.dice(HERO_DICE)}.", Tier.PROMPT)


def victory(quest: Quest, fight: Fight, sources: Sources) -> Turn[Quest]:
    wounds, foes = _wounds(quest, quest.called_off()), [each.foe for each in fight.foes]
    fallen = [
        hero for hero, dice in quest.party.items() if dice == 0 < quest.called_off().party[hero]
    ]
    quest = replace(quest.called_off(), beaten=(*quest.beaten, *(foe.name for foe in foes)))
    if fight.lair:
        won = replace(quest, outcome="won", stage="market" if quest.keeper_is_dm else "over")
        news = "The dragon flies away. The egg is yours: you have won!"
        waking = [f"{listed(fallen)} {'come' if fallen[1:] else 'comes'} round."] * bool(fallen)
        return onward(told(won, *speech(quest, quest.dragon.beaten), news, *waking))
    if fight.with_dragon:
        gone = "The dragon has had enough, and flies off."
        watched = clues.watch_her_go(replace(quest, ambush="won"), sources.host)
        return onward(after([gone, *wounds], watched))
    beaten = f"You have beaten {listed(map(str, foes))}, who will not be back for more."
    return onward(after([beaten, *wounds], _part_from(ties.cowed(quest), fight)))


def truce(quest: Quest, fight: Fight) -> Turn[Quest]:
    ended = quest.called_off()
    news = f"The fight with {_all(fight)} is over."
    return onward(after([news, *_wounds(quest, ended)], _part_from(ended, fight)))


def defeat(quest: Quest, fight: Fight, sources: Sources) -> Turn[Quest]:
    quest = replace(quest, fight=None).refilled()
    if fight.lair:
        lost = replace(quest, outcome="lost", stage="over")
        gloat = speech(quest, quest.dragon.gloat)
        ending = homecoming.never(lost) if quest.keeper_is_dm else ["You wake under the mountain."]
        return onward(told(lost, *gloat, "The dragon keeps her egg: you have lost.", *ending))
    if fight.with_dragon:
        taken = told(
            replace(quest, ambush="lost"), "She wins, and drops you in a dungeon, where you heal."
        )
        return then(then(taken, purse.lose_a_day), lambda late: captivity.imprison(late, sources))
    robbed = replace(quest, sheets={hero: sheet.robbed() for hero, sheet in quest.sheets.items()})
    kept = Line("Robbers leave small weapons, staffs, books and scrolls. Nobody dies.", Tier.RULE)
    woken = told(robbed, f"You lose to {_all(fight)}.", tale.ROBBED, _HEALED, kept)
    return onward(then(then(woken, purse.lose_a_day), lambda late: _part_from(late, fight)))


def flight(quest: Quest, fight: Fight) -> Turn[Quest]:
    quest = replace(quest, fight=None, ambush="fled" if fight.with_dragon else quest.ambush)
    fled = told(quest, f"You flee from {_all(fight)}, with more speed than dignity.")
    return onward(then(then(fled, purse.lose_a_day), lambda late: _part_from(late, fight)))


def _all(fight: Fight) -> str:
    return listed(map(str, fight.standing))


def _wounds(fighting: Quest, ended: Quest) -> Reply:
    """What became of the dice that the heroes lost, if they lost any."""
    if ended.party != ended.refilled().party:
        return (Line("Your wounds last until you rest.", Tier.PROMPT),)
    return (_HEALED,) * (ended.party != fighting.party)


def _part_from(quest: Quest, fight: Fight) -> Turn[Quest]:
    if quest.encounter and quest.encounter.foe.name in (each.foe.name for each in fight.foes):
        return clues.close(quest)
    return told(quest)

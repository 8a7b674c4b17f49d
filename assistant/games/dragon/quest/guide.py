"""Where the quest stands and what leads on from there: the view, the recap and the prompt."""

from assistant.core.command import Command
from assistant.core.game import Idea, Turn, View
from assistant.core.question import Awaited
from assistant.core.reply import Line, Reply, Tier
from assistant.core.wording import counted, listed, upper_first
from assistant.games.dragon import dungeon
from assistant.games.dragon.combat import narration
from assistant.games.dragon.combat.rules import DRAGON, HERO_DICE
from assistant.games.dragon.content.format import Foe
from assistant.games.dragon.content.lairs import LAIRS
from assistant.games.dragon.quest import ties
from assistant.games.dragon.state import Quest, told

NAME = "dragon"
_DM_OFFERS = ("start a fight with the dragon", "suggest an encounter", "skip to the lair")
_PLACES = {"tavern": "the tavern", "market": "the market", "settling": "the tavern"}


def phase(quest: Quest) -> str:
    if quest.fight:
        return "lair" if quest.fight.lair else "fight"
    if quest.delve:
        return "dungeon"
    if quest.encounter:
        return "encounter"
    searched = quest.keeper_is_dm and quest.trail.complete and not quest.trail.ambush_due
    return (
        "crossroads" if quest.stage == "road" and searched and not ties.due(quest) else quest.stage
    )


def has_clue_to_tell(quest: Quest) -> bool:
    return bool(quest.untold) and quest.keeper_is_dm and phase(quest) in ("road", "crossroads")


def prompt(quest: Quest) -> Line:
    """The shortest nudge onwards."""
    nudges = {
        "dungeon": "Look around, or ask for a hint.",
        "encounter": f"{quest.up}, what do you try?",
        "tavern": 'Say "next" to sleep on it.',
        "road": 'Say "next" to walk on.',
        "crossroads": 'That is every clue. Say "read the clues", or "next" to choose her lair.',
        "market": 'Say "next" to sell the egg.',
        "settling": 'Say "next" to settle up with Olaf.',
        "over": 'Say "dictate my epilogue", or "play again".',
    }
    if quest.fight:
        return Line(f"{quest.up} is up.", Tier.PROMPT)
    if has_clue_to_tell(quest):
        return Line('Say "next" to take stock.', Tier.PROMPT)
    if not quest.keeper_is_dm and phase(quest) in ("tavern", "road"):
        return Line("Over to the DM.", Tier.PROMPT)
    return Line(nudges[phase(quest)], Tier.PROMPT)


def onward(turn: Turn[Quest]) -> Turn[Quest]:
    return told(turn.state, *turn.reply, prompt(turn.state))


def offers(quest: Quest) -> tuple[str, ...]:
    """The first always leads on, except in a dungeon, where that would give the puzzle away."""
    if fight := quest.fight:
        escape = ("we flee",) * (not fight.begun and not fight.lair)
        return (
            *(f"attack {foe}" for foe in fight.standing),
            *escape,
            "party status",
            "pass",
            "what are the odds",
            *("end the fight",) * (not quest.keeper_is_dm),
        )
    if quest.delve:
        return quest.delve.offers
    if quest.stage == "over":
        return ("play again", "dictate my epilogue")
    if quest.outcome:
        return ("next", "read our sheets")
    rest = ("we rest",) * any(dice < HERO_DICE for dice in quest.party.values())
    if not quest.keeper_is_dm and not quest.encounter:
        return (*_DM_OFFERS, *rest, "start a dungeon", "read the notes", "read the clues")
    if encounter := quest.encounter:
        first, *others = [f"we try to {approach.idea}" for approach in encounter.approaches]
        return (
            first,
            f"talk to {encounter.foe}",
            f"attack {encounter.foe}",
            *others,
            *rest,
            "next",
        )
    if quest.stage == "tavern":
        return ("next", "talk to Olaf", "choose my kit", "read our sheets", "skip to the lair")
    journeys = [f"travel to the {place.name}" for place in quest.trail.places]
    sure = quest.trail.complete or len(journeys) == 1
    study = ("read the clues",) * bool(quest.clues)
    return ("next", *rest, *study, "read the map", *journeys * sure, "how do we stand")


def view(quest: Quest) -> View:
    fight, encounter = quest.fight, quest.encounter
    delve = None if fight else quest.delve
    fighting = fight.foes if fight else ()
    lost = max(0, sum(HERO_DICE - dice for dice in quest.party.values()))
    foes = [DRAGON, *(holder.foe for holder in (*fighting, encounter) if holder)]
    approaches = encounter.approaches if encounter and not (fight or delve) else ()
    on_the_way = quest.keeper_is_dm and not (fight or delve or quest.outcome)
    return View(
        game=NAME,
        phase=phase(quest),
        outcome=quest.outcome,
        over=quest.stage == "over",
        players=tuple(quest.party),
        up=quest.up if fight or approaches else None,
        rules=quest.house_rules,
        offers=offers(quest),
        facts={
            "dice": dict(quest.party),
            "foe": {"name": fight.foe.name, "dice": fight.dice} if fight else None,
            "foe_full": fight.full if fight else None,
            "middle": lost + sum(each.full - each.dice for each in fighting),
            "foes": [{"name": f.foe.name, "dice": f.dice, "full": f.full} for f in fighting],
            "fortunes": _fortunes(quest) if quest.keeper_is_dm else None,
            "clues": list(quest.clues),
            "place": place(quest),
            "exits": list(delve.exits) if delve else [],
            "items": list(delve.items) if delve else [],
            "sheets": {hero: str(sheet) for hero, sheet in quest.sheets.items()},
        },
        words={
            "foe": tuple(dict.fromkeys(name for foe in foes for name in (foe.name, *foe.aliases))),
            "lair": tuple(lair.name for lair in quest.trail.places),
            "landmark": tuple(lair.landmark for lair in quest.trail.places if on_the_way),
            "whom": _ways_to_call(encounter.foe) if encounter and approaches else (),
            "idea": tuple(approach.idea for approach in approaches),
            "deed": tuple(sorted({word for approach in approaches for word in approach.keywords})),
            **(delve.words if delve else {}),
        },
        invites=Awaited.MOVE if delve else None,
        improvises=Idea("Do you try that?", Command("attempt")) if approaches else None,
    )


def _fortunes(quest: Quest) -> dict[str, object]:
    return {
        "dragon": str(quest.dragon),
        "days_to_spare": quest.days_to_spare,
        "friends": ties.names(quest, friend=True),
        "enemies": ties.names(quest, friend=False),
    }


def _ways_to_call(foe: Foe) -> tuple[str, ...]:
    return ("him", "her", "it", "them", str(foe), *(f"the {alias}" for alias in foe.aliases))


def place(quest: Quest) -> str:
    if quest.delve:
        return f"{quest.delve.dungeon.title}: {quest.delve.place}"
    if quest.fight and quest.fight.lair:
        return "the lair"
    for lair in LAIRS:
        if quest.fight and quest.fight.foe == lair.tenant:
            return f"the {lair.name}"
    if quest.encounter:
        return quest.encounter.title
    if quest.stage == "over":
        return "the tavern" if quest.outcome == "won" else "under the mountain"
    return _PLACES.get(quest.stage, "the road north")


def standing(quest: Quest) -> str:
    """Everyone's dice, the foe's among them."""
    party = narration.pools(quest.party)
    if fight := quest.fight:
        return f"{party} You face {narration.foes(fight)}."
    return party


def recap(quest: Quest) -> Reply:
    if quest.delve and not quest.fight:
        return dungeon.recap(quest.delve)
    if quest.fight:
        summary = f"{'The lair. ' * quest.fight.lair}{standing(quest)}"
    elif quest.outcome:
        summary = f"The quest is {quest.outcome}."
    elif quest.encounter:
        summary = f"You are still with {quest.encounter.foe}."
    else:
        summary = f"{upper_first(place(quest))}, with {counted(len(quest.clues), 'clue')}."
    return (Line(summary, Tier.PROMPT), prompt(quest))


def cast(quest: Quest) -> tuple[str, ...]:
    looks = [f"{hero}: {sheet.look}" for hero, sheet in quest.sheets.items() if sheet.look]
    dragon = [f"The dragon: {quest.dragon}."] * quest.keeper_is_dm
    return (f"The party: {listed(quest.party)}.", *looks, *dragon)

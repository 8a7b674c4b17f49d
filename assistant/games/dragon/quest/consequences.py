"""What comes of an idea: in an encounter, in a dungeon, or with nobody much about."""

from dataclasses import replace

from msgspec import structs

from assistant.core.game import Turn
from assistant.core.wording import counted, filled
from assistant.games.dragon.combat import openings
from assistant.games.dragon.content import gear, ideas, tale
from assistant.games.dragon.content.format import Encounter, Ending, Happening, Outcome
from assistant.games.dragon.content.ideas import WAYS
from assistant.games.dragon.quest import captivity, clues, purse, rulings, ties
from assistant.games.dragon.quest.guide import onward, prompt
from assistant.games.dragon.quest.rulings import Attempt
from assistant.games.dragon.state import Quest, Sources, after, then, told
from assistant.games.dragon.words import mentions

MEAL_PRICE, GEAR_PRICE, WEAPON_PRICE = 1, 2, 4
BREAKAGE = 2  # on each hero's tab
_ENEMY = "You have made an enemy."


def of(quest: Quest, attempt: Attempt, succeeded: bool, sources: Sources) -> Turn[Quest]:
    if quest.fight:
        return told(quest, prompt(quest))
    if quest.encounter and not quest.delve:
        return _in_an_encounter(quest, quest.encounter, attempt, succeeded, sources)
    if not quest.keeper_is_dm:
        return told(quest)
    if quest.delve:
        return _in_a_dungeon(quest, attempt, succeeded, sources)
    return onward(_in_passing(quest, attempt, succeeded))


def _in_an_encounter(
    quest: Quest, met: Encounter, attempt: Attempt, succeeded: bool, sources: Sources
) -> Turn[Quest]:
    quest, outcome = _outcome(quest, met, attempt, succeeded)
    feeling = (attempt.approach or WAYS[attempt.kind]).earns
    friend = feeling == "thanks" and succeeded
    turn = purse.befall(quest, attempt.hero, outcome, met.foe)
    if succeeded:
        turn = then(turn, lambda quest: _hand_over(quest, attempt))
    quest = turn.state
    if feeling == "grudge":
        turn = told(ties.bound(quest, feeling), *turn.reply, *[_ENEMY] * quest.keeper_is_dm)
    elif friend:
        turn = told(ties.bound(quest, "thanks"), *turn.reply)
    quest = turn.state
    match outcome.then:
        case "stay":
            return onward(turn)
        case "fight":
            return after(turn.reply, openings.opening(openings.engage(quest, met.foe)))
        case "dungeon":
            return after(turn.reply, captivity.imprison(clues.pocket(quest), sources))
        case "onward":
            clue = clues.close(quest, explained=succeeded and feeling != "grudge", friend=friend)
            return onward(after(turn.reply, clue))


def _outcome(
    quest: Quest, met: Encounter, attempt: Attempt, succeeded: bool
) -> tuple[Quest, Outcome]:
    approach, kind, way = attempt.approach, attempt.kind, WAYS[attempt.kind]
    if approach and not succeeded:
        return quest, _whole(approach.failure or met.failure)
    if approach:
        won = _whole(approach.success)
        if not purse.can_pay(quest, approach.coins, approach.meals):
            return quest, won
        coins, meals = won.coins - approach.coins, won.meals - approach.meals
        return quest, structs.replace(won, coins=coins, meals=meals)
    if kind is None:
        return quest, _whole(met.success if succeeded else met.failure)
    quest, text = _passage(quest, attempt, succeeded)
    if way.aside:
        return quest, Outcome(text, then="stay")
    if succeeded and kind == "silly" and kind not in met.ideas:
        return quest, _whole(met.success)
    if succeeded:
        return quest, Outcome(met.ideas.get(kind, text), coins=way.coins)
    setback = _whole(met.failure)
    if way.gentle and setback.then in ("fight", "dungeon"):
        setback = Outcome(ideas.RETREAT, meals=-1)
    return quest, _following(text, setback)


def _in_a_dungeon(quest: Quest, attempt: Attempt, succeeded: bool, sources: Sources) -> Turn[Quest]:
    """A six gets the party out, but trying for one is slower on average than giving up."""
    if attempt.kind in rulings.HARMLESS:
        quest, text = quest.in_rotation("cell trifle", ideas.CELL_TRIFLES)
        return told(quest, filled(text, hero=attempt.hero))
    if succeeded:
        return after([filled(ideas.BREAKOUT, hero=attempt.hero)], captivity.release(quest, sources))
    quest, text = quest.in_rotation("cell failure", ideas.CELL_FAILURES)
    return onward(purse.befall(quest, attempt.hero, Happening(text, days=1)))


def _in_passing(quest: Quest, attempt: Attempt, succeeded: bool) -> Turn[Quest]:
    """Each kind of idea pays once a quest here. A setback goes on the tab, or costs a meal."""
    way, indoors = WAYS[attempt.kind], quest.stage == "tavern"
    quest, passer_by = quest.in_rotation("passer-by", tale.PASSERS_BY)
    quest, text = _passage(quest, attempt, succeeded)
    them = "Olaf" if indoors else passer_by
    if succeeded:
        windfall = f"windfall/{attempt.kind}"
        coins = way.coins * (windfall not in quest.spent)
        quest = replace(quest, spent=(*quest.spent, *[windfall] * bool(coins)))
        turn = purse.befall(quest, attempt.hero, Happening(text, coins), them)
        return then(turn, lambda quest: _hand_over(quest, attempt))
    if indoors:
        quest, text = replace(quest, tab=quest.tab + BREAKAGE), f"{text} {ideas.BREAKAGE}"
    days = int(way.difficulty == "outlandish" and not indoors)
    return purse.befall(quest, attempt.hero, Happening(text, meals=-(not indoors), days=days), them)


def _hand_over(quest: Quest, attempt: Attempt) -> Turn[Quest]:
    """Whatever was bought or given changes hands."""
    if attempt.kind == "buy" and attempt.item:
        return _buy(quest, attempt.hero, attempt.item)
    present = rulings.present(quest, attempt) if attempt.kind == "give" else None
    if present and present.owner:
        kept = list(quest.sheets[present.owner].gear)
        kept.remove(present.item or "")
        parted = quest.with_sheet(present.owner, gear=tuple(kept))
        return told(parted, f"{present.owner} parts with the {present.item}.")
    if present:
        return purse.account(quest, attempt.hero, -present.coins, -present.meals)
    return told(quest)


def _buy(quest: Quest, hero: str, item: str) -> Turn[Quest]:
    food = bool(mentions(item, gear.FOOD))
    if item in quest.sheets[hero].gear:
        return told(quest, f"But {hero} has one already, and puts it back.")
    price = MEAL_PRICE if food else WEAPON_PRICE if gear.is_large(item) else GEAR_PRICE
    meals, goods = (1, None) if food else (0, item)
    if purse.can_pay(quest, price):
        return purse.account(quest, hero, -price, meals, goods)
    credit = f"You cannot pay, so it goes on Olaf's tab: {counted(price, 'coin')} each."
    return after(
        [credit], purse.account(replace(quest, tab=quest.tab + price), hero, 0, meals, goods)
    )


def _passage(quest: Quest, attempt: Attempt, succeeded: bool) -> tuple[Quest, str]:
    way = WAYS[attempt.kind]
    lines = way.successes if succeeded else way.failures
    return quest.in_rotation(f"{attempt.kind} {'works' if succeeded else 'fails'}", lines)


def _whole(ending: Ending) -> Outcome:
    return Outcome(ending) if isinstance(ending, str) else ending


def _following(text: str, outcome: Outcome) -> Outcome:
    return structs.replace(outcome, text=f"{text} {outcome.text}")

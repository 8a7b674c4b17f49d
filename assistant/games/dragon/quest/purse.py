"""What the party gains and loses: coins, meals, gear and days."""

from dataclasses import replace

from assistant.core.game import Turn
from assistant.core.reply import Line
from assistant.core.wording import counted, filled, listed, number
from assistant.games.dragon.content import gear
from assistant.games.dragon.content.format import Happening
from assistant.games.dragon.content.ideas import WAYS
from assistant.games.dragon.state import Quest, after, then, told

EGG_PRICE, STALING = 100, 20  # and so much less for each day late
BILL, INTEREST = 20, 3  # and so much more a day


def can_pay(quest: Quest, coins: int, meals: int = 0) -> bool:
    return stock(quest, "coins") >= coins and stock(quest, "meals") >= meals


def befall(quest: Quest, hero: str, what: Happening, them: object = "") -> Turn[Quest]:
    """Tell it, and settle it."""
    settled = account(quest, hero, what.coins, what.meals, what.gift)
    turn = after([filled(what.text, hero=hero, them=them)], settled)
    return then(turn, lambda quest: lose_days(quest, what.days))


def lose_days(quest: Quest, days: int) -> Turn[Quest]:
    """Or with a minus, save them. A human DM keeps their own time."""
    if not days or not quest.keeper_is_dm or quest.outcome:
        return told(quest)
    quest = replace(quest, delay=quest.delay + days, days=quest.days + days)
    change = f"That {'costs' if days > 0 else 'saves'} {counted(abs(days), 'day')}."
    return told(quest, Line(f"{change} {time_left(quest)}", tale=change))


def lose_a_day(quest: Quest) -> Turn[Quest]:
    return lose_days(quest, 1)


def time_left(quest: Quest) -> str:
    spare = quest.days_to_spare
    if spare >= 0:
        return f"You have {counted(spare, 'day')} to spare."
    fate = (
        f"the egg is down to {number(egg_price(quest))} coins"
        if egg_price(quest)
        else "the egg is about to hatch"
    )
    return f"You are {counted(-spare, 'day')} late, and {fate}."


def egg_price(quest: Quest) -> int:
    """For each hero."""
    return max(0, EGG_PRICE + STALING * min(0, quest.days_to_spare))


def bill(quest: Quest) -> int:
    """What each hero owes Olaf."""
    return BILL + INTEREST * max(0, quest.days) + quest.tab


def account(
    quest: Quest, hero: str, coins: int, meals: int, gift: str | None = None
) -> Turn[Quest]:
    """Gains go to the hero. Costs fall on whoever has most, as far as the party can meet them."""
    gains, costs = [], []
    for supply, change in (("coins", coins), ("meals", meals)):
        if change > 0:
            quest = quest.with_sheet(hero, **{supply: getattr(quest.sheets[hero], supply) + change})
            gains.append(counted(change, supply[:-1]))
        elif cost := min(-change, stock(quest, supply)):
            for _ in range(cost):
                has = {name: getattr(sheet, supply) for name, sheet in quest.sheets.items()}
                richest = max(has, key=has.__getitem__)
                quest = quest.with_sheet(richest, **{supply: has[richest] - 1})
            costs.append(counted(cost, supply[:-1]))
    if gift and gift not in quest.sheets[hero].gear:
        quest = quest.with_sheet(hero, gear=(*quest.sheets[hero].gear, gift))
        use = gear.knack(gift)
        gains.append(f"the {gift}{f', good for {WAYS[use].noun}' if use else ''}")
    lines = [f"That costs {listed(costs)}."] * bool(costs)
    return told(quest, *lines, *[f"{hero} gets {listed(gains)}."] * bool(gains))


def stock(quest: Quest, supply: str) -> int:
    return sum(getattr(sheet, supply) for sheet in quest.sheets.values())

"""What deeds cost the party, and what they earn it."""

from assistant.core.game import Turn
from assistant.core.wording import counted, listed
from assistant.games.dragon.content.format import Approach
from assistant.games.dragon.state import Quest, told


def can_pay(quest: Quest, approach: Approach) -> bool:
    return _stock(quest, "coins") >= approach.coins and _stock(quest, "meals") >= approach.meals


def account(quest: Quest, hero: str, coins: int, meals: int, gift: str | None) -> Turn[Quest]:
    """Gains go to the hero. Costs fall on whoever has most, as far as the party can meet them."""
    gains, costs = [], []
    for supply, change in (("coins", coins), ("meals", meals)):
        if change > 0:
            quest = quest.with_sheet(hero, **{supply: getattr(quest.sheets[hero], supply) + change})
            gains.append(counted(change, supply[:-1]))
        elif cost := min(-change, _stock(quest, supply)):
            for _ in range(cost):
                has = {name: getattr(sheet, supply) for name, sheet in quest.sheets.items()}
                richest = max(has, key=has.__getitem__)
                quest = quest.with_sheet(richest, **{supply: has[richest] - 1})
            costs.append(counted(cost, supply[:-1]))
    if gift and gift not in quest.sheets[hero].gear:
        quest = quest.with_sheet(hero, gear=(*quest.sheets[hero].gear, gift))
        gains.append(f"the {gift}")
    lines = [f"That costs {listed(costs)}."] * bool(costs)
    return told(quest, *lines, *[f"{hero} gets {listed(gains)}."] * bool(gains))


def _stock(quest: Quest, supply: str) -> int:
    return sum(getattr(sheet, supply) for sheet in quest.sheets.values())

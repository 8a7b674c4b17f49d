"""How hard an idea is, for this hero, with this gear, in this company."""

from dataclasses import dataclass

from assistant.games.dragon.content import gear
from assistant.games.dragon.content.format import Approach, Difficulty, Kind
from assistant.games.dragon.content.ideas import WAYS
from assistant.games.dragon.quest import purse
from assistant.games.dragon.state import Quest
from assistant.games.dragon.words import mentions, pick

_EASIER: dict[Difficulty, Difficulty] = {"outlandish": "risky", "risky": "easy"}
HARMLESS = ("trivial", "silly")
_GETTING = ("buy", "steal", "search", "build", "magic")  # their item is wanted, not used
BRIBE = 2  # coins


@dataclass(frozen=True)
class Attempt:
    hero: str
    words: str  # the players' own
    approach: Approach | None = None
    kind: Kind | None = None
    item: str = ""  # what is bought, given or used


@dataclass(frozen=True)
class Ruling:
    difficulty: Difficulty
    reason: str = ""
    spends: str | None = None  # the gear that helped


@dataclass(frozen=True)
class Present:
    """What the party really parts with, when it gives something."""

    coins: int = 0
    meals: int = 0
    owner: str | None = None
    item: str | None = None


def ruling(quest: Quest, attempt: Attempt) -> Ruling:
    kind, met = attempt.kind, quest.encounter
    if quest.delve and not quest.fight:
        aside = Ruling("outlandish", ", as it is no part of the puzzle")
        return Ruling("easy") if kind in HARMLESS else aside
    if attempt.approach:
        return _foreseen(quest, attempt.approach)
    if (
        kind not in _GETTING
        and gear.is_large(attempt.item)
        and not _is_carried(quest, attempt.item)
    ):
        return Ruling("outlandish", f", with no {attempt.item}")
    if met and kind in met.proof_against:
        return Ruling("outlandish", f", against {met.foe}")
    if met and kind in met.weak_to:
        return Ruling("easy", ", and just the thing")
    if kind == "give" and present(quest, attempt):
        return Ruling("easy")
    carried, usual = quest.sheets[attempt.hero].gear, WAYS[kind].difficulty
    suited = [item for item in carried if kind and gear.knack(item) == kind]
    if kind == "magic" and not suited:
        return Ruling("outlandish", ", with no book or scroll")
    if kind == "recruit" and met and met.foe.might == "fearsome":
        usual = "outlandish"
    helps = [item for item in (pick(attempt.item, carried), *suited) if item]
    fresh = [item for item in helps if item not in quest.spent]
    if fresh and usual in _EASIER and kind != "outlandish":
        return Ruling(_EASIER[usual], f", with the {fresh[0]}, this once", fresh[0])
    return Ruling(usual)


def present(quest: Quest, attempt: Attempt) -> Present | None:
    for owner in dict.fromkeys((attempt.hero, *quest.party)):
        if item := pick(attempt.item, quest.sheets[owner].gear):
            return Present(owner=owner, item=item)
    if mentions(attempt.item, gear.MONEY) and purse.can_pay(quest, BRIBE):
        return Present(coins=BRIBE)
    if mentions(attempt.item, gear.FOOD) and purse.can_pay(quest, 0, 1):
        return Present(meals=1)
    return None


def _is_carried(quest: Quest, weapon: str) -> bool:
    return any(gear.alike(weapon, sheet.gear) for sheet in quest.sheets.values())


def _foreseen(quest: Quest, approach: Approach) -> Ruling:
    broke = not purse.can_pay(quest, approach.coins, approach.meals)
    if broke and approach.difficulty != "outlandish":
        return Ruling("risky", ", since you cannot pay and must bluff")
    carried = [item for sheet in quest.sheets.values() for item in sheet.gear]
    if approach.easy_with and any(mentions(item, [approach.easy_with]) for item in carried):
        return Ruling("easy", f", with the {approach.easy_with}")
    return Ruling(approach.difficulty)

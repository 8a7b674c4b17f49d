"""A fight in words: who acted, the outcome, the new total, who is up."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from assistant.core.dice import Roll
from assistant.core.reply import Line, Tier
from assistant.core.wording import counted, faces, filled, listed, number, stopped, upper_first
from assistant.games.dragon.combat.rules import DRAGON, TO_HIT, Blow, Fight, Grade, Party, Stroke
from assistant.games.dragon.content import blows
from assistant.games.dragon.content.format import Foe
from assistant.games.dragon.words import is_plural

VERDICTS = {
    Grade.FUMBLE: "fumble",
    Grade.MISS: "miss",
    Grade.HIT: "hit",
    Grade.CRITICAL: "critical hit",
}
_DEEDS = {
    Grade.FUMBLE: "and comes off worst",
    Grade.MISS: "and misses",
    Grade.HIT: "and hits",
    Grade.CRITICAL: "and hits magnificently",
}
RULES = {
    Stroke.ATTACK: (
        "A roll hits on three for each die rolled, and costs the target a die. "
        "All sixes costs the target two; all ones costs the roller one."
    ),
    Stroke.RIPOSTE: "A foe with dice left answers each hit at once, rolling those dice.",
    Stroke.STRIKE: "Other foes end each round with one attack, on each hero in turn.",
}


type Picker = Callable[[str, tuple[str, ...]], str]
"""Chooses one of the lines in a named rotation."""


def dice(count: int) -> str:
    return counted(count, "die", "dice")


def has(name: str) -> str:
    return "have" if is_plural(name) else "has"


def namesake(name: str, party: Party) -> str | None:
    """The hero who shares a foe's name, if one does."""
    return next((hero for hero in party if hero.casefold() == name.casefold()), None)


def needed(count: int) -> str:
    return number(count * TO_HIT)


def roll_prompt(fight: Fight, move: Stroke, hero: str, count: int) -> str:
    if move is Stroke.ATTACK:
        return f"{hero}, roll {dice(count)}; you need {needed(count)}."
    if move is Stroke.BREATH:
        return f"The round ends. Roll {dice(count)} for her breath."
    lead = "The round ends. " * (move is Stroke.STRIKE)
    return f"{lead}Roll {dice(count)} for {_weapon(fight.foe)} at {hero}; {needed(count)} hits."


def summary(blow: Blow, labelled: bool) -> str:
    """The blow at its plainest. `labelled` says what each number counts."""
    hero = blow.heroes[0]
    return told(
        blow, f"{hero} rolls" if labelled else f"{hero},", lambda _, ways: ways[0], labelled
    ).text


def told(blow: Blow, lead: str, pick: Picker, labelled: bool) -> Line:
    """`lead` is what a hero did, up to the total; `pick` chooses how a foe's blow is put."""
    if blow.move is Stroke.ATTACK:
        outcome = f"{lead} {number(blow.roll.total)}: {VERDICTS[blow.result]}."
        tale = f"{lead} {_DEEDS[blow.result]}."
    else:
        outcome = tale = _foes_blow(blow, pick)
        if blow.move is Stroke.BREATH:
            tale = stopped(outcome.partition(":")[0])  # its cost comes after the colon
    falls = list(_falls(blow))
    totals = falls or _totals(blow, labelled)
    return Line(" ".join([outcome, *totals]), tale=" ".join([tale, *falls]))


def workings(blow: Blow, must_hit: bool) -> Iterator[Line]:
    """Its dice and its rule."""
    roll = replace(blow.roll, by=_foe_name(blow)) if blow.roll.foe else blow.roll
    yield detail(
        roll, blow.dice, needed(blow.dice) if must_hit or blow.move is not Stroke.BREATH else ""
    )
    if blow.move is Stroke.BREATH:
        lands = "if it hits" if must_hit else "whatever it totals"
        rule = f"The dragon ends each round with her breath, which costs every hero a die {lands}."
        yield Line(f"{rule} All sixes costs them two; all ones costs only her one.", Tier.RULE)
    else:
        yield Line(RULES[blow.move], Tier.RULE)


def detail(roll: Roll, count: int, need: str) -> Line:
    shown = faces(roll.faces) if roll.faces else dice(count)
    needing = f", needing {need}" if need else ""
    return Line(
        f"{upper_first(roll.by)} rolled {shown}: {number(roll.total)}{needing}.", Tier.DETAIL
    )


def pools(party: Party) -> str:
    """ "Five dice each", or each hero's own."""
    counts = set(party.values())
    if len(party) > 1 and len(counts) == 1:
        return f"{listed(party)} have {dice(counts.pop())} each."
    first, *others = party
    rest = [f"{hero} {number(party[hero]) if party[hero] else 'is unconscious'}" for hero in others]
    lead = f"{first} has {dice(party[first])}" if party[first] else f"{first} is unconscious"
    return f"{', '.join([lead, *rest])}."


def foes(fight: Fight) -> str:
    """ "the troll, with four dice", and any others."""
    each = [f"{one.foe}, with {dice(one.dice)}" for one in fight.foes if one.dice]
    return "; ".join(each)


def odds_of_arms(party: Party) -> str:
    """ " to your five each", if that is true of everyone."""
    counts = set(party.values())
    return (
        f" to your {number(counts.pop())}{' each' * (len(party) > 1)}" if len(counts) == 1 else ""
    )


def _foe_name(blow: Blow) -> str:
    """As short as it can be without being taken for a hero's."""
    return str(blow.foe) if namesake(blow.foe.name, blow.party) else blow.foe.name


def _weapon(foe: Foe) -> str:
    owner = f"{foe}'{'s' * (not foe.name.endswith('s'))}"
    return f"{'her' if foe.name == DRAGON.name else owner} {foe.weapon}"


def _foes_blow(blow: Blow, pick: Picker) -> str:
    name, ways = "strike", blows.STRIKES
    if blow.move is Stroke.BREATH:
        name, ways = "breath", blows.BREATHS
    elif blow.foe.name == DRAGON.name:
        name, ways = "firebolt", blows.FIREBOLTS
    grade = blow.result.name.lower()
    hero = "everyone" if blow.heroes[1:] else blow.heroes[0]
    return filled(pick(f"{name} {grade}", ways[grade]), hero=hero, weapon=_weapon(blow.foe))


def _hurts_the_foe(blow: Blow) -> bool:
    return (blow.move is Stroke.ATTACK) != (blow.result is Grade.FUMBLE)


def _falls(blow: Blow) -> Iterator[str]:
    fallen = [hero for hero in blow.heroes if not blow.party[hero]]
    if fallen[1:] and not any(blow.party.values()):
        yield "Nobody is left standing."
    elif fallen:
        yield f"{listed(fallen)} {'are' if fallen[1:] else 'is'} out cold."


def _totals(blow: Blow, labelled: bool) -> Iterator[str]:
    if blow.result is Grade.MISS:
        return
    if _hurts_the_foe(blow):
        if blow.foe_dice:
            yield _total(upper_first(_foe_name(blow)), has(blow.foe.name), blow.foe_dice, labelled)
    elif not blow.heroes[1:]:
        yield _total(blow.heroes[0], "has", blow.party[blow.heroes[0]], labelled)


def _total(name: str, verb: str, count: int, labelled: bool) -> str:
    return f"{name} {verb} {dice(count)} left." if labelled else f"{name} {number(count)}."

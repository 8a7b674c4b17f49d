"""A fight in words: who acted, the outcome, the new total, who is up."""

from collections.abc import Iterator
from dataclasses import replace

from assistant.core.dice import Roll
from assistant.core.reply import Line, Tier
from assistant.core.wording import counted, faces, listed, number, upper_first
from assistant.games.dragon.combat.rules import TO_HIT, Blow, Fight, Grade, Party, Stroke
from assistant.games.dragon.words import is_plural

VERDICTS = {
    Grade.FUMBLE: "fumble",
    Grade.MISS: "miss",
    Grade.HIT: "hit",
    Grade.CRITICAL: "critical hit",
}
VERBS = {
    Grade.FUMBLE: "backfires",
    Grade.MISS: "misses",
    Grade.HIT: "hits",
    Grade.CRITICAL: "critically hits",
}
BREATHS = {
    Grade.FUMBLE: "She chokes on her own breath.",
    Grade.MISS: "Her breath misses.",
    Grade.HIT: "She breathes fire: {} one.",
    Grade.CRITICAL: "She breathes fire, all sixes: {} two.",
}
RULES = {
    Stroke.ATTACK: (
        "A roll hits on three for each die rolled, and costs the target a die. "
        "All sixes costs the target two; all ones costs the roller one."
    ),
    Stroke.RIPOSTE: "A foe with dice left answers each hit at once, rolling those dice.",
    Stroke.STRIKE: "Other foes end each round with one attack, on each hero in turn.",
}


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
    return f"{lead}Roll {dice(count)} for {_weapon(fight)} at {hero}; {needed(count)} hits."


def summary(fight: Fight, blow: Blow, labelled: bool) -> str:
    """`labelled` says what each number counts, which the short form leaves out."""
    return " ".join([_outcome(fight, blow, labelled), *_totals(fight, blow, labelled)])


def blow_lines(fight: Fight, blow: Blow, must_hit: bool, labelled: bool) -> Iterator[Line]:
    yield Line(summary(fight, blow, labelled))
    roll = replace(blow.roll, by=_foe_name(fight, blow.party)) if blow.roll.foe else blow.roll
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


def odds_of_arms(fight: Fight, party: Party) -> str:
    """ "nine dice to your five each"."""
    counts = set(party.values())
    if len(counts) > 1:
        return dice(fight.dice)
    return f"{dice(fight.dice)} to your {number(counts.pop())}{' each' * (len(party) > 1)}"


def _foe_name(fight: Fight, party: Party) -> str:
    """As short as it can be without being taken for a hero's."""
    return str(fight.foe) if namesake(fight.foe.name, party) else fight.foe.name


def _weapon(fight: Fight) -> str:
    owner = f"{fight.foe}'{'s' * (not fight.foe.name.endswith('s'))}"
    return f"{'her' if fight.with_dragon else owner} {fight.foe.weapon}"


def _outcome(fight: Fight, blow: Blow, labelled: bool) -> str:
    hero = blow.heroes[0]
    if blow.move is Stroke.ATTACK:
        lead = f"{hero} rolls" if labelled else f"{hero},"
        return f"{lead} {number(blow.roll.total)}: {VERDICTS[blow.result]}."
    if blow.move is Stroke.BREATH:
        return BREATHS[blow.result].format(f"{'everyone' if blow.heroes[1:] else hero} loses")
    at = f" {hero}" if blow.move is Stroke.STRIKE and blow.result is not Grade.FUMBLE else ""
    return f"{upper_first(_weapon(fight))} {VERBS[blow.result]}{at}."


def _totals(fight: Fight, blow: Blow, labelled: bool) -> Iterator[str]:
    if blow.result is Grade.MISS:
        return
    if (blow.move is Stroke.ATTACK) != (blow.result is Grade.FUMBLE):
        if blow.foe_dice:
            name = upper_first(_foe_name(fight, blow.party))
            yield _total(name, has(fight.foe.name), blow.foe_dice, labelled)
        return
    fallen = [hero for hero in blow.heroes if not blow.party[hero]]
    if fallen and not any(blow.party.values()) and fallen[1:]:
        yield "Nobody is left standing."
    elif fallen:
        yield f"{listed(fallen)} {'are' if fallen[1:] else 'is'} out cold."
    elif not blow.heroes[1:]:
        yield _total(blow.heroes[0], "has", blow.party[blow.heroes[0]], labelled)


def _total(name: str, verb: str, count: int, labelled: bool) -> str:
    return f"{name} {verb} {dice(count)} left." if labelled else f"{name} {number(count)}."

"""Foes by name: making those that the DM calls for, and finding the one that is meant."""

from collections.abc import Iterator

from assistant.core.errors import Refusal
from assistant.core.wording import listed, number, printable
from assistant.games.dragon.combat.rules import DRAGON, Fight
from assistant.games.dragon.content.blows import WEAPONS
from assistant.games.dragon.content.format import Foe
from assistant.games.dragon.state import Quest
from assistant.games.dragon.words import bare, count_of, is_plural, mentions, parts, singular

MAX_NAME = 40
MAX_FOES = 8
_ANY_FOE = (  # noqa: SIM905
    "it her him them foe enemy beast monster creature thing head face eye snout nose mouth jaw "
    "neck throat chest heart belly back flank side wing tail arm leg knee foot claw scale"
).split()


def mustered(quest: Quest, said: str, weapon: str = "") -> list[Foe]:
    """ "Two goblins and an ogre" are three. A crowd too big to tell apart shares one pool."""
    said, weapon = printable(said), bare(printable(weapon)).strip(" .")
    names = parts(said)
    if not 0 < len(names) <= MAX_FOES or max(map(len, [*names, weapon])) > MAX_NAME:
        raise Refusal(f"Name up to {number(MAX_FOES)} foes, of up to {number(MAX_NAME)} letters.")
    return [foe for name in names for foe in _called(quest, name, weapon)]


def told_apart(foes: list[Foe], taken: list[Foe]) -> list[Foe]:
    """With a number for each that has a twin: Goblin One, Goblin Two."""
    apart = list(taken)
    for foe in foes:
        twins = [other for other in apart if foe.name in (other.name, *other.aliases)]
        if twins or foes.count(foe) > 1:
            name = f"{foe.name.title()} {number(len(twins) + 1).title()}"
            foe = Foe(name, foe.weapon, foe.might, (foe.name,))
        apart.append(foe)
    return apart[len(taken) :]


def is_named(foe: Foe, target: str | None) -> bool:
    """Whether a target, if one was given, can be this foe."""
    return not target or bool(_likeness(foe, target) or mentions(target, _ANY_FOE))


def named(quest: Quest, target: str | None) -> list[Foe]:
    """The standing foes that the name fits best, beginning with the one faced."""
    assert quest.fight
    standing = quest.fight.standing
    if quest.fight.with_dragon and mentions(target or "", [quest.dragon.name]):
        return standing
    fitting = {foe: _likeness(foe, target or "") for foe in standing if is_named(foe, target)}
    if not fitting:
        present = "foes here are" if standing[1:] else "only foe here is"
        raise Refusal(f"The {present} {listed(map(str, standing))}. {quest.up} is up.")
    return [foe for foe in fitting if fitting[foe] == max(fitting.values())]


def facing(quest: Quest, target: str | None) -> Fight:
    assert quest.fight
    return quest.fight.facing(named(quest, target)[0])


def _likeness(foe: Foe, target: str) -> int:
    names = {foe.name, *foe.name.split(), *foe.aliases}
    return mentions(target, names) + (target.lower() == foe.name.lower())


def _called(quest: Quest, said: str, weapon: str) -> Iterator[Foe]:
    count, name = count_of(bare(said))
    name = name if bare(said) == said else name.lower()
    met = quest.encounter and quest.encounter.foe
    if count and count <= MAX_FOES:
        yield from [_armed(singular(name), weapon)] * count
    elif name.lower().split()[-1] == DRAGON.name or name.lower() == quest.dragon.name.lower():
        yield DRAGON
    elif met and name.lower() in map(str.lower, (met.name, *met.aliases)):
        yield met
    else:
        yield _armed(name, weapon)


def _armed(name: str, weapon: str) -> Foe:
    sort = (singular(name) if is_plural(name) else name).lower().split()[-1]
    usual = next((arms for arms, bearers in WEAPONS.items() if sort in bearers.split()), None)
    common = usual and name.lower() == sort  # "Ogre" is nobody's own name
    return Foe(name.lower() if common else name, weapon or usual or "blow")

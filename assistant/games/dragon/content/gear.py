"""What gear is good for: on the road, and in the telling of a fight."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from assistant.games.dragon.content.format import Kind
from assistant.games.dragon.sheet import KITS, LARGE_WEAPONS
from assistant.games.dragon.words import mentions

_CALLINGS = ("knight", "wizard", "barbarian", "minstrel", "miner", "scholar", "rogue", "cook")
CALLINGS = dict(zip(_CALLINGS, KITS, strict=True))
FOOD = ("meal", "food", "ration", "bread", "lunch", "sandwich", "cheese", "pie", "snack")
MONEY = ("coin", "gold", "money", "silver")
_KNACKS: Mapping[Kind, Iterable[str]] = {
    "sneak": ("rope", "woolly jumper", "cloak"),
    "magic": ("spellbook", "scroll", "wand", "griffin feather"),
    "search": ("lantern", "torch", "spyglass"),
    "perform": ("fiddle", "lute", "flute", "drum"),
    "build": ("shovel", "tools"),
    "charm": ("mirror", "perfume"),
    "help": ("frying pan", "long scarf", "bandage", "potion"),
    "trick": ("diploma", "egg timer", "disguise"),
    "recruit": ("crown",),
    "steal": ("lockpick",),
    "threaten": LARGE_WEAPONS,
}


@dataclass(frozen=True)
class Arms:
    """A family of weapons, and what a hero does with one."""

    names: str
    moves: tuple[str, ...]


ARMS = (
    Arms(
        "sword longsword broadsword greatsword claymore scimitar sabre saber rapier cutlass katana",
        (
            "swings the {}",
            "lunges with the {}",
            "feints and slashes",
            "tries a backhand cut",
            "whirls the {}",
        ),
    ),
    Arms(
        "axe ax battleaxe greataxe hatchet",
        ("heaves the {}", "chops low", "spins with the {}", "roars and hacks"),
    ),
    Arms(
        "crossbow musket blunderbuss", ("fires the {}", "shoots from the hip", "reloads and fires")
    ),
    Arms(
        "bow longbow shortbow",
        ("draws the {}", "looses an arrow", "shoots on the run", "tries a trick shot"),
    ),
    Arms(
        "warhammer hammer maul mace morningstar flail club",
        ("brings the {} down", "winds up the {}", "goes for the toes", "swings two-handed"),
    ),
    Arms(
        "spear lance pike javelin trident halberd glaive poleaxe",
        ("thrusts the {}", "charges with the {}", "jabs from well back", "sweeps the {} round"),
    ),
    Arms(
        "spellbook scroll wand",
        ("hurls a spell", "calls down lightning", "shouts a word of power", "conjures hailstones"),
    ),
    Arms("dagger knife", ("darts in with the {}", "stabs upwards")),
    Arms("staff stick", ("twirls the {}", "prods with the {}")),
    Arms("sling", ("whirls the {}", "lets a stone fly")),
    Arms("pan shovel", ("wallops with the {}", "serves with the {}")),
)
UNARMED = ("attacks", "presses in", "sees an opening", "charges", "tries from the left")


def is_large(item: str) -> bool:
    return bool(mentions(item, LARGE_WEAPONS))


def knack(item: str) -> Kind | None:
    """The kind of idea that it makes easier."""
    return next((kind for kind, items in _KNACKS.items() if mentions(item, items)), None)


def arms(item: str) -> Arms | None:
    return next((family for family in ARMS if mentions(item, family.names.split())), None)


def alike(weapon: str, gear: Iterable[str]) -> list[str]:
    """What in this gear is of that weapon's family."""
    family = arms(weapon)
    return [item for item in gear if family and arms(item) == family]


def attacks(gear: Iterable[str]) -> list[str]:
    """All that a hero may be said to do with this gear."""
    moves = [move.format(item) for item in gear if (of := arms(item)) for move in of.moves]
    return list(dict.fromkeys(moves or UNARMED))

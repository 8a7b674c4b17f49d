"""The places where the dragon may nest: one for each mix of traits."""

from dataclasses import dataclass

from assistant.games.dragon.content.format import Foe


@dataclass(frozen=True)
class Lair:
    name: str
    traits: tuple[str, ...]
    rumour: str  # gives away all four traits, to those who think about it
    arrival: str
    tenant: Foe  # who lives there when she does not

    @property
    def landmark(self) -> str:
        """What a table calls it for short. No two are alike."""
        return self.name.split()[-1].lower()

    def __str__(self) -> str:
        return f"The {self.name}: {self.rumour}."


def _lair(name: str, traits: str, rumour: str, arrival: str, tenant: str, weapon: str) -> Lair:
    return Lair(name, tuple(traits.split()), rumour, arrival, Foe(tenant, weapon))


LAIRS = (
    _lair(
        "Old Baths",
        "high wet hot built",
        "marble halls on a summit, full of scalding water",
        "The egg sits in the shallow end. The deep end opens one eye.",
        "bath attendant",
        "wet towel",
    ),
    _lair(
        "Boiling Lake",
        "high wet hot wild",
        "a crater of bubbling water on a bare peak",
        "An island in the steam holds the egg. The island has nostrils.",
        "giant lobster",
        "claw",
    ),
    _lair(
        "Beacon Tower",
        "high dry hot built",
        "a hilltop tower, baked dry by a fire that never goes out",
        "Nine hundred steps, and at the top you learn who keeps the beacon lit.",
        "stoker",
        "poker",
    ),
    _lair(
        "Cinder Peak",
        "high dry hot wild",
        "a volcano's top, all dust and embers",
        "The egg glows in the ash. So, on a second look, does the ridge behind it.",
        "salamander",
        "tail",
    ),
    _lair(
        "Weeping Castle",
        "high wet cold built",
        "a fort on a crag, awash with freezing rain",
        "Buckets stand in every hall. Under the one good bit of roof lie the egg and its mother.",
        "damp baron",
        "rusty sabre",
    ),
    _lair(
        "Silver Falls",
        "high wet cold wild",
        "a mountain ledge behind an icy waterfall",
        "You step through the falls, and the roaring does not stop behind you. It is a snore.",
        "bear",
        "paw",
    ),
    _lair(
        "Star Temple",
        "high dry cold built",
        "a dusty dome on a bitterly cold summit",
        "The egg rests under the great telescope. Someone is watching you through the wrong end.",
        "astronomer",
        "tripod",
    ),
    _lair(
        "Windy Ridge",
        "high dry cold wild",
        "bare, freezing heights where no rain falls",
        "A nest of whole pine trees leans into the gale. The egg is not alone in it.",
        "eagle",
        "beak",
    ),
    _lair(
        "Royal Laundry",
        "low wet hot built",
        "brick cellars, knee deep in boiling suds",
        "The egg lies on a heap of the king's shirts. Now you know who heats the water.",
        "laundry maid",
        "mangle",
    ),
    _lair(
        "Steaming Swamp",
        "low wet hot wild",
        "a sweltering bog at the bottom of a valley",
        "You cross to the egg along a mossy log. The log turns its head.",
        "crocodile",
        "bite",
    ),
    _lair(
        "Buried Bakery",
        "low dry hot built",
        "floury vaults under the ground, the ovens still lit",
        "The egg is in the bread oven, on low. The baker has wings.",
        "gingerbread man",
        "rolling pin",
    ),
    _lair(
        "Scorpion Canyon",
        "low dry hot wild",
        "a deep, scorching crack in the desert",
        "The egg shimmers on the sand. The dune beside it yawns.",
        "scorpion",
        "sting",
    ),
    _lair(
        "Drowned Abbey",
        "low wet cold built",
        "a sunken church, flooded with icy water",
        "The egg sits in the font. Something long uncoils from the choir stalls.",
        "soggy abbot",
        "candlestick",
    ),
    _lair(
        "Seal Cave",
        "low wet cold wild",
        "a hole at the cliff's foot, washed by a freezing sea",
        "There is the egg, on a bed of kelp. There are no seals. She looks well fed.",
        "walrus",
        "tusk",
    ),
    _lair(
        "Forgotten Crypt",
        "low dry cold built",
        "chilly, dusty tombs, dug deep by masons",
        "Nine kings lie here in stone, and across all nine lies she, with the egg under her chin.",
        "skeleton",
        "spare leg",
    ),
    _lair(
        "Echo Cavern",
        "low dry cold wild",
        "a natural cave, deep, cold and dry as bone",
        "Is that the egg, you whisper. The egg, says the echo. My egg, says something else.",
        "giant bat",
        "screech",
    ),
)

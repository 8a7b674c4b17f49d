"""What a hero carries, and what the table has written of them."""

from dataclasses import dataclass, replace

from assistant.core.wording import counted, listed
from assistant.games.dragon.words import mentions

KITS = (
    ("longsword", "dagger", "rope"),
    ("crossbow", "staff", "spellbook"),
    ("battle axe", "knife", "lantern"),
    ("longbow", "walking stick", "fiddle"),
    ("warhammer", "sling", "shovel"),
    ("spear", "staff", "scroll"),
    ("mace", "dagger", "mirror"),
    ("halberd", "knife", "frying pan"),
)
LARGE_WEAPONS = (  # noqa: SIM905
    "sword longsword broadsword greatsword claymore scimitar sabre saber rapier cutlass katana "
    "axe ax battleaxe greataxe bow longbow shortbow crossbow warhammer maul mace morningstar flail "
    "spear lance pike javelin trident halberd glaive poleaxe musket blunderbuss"
).split()


@dataclass(frozen=True)
class Sheet:
    coins: int = 0
    meals: int = 0
    gear: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    look: str = ""
    epilogue: str = ""

    @classmethod
    def for_seat(cls, seat: int) -> Sheet:
        """What is left after a week at Olaf's."""
        return cls(coins=2, meals=3, gear=KITS[seat % len(KITS)])

    def robbed(self) -> Sheet:
        kept = tuple(item for item in self.gear if not mentions(item, LARGE_WEAPONS))
        return replace(self, coins=0, meals=0, gear=kept)

    def __str__(self) -> str:
        goods = listed([counted(self.coins, "coin"), counted(self.meals, "meal"), *self.gear])
        parts = [goods if self.coins or self.meals or self.gear else "", *self.notes]
        return "; ".join(filter(None, parts)) or "nothing"

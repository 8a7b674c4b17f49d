"""Dice, before and after they are rolled."""

from dataclasses import dataclass

SIDES = 6


@dataclass(frozen=True)
class Pool:
    """Dice about to be rolled: light and dark ones, or plain ones."""

    by: str
    light: int = 0
    dark: int = 0
    plain: int = 0
    foe: bool = False  # `by` is then no player, even if one has the same name
    sides: int = SIDES
    each: bool = False  # every face matters, so a total will not do
    lowest: int = 1  # a Fate die's three faces begin at minus one

    @property
    def size(self) -> int:
        return self.light + self.dark + self.plain

    @property
    def faces(self) -> range:
        return range(self.lowest, self.lowest + self.sides)

    def could_show(self, roll: Roll) -> bool:
        return (roll.by, len(roll.light), len(roll.dark)) == (self.by, self.light, self.dark)

    def showing(self, *faces: int) -> Roll:
        """The roll in which these faces came up, the light ones first."""
        if self.plain:
            return Roll(self.by, sum(faces), faces=faces, foe=self.foe)
        light, dark = faces[: self.light], faces[self.light :]
        return Roll(self.by, sum(faces), light, dark, foe=self.foe)


@dataclass(frozen=True)
class Roll:
    """Dice as they fell. Real plain dice may be reported as a total alone, with no faces."""

    by: str
    total: int
    light: tuple[int, ...] = ()
    dark: tuple[int, ...] = ()
    faces: tuple[int, ...] = ()
    foe: bool = False
    casual: bool = False  # apart from the game, so of any number of sides

"""Where a game gets what pure rules cannot supply: chance, and people's answers."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from time import time
from typing import Any

from assistant.core.dice import Pool, Roll
from assistant.core.errors import Refusal
from assistant.core.question import Awaited, Need, Question

SEED_BITS = 63
type Answer = Roll | str | bool


@dataclass
class Host:
    """Serves one run of one command, raising `Need` for an answer that it does not hold yet.

    A key names a moment of the game, such as "scene 2/Mira/try 1". The same key always gives the
    same dice, so undoing a roll does not reroll it.
    """

    seed: int
    answers: Mapping[str, Answer] = field(default_factory=dict)
    rolls_own_dice: Callable[[Pool], bool] = lambda pool: False
    rolls: dict[str, Roll] = field(default_factory=dict)
    pools: dict[str, Pool] = field(default_factory=dict)
    now: float = field(default_factory=time)
    phone: str | None = None  # the seat whose phone sent the command
    piece: int = 0  # of a line that asks for several things
    so_far: Any = None  # the game's state, as far as the next question gives it out

    def permit(self, player: str | None) -> None:
        """Refuse a phone that acts for this player, or with None for the table, if not its own."""
        if self.phone in (None, player):
            return
        who = f"{player} or the shared screen" if player else "the shared screen"
        raise Refusal(f"That needs {who}. A phone acts for its own hero.")

    def announce(self, state: Any) -> None:
        """If the command stops at its next question, the table is shown this state meanwhile."""
        self.so_far = state

    def random(self, key: str) -> Random:
        """A stream of its own, for dealing and shuffling."""
        return Random(f"{self.seed}/{key}")

    def roll(self, key: str, pool: Pool, prompt: str, if_dropped: str = "") -> Roll:
        """Roll for the roller, or ask with `prompt` if they use real dice."""
        roll = self.answers.get(key)
        if not isinstance(roll, Roll) or not pool.could_show(roll):
            if self.rolls_own_dice(pool):
                raise Need(key, Question(Awaited.DICE, prompt, pool=pool, if_dropped=if_dropped))
            counts = {"light": pool.light, "dark": pool.dark, "plain": pool.plain}
            dice = [f"{key}/{colour} {n}" for colour in counts for n in range(counts[colour])]
            roll = pool.showing(*(self.random(die).choice(pool.faces) for die in dice))
        self.rolls[key], self.pools[key] = roll, pool
        return roll

    def choose(self, key: str, prompt: str, options: Sequence[str], of: str | None = None) -> str:
        return str(self.ask(key, Question(Awaited.CHOICE, prompt, tuple(options), of=of)))

    def confirm(self, key: str, prompt: str, *, destructive: bool = False) -> bool:
        return bool(self.ask(key, Question(Awaited.YES_NO, prompt, destructive=destructive)))

    def dictate(self, key: str, prompt: str, of: str | None = None) -> str:
        return str(self.ask(key, Question(Awaited.TEXT, prompt, of=of)))

    def ask(self, key: str, question: Question) -> Answer:
        key = f"piece {self.piece}/{key}" if self.piece else key
        if key not in self.answers:
            raise Need(key, question)
        return self.answers[key]

"""Which phone holds which seat."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from secrets import token_hex

from assistant.core.errors import Refusal


@dataclass(frozen=True, repr=False)
class Phones:
    """A claim outlasts its player's leaving, since an undo would bring their secrets back."""

    key: str = field(default_factory=token_hex)  # the join code and every pass derive from it
    held: Mapping[str, str] = field(default_factory=dict)  # player: the phone's pass

    def seat_of(self, phone: str | None, players: Sequence[str]) -> str | None:
        return next((p for p in players if phone and self.held.get(p) == phone), None)

    def claimed(self, player: str, phone: str, players: Sequence[str]) -> Phones:
        if player not in players:
            raise Refusal("Nobody of that name is playing. Pick one of the seats shown.")
        if own := self.seat_of(phone, players):
            raise Refusal(f"This phone already has {own}'s seat.")
        if player in self.held:
            raise Refusal(f"Another phone has that seat. Say aloud: free {player}'s seat.")
        others = {p: holder for p, holder in self.held.items() if holder != phone}
        return replace(self, held={**others, player: phone})

    def freed(self, player: str) -> Phones:
        return replace(self, held={p: phone for p, phone in self.held.items() if p != player})

    def renamed(self, old: str, new: str) -> Phones:
        """Whoever had the new name has left, and loses their claim."""
        held = self.freed(new).held
        return replace(self, held={new if p == old else p: phone for p, phone in held.items()})

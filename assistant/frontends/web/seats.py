"""Which phone holds which seat."""

from assistant.core.errors import Refusal
from assistant.core.exchange import Exchange


class Seats:
    """A claim outlasts its player's leaving, since an undo would bring their secrets back."""

    def __init__(self) -> None:
        self._phones: dict[str, str] = {}  # player: the phone's pass
        self._players: tuple[str, ...] = ()

    def follow(self, exchange: Exchange) -> None:
        self._players = exchange.view.players
        for old, new in exchange.renames:
            self._phones.pop(new, None)  # the claim of someone who has left
            if old in self._phones:
                self._phones[new] = self._phones.pop(old)
        if exchange.freed:  # never at a page's asking, or a phone could free a seat and take it
            self._phones.pop(exchange.freed, None)

    def of(self, phone: str | None) -> str | None:
        return next((p for p in self._players if phone and self._phones.get(p) == phone), None)

    def taken(self) -> list[str]:
        return [player for player in self._players if player in self._phones]

    def claim(self, player: str, phone: str) -> None:
        if player not in self._players:
            raise Refusal("Nobody of that name is playing. Pick one of the seats shown.")
        if own := self.of(phone):
            raise Refusal(f"This phone already has {own}'s seat.")
        if player in self._phones:
            raise Refusal(f"Another phone has that seat. Say aloud: free {player}'s seat.")
        self._phones = {p: holder for p, holder in self._phones.items() if holder != phone}
        self._phones[player] = phone

"""How a phone gets in: the join code, the limit on guesses, and the pass that it is given."""

import hashlib
import hmac
import secrets
import time
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import segno

CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ"  # spell no word, and look like no digit
CODE_LENGTH = 6
GUESS_SECONDS = 60
GUESSES_PER_ADDRESS = 5
GUESSES_IN_ALL = 100


@dataclass(frozen=True)
class Invitation:
    urls: tuple[str, ...]  # the likeliest first
    code: str

    @property
    def link(self) -> str:
        return f"{self.urls[0]}?code={self.code}"

    @cached_property
    def qr(self) -> str:
        return segno.make_qr(self.link).svg_data_uri(light="white", omitsize=True)


class Door:
    """With no address to join at, it admits nobody. Its code and passes derive from the key."""

    def __init__(
        self, urls: Sequence[str], key: str, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._key = key.encode()
        drawn = hashlib.sha256(b"code" + self._key).digest()[:CODE_LENGTH]
        code = "".join(CODE_LETTERS[byte % len(CODE_LETTERS)] for byte in drawn)
        self.invitation = Invitation(tuple(urls), code) if urls else None
        self._clock = clock
        self._wrong_guesses: deque[tuple[float, str]] = deque()

    def bars(self, address: str) -> bool:
        """Whether this address must wait before it guesses again, rightly or wrongly."""
        while self._wrong_guesses and self._wrong_guesses[0][0] <= self._clock() - GUESS_SECONDS:
            self._wrong_guesses.popleft()
        own = sum(guesser == address for _, guesser in self._wrong_guesses)
        return own >= GUESSES_PER_ADDRESS or len(self._wrong_guesses) >= GUESSES_IN_ALL

    def admit(self, guess: str, address: str) -> str | None:
        """A new pass for the right code, in any case and with any spacing."""
        letters = "".join(filter(str.isalnum, guess.upper()))
        if self.invitation and _same(letters, self.invitation.code):
            return self._signed(secrets.token_hex(16))
        self._wrong_guesses.append((self._clock(), address))
        return None

    def honours(self, phone_pass: str) -> bool:
        return _same(phone_pass, self._signed(phone_pass.partition(".")[0]))

    def _signed(self, serial: str) -> str:
        return f"{serial}.{hmac.digest(self._key, serial.encode(), 'sha256').hex()}"


def _same(given: str, secret: str) -> bool:
    return hmac.compare_digest(given.encode(), secret.encode())

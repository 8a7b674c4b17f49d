"""A fault in what an author wrote, and where it lies."""

from collections.abc import Collection
from difflib import get_close_matches
from itertools import islice

from assistant.core.wording import listed

type Where = tuple[str | int, ...]
"""The keys and list positions that lead from the top of a file to one value."""


class Mistake(Exception):
    def __init__(self, where: Where, cause: str) -> None:
        super().__init__(cause)
        self.where = where


def unknown(where: Where, kind: str, name: str, known: Collection[str]) -> Mistake:
    """Names what is missing, and what may have been meant."""
    cause = f'there is no {kind} "{name[:60]}"'
    if near := get_close_matches(name[:60].casefold(), known, n=1):
        return Mistake(where, f'{cause}; did you mean "{near[0]}"?')
    choices = [*islice(known, 15), *(["another"] if len(known) > 15 else [])]
    return Mistake(where, f"{cause}; choose from {listed(choices, 'or')}" if known else cause)

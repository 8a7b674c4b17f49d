"""Reading English: accents, word endings and numbers in words."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache

from assistant.core.wording import number

NUMBERS = {number(n): n for n in (*range(20), *range(20, 100, 10))}
"""Those that are one word."""
_TOO_SHORT_FOR_THE_RULE = {"goes": "go", "going": "go", "using": "use", "used": "use"}


def folded(text: str) -> str:
    """In lower case, without accents, and with plain apostrophes."""
    if text.isascii():  # nearly all is, and this is ten times quicker
        return text.lower()
    letters = unicodedata.normalize("NFKD", text.casefold().replace("\u2019", "'"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@lru_cache(maxsize=8192)
def root(word: str) -> str:
    """One form, not always a word, for "tap", "taps" and "tapping", or "story" and "stories"."""
    word = re.sub(r"(?<=\w{2})ie[sd]?$", "y", _TOO_SHORT_FOR_THE_RULE.get(word, word))
    word = re.sub(r"(?<=\w{3})(ing|ed|(?<!s)s)$", "", word)
    return re.sub(r"([a-z])\1$", r"\1", re.sub(r"(?<=\w{3})e$", "", word))


def opening_numbers(words: Sequence[str]) -> Iterator[tuple[int, int]]:
    """Each number that the words begin with, and its length: twenty, then twenty one."""
    thousands = rest = 0
    room = 100  # a word for a number below this can still be added
    for length, word in enumerate(words, 1):
        if word == "hundred" and rest < 100:
            rest, room = (rest or 1) * 100, 100
        elif word == "thousand" and not thousands:
            thousands, rest, room = (rest or 1) * 1000, 0, 100
        elif word == "and" and length > 1 and room == 100:
            continue
        elif word in NUMBERS and NUMBERS[word] < room and (length == 1 or NUMBERS[word]):
            rest += NUMBERS[word]
            room = 10 if NUMBERS[word] >= 20 else 0
        else:
            return
        yield thousands + rest, length

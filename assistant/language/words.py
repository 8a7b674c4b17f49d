"""Text as words that can be compared, however they were typed or heard."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from assistant.core.english import NUMBERS, folded, opening_numbers
from assistant.core.wording import number

_DIGITS = {word: str(n) for word, n in NUMBERS.items()}
_LONGEST = 12  # words in a number
_SIGNS = {"+": "plus", "-": "minus", "\N{MINUS SIGN}": "minus", "%": "percent", "&": "and"}
_APOSTROPHES = "'`\N{RIGHT SINGLE QUOTATION MARK}"
_LETTER = r"(?:[^\W\d_]|[\u0300-\u036f])"
_WORD = re.compile(
    rf"{_LETTER}+(?:[{_APOSTROPHES}]{_LETTER}+)*"
    r"|[0-9]+(?:st|nd|rd|th)\b|[0-9]{1,40}"
    r"|(?:(?<![\w-])|(?<=d\d)|(?<=d\d\d)|(?<=d\d\d\d))-(?= ?[0-9])"  # not in 6-4-2 or Tik-Tik
    r"|[+%&]|[^\x00-\x7f\s\u00a1-\u00bf\u2000-\u206f]",  # a name may be an emoji
    re.IGNORECASE,
)
_NOTATION = re.compile(r"(?<![a-z])d(?:[0-9%]|f\b)", re.IGNORECASE)
_WORD_OR_SIGN = re.compile(rf"{_WORD.pattern}|[-!*/^()<>={{}}\[\]]|\.(?=[0-9])", re.IGNORECASE)
_PAUSE = re.compile(r"[,.;:!?\u2013\u2014\u2026]| - ")


class Token(NamedTuple):
    word: str  # as the recogniser would spell it, but for digits
    key: str  # for comparing: no apostrophes, and small numbers in digits
    start: int
    end: int
    after_pause: bool


def tokenize(text: str) -> list[Token]:
    """Beside dice notation, signs are words too: 2d6! is not 2d6."""
    tokens: list[Token] = []
    for found in (_WORD_OR_SIGN if _NOTATION.search(text) else _WORD).finditer(text):
        word = _SIGNS.get(found[0]) or folded(found[0]).replace("`", "'") or found[0]
        paused = bool(tokens and _PAUSE.search(text, tokens[-1].end, found.start()))
        tokens.append(Token(word, key(word), found.start(), found.end(), paused))
    return tokens


def key(word: str) -> str:
    return _DIGITS.get(word) or word.replace("'", "")


def keys(text: str) -> tuple[str, ...]:
    return tuple(token.key for token in tokenize(text))


def spoken(text: str) -> tuple[str, ...]:
    """The words that a recogniser would need in order to hear this."""
    return tuple(word for token in tokenize(text) for word in said(token.word))


def said(word: str) -> list[str]:
    return number_words(int(word)) if is_number(word) else [word]


def is_number(key: str) -> bool:
    return key.isascii() and key.isdigit()


def number_words(n: int) -> list[str]:
    if n < 0:
        return ["minus", *number_words(-n)]
    for size, name in ((1000, "thousand"), (100, "hundred")):
        if n >= size:
            return [*number_words(n // size), name, *(number_words(n % size) if n % size else [])]
    return number(n).split("-")


def numbers_at(tokens: Sequence[Token], start: int) -> Iterator[tuple[int, int]]:
    """Each number that begins here, shortest first, with where it ends."""
    if start < len(tokens) and is_number(tokens[start].word):
        yield int(tokens[start].word), start + 1
    elif start < len(tokens):
        following = takewhile(lambda t: not t.after_pause, tokens[start + 1 : start + _LONGEST])
        words = [token.word for token in (tokens[start], *following)]
        yield from ((value, start + length) for value, length in opening_numbers(words))


def as_typed(text: str, tokens: Sequence[Token], start: int, end: int) -> str:
    """These tokens as they stand in the text, with the punctuation that clings to them."""
    left, right = tokens[start].start, tokens[end - 1].end
    before = text[tokens[start - 1].end if start else 0 : left]
    after = text[right : tokens[end].start] if end < len(tokens) else text[right:]
    opening = before.rpartition(" ")[2] if " " in before or not start else ""
    closing = after if end == len(tokens) else after.partition(" ")[0].rstrip(",:;")
    return (opening + text[left:right] + closing).strip()

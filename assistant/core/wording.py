"""Small pieces of English that every narrator needs."""

import re
from collections.abc import Iterable

_UNITS = (  # noqa: SIM905
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
).split()
_JOINERS = "\u200c\u200d"  # unseen, but part of some names and emoji
_THIRD_PERSON = re.compile(r"([a-z]+ly )?(?!always|perhaps|lets)[a-z]+[^\Wisu]s( |$)")
_TENS = ["", "", "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]


def number(n: int) -> str:
    """In words from zero to ninety-nine, and otherwise in digits."""
    if not 0 <= n < 100:
        return str(n)
    if n < len(_UNITS):
        return _UNITS[n]
    tens, units = divmod(n, 10)
    return f"{_TENS[tens]}-{_UNITS[units]}" if units else _TENS[tens]


def counted(n: int, one: str, many: str = "") -> str:
    """ "one hit", "two hits", "no hits"."""
    return f"{number(n) if n else 'no'} {one if n == 1 else many or one + 's'}"


def listed(items: Iterable[str], joiner: str = "and") -> str:
    """ "a", "a and b", "a, b and c"."""
    *first, last = list(items) or [""]
    return f"{', '.join(first)} {joiner} {last}" if first else last


def faces(dice: Iterable[int]) -> str:
    return ", ".join(map(number, dice))


def percent(chance: float) -> str:
    """Rounded, but never to a certainty that it is not."""
    if 0 < chance < 0.005:
        return "under 1 percent"
    if 0.995 <= chance < 1:
        return "over 99 percent"
    return f"{round(chance * 100)} percent"


def upper_first(text: str) -> str:
    """Unlike `str.capitalize`, this leaves the names further on alone."""
    return text[:1].upper() + text[1:]


def stopped(text: str) -> str:
    """With a full stop, unless it has its own last mark, perhaps inside quotes or brackets."""
    return text if text.rstrip("\"'\u201d\u2019)").endswith(tuple(".!?\u2026:;,")) else f"{text}."


def tries(who: str | None, words: str) -> str:
    """ "Tom makes him tea" if the words go on from a name, else 'Tom tries "make him tea"'."""
    words = words.rstrip(".!?")
    if who and _THIRD_PERSON.match(words):
        return f"{who} {words}"
    return f'{f"{who} tries" if who else "try"} "{words}"'


def printable(text: str) -> str:
    """One line, with nothing that a terminal or a voice could take for an instruction."""
    kept = (c if c.isprintable() or c in _JOINERS else " " for c in text)
    return " ".join("".join(kept).split())


def filled(passage: str, **names: object) -> str:
    """With each {blank} that is named filled in, and given a capital if it opens a sentence."""

    def fill(blank: re.Match[str]) -> str:
        name = str(names.get(blank[1], blank[0]))
        before = passage[: blank.start()].rstrip('" ')
        return upper_first(name) if not before or before[-1] in ".!?" else name

    return re.sub(r"\{(\w+)\}", fill, passage)

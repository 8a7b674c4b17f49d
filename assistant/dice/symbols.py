"""Dice notation and dice in words, as one row of symbols."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

from assistant.core.english import folded, opening_numbers
from assistant.core.wording import number

NUMBER, PLURAL, END = "number", "plural", "end"
DAMAGE_WORDS = (  # noqa: SIM905
    "damage dmg dam acid bludgeoning cold fire force lightning necrotic piercing poison psychic "
    "radiant slashing thunder"
).split()

_SPELLINGS = {
    "": "a|an|the|of|please|roll|rolling|getting|any",
    "label": "|".join(("to hit|attack|bonus|modifier|healing|result", *DAMAGE_WORDS)),
    "for": "for",
    "how much": "half|double|triple|max|maximum|min|minimum|average|extra"  # never a mere label
    "|each|every|everyone|everybody|all|both|per",
    "check": "check|save|saving throw",
    "d": "d|dee",
    "dice": "dice|die",
    "sided": "sided|sider|siders",
    "fate": "fate|fudge|df|d f|d fate",
    "percentile": "percentile|percentiles|d %|d percent",
    "+": "+|plus|add|adding|bonus of|modifier of",
    "-": "-|\N{MINUS SIGN}|\N{EN DASH}|minus|negative|subtract|subtracting|take away|penalty of",
    "*": "*|\N{MULTIPLICATION SIGN}|multiplied by",
    "/": "/|\N{DIVISION SIGN}|divided by",
    "times": "times",
    "twice": "twice",
    "x": "x",
    "doubled": "doubled|double it",
    "halved": "halved|halve it",
    "(": "(|open bracket|open parenthesis",
    ")": ")|close bracket|close parenthesis",
    "{": "{",
    "}": "}",
    "and": "and|,|;|then",
    "with": "with|but",
    "advantage": "advantage|adv|at advantage",
    "disadvantage": "disadvantage|dis|disadv|at disadvantage",
    "keep": "k|keep|keeping|take|taking|use|using|pick",
    "drop": "drop|dropping|discard|discarding",
    "kh": "kh",
    "kl": "kl",
    "dh": "dh|ph",
    "dl": "dl|pl",
    "highest": "highest|higher|best|better|high|top|largest",
    "lowest": "lowest|lower|worst|worse|low|bottom|smallest",
    "!": "!",
    "!!": "! !|compounding",
    "explode": "e|explode|explodes|exploding",
    "reroll": "r|rr|reroll|rerolling|reroll all|rerolling all|re roll|re rolling",
    "ro": "ro",
    "once": "once",
    "count": "cs|count|counting|successes|success|hits|count successes|counting successes"
    "|count the successes|counting the successes|count hits|counting hits",
    "on": "on|at|from",
    "against": "against|versus|vs|dc|ac|target|target number|difficulty|needing|need|to beat"
    "|beating|hitting",
    "critical": "critical|crit|for a critical|for a crit",
    "or": "or",
    "or more": "or more|or higher|or above|or over|or better|and up|and above|or up",
    "or less": "or less|or lower|or below|or under|or fewer|and below|and under",
    ">=": "> =|\N{GREATER-THAN OR EQUAL TO}|at least",
    "<=": "< =|\N{LESS-THAN OR EQUAL TO}|at most",
    ">": ">|over|above|more than|higher than|greater than",
    "<": "<|under|below|less than|lower than",
    "=": "=|= =|exactly",
}
_KINDS = {tuple(s.split()): kind for kind, some in _SPELLINGS.items() for s in some.split("|")}
_LONGEST = max(map(len, _KINDS))
_PLURALS = {re.sub("x$", "xe", re.sub("y$", "ie", number(n))) + "s": n for n in range(1, 21)}
_COUNTS = {"couple": 2, "pair": 2, "single": 1, "dozen": 12}
_PIECE = re.compile(
    r"(?P<unsaid>\[[^\]]*\]|#.*|(?<=[a-z])-(?=[a-z]{3})|-(?=sided)|[.?]+\s*$|(?<=[a-z]{3})!+\s*$)"
    r"|[0-9]+(?:'?s\b)?|[^\W\d_]+|\S"
)


@dataclass(frozen=True)
class Symbol:
    kind: str  # empty if it is not understood
    start: int
    end: int
    value: int = 0


def symbols(text: str) -> list[Symbol]:
    """Without the words that only join others: "and" is left where a new roll begins."""
    kept = [Symbol(END, len(text), len(text))]
    last = END  # one word before "check" only says what the roll is for
    for symbol in reversed(list(_without_purpose(list(_symbols(text))))):
        opens = kept[-1].kind in (NUMBER, PLURAL, "d", "dice", "fate", "percentile", "(", "{", "")
        labels = symbol.kind in ("label", "check") or (last == "check" and not symbol.kind)
        if not labels and (opens or symbol.kind not in ("and", "with")):
            kept.append(symbol)
        last = symbol.kind
    return kept[::-1]


def _without_purpose(row: list[Symbol]) -> Iterator[Symbol]:
    """In "for the fireball", the words that mean nothing to dice are a label."""
    at = 0
    while at < len(row):
        after = row[at + 1 :] if row[at].kind == "for" else []
        label = list(takewhile(lambda symbol: symbol.kind in ("", "label", "check"), after))
        if not label:
            yield row[at]
        at += 1 + len(label)


def _symbols(text: str) -> Iterator[Symbol]:
    pieces = [piece for piece in _PIECE.finditer(text.lower()[: len(text)]) if not piece["unsaid"]]
    words, at = [folded(piece[0]) for piece in pieces], 0
    while at < len(words):
        kind, length, value = _opening(words[at:])
        if kind is not None:
            yield Symbol(kind, pieces[at].start(), pieces[at + length - 1].end(), value)
        at += length


def _opening(words: list[str]) -> tuple[str | None, int, int]:
    """The kind, length and value of the symbol that the words begin with. None is for filler."""
    if digits := re.fullmatch(r"([0-9]+)('?s)?", words[0]):
        return PLURAL if digits[2] else NUMBER, 1, int(digits[1])
    if spelt := list(opening_numbers(list(takewhile(str.isalpha, words)))):
        return NUMBER, spelt[-1][1], spelt[-1][0]
    if words[0] in _PLURALS:
        return PLURAL, 1, _PLURALS[words[0]]
    if words[0] in _COUNTS:
        return NUMBER, 1, _COUNTS[words[0]]
    for length in range(min(_LONGEST, len(words)), 0, -1):
        if (kind := _KINDS.get(tuple(words[:length]))) is not None:
            return kind or None, length, 0
    return "", 1, 0

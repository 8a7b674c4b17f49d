"""Names: their articles and plurals, and finding the one that a slot means."""

import re
from collections.abc import Iterable

from assistant.core.wording import number
from assistant.games.dragon.dungeon.words import stem, words_of

_ARTICLES = {"the", "a", "an", "some"}
_OWNERS = {"my", "our", "his", "her", "their"}
_NUMBERS = {number(n): n for n in range(2, 100)}
_VAGUE = ("several", "many", "few", "dozen")
_ENDINGS = (
    ("zombies", "zombie"), ("pixies", "pixie"), ("thieves", "thief"), ("lves", "lf"),
    ("rves", "rf"), ("ies", "y"), ("ches", "ch"), ("sses", "ss"), ("xes", "x"), ("men", "man"),
    ("mice", "mouse"), ("geese", "goose"), ("s", ""),
)  # fmt: skip
_PLURALS = ("men", "folk", "people", "children", "mice", "geese", "oxen")
_SINGULARS = ("ss", "us", "is", "os", "cyclops", "ceratops", "specimen")


def stems(text: str) -> list[str]:
    return [stem(word) for word in words_of(text) if word not in _ARTICLES]


def mentions(text: str, phrases: Iterable[str]) -> int:
    """How many of the phrases occur in the text, in any form of their words."""
    said = f" {' '.join(stems(text))} "
    return sum(f" {' '.join(stems(phrase))} " in said for phrase in phrases)


def bare(name: str) -> str:
    """A name without its article or owner."""
    first, _, rest = name.strip().partition(" ")
    return rest if rest and first.casefold() in _ARTICLES | _OWNERS else name.strip()


def is_plural(name: str) -> bool:
    """By its spelling: "wolves of the north" is, and "pack of wolves" and "Silas" are not."""
    head = name.partition(" of ")[0]
    return head.islower() and head.endswith(("s", *_PLURALS)) and not head.endswith(_SINGULARS)


def count_of(name: str) -> tuple[int | None, str]:
    """ "Three goblins" are 3 and "goblins". A name with no number, or a vague one, has None."""
    first, _, rest = name.lower().partition(" ")
    if not (first in _NUMBERS or first in _VAGUE or first.isdecimal()) or not is_plural(rest):
        return None, name
    return int(first) if first.isdecimal() else _NUMBERS.get(first), rest


def singular(name: str) -> str:
    for plural, one in _ENDINGS:
        if name.endswith(plural):
            return name.removesuffix(plural) + one
    return name


def parts(names: str) -> list[str]:
    """Each name in "a whip, a hat and two maps"."""
    return [part for each in re.split(r",| and ", names) if (part := each.strip(" .!?"))]


def pick(wanted: str, names: Iterable[str]) -> str | None:
    """The name that was meant: the same words, or else the only one that has them all."""
    said = stems(wanted)
    fitting = [name for name in names if said and set(said) <= set(stems(name))]
    exact = [name for name in fitting if stems(name) == said]
    return exact[0] if exact else fitting[0] if len(fitting) == 1 else None

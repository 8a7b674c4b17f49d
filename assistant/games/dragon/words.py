"""Finding an author's keywords and names in a player's own words."""

from collections.abc import Iterable

from assistant.core.wording import number
from assistant.games.dragon.dungeon.words import stem, words_of

_ARTICLES = {"the", "a", "an", "some"}
_COUNTS = {*map(number, range(2, 100)), "several", "many", "few", "dozen"}
_PLURALS = ("men", "folk", "people", "children", "mice", "geese", "oxen")
_SINGULARS = ("ss", "us", "is", "os", "cyclops", "ceratops", "specimen")


def stems(text: str) -> list[str]:
    return [stem(word) for word in words_of(text) if word not in _ARTICLES]


def mentions(text: str, phrases: Iterable[str]) -> int:
    """How many of the phrases occur in the text, in any form of their words."""
    said = f" {' '.join(stems(text))} "
    return sum(f" {' '.join(stems(phrase))} " in said for phrase in phrases)


def bare(name: str) -> str:
    """A name without its article."""
    first, _, rest = name.strip().partition(" ")
    return rest if rest and first.casefold() in _ARTICLES else name.strip()


def is_plural(name: str) -> bool:
    """By its spelling: "wolves of the north" is, and "pack of wolves" and "Silas" are not."""
    head = name.partition(" of ")[0]
    return head.islower() and head.endswith(("s", *_PLURALS)) and not head.endswith(_SINGULARS)


def uncounted(name: str) -> str:
    """ "Three goblins" share one pool, and a number in their name would be taken for it."""
    first, _, rest = name.lower().partition(" ")
    return rest if (first in _COUNTS or first.isdecimal()) and is_plural(rest) else name


def pick(wanted: str, names: Iterable[str]) -> str | None:
    """The name that was meant: the same words, or else the only one that has them all."""
    said = stems(wanted)
    fitting = [name for name in names if said and set(said) <= set(stems(name))]
    exact = [name for name in fitting if stems(name) == said]
    return exact[0] if exact else fitting[0] if len(fitting) == 1 else None

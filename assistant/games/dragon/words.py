"""Finding an author's keywords and names in a player's own words."""

from collections.abc import Iterable

from assistant.games.dragon.dungeon.words import stem, words_of

_ARTICLES = {"the", "a", "an", "some"}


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


def has_article(name: str, sentence: str) -> bool:
    return any(f" {article} {name}".casefold() in sentence.casefold() for article in _ARTICLES)


def pick(wanted: str, names: Iterable[str]) -> str | None:
    """The name that was meant: the same words, or else the only one that has them all."""
    said = stems(wanted)
    fitting = [name for name in names if said and set(said) <= set(stems(name))]
    exact = [name for name in fitting if stems(name) == said]
    return exact[0] if exact else fitting[0] if len(fitting) == 1 else None

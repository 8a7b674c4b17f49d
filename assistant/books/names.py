"""The names of things in the books: one thing, however its name is spelt or counted."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache

from assistant.core.english import folded
from assistant.core.errors import Refusal
from assistant.core.wording import listed, number, printable

MAX_NAME = 40
_MOST_OFFERED = 8
_ARTICLES = ("the", "a", "an", "my", "our", "his", "her", "their")
_JOINERS = re.compile(r"[,;]|(?<!\S)(and|but|or|if|then|from|to|into|onto|for|with|not)(?!\S)")
_PLURALS = {  # the first that fits
    r"(?<!f)f$": "ves",
    r"(?<![aeiou])y$": "ies",
    r"(?<!sha)(?<!hu)man$": "men",
    r"(ch|sh|s|x)$": r"\1es",
    r"$": "s",
}
_SINGULARS = {
    r"(ss|us|is|cyclops|specimen|\bomen)$": r"\1",
    r"(el|ol|ar|ie|ea|oo)ves$": r"\1f",
    r"(zomb|pix|brown|kelp|gen|nix|\bd|\bt|\bp)ies$": r"\1ie",
    r"ies$": "y",
    r"(ch|sh|ss|[^a]x|hero)es$": r"\1",
    r"men$": "man",
    r"^mice$": "mouse",
    r"^geese$": "goose",
    r"(?<=\w\w)s$": "",
}


def singular(name: str) -> str:
    """By its spelling: "wolves of the north" gives "wolf of the north"."""
    return _reworded(name, _SINGULARS)


def plural(name: str) -> str:
    return _reworded(name, _PLURALS)


def _reworded(name: str, endings: Mapping[str, str]) -> str:
    head, of, rest = name.partition(" of ")
    ending = next((ending for ending in endings if re.search(ending, head)), None)
    return (re.sub(ending, endings[ending], head) if ending else head) + of + rest


@lru_cache(maxsize=4096)
def gist(name: str) -> tuple[str, ...]:
    """Alike for "the Goblins" and "goblin", or "wolf 2" and "wolf two"."""
    spelt = re.sub(r"\b[0-9]{1,2}\b", lambda digits: number(int(digits[0])), folded(name))
    words = [word for word in re.findall(r"[\w']+", spelt) if word not in _ARTICLES]
    return tuple(map(singular, words)) or (spelt,)


def new_name(said: object) -> str:
    name = printable(str(said)).strip(" .,:;!?\"'\u201c\u201d").lower()
    first, _, rest = name.partition(" ")
    name = rest if rest and first in _ARTICLES else name
    if not re.search(r"\w", name) or len(name) > MAX_NAME:
        raise Refusal(f"A name needs a word or two, of up to {MAX_NAME} letters in all.")
    return name


def runs_on(name: str) -> bool:
    """Whether it holds more of the sentence than a name, as "gold to Ada" does."""
    return bool(_JOINERS.search(name))


def known(said: object, names: Iterable[str]) -> str | None:
    """Spaces do not count, since a recogniser may write "long sword"."""
    wanted = said and "".join(gist(str(said)))
    return next((name for name in names if "".join(gist(name)) == wanted), None)


def meant(said: object, others: Mapping[str, Iterable[str]]) -> str | None:
    """Like `known`, for things that have other names too."""
    also = (name for name in others if known(said, others[name]))
    return known(said, others) or next(also, None)


def needed(said: object, names: Iterable[str], what: str) -> str:
    """The one that was named; with no name, the only one."""
    names = list(names)
    if name := known(said, names) if said else names[0] if len(names) == 1 else None:
        return name
    if not names:
        raise Refusal(f"There is no {what} yet.")
    asked = f"There is no {what} called {new_name(said)}." if said else f"Which {what}?"
    raise Refusal(f"{asked} I have {a_few(names)}.")


def a_few(names: list[str]) -> str:
    more = len(names) - _MOST_OFFERED
    return listed([*names[:_MOST_OFFERED], f"{number(more)} more"] if more > 1 else names)

"""Players' names: typed, said or spelt."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence

from assistant.core.errors import Refusal
from assistant.core.wording import printable, upper_first
from assistant.language.words import keys

MAX_NAME = 40
_SPELT = re.compile(r"(?:^|.*\bspel(?:t|led)[ :,]+)((?:[^\W\d_](?:[ .,-]+|$)){2,})$", re.IGNORECASE)
_AND = re.compile(r"(?:^|\s)(?:and|&|plus)\s", re.IGNORECASE)


def check_name(name: str, others: Iterable[str]) -> str:
    """The name, tidied, if it can sit beside the others."""
    name = unicodedata.normalize("NFC", printable(name))
    if not name:
        raise Refusal("A name cannot be empty.")
    if "," in name:
        raise Refusal("A name cannot hold a comma.")
    if len(name) > MAX_NAME:
        raise Refusal(f"A name can have at most {MAX_NAME} characters.")
    for other in others:
        if other.casefold() == name.casefold():
            raise Refusal(f"{other} is a duplicate name. Each player needs a different one.")
    return name


def read_name(text: str) -> str:
    """One name. "z y x" and "Zix, spelt z y x" are Zyx; all lower case gets its capitals."""
    text = text.strip().removesuffix(" please")
    if len(text) <= 4 * MAX_NAME and (spelt := _SPELT.match(text)):
        return "".join(filter(str.isalpha, spelt[1])).capitalize()
    if any(map(str.isalnum, text)):
        text = text.rstrip(".,!") if text.count(".") < 2 else text
    if text[:1] + text[-1:] in ('""', "''"):
        text = text[1:-1]
    return " ".join(map(upper_first, text.split())) if text.islower() else text


def read_names(text: str, classes: Mapping[str, Sequence[str]]) -> list[str]:
    """Several names. Commas part them; without any, so do "and" and spaces."""
    if "," in text:
        *parts, last = text.split(",")
        parts += _AND.split(last)
    else:
        parts = _AND.split(text)
        if text.islower() or len(parts[0].split()) > 2 or (parts[1:2] == [] and _many(text)):
            parts = [name for part in parts for name in _apart(part.split(), classes)]
    return [read_name(part) for part in parts if part.strip()]


def plain_names(text: str, classes: Mapping[str, Sequence[str]]) -> list[str]:
    """The names, if the line can be nothing but a list of them."""
    names = read_names(text, classes)
    joints = {"and", *classes["particles"]}
    words = [word for word in re.split(r"[\s,]+", text) if word and word not in joints]
    if text.islower():
        is_clear = all(" " not in name for name in names) and "/" not in text
    else:
        is_clear = not any(word[0].islower() or word[0].isdigit() for word in words)
    return names if is_clear and set(keys(text)).isdisjoint(classes["talk"]) else []


def _many(text: str) -> bool:
    return len(text.split()) > 2


def _apart(words: Sequence[str], classes: Mapping[str, Sequence[str]]) -> list[str]:
    """A name to a word, but titles, particles and spelt letters stay with their neighbours."""
    titles, particles = classes.get("titles", ()), classes.get("particles", ())
    names: list[str] = []
    previous = ""
    for word in words:
        plain = word.lower().rstrip(".")
        spelling = len(plain) == 1 == len(previous)
        if names and (spelling or plain in particles or previous in (*titles, *particles)):
            names[-1] += f" {word}"
        else:
            names.append(word)
        previous = plain
    return names

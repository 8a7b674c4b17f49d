"""Plain words, for comparing an author's names and answers."""

import re
from functools import cache

from assistant.core.english import folded, root
from assistant.core.wording import number


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


NEGATIONS = _set("not no never dont doesnt didnt isnt wont cant shouldnt neither nor except")
ARTICLES = _set("a an the some my your our his her their its")
FILLERS = ARTICLES | _set("""
    this that these those it him them i we you us me ill well im id wed were lets let will would
    shall can could want wants like going gonna try tries trying please just now then next ok okay
    um uh so and of at for as is are do does again one more carefully quickly gently first all
    finally lastly
""")

EVERYDAY_VERBS = _set("look examine read search take pick grab use open talk ask")


def words_of(text: str) -> list[str]:
    """In lower case, without accents, apostrophes or punctuation."""
    return re.findall(r"[^\W_]+", folded(text).replace("'", ""))


def name_words(name: str) -> list[str]:
    """The words of a name that could stand for it."""
    joining = ARTICLES | _set("from with using into onto to in inside on of and")
    return [word for word in words_of(name) if word not in joining]


def stem(word: str) -> str:
    """One form for "tap", "taps", "tapped" and "tapping", and for "2", "couple" and "two"."""
    if word.isdecimal():
        word = number(int(word)) if len(word) <= 2 else word
    return root("two" if word == "couple" else word)


@cache
def numbers() -> frozenset[str]:
    return frozenset(stem(number(n)) for n in range(100))

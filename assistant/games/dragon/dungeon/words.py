"""Plain words: how text is cut into them, and which ones mean the same in a dungeon."""

import re
from functools import cache

from assistant.core.english import folded, root
from assistant.core.wording import number


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


NEGATIONS = _set("not no never dont doesnt didnt isnt wont cant shouldnt neither nor except")
WONDERING = _set("should maybe perhaps whether if why or")
SOURCES = _set("from with using")
TARGETS = _set("into onto to in inside on")
ARTICLES = _set("a an the some my your our his her their its")
FILLERS = ARTICLES | _set("""
    this that these those it him them i we you us me ill well im id wed were lets let will would
    shall can could want wants like going gonna try tries trying please just now then next ok okay
    um uh so and of at for as is are do does again one more carefully quickly gently first all
    finally lastly
""")

_SYNONYMS = """
    look examine inspect study read reread check view see describe watch peer repeat
    take get grab pick collect fetch pocket steal lift snatch
    search rummage dig explore investigate comb frisk feel
    give offer hand feed show bribe present return trade swap serve pass
    talk speak chat ask question interrogate greet listen
    pull yank tug throw flip toggle switch flick haul
    push press shove touch tap poke
    turn rotate spin twist crank wind
    open unlock unbolt unfasten
    close shut lock
    put place set insert drop lay stick add throw toss drape lower dangle
    fill refill
    empty drain dump spill
    pour tip transfer decant
    take row ferry carry bring cross sail paddle send move escort walk lead
    attack fight hit punch kick strike stab kill
    break smash bash force crack
    light ignite kindle burn
    snuff blow extinguish douse
    hook fish reach pull get drag snag
    melt thaw heat warm
    sneak creep tiptoe slip
    wear don put
    ring strike
    oil grease lubricate
    tie fasten attach
    across over back
    alone empty nothing nobody ourselves myself
"""
_GROUPS = [line.split() for line in _SYNONYMS.strip().splitlines()]
LOOK, TAKE = _GROUPS[:2]
USE = "use"
EVERYDAY_VERBS = _set("look examine read search take pick grab use open talk ask")


def words_of(text: str) -> list[str]:
    """In lower case, without accents, apostrophes or punctuation."""
    return re.findall(r"[^\W_]+", folded(text).replace("'", ""))


def name_words(name: str) -> list[str]:
    """The words of a name that could stand for it."""
    joining = ARTICLES | SOURCES | TARGETS | {"of", "and"}
    return [word for word in words_of(name) if word not in joining]


def stem(word: str) -> str:
    """One form for "tap", "taps", "tapped" and "tapping", and for "2", "couple" and "two"."""
    if word.isdecimal():
        word = number(int(word)) if len(word) <= 2 else word
    return root("two" if word == "couple" else word)


@cache
def numbers() -> frozenset[str]:
    return frozenset(stem(number(n)) for n in range(100))


@cache
def synonyms() -> dict[str, frozenset[str]]:
    """For each stem that has any, the stems that may stand for it."""
    alike: dict[str, frozenset[str]] = {}
    for group in _GROUPS:
        stems = frozenset(map(stem, group))
        for word in stems:
            alike[word] = alike.get(word, stems) | stems
    return alike

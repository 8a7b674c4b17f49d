"""Words that sound exactly alike, from the CMU pronouncing dictionary."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import chain, islice, product

from msgspec.structs import replace

from assistant.games.dragon.dungeon import Dungeon
from assistant.games.dragon.dungeon.format import MAX_NAME, MAX_WORDINGS
from assistant.games.dragon.dungeon.words import words_of
from assistant.hearing.phonemes import dictionary_text


def with_homophones(dungeon: Dungeon) -> Dungeon:
    """The same dungeon, whose riddles also take whatever sounds just like a right answer."""
    riddles = {
        name: replace(riddle, answers=_spellings(riddle.answers))
        for name, riddle in dungeon.riddles.items()
    }
    return replace(dungeon, riddles=riddles)


def _spellings(answers: Sequence[str]) -> tuple[str, ...]:
    share = MAX_WORDINGS // len(answers)
    others = (
        " ".join(words)
        for answer in answers
        if not re.search(r"\d", answer)
        for words in islice(product(*map(homophones, words_of(answer))), share)
    )
    spellings = dict.fromkeys(chain(answers, (s for s in others if 0 < len(s) <= MAX_NAME)))
    return tuple(spellings)[:MAX_WORDINGS]


@cache
def homophones(word: str) -> tuple[str, ...]:
    """The word itself comes first. Only each word's usual pronunciation counts."""
    entries, key = _dictionary(), f"\n{word} ".encode()
    start = entries.find(key)
    if start < 0 or word in ("a", "an", "the"):
        return (word,)
    sounds = entries[start + len(key) - 1 : entries.index(b"\n", start + 1) + 1]
    found, end = [word], 0
    while (end := entries.find(sounds, end + 1)) >= 0:
        before = entries[entries.rfind(b"\n", 0, end) + 1 : end].decode()
        if re.fullmatch("[a-z']+", before):
            found.append(before.replace("'", ""))
    return tuple(dict.fromkeys(found))


@cache
def _dictionary() -> bytes:
    return dictionary_text().encode()

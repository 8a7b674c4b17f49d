"""Lines such as people say to Keeper, from which a recogniser learns which words go together."""

from pathlib import Path
from random import Random

from assistant.language.grammar.automaton import ANY
from assistant.language.grammar.pattern import Choice, FreeText, Live, Numbers, Pattern, Word
from assistant.language.grammar.phrasebook import Phrasebook
from assistant.language.words import number_words, said, spoken

SAYINGS = Path(__file__).with_name("sayings.txt")
"""A sample of the ranker's training lines, each after its intent."""
SOMEONE, SOMETHING = "@", "*"

_DRAWS = 10  # from each template
_COPIES = 3  # of each example
_SMALL_NUMBERS = 24


def corpus(book: Phrasebook) -> list[list[str]]:
    """The examples, draws from every template, and own words. ANY stands for other words."""
    random = Random(0)

    def draw(pattern: Pattern) -> list[str]:
        match pattern:
            case Word():
                return said(pattern.word)
            case Choice() if pattern.parts:
                return draw(random.choice(pattern.parts))
            case Live() if pattern.list_name in book.lists:
                return draw(book.lists[pattern.list_name])
            case Numbers():
                return number_words(random.choice(pattern.values[:_SMALL_NUMBERS]))
            case FreeText():
                return [ANY]
        return [word for part in pattern.parts for word in draw(part)]

    def seated(word: str) -> list[str]:
        return draw(Live("player")) if word == SOMEONE else [ANY if word == SOMETHING else word]

    blocks = [block for block in book.blocks if not block.marks.secret]
    lines = [draw(pattern) for b in blocks for pattern in b.sentences for _ in range(_DRAWS)]
    lines += (list(spoken(book.example(block))) for block in blocks for _ in range(_COPIES))
    for row in SAYINGS.read_text("utf-8").splitlines():
        intent, *words = row.split()
        if book.of(intent) and not any(block.marks.secret for block in book.of(intent)):
            lines.append([each for word in words for each in seated(word)])
    return [line for line in lines if line]

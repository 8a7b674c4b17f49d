"""Lines such as people say to Keeper, from which a recogniser learns which words go together."""

from random import Random

from assistant.language.grammar.automaton import ANY
from assistant.language.grammar.files import EXAMPLE_PLAYERS
from assistant.language.grammar.pattern import Choice, FreeText, Live, Numbers, Pattern, Word
from assistant.language.grammar.phrasebook import Phrasebook
from assistant.language.words import number_words, said, spoken

_DRAWS = 10  # from each template
_COPIES = 3  # of each paraphrase and example
_SMALL_NUMBERS = 24


def corpus(book: Phrasebook) -> list[list[str]]:
    """The paraphrases and examples, and draws from every template. ANY stands for other words."""
    random, grammar = Random(0), book.grammar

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

    def amid_talk(words: list[str]) -> list[str]:
        return [*[ANY] * random.getrandbits(1), *words, *[ANY] * random.getrandbits(1)]

    blocks = [block for block in book.blocks if not block.marks.secret]
    whole = [pattern for block in blocks for pattern in block.sentences]
    pieces = [p for block in blocks for p in (*block.cues, *block.hints, *block.fills)]
    pieces += map(grammar.templates.rule, ("negation", "second_thought", "politeness", "question"))
    lines = [draw(pattern) for pattern in whole for _ in range(_DRAWS)]
    lines += (amid_talk(draw(pattern)) for pattern in pieces for _ in range(_DRAWS))
    players = set(map(str.lower, EXAMPLE_PLAYERS))
    texts = [block.example for block in blocks]
    texts += (text for texts in grammar.paraphrases.values() for text in texts)
    for words in map(spoken, texts):
        for _ in range(_COPIES):
            lines.append(
                [w for n in words for w in (draw(Live("player")) if n in players else [n])]
            )
    lines += ([ANY, word, ANY] for word in grammar.word_classes.get("common", ()))
    return [line for line in lines if line]

"""A second opinion on speech in people's own words.

A recogniser that has learnt its word pairs from `corpus` hears the game's talk far better than a
general one does, but it hears that talk in everything else too. `agreed` weighs the two.
"""

from dataclasses import replace
from random import Random

from assistant.core.command import UNCLEAR, Command
from assistant.language.grammar import EXAMPLE_PLAYERS
from assistant.language.pattern import Choice, FreeText, Live, Numbers, Pattern, Slot, Word, walk
from assistant.language.phrasebook import Phrasebook
from assistant.language.words import number_words, said, spoken

_DRAWS = 10  # from each template
_SMALL_NUMBERS = 20


def corpus(book: Phrasebook) -> list[str]:
    """The paraphrases, draws from every template, and each common word once. Always the same."""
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
        return [word for part in pattern.parts for word in draw(part)]

    blocks = [block for block in grammar.blocks if not block.marks.secret]
    patterns = [
        pattern for block in blocks for pattern in (*block.cues, *block.hints, *block.fills)
    ]
    patterns += map(
        grammar.templates.rule, ("negation", "second_thought", "politeness", "question")
    )
    lines = [draw(pattern) for pattern in patterns for _ in range(_DRAWS)]
    examples = set(map(str.lower, EXAMPLE_PLAYERS))
    for text in (text for texts in grammar.paraphrases.values() for text in texts):
        words = (draw(Live("player")) if word in examples else [word] for word in spoken(text))
        lines += [[word for part in words for word in part]] * 3
    lines += ([word] for word in grammar.word_classes.get("common", ()))
    return [" ".join(line) for line in lines if line]


def agreed(general: Command, tuned: Command, book: Phrasebook) -> Command:
    """The command, given what was made of each recogniser's transcript."""
    if tuned.intent == UNCLEAR or _is_open(tuned, book):
        return general
    if _is_open(general, book):  # had the line begun so, the other would have heard that too
        return replace(tuned, doubtful=True) if _acts(tuned, book) else general
    if general.intent == UNCLEAR:
        return general if tuned.doubtful else tuned
    if general.doubtful or tuned.doubtful:
        return general if tuned.doubtful and not general.doubtful else tuned
    if not _acts(general, book) or not _acts(tuned, book):
        return replace(tuned, doubtful=general.intent == "cancel" and _acts(tuned, book))
    complete = [
        c for c in (general, tuned) if book.pool and len(c.slots.get("faces", ())) == book.pool.size
    ]
    if len(complete) == 1:
        return complete[0]
    shared = (general.slots.keys() & tuned.slots.keys()) - {"player"}
    differ = general.intent != tuned.intent or any(
        general.slots[s] != tuned.slots[s] for s in shared
    )
    fuller = general if general.slots.keys() - {"player"} > tuned.slots.keys() else tuned
    return replace(fuller, doubtful=differ)


def _acts(command: Command, book: Phrasebook) -> bool:
    asking = (block.intent for block in book.blocks if block.marks.asks)
    return command.intent not in ("cancel", *asking)


def _is_open(command: Command, book: Phrasebook) -> bool:
    """Whether it holds free text, which only the whole vocabulary can spell."""
    blocks = [block for block in book.blocks if block.intent == command.intent]
    nodes = walk(*(sentence for block in blocks for sentence in block.sentences))
    free = {
        node.name for node in nodes if isinstance(node, Slot) and isinstance(node.body, FreeText)
    }
    return not command.doubtful and bool(
        free & command.slots.keys() or (not blocks and command.slots.get("text"))
    )

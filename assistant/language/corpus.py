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


def agreed(
    general: Command, tuned: Command, book: Phrasebook, nearest: Command | None = None
) -> Command:
    """The command, given what was made of each recogniser's transcript.

    Either alone is often wrong, so nothing is changed without asking unless the tuned one is backed
    by the general one, or by the `nearest` sentence of the grammar.
    """
    if _is_open(general, book):  # only the general one can spell it
        contested = tuned.intent not in (UNCLEAR, general.intent)
        return (
            replace(general if tuned.doubtful else tuned, doubtful=True) if contested else general
        )
    if tuned.intent == UNCLEAR or _is_open(tuned, book) or (tuned.doubtful and _is_sure(general)):
        backed = (_fit(general, tuned) and general.slots.keys() >= tuned.slots.keys()) or not _acts(
            general, book
        )
        return general if backed else replace(general, doubtful=True)
    if not _acts(tuned, book):
        return general if general.intent == UNCLEAR and tuned.doubtful else tuned
    if book.pool and general.intent == tuned.intent:  # the count of dice settles it
        whole = [c for c in (general, tuned) if len(c.slots.get("faces", ())) == book.pool.size]
        if len(whole) == 1:
            return whole[0]
    if not (_fit(tuned, general) or _fit(tuned, nearest)):
        return replace(tuned, doubtful=True)
    heard_more = _fit(tuned, general) and general.slots.keys() - {"player"} > tuned.slots.keys()
    return replace(general, doubtful=True) if heard_more else tuned


def _is_sure(command: Command) -> bool:
    return command.intent != UNCLEAR and not command.doubtful


def _fit(one: Command, other: Command | None) -> bool:
    """The same intent, and no slot but a name at odds, since names are often misspelt."""
    if other is None or one.intent != other.intent:
        return False
    shared = (one.slots.keys() & other.slots.keys()) - {"player"}
    return all(one.slots[slot] == other.slots[slot] for slot in shared)


def _acts(command: Command, book: Phrasebook) -> bool:
    asking = (block.intent for block in book.blocks if block.marks.asks)
    return command.intent not in (UNCLEAR, "cancel", *asking)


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

"""What becomes of a line that is not, word for word, a sentence of the grammar."""

from rapidfuzz import fuzz

from assistant.core.command import UNCLEAR, Command
from assistant.core.question import Awaited
from assistant.language.clauses import with_pauses
from assistant.language.grammar.matcher import Matcher
from assistant.language.grammar.phrasebook import Match, Phrasebook
from assistant.language.line import Line
from assistant.language.readings import Reading, readings
from assistant.language.repairs import final_meaning
from assistant.language.spelling import Lexicon
from assistant.language.words import tokenize

MAX_WORDS = 48  # of a longer line only the end is read, and Keeper asks before it acts
_SUGGESTIONS = 3
_ALIKE = 72


def own_words(text: str, exact: Match | None, book: Phrasebook, *, heard: bool) -> Command:
    """`exact` is a sentence that fits, but with a wildcard or at the wrong moment."""
    tokens = tokenize(text)
    awaited = [b for b in book.blocks if b.marks.otherwise and b.answers == book.awaited]
    for block in awaited:
        if any(map(Matcher(text, tokens[:-1], book.lists).whole, block.frames)):
            return Command(block.intent, {}, text)
    lexicon = Lexicon(book.grammar, book.lists.values(), book.lists["player"])
    words = with_pauses(text, lexicon.regrouped(tokens[-MAX_WORDS:], heard=heard), book)
    line = Line(text, words, book, lexicon, heard=heard)
    reading = final_meaning(line)
    if reading and len(tokens) > MAX_WORDS and not reading.block.marks.secret:
        reading = reading.doubted()
    if reading and reading.block.marks.secret:
        return reading.command
    if exact and exact.free and book.awaited != Awaited.SECRET:
        if reading and _leaves_out_an_aside(reading, exact, line):
            return reading.command
        alike = (each for each in readings(line) if each.command.intent == exact.command.intent)
        better = (each for each in (reading, *alike) if each and _is_better(each, exact, line))
        return next((each.command for each in better), exact.command)
    if awaited and not _is_clear(reading, line):
        return Command(awaited[0].intent, {}, text)
    return reading.command if reading else Command(UNCLEAR, {"suggestions": _nearest(line)}, text)


def _is_clear(reading: Reading | None, line: Line) -> bool:
    """Whether a reading can stand against a question that takes any words for its answer."""
    if not reading or reading.command.doubtful:
        return False
    if line.book.awaited == Awaited.SECRET:
        return not reading.command.slots and not reading.unexplained(line)
    if reading.block.answers not in (None, line.book.awaited):
        return False
    return not reading.foreign(line) or (
        reading.cued and not reading.skips(line) and "topic" not in reading.command.slots
    )


def _leaves_out_an_aside(reading: Reading, exact: Match, line: Line) -> bool:
    """Whether a reading mends a brief text: "our answer is the sun, no, the moon"."""
    intent = exact.command.intent
    brief = any(block.marks.brief for block in line.book.blocks if block.intent == intent)
    return brief and reading.command.intent in (intent, "cancel") and bool(line.spotted("aside"))


def _is_better(reading: Reading, exact: Match, line: Line) -> bool:
    """Whether a reading makes sense of the words that a wildcard would only swallow."""
    if exact.command.intent == "explain" != reading.command.intent:  # "what's a good bet?"
        return reading.cued and not reading.acts and not reading.foreign(line)
    if reading.command.doubtful or reading.unexplained(line):
        return False
    if reading.command.intent == exact.command.intent:
        fuller = len(reading.command.slots) > len(exact.command.slots)
        return not reading.free or fuller or (reading.block.marks.brief and reading.cued)
    # "I try to attack the dragon" is an attack; "we try to go up" is a move only in a dungeon.
    untimely = reading.block.answers not in (None, line.book.awaited) and " to " in line.text
    return (
        reading.cued
        and not reading.free
        and not untimely
        and reading.command.intent not in ("help", "cancel")
    )


def _nearest(line: Line) -> list[str]:
    """Examples that are nearly spelt so, or whose intents some of the words point to."""
    book, said = line.book, " ".join(token.word for token in line.tokens)
    blocks = [
        b for b in book.blocks if b.example and b.answers not in (Awaited.YES_NO, Awaited.DICE)
    ]
    examples = {block.intent: book.example(block) for block in reversed(blocks)}
    likeness = {intent: fuzz.ratio(said, examples[intent].lower()) for intent in examples}
    alike = sorted((i for i in examples if likeness[i] >= _ALIKE), key=lambda i: -likeness[i])
    pointed = (
        reading.command.intent
        for reading in readings(line)
        if reading.core & line.content and (not reading.acts or reading.foreign(line) <= 1)
    )
    intents = dict.fromkeys(i for i in (*alike, *pointed) if i in examples)
    return [examples[intent] for intent in intents][:_SUGGESTIONS]

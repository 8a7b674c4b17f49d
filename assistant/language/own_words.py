"""What becomes of a line that is not, word for word, a sentence of the grammar."""

from dataclasses import replace

from rapidfuzz import fuzz

from assistant.core.command import UNCLEAR, Command
from assistant.core.question import Awaited
from assistant.language.line import Line
from assistant.language.phrasebook import Match, Phrasebook
from assistant.language.readings import Reading, readings
from assistant.language.spelling import Lexicon
from assistant.language.repairs import final_meaning
from assistant.language.words import tokenize

MAX_WORDS = 48  # of a longer line only the end is read, and Keeper asks before it acts
_SUGGESTIONS = 3
_ALIKE = 55


def own_words(text: str, exact: Match | None, book: Phrasebook, *, heard: bool) -> Command:
    """`exact` is the sentence that fits if a wildcard may take some of the words."""
    lexicon = Lexicon(book.grammar, book.lists.values(), book.lists["player"])
    tokens = tokenize(text)
    line = Line(
        text, lexicon.regrouped(tokens[-MAX_WORDS:], heard=heard), book, lexicon, heard=heard
    )
    reading = final_meaning(line)
    if reading and reading.block.marks.secret:
        return reading.command
    if exact and book.awaited != Awaited.SECRET and not _is_better(reading, exact, line):
        return exact.command
    command = reading and reading.command
    if reading and reading.acts and len(tokens) > MAX_WORDS:
        command = replace(reading.command, doubtful=True)
    fallback = next(
        (b for b in book.blocks if b.marks.otherwise and b.answers == book.awaited), None
    )
    guessed = reading and not reading.cued and reading.unexplained(line)
    if fallback and (
        not command or command.doubtful or guessed or (fallback.marks.secret and command.slots)
    ):
        return Command(fallback.intent, {}, text)
    return command or Command(UNCLEAR, {"suggestions": _nearest(line)}, text)


def _is_better(reading: Reading | None, exact: Match, line: Line) -> bool:
    """ "I try to attack the dragon" is an attack, though "I try to ..." takes any words."""
    if reading and reading.command.intent == exact.command.intent and not reading.free:
        return (
            not reading.command.doubtful
            and line.spotted("second_thought") > 0
            and len(reading.command.slots) >= len(exact.command.slots)
        )
    if not reading or reading.free or reading.command.doubtful or not reading.cued:
        return False
    whole = reading.block.intent == reading.command.intent and not reading.unexplained(line)
    moves = reading.block.answers == Awaited.MOVE != line.book.awaited  # "we try to climb up"
    return whole and reading.command.intent != exact.command.intent and not moves


def _nearest(line: Line) -> list[str]:
    """Examples of the intents that some words point to, then those that are spelt most alike."""
    book, said = line.book, " ".join(token.word for token in line.tokens)
    examples = {
        b.intent: book.example(b)
        for b in reversed(book.blocks)
        if b.example and not b.answers in (Awaited.YES_NO, Awaited.DICE)
    }
    pointed = [r.command.intent for r in readings(line) if r.used & line.content]
    likeness = {intent: fuzz.token_set_ratio(said, examples[intent].lower()) for intent in examples}
    alike = sorted((i for i in examples if likeness[i] >= _ALIKE), key=lambda i: -likeness[i])
    intents = dict.fromkeys(i for i in (*pointed, *alike) if i in examples)
    return [examples[intent] for intent in intents][:_SUGGESTIONS]

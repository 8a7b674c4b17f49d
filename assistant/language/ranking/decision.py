"""Whether the ranker's best guess is acted on, asked about or declined."""

from collections.abc import Sequence
from dataclasses import replace

from assistant.core.command import UNCLEAR, Command
from assistant.language.grammar.phrasebook import Match, Phrasebook
from assistant.language.ranking.ranker import Guess
from assistant.language.words import tokenize

# The chance that a move needs.
TO_ASK, TO_REPORT, TO_ACT, TO_RISK = 0.25, 0.4, 0.75, 0.9
_NAME_WORDS = 2


def decided(text: str, guesses: Sequence[Guess], book: Phrasebook) -> Command:
    deeds = [guess for guess in guesses if guess.command.intent != UNCLEAR]
    least = TO_ASK if len(tokenize(text)) > 1 else TO_ACT  # a stray word is like anything
    if not deeds or deeds[0].chance < least:
        return Command(UNCLEAR, {}, text)
    best, *others = deeds
    command, bar = best.command, _bar(best, book)
    if bar == TO_ACT and best.move.wordings and any(other.move.wordings for other in others[:1]):
        bar = TO_RISK  # of two written moves, the wrong one may be the opposite
    if best.chance >= bar:
        return command
    if any(block.marks.secret for block in book.of(command.intent)):
        # A secret cannot be read back, so Keeper asks for it afresh.
        return replace(command, slots={k: v for k, v in command.slots.items() if k == "player"})
    return replace(command, doubtful=True)


def decided_beside(exact: Match, guesses: Sequence[Guess], book: Phrasebook) -> Command:
    """For a sentence of the grammar that fits too much, or that does not fit the moment."""
    said, ranked = exact.command, exact.block.marks.ranked
    if not ranked and book.fits(said.intent):
        sure = (guess.command for guess in guesses if guess.chance >= TO_RISK)
        runs_on = any(len(tokenize(str(said.slots.get(slot)))) > _NAME_WORDS for slot in exact.free)
        others = (c for c in sure if c.then or (runs_on and c.intent not in (said.intent, UNCLEAR)))
        return next((c for c in others if book.fits(c.intent) and not _only_asks(c, book)), said)
    best = next((guess for guess in guesses if _may_displace(guess, exact, book)), None)
    if not best or best.chance < TO_ASK:
        denied = any(g.command.intent == UNCLEAR and g.chance >= TO_RISK for g in guesses)
        return replace(said, doubtful=ranked and denied)
    command = best.command
    if command.intent == said.intent and exact.free:
        fixed = {slot: value for slot, value in said.slots.items() if slot not in exact.free}
        command = replace(command, slots={**fixed, **command.slots})
    if command.intent != said.intent or best.move.wordings:
        rivals = [guess for guess in guesses if guess is not best]
        return decided(said.text, [best._replace(command=command), *rivals], book)
    if not command.then and not _has_aside(said.text, book):
        return replace(command, slots={**command.slots, **said.slots})
    is_sure = best.chance >= TO_ACT or book.firm(command) == book.firm(said)
    return replace(command, doubtful=not is_sure)


def _may_displace(guess: Guess, exact: Match, book: Phrasebook) -> bool:
    """A sentence gives way only to a deed that the game offers now."""
    command = guess.command
    if command.intent == UNCLEAR or (command.intent == exact.command.intent and not command.slots):
        return False
    offered = book.fits(command.intent) and not _only_asks(command, book)
    return bool(guess.move.wordings) or (exact.block.marks.ranked and offered)


def _bar(guess: Guess, book: Phrasebook) -> float:
    if guess.move.weighty or any(block.marks.weighty for block in book.of(guess.command.intent)):
        return TO_RISK
    return TO_REPORT if _only_asks(guess.command, book) else TO_ACT


def _only_asks(command: Command, book: Phrasebook) -> bool:
    blocks = book.of(command.intent)
    return bool(blocks) and all(block.marks.asks for block in blocks) and not command.then


def _has_aside(text: str, book: Phrasebook) -> bool:
    asides = book.grammar.word_classes["asides"]
    return any(token.after_pause or token.key in asides for token in tokenize(text))

"""Decides what people's own words mean: which reading, and whether it is meant as an order."""

from dataclasses import replace

from assistant.core.command import Command
from assistant.core.question import Awaited
from assistant.language.line import Line, first
from assistant.language.matcher import Path, span
from assistant.language.readings import Reading, filled, readings

_CLOSE = 0.45  # two readings nearer than this cannot be told apart
_ASKING_BONUS = 1.0  # between asking and acting, asking is the safe mistake
_MAX_UNEXPLAINED = 4
_MAX_REPAIRS = 3


def interpret(line: Line, repairs: int = _MAX_REPAIRS) -> Reading | None:
    """The best reading, doubtful if Keeper should ask first; or none."""
    whole = _plain(line)
    if whole and (whole.block.marks.secret or whole.command.intent == "report_dice"):
        return whole
    explained = whole.core if whole else 0
    for path in line.spots("retraction"):
        said = line.part(line.tokens[: first(path.used)])
        withdrawn = said.content and not line.content >> path.used.bit_length() and _plain(said)
        if withdrawn and withdrawn.acts and withdrawn.command.intent not in ("undo", "no"):
            return whole if whole and whole.free else _other(line, withdrawn, "cancel")
    marks = line.spotted("second_thought")
    end = (marks & span(0, (line.content & ~marks).bit_length())).bit_length()
    start = (~marks & span(0, end)).bit_length()
    straddled = explained & span(0, start) and explained & span(start, end)
    if repairs and line.content & span(0, start) and not straddled:
        return _repaired(line, start, end, repairs - 1) or whole
    return whole


def _repaired(line: Line, start: int, end: int, repairs: int) -> Reading | None:
    """What follows "no, wait" replaces the last words, some slots, or the whole command."""
    before, after = line.part(line.tokens[:start]), line.part(line.tokens[end:])
    old, new = interpret(before, repairs), _plain(after)
    if not old or not old.acts and not new:
        return new if new and new.is_sure(after) and not new.unexplained(after) and old else None
    if after.content.bit_count() == 1 and not old.command.doubtful:
        word = after.tokens[first(after.content)]
        last = before.content.bit_length() - 1
        spliced = _plain(line.part([*before.tokens[:last], word]))
        if spliced and _differs_in_value(spliced.command, old.command):
            return spliced
    if new and new.command.intent not in (old.command.intent, "correct") and new.is_sure(after):
        return new
    if new and new.command.intent == old.command.intent:
        kept = {
            k: v
            for k, v in old.command.slots.items()
            if k in ("player", "target", "against", "roller")
        }
        return replace(new, command=replace(new.command, slots=kept | dict(new.command.slots)))
    fills = filled(old.block, after, Path())
    if fills.slots and not after.content & ~fills.used:
        mended = line.book.command(old.block, fills, after)
        return replace(old, command=old.command.amended(**(mended.slots if mended else {})))
    return None


def _differs_in_value(one: Command, other: Command) -> bool:
    alike = one.intent == other.intent and one.slots.keys() == other.slots.keys()
    return alike and one.slots != other.slots and not one.doubtful


def _plain(line: Line) -> Reading | None:
    """Of a line with no second thoughts in it."""
    found = readings(line)
    if secret := next((each for each in found if each.block.marks.secret and each.cued), None):
        return secret
    if negated := _negated(line, found):
        denied = next((r for r in found if r.acts and r.used & negated), None)
        found = readings(line, negated)
        if denied and not any(reading.is_sure(line) for reading in found):
            return _other(line, denied, "no" if line.book.awaited == Awaited.YES_NO else "cancel")
    found = [reading for reading in found if _is_plausible(reading, line, negated)]
    if not found:
        return None
    line.content &= ~negated
    best = max(found, key=lambda reading: _rank(reading, line))
    if best.acts and _is_asked_about(best, line):
        asking = next(
            (r for r in found if not r.acts and r.cued and r.command.intent != "help"), None
        )
        return asking or _other(line, best, "help", topic=best.command.intent)
    return _weighed(best, found, line)


def _rank(reading: Reading, line: Line) -> float:
    asking = not reading.acts and reading.cued
    return reading.score + _ASKING_BONUS * asking + (not reading.unexplained(line)) / 2


def _is_plausible(reading: Reading, line: Line, negated: int) -> bool:
    left = (line.content & ~reading.used & ~negated).bit_count()
    if reading.block.answers in (Awaited.YES_NO, Awaited.CHOICE):
        awaited = reading.block.answers == line.book.awaited
        return not left or (awaited and (first(reading.core) == 0 or reading.cued or left <= 2))
    if not reading.used & line.content:
        return not left and (not reading.acts or reading.used.bit_count() == len(line.tokens))
    return reading.cued or left <= _MAX_UNEXPLAINED


def _weighed(best: Reading, found: list[Reading], line: Line) -> Reading | None:
    """The reading as it may be acted on: doubtful, or short of a slot that was left open."""
    command = best.command
    if not best.acts:
        return best if best.is_sure(line) else None
    if best.block.answers == Awaited.YES_NO:
        torn = any(
            r.block.answers == Awaited.YES_NO and r is not best and not r.core & best.core
            for r in found
        )
        hedged = command.intent == "yes" and (
            line.spotted("hedge")
            or line.among("breaks") & line.content
            or best.unexplained(line) > 2
        )
        return None if torn and command.intent == "yes" or hedged else best
    rivals = [
        rival
        for rival in found
        if rival.acts and rival.command.intent != command.intent and rival.is_sure(line)
    ]
    close = any(0 <= best.score - r.score < _CLOSE and not r.core & best.used for r in rivals)
    hedged = line.spotted("hedge") & ~best.used
    others = readings(line, best.used)
    torn = (
        any(
            other.block is best.block
            and (other.cued or _is_or_between(line, best, other))
            and any(
                command.slots.get(name, value) != value
                for name, value in other.command.slots.items()
            )
            and (other.score > best.score - 1.5 or _is_or_between(line, best, other))
            and other.core & line.content
            for other in others
        )
        if best.unexplained(line)
        else False
    )
    doubtful = bool(close or hedged or torn or not best.is_sure(line))
    return replace(best, command=replace(command, doubtful=doubtful))


def _is_or_between(line: Line, one: Reading, other: Reading) -> bool:
    both = one.used | other.core
    return bool(line.among("alternatives") & span(first(both), both.bit_length()))


def _negated(line: Line, found: list[Reading]) -> int:
    """The words under a negation: to the end of its clause, or of the first thing it names."""
    breaks, links = line.among("breaks"), line.among("links")
    named = line.among("objects")
    own = [reading.core for reading in found if reading.is_sure(line) and not reading.free]
    negated = 0
    for path in line.spots("negation"):
        if any(core & path.used and core & ~path.used & line.content for core in own):
            continue
        scope = path.used
        for at in range(path.used.bit_length(), len(line.tokens)):
            begun = scope & ~path.used & line.content
            if begun and (line.tokens[at].after_pause or breaks >> at & 1):
                break
            if named >> (at - 1) & 1 and not links >> at & 1:
                break
            scope |= 1 << at
        negated |= scope if scope != path.used else 0
    return negated


def _is_asked_about(reading: Reading, line: Line) -> bool:
    """ "How do I attack?" is not an attack."""
    start = first(reading.core & line.content or reading.core)
    for path in line.spots("question"):
        between = range(path.used.bit_length(), start + 1)
        if path.used & ~reading.core and first(path.used) <= start:
            apart = any(line.tokens[at].after_pause for at in between)
            if not apart and not (path.used & line.polite):
                return True
    return False


def _other(line: Line, reading: Reading, intent: str, **slots: str) -> Reading:
    block = next(block for block in line.book.grammar.blocks if block.intent == intent)
    return replace(reading, block=block, command=Command(intent, slots, line.text), free=False)

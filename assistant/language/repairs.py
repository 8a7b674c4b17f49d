"""Second thoughts within a line: "strong, no wait, smart", and "attack, or maybe not"."""

from dataclasses import replace

from assistant.core.question import Awaited
from assistant.language.grammar.matcher import Path, span
from assistant.language.line import Line, first
from assistant.language.mood import under_negation
from assistant.language.readings import Reading, filled
from assistant.language.tolerant import plain_meaning

_MAX_REPAIRS = 2
_FALSE_START = 2  # words, as in "Mira, no, Bram rolls"
_CARRIED_OVER = ("player", "target", "against", "roller", "count")


def final_meaning(line: Line, repairs: int = _MAX_REPAIRS) -> Reading | None:
    whole = plain_meaning(line)
    if whole and (whole.block.marks.secret or whole.block.answers == Awaited.DICE):
        return whole  # dice have their own way of mending slips
    if settled := line.book.awaited == Awaited.YES_NO and _last_answer(line):
        return settled
    verbatim = whole and whole.free and not whole.block.marks.brief
    if withdrawn := not verbatim and _withdrawn(line):
        return withdrawn
    marks = line.spotted("second_thought")
    end = (marks & span(0, (line.content & ~marks).bit_length())).bit_length()
    start = (~marks & span(0, end)).bit_length()
    core = whole.core if whole and (whole.cued or whole.free) else 0
    if (
        not start
        or not span(0, start) & ~line.polite
        or (core & span(0, start) and core & span(start, end))
    ):
        return whole
    if not repairs:
        return whole and whole.doubted()
    before, after = line.part(line.tokens[:start]), line.part(line.tokens[end:])
    old = final_meaning(before, repairs - 1)
    if (
        not old
        and start <= _FALSE_START
        and line.is_after_pause(end)
        and (not whole or whole.command.doubtful)
    ):
        return plain_meaning(after) or whole
    repaired = _repaired(old, before, after) if old and (old.acts or before.content) else None
    return repaired or whole


def _last_answer(line: Line) -> Reading | None:
    """As in "no, wait, I mean yes"."""
    for path in line.spots("second_thought"):
        rest = line.tokens[path.used.bit_length() :]
        if first(path.used) and rest:
            exact = line.book.parse(line.text[rest[0].start :]) or line.book.parse(rest[0].word)
            if exact and exact[0].answers == Awaited.YES_NO:
                return plain_meaning(line.part(rest))
    return None


def _withdrawn(line: Line) -> Reading | None:
    for path in line.spots("retraction"):
        if (
            first(path.used)
            and not path.used & line.polite
            and not line.content >> path.used.bit_length()
        ):
            said = plain_meaning(line.part(line.tokens[: first(path.used)]))
            if said and said.acts and said.command.intent not in ("undo", "no"):
                return said.recast(line, "no" if said.command.intent == "yes" else "cancel")
    return None


def _reworded(old: Reading, after: Line) -> Reading:
    """What comes after takes the place of the free text."""
    asides = after.spotted("aside") & ~1
    end = first(asides) if asides else len(after.tokens)
    name = next(name for name, value in old.command.slots.items() if isinstance(value, str))
    return replace(old, command=old.command.amended(**{name: after.words(0, end)}))


def _repaired(old: Reading, before: Line, after: Line) -> Reading | None:
    """What comes after replaces the last word, some slots, or the whole command."""
    intent, slots = old.command.intent, old.command.slots
    brief = old.free and old.block.marks.brief
    if after.content.bit_count() == 1 and (not brief or after.tokens[0].key.isdecimal()):
        word, last = (
            after.tokens[first(after.content)],
            (before.content.bit_length() or len(before.tokens)) - 1,
        )
        for at in (last, last - 1) if last > 0 else (last,):
            tokens = [*before.tokens[:at], word, *before.tokens[at + 1 :]]
            spliced = plain_meaning(before.part(tokens))
            if spliced and spliced.command.intent == intent and not spliced.command.doubtful:
                changed = spliced.command.slots
                if changed.keys() == slots.keys() and changed != slots:
                    return spliced
    new = plain_meaning(after)
    after = after.without(under_negation(after, []))  # "no, not the wolf, the troll"
    fills = filled(old.block, after, Path())
    only_fills = fills.slots and not after.content & ~fills.used
    if only_fills and (mended := after.book.command(old.block, fills, after)):
        named = {name: mended.slots[name] for name, _ in fills.slots if name in mended.slots}
        return replace(old, command=old.command.amended(**named))
    restated = new and new.cued and new.acts and not after.among("determiners") & 1
    if brief and not (restated and len(after.tokens) > 1):
        return _reworded(old, after)
    if not new or new.command.intent == "correct":
        return None
    if new.command.intent != intent:
        if new.command.doubtful:
            return old.doubted()
        named = (
            {"player": slots["player"]} if "player" in slots.keys() & new.block.slot_names else {}
        )
        return replace(new, command=replace(new.command, slots=named | dict(new.command.slots)))
    kept = {name: slots[name] for name in _CARRIED_OVER if name in slots}
    said = {
        k: v for k, v in new.command.slots.items() if k not in kept or new.block.slots.get(k) != v
    }
    return replace(new, command=replace(new.command, slots=kept | said))

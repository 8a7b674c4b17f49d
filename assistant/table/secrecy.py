"""Keeps any line that could be a secret out of sight until it is known not to be one.

This goes by the words alone, and not by what language made of them: a misreading must not show it.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

import msgspec

from assistant.core.command import Command
from assistant.core.english import folded
from assistant.core.errors import Refusal
from assistant.core.game import Secrecy
from assistant.core.host import Host
from assistant.core.question import Awaited
from assistant.table.sitting import Rerun, Sitting

MAYBE = "maybe_secret"
CONFIDE = "confide"
_LINKS = frozenset(("and", "then", "over", "next"))
_DISTINCT = 7  # letters. A shorter synonym is one slip from too many words: "wits" from "with"


def screened(sitting: Sitting, command: Command) -> tuple[Command, bool]:
    """What to do about a line, and whether its words must stay hidden."""
    secrecy, is_secret = sitting.view.secrecy, sitting.is_secret(command)
    if not secrecy:
        return command, is_secret
    if sitting.awaits(Awaited.SECRET) and (answer := _while_due(sitting, secrecy, command)):
        return answer, True
    if is_secret and not (command.then or (command.doubtful and _order(secrecy, command))):
        return command, True
    words = re.findall(r"[^\W\d_]+(?:'\w+)?", folded(" ".join((command.text, *command.then))))
    if not is_secret and not _could_be(sitting, secrecy, command, words):
        return command, False
    named = next(filter(None, map(secrecy.owners.get, words)), None)
    owner = sitting.sender.seat or secrecy.due
    order = _order(secrecy, command)
    invited = secrecy.due == owner and (named or command.slots.get("player")) in (None, owner)
    if owner and order and invited and not (command.doubtful or _in_mind(sitting)):
        return replace(command, intent=secrecy.intent, slots={**order, "player": owner}), True
    if command.slots.get("player") in sitting.view.players:
        named = named or command.slots["player"]
    slots = {"meant": msgspec.to_builtins(command), "order": order, "owner": named}
    return Command(MAYBE, slots, speaker=command.speaker), True


def ask_if_secret(sitting: Sitting, command: Command, host: Host) -> Rerun:
    if not (secrecy := sitting.view.secrecy):
        raise Refusal("Nothing is secret any more.")
    slots, who = command.slots, f"{command.speaker}, " if command.speaker else ""
    if not host.confirm(MAYBE, f"{who}I have not repeated that. {secrecy.question} Yes or no."):
        return Rerun(sitting, sitting.action(msgspec.convert(slots["meant"], Command)))
    owner = slots["owner"] or command.speaker
    if not owner and (mended := _in_mind(sitting)):
        up = sitting.view.up
        owner = mended if up in (None, mended) else host.choose("owner", "Whose?", (mended, up))
    meant = {**slots["order"], **({"player": owner} if owner else {})}
    return Rerun(sitting, sitting.action(Command(secrecy.intent, meant)))


def _in_mind(sitting: Sitting) -> str | None:
    """Whose secret the sender may be mending, or giving here when a phone was asked for it."""
    shared = () if sitting.sender.seat else sitting.desk.questions
    asked = (each.to for each in shared if each.speaker and each.question.awaited is Awaited.SECRET)
    return sitting.thread.confided or next(asked, None)


def _while_due(sitting: Sitting, secrecy: Secrecy, command: Command) -> Command | None:
    """Whatever is typed unseen stays so. Only a command with no slots can be an aside."""
    assert sitting.pending
    ours = command.slots.get("player") in (None, sitting.pending.to)
    spoken, order = sitting.is_spoken, _order(secrecy, command)
    if ours and order and (sitting.is_secret(command) or not spoken):
        return Command(CONFIDE, {"order": order[secrecy.slot]}, speaker=command.speaker)
    if spoken:
        return None
    if sitting.is_secret(command) and not ours:
        return command
    plain = not (command.slots or command.then or command.doubtful or sitting.is_secret(command))
    return replace(command, text="") if plain else Command(CONFIDE, speaker=command.speaker)


def _order(secrecy: Secrecy, command: Command) -> dict[str, Sequence[str]]:
    order = command.slots.get(secrecy.slot)
    fits = command.intent in (secrecy.intent, secrecy.twin) and not command.then
    return {secrecy.slot: order} if fits and isinstance(order, list | tuple) else {}


def _could_be(sitting: Sitting, secrecy: Secrecy, command: Command, words: Sequence[str]) -> bool:
    found = [_items(secrecy, word) for word in words if word not in _LINKS]
    count, mending = len(set().union(*found)), _in_mind(sitting)
    if not count:
        return False
    if not secrecy.marks.isdisjoint(words):
        return True
    is_list = count > 2 or any(a and b and a != b for a, b in pairwise(found))
    line = f" {' '.join(words)} "
    if command.intent in secrecy.users and not is_list:
        return bool(mending) and not any(f" {verb} " in line for verb in secrecy.verbs)
    if count == 1:
        return bool(mending) and not secrecy.items.keys().isdisjoint(words)
    if command.intent != secrecy.twin or not secrecy.owners.keys().isdisjoint(words):
        return True
    if any(f" {folded(phrase)} " in line for phrase in secrecy.claims):
        return False
    called = secrecy.twin_due and sitting.sender.seat in (None, secrecy.twin_due)
    personal = command.slots.get("player") in sitting.view.players or words[0] in ("i", "i'm")
    return bool(mending) or not (called or (personal and not secrecy.due))


def _items(secrecy: Secrecy, word: str) -> set[str]:
    """Those that a word may stand for: mistyped, cut short or run together."""
    from rapidfuzz.distance import OSA  # slow to import

    return {
        item
        for name, item in secrecy.items.items()
        if item in word
        or (len(word) > 2 and item.startswith(word))
        or OSA.distance(word, name) <= (name == item or len(name) >= _DISTINCT)
    }

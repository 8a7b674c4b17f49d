"""A command as a plain sentence of the grammar, so that Keeper can ask whether it was meant."""

import re
from collections.abc import Mapping
from typing import Any

from assistant.core.command import Command
from assistant.core.wording import number
from assistant.language.grammar.files import Grammar
from assistant.language.grammar.pattern import (
    NOTHING,
    Choice,
    FreeText,
    Live,
    Numbers,
    Pattern,
    Slot,
    Value,
    Word,
    walk,
)

_Ways = dict[frozenset[str], list[str]]  # for each set of slots, the plainest words that give it


def reworded(command: Command, grammar: Grammar) -> str:
    """The first sentence that carries the most of its slots."""
    slots = command.slots
    if "faces" in slots:
        colours = slots.get("colours") or [None] * len(slots["faces"])
        dice = zip(colours, map(number, slots["faces"]), strict=True)
        return ", ".join(" ".join(filter(None, die)) for die in dice)
    found = []
    for block in grammar.blocks:
        if block.intent == command.intent:
            fixed = {name for name, value in block.slots.items() if slots.get(name) == value}
            for sentence in block.sentences:
                for said, words in _ways(sentence, slots).items():
                    if block.slots.keys() <= said | fixed:
                        found.append((len(said | fixed), " ".join(filter(None, words))))
    return max(found, key=lambda each: each[0], default=(0, command.text))[1]


def _ways(pattern: Pattern, slots: Mapping[str, Any]) -> _Ways:
    ways: _Ways = {}
    match pattern:
        case Word():
            return {frozenset(): [re.sub(r"^i\b", "I", pattern.word)]}
        case Slot() if pattern.name == "die" and "total" in slots:
            return {frozenset(["total"]): [number(slots["total"])]}
        case Slot():
            said = _said(pattern.body, slots[pattern.name]) if pattern.name in slots else None
            return {} if said is None else {frozenset([pattern.name]): [said]}
        case Choice():
            for option in sorted(pattern.parts, key=lambda option: option is not NOTHING):
                ways = _ways(option, slots) | ways
            return ways
    ways = {frozenset(): []}
    for part in pattern.parts:
        pairs = [(a, b) for a in ways.items() for b in _ways(part, slots).items()]
        # A list is said whole where it first comes.
        ways = {a | b: words + ([] if a & b else more) for (a, words), (b, more) in reversed(pairs)}
    return ways


def _said(values: Pattern, value: Any) -> str | None:
    """The words with which a list gives this value, if it can."""
    if isinstance(value, list):
        return ", ".join(map(str, value))
    for node in walk(values):
        match node:
            case Value() if node.value == value:
                return " ".join(_ways(node.body, {}).get(frozenset(), ()))
            case Numbers() if isinstance(value, int) and (value < 0) == (node.values[0] < 0):
                return f"minus {number(-value)}" if value < 0 else number(value)
            case Live() | FreeText() if isinstance(value, str):
                return value + "'s" * node.list_name.endswith("'s")
    return None

"""Turns hassil's templates, which are made of letters, into patterns, which are made of words."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import islice, product
from typing import Any

import hassil
from hassil.expression import INLINE_RANGE_PATTERN

from assistant.language.grammar.pattern import (
    NOTHING,
    Choice,
    FreeText,
    Live,
    Numbers,
    Pattern,
    Slot,
    Value,
    literal,
    series,
    with_ending,
)
from assistant.language.words import keys

MAX_SPELLINGS = 10_000  # of one word that is written in parts, as in light[s]
MAX_PERMUTED = 8
_PLAIN = re.compile(r"[^()\[\]{}<>;\\]*")
_ONLY_WORDS = re.compile(r"[a-z']+|\([a-z' ]*[a-z](\|[a-z][a-z' ]*)*\)")
_ENDING = re.compile(r"'?[a-z]+")
_Piece = str | hassil.Expression


class Templates:
    """Compiles templates against one set of rules and lists, each of those once and on demand.

    A bad template raises `ValueError` or hassil's `ParseError`; a circular one, `RecursionError`.
    """

    def __init__(self, rules: Mapping[str, str], lists: Mapping[str, Any], *, live: bool) -> None:
        self.rules = rules
        self.lists = lists
        self.live = live  # the table may fill, or add to, a list
        self._compiled_rules: dict[str, Pattern] = {}
        self._compiled_lists: dict[str, Pattern] = {}

    def compile(self, template: str) -> Pattern:
        if _PLAIN.fullmatch(template):  # most are, and this is many times quicker
            options = [literal(option) for option in template.split("|")]
            return Choice(options) if len(options) > 1 else options[0]
        return self._pattern(hassil.parse_sentence(template).expression)

    @staticmethod
    def rough_needs(template: str) -> Sequence[set[str]]:
        """Like `Pattern.needs`, but read off the text. Parsing every template is slow."""
        pieces, depth = [""], 0
        for character in template:
            depth += (character in "([") - (character in ")]")
            if character in "|;" and not depth:
                return [set(keys(template))] if _PLAIN.fullmatch(template) else []
            if character == " " and not depth:
                pieces.append("")
            else:
                pieces[-1] += character
        return [set(keys(piece)) for piece in pieces if _ONLY_WORDS.fullmatch(piece)]

    def rule(self, name: str) -> Pattern:
        if name not in self._compiled_rules:
            self._compiled_rules[name] = self.compile(self._rule_text(name))
        return self._compiled_rules[name]

    def list(self, name: str) -> Pattern:
        if name not in self._compiled_lists:
            self._compiled_lists[name] = self._list(name)
        return self._compiled_lists[name]

    def _rule_text(self, name: str) -> str:
        if name not in self.rules:
            raise ValueError(f"there is no rule <{name}>")
        return self.rules[name]

    def _pattern(self, expression: _Piece) -> Pattern:
        match expression:
            case str():
                return literal(expression)
            case hassil.TextChunk():
                return literal(expression.text)
            case hassil.Alternative():
                return Choice(map(self._pattern, expression.items))
            case hassil.Permutation():
                return _permuted(tuple(map(self._pattern, expression.items)))
            case hassil.Sequence():
                return series(map(self._run, _runs(expression)))
            case hassil.RuleReference():
                return self.rule(expression.rule_name)
            case hassil.ListReference():
                return Slot(self.list(expression.list_name), expression.slot_name)
        raise ValueError(f"cannot read {expression}")

    def _run(self, run: tuple[_Piece, ...]) -> Pattern:
        """Pieces with no space between them make words together."""
        if len(run) == 1:
            return self._pattern(run[0])
        return Choice(map(self._spelling, self._spellings(*run)))

    def _spelling(self, pieces: tuple[_Piece, ...]) -> Pattern:
        patterns: Sequence[Pattern] = ()
        for piece in pieces:
            if patterns and isinstance(piece, str) and (ending := _ENDING.match(piece)):
                patterns = (*patterns[:-1], with_ending(patterns[-1], ending[0]))
                piece = piece[ending.end() :]
            patterns = (*patterns, self._pattern(piece))
        return series(patterns)

    def _spellings(self, *run: _Piece) -> Iterator[tuple[_Piece, ...]]:
        ways = [tuple(islice(self._ways(piece), MAX_SPELLINGS + 1)) for piece in run]
        for count, way in enumerate(product(*ways)):
            if count == MAX_SPELLINGS:
                raise ValueError(f"a word has over {MAX_SPELLINGS} spellings")
            joined: tuple[_Piece, ...] = ()
            for piece in (piece for pieces in way for piece in pieces):
                if joined and isinstance(piece, str) and isinstance(joined[-1], str):
                    joined = (*joined[:-1], joined[-1] + piece)
                else:
                    joined = (*joined, piece)
            yield joined

    def _ways(self, piece: _Piece) -> Iterator[tuple[_Piece, ...]]:
        match piece:
            case hassil.TextChunk():
                yield (piece.text,)
            case hassil.Alternative():
                yield from (way for item in piece.items for way in self._ways(item))
            case hassil.Sequence():
                yield from self._spellings(*piece.items)
            case hassil.RuleReference():
                yield from self._ways(
                    hassil.parse_sentence(self._rule_text(piece.rule_name)).expression
                )
            case _:
                yield (piece,)

    def _list(self, name: str) -> Pattern:
        spec = self.lists.get(name)
        if spec is None and (inline := INLINE_RANGE_PATTERN.match(name)):
            return _numbers({"from": inline[1], "to": inline[2], "step": inline[3] or 1})
        if spec is None and self.live:
            return Live(name)
        if spec is None:
            raise ValueError(f"there is no list {{{name}}}")
        if "values" in spec:
            live = [Live(name)] if self.live and spec.get("live") else []
            return Choice([*live, *map(self._value, spec["values"])])
        if "range" in spec:
            return _numbers(spec["range"])
        if spec.get("wildcard"):
            return FreeText(name)
        raise ValueError(f"the list {{{name}}} needs values, a range or wildcard: true")

    def _value(self, entry: Any) -> Value:
        if isinstance(entry, Mapping):
            return Value(self.compile(str(entry["in"])), entry.get("out"))
        if isinstance(entry, bool):
            raise ValueError("quote yes, no, on and off in a list")
        text = str(entry)
        return Value(self.compile(text), None if hassil.is_template(text) else entry)


def _runs(sequence: hassil.Sequence) -> Iterator[tuple[_Piece, ...]]:
    """A sequence's pieces, grouped as the spaces between them fall."""
    run: tuple[_Piece, ...] = ()
    for item in sequence.items:
        if not isinstance(item, hassil.TextChunk):
            run += (item,)
            continue
        for n, text in enumerate(item.text.split(" ")):
            if n and run:
                yield run
                run = ()
            run += (text,) if text else ()
    if run:
        yield run


def _permuted(items: tuple[Pattern, ...]) -> Pattern:
    if len(items) > MAX_PERMUTED:
        raise ValueError(f"a permutation has over {MAX_PERMUTED} parts")

    @cache
    def orders(left: tuple[Pattern, ...]) -> Pattern:
        rests = ((item, left[:n] + left[n + 1 :]) for n, item in enumerate(left))
        return Choice(series([item, orders(rest)]) for item, rest in rests) if left else NOTHING

    return orders(items)


def _numbers(spec: Mapping[str, Any]) -> Pattern:
    values = range(int(spec["from"]), int(spec["to"]) + 1, int(spec.get("step", 1)))
    if not values:
        raise ValueError(f"the range from {spec['from']} to {spec['to']} is empty")
    whole = Numbers(values, spec.get("multiplier"))
    if "fractions" not in spec:
        return whole
    if len(values) > MAX_SPELLINGS:
        raise ValueError(f"a range with fractions has over {MAX_SPELLINGS} numbers")
    parts = hassil.RangeFractionType.get_fractions(hassil.RangeFractionType(spec["fractions"]))
    decimals = (f"{n}.{round(part * 10)}" for n in values for part in parts)
    return Choice([whole, *(_decimal(text, whole.multiplier or 1) for text in decimals)])


def _decimal(text: str, multiplier: float) -> Value:
    whole, tenths = text.split(".")
    number = series([Numbers(range(int(whole), int(whole) + 1)), literal("point")])
    typed_or_said = Choice([literal(text), series([number, literal(tenths)])])
    return Value(typed_or_said, float(text) * multiplier)

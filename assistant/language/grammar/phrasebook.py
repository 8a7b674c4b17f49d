"""A grammar with the table's own words filled in: all that can be said exactly, right now."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import cycle
from typing import Any

from assistant.core.command import UNCLEAR, Command
from assistant.core.expectation import Expectation
from assistant.core.question import Awaited
from assistant.core.wording import number
from assistant.language.grammar import automaton
from assistant.language.grammar.files import EXAMPLE_PLAYERS, TABLE, Block, Grammar
from assistant.language.grammar.matcher import Free, Matcher, Path
from assistant.language.grammar.pattern import (
    Choice,
    Live,
    Pattern,
    Value,
    literal,
    series,
    with_ending,
)
from assistant.language.slots.dice_reports import read_faces
from assistant.language.slots.names import read_name, read_names
from assistant.language.words import Token, keys, spoken, tokenize

ALIAS = "alias"
_DICE_SLOT = "die"  # words that `read_faces` must count against the pool
_UNWANTED_SLOT = "_"
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")


@dataclass(frozen=True)
class Match:
    command: Command
    block: Block
    free: frozenset[str]  # the slots that a wildcard filled
    score: float = 0  # how many words it did not take

    @property
    def bare(self) -> bool:
        return self.block.bare

    @property
    def answers(self) -> Awaited | None:
        return self.block.answers


class Phrasebook:
    """`heard_as` gives more ways to say a live value, for names that a recogniser lacks."""

    def __init__(
        self,
        grammar: Grammar,
        expectation: Expectation,
        heard_as: Mapping[str, Iterable[str]] | None = None,
    ) -> None:
        self.grammar = grammar
        self.expectation = expectation
        self.vocabulary = expectation.vocabulary
        self.question = expectation.question
        self.pool = self.question.pool if self.question else None
        self.awaited = self.question.awaited if self.question else None
        self.blocks = grammar.blocks
        if self.vocabulary.aliases and grammar.shipped:
            self.blocks += (Block(ALIAS, ("{alias}",), grammar.templates),)
        self._published = {move.intent for move in expectation.moves}
        self._heard_as = heard_as or {}
        self._small = set(grammar.word_classes.get("small", ()))

    @cached_property
    def lists(self) -> dict[str, Pattern]:
        words = {name: self._values(values) for name, values in self.vocabulary.words.items()}
        aliases, players = self.vocabulary.aliases, Choice(self._players())
        return {
            **{name: Choice(values) for name, values in words.items()},
            "player": players,
            "player's": Choice([with_ending(players, "'s"), players]),
            "option": Choice(self._options()),
            ALIAS: Choice(Value(self._said(phrase), aliases[phrase]) for phrase in aliases),
        }

    def allows(self, block: Block) -> bool:
        """Sentences that give names or a secret mean something else until they are asked for."""
        return block.answers not in (Awaited.NAMES, Awaited.SECRET) or block.answers == self.awaited

    def of(self, intent: str) -> list[Block]:
        return self.grammar.by_intent.get(intent, [])

    def fits(self, intent: str) -> bool:
        """The table's own intents always do, and so does any if the game names no moves."""
        tables = any(block.source.startswith(TABLE) for block in self.of(intent))
        return tables or intent in self._published or not self._published or intent == UNCLEAR

    def is_loose(self, intent: str, slot: str) -> bool:
        """Whether it only colours the result, so that doubt about it is no doubt about the deed."""
        loose = self.grammar.word_classes["loose_slots"]
        return slot in loose or f"{intent}.{slot}" in loose

    def firm(self, command: Command) -> dict[str, Any]:
        return {k: v for k, v in command.slots.items() if not self.is_loose(command.intent, k)}

    def automaton(self, blocks: Iterable[Block]) -> automaton.Automaton:
        return automaton.build((s for block in blocks for s in block.sentences), self.lists)

    def example(self, block: Block) -> str:
        """With this table's players in place of the grammar's two."""
        players = self.vocabulary.players or EXAMPLE_PLAYERS
        seated = dict(zip(EXAMPLE_PLAYERS, cycle(players)))
        return re.sub("|".join(seated), lambda found: seated[found[0]], block.example)

    def parse(self, text: str, *, aliases: bool = True) -> list[Match]:
        """Every exact reading, best first: an answer to the question, then the most literal."""
        if aliases and (meant := self.unaliased(text)):
            found = self._parse(meant)
            return [Match(replace(m.command, text=text), self.blocks[-1], m.free) for m in found]
        return self._parse(text)

    def unaliased(self, text: str) -> str | None:
        """The sentence that these words stand for, if they are an alias."""
        for tokens in self._with_and_without_fillers(text) if self.vocabulary.aliases else ():
            if path := Matcher(text, tokens, self.lists).whole(Live(ALIAS)):
                return str(path.slots[0][1])
        return None

    def command(self, block: Block, path: Path, matcher: Matcher) -> Command | None:
        """What a path through a block asks for; nothing, if its dice make no sense."""
        filled = defaultdict(list)
        for name, value in path.slots:
            filled[name].append(self._free(value, matcher) if isinstance(value, Free) else value)
        slots: dict[str, Any] = {
            name: values if values[1:] else values[0] for name, values in filled.items()
        }
        if self.grammar.shipped:
            slots.pop(_UNWANTED_SLOT, None)
            if isinstance(slots.get("target"), str):
                slots["target"] = slots["target"].lower()
        if self.grammar.shipped and slots.pop(_DICE_SLOT, None) is not None:
            if not (dice := read_faces(matcher.tokens, self.pool, self.grammar.word_classes)):
                return None
            slots |= dice
        return Command(block.intent, {**block.slots, **slots}, matcher.text)

    def _parse(self, text: str) -> list[Match]:
        matches = [
            m for tokens in self._with_and_without_fillers(text) for m in self._fit(text, tokens)
        ]
        return sorted(matches, key=lambda m: (bool(m.free), self._untimeliness(m), -m.score))

    def _untimeliness(self, match: Match) -> int:
        if match.answers is None:
            return 1
        return 0 if match.answers == self.awaited else 1 if match.answers == Awaited.MOVE else 2

    def _fit(self, text: str, tokens: Sequence[Token]) -> Iterator[Match]:
        matcher = Matcher(text, tokens, self.lists)
        for block in filter(self.allows, self.grammar.blocks):
            sentences = block.sentences if block.could_fit(matcher.present) else ()
            if paths := [path for path in map(matcher.whole, sentences) if path]:
                path = max(paths, key=lambda path: path.score)
                free = frozenset(name for name, value in path.slots if isinstance(value, Free))
                if command := self.command(block, path, matcher):
                    yield Match(command, block, free, path.score)

    def _with_and_without_fillers(self, text: str) -> list[list[Token]]:
        tokens = kept = tokenize(text)
        for filler in sorted(map(keys, self.grammar.skip_words), key=len, reverse=True):
            kept = _without(kept, filler)
        return [line for line in ([tokens] if kept == tokens else [tokens, kept]) if line]

    def _free(self, free: Free, matcher: Matcher) -> Any:
        text = matcher.typed(free.start, free.end)
        if self.grammar.shipped and free.list_name == "name":
            return read_name(text)
        if self.grammar.shipped and free.list_name == "names":
            return read_names(text, self.grammar.word_classes)
        return text

    def _said(self, text: str) -> Pattern:
        forms = map(literal, (text, *self._heard_as.get(text, ())))
        return Choice(form for form in forms if not form.optional)

    def _values(self, values: Sequence[str]) -> list[Value]:
        """Each in full, and without a leading article."""
        shortened = ((value.partition(" "), value) for value in values)
        return [Value(self._said(value), value) for value in values] + [
            Value(self._said(rest), value)
            for (first, _, rest), value in shortened
            if first.lower() in ("the", "a", "an")
        ]

    def _parts(self, values: Sequence[str]) -> list[Value]:
        """Words that single one value out, as "Pip" does Pip Underbarrow."""
        words = {value: {token.word for token in tokenize(value)} for value in values}
        counts = Counter(word for value in values for word in words[value])
        common = self._small | set(self.grammar.word_classes.get("reserved", ()))
        return [
            Value(literal(word), value)
            for value in values
            for word in sorted(words[value] - common)
            if len(words[value]) > 1 and counts[word] == 1 and len(word) > 2
        ]

    def _players(self) -> Iterator[Pattern]:
        players, nicknames = self.vocabulary.players, self.vocabulary.nicknames
        yield from self._values(players)
        for nickname, player in nicknames.items():
            yield Value(self._said(nickname), player)
        for seat, player in enumerate(players, 1):
            yield Value(literal(f"player {number(seat)}"), player)
        yield from self._parts(players)
        firsts = [spoken(player)[:1] for player in players]
        for player, first in zip(players, firsts, strict=True):  # "Will", though it is a small word
            if firsts.count(first) == 1 and set(first) & set(
                self.grammar.word_classes.get("forenames", ())
            ):
                yield Value(literal(first[0]), player)

    def _options(self) -> Iterator[Pattern]:
        options = self.question.options if self.question else ()
        if not options:
            return
        yield from self._values(options)
        for nickname, player in self.vocabulary.nicknames.items():
            if player in options:
                yield Value(self._said(nickname), player)
        yield from self._parts(options)
        for seat, player in enumerate(self.vocabulary.players, 1):
            if player in options:
                yield Value(literal(f"player {number(seat)}"), player)
        named = {keys(option) for option in options}
        for n, option in enumerate(options, 1):
            if (str(n),) not in named:
                yield Value(literal(number(n)), option)
            yield Value(
                series([self.grammar.templates.rule("numbered"), literal(number(n))]), option
            )
        yield from map(Value, map(literal, _ORDINALS), options, strict=False)
        yield Value(literal("last"), options[-1])


def _without(tokens: list[Token], phrase: tuple[str, ...]) -> list[Token]:
    kept: list[Token] = []
    for token in tokens:
        kept.append(token)
        if phrase[-1:] == (token.key,) and tuple(t.key for t in kept[-len(phrase) :]) == phrase:
            del kept[-len(phrase) :]
    return kept

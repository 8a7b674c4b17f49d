"""Warns of names and address words that will be misheard, before they spoil a game."""

from collections.abc import Iterator
from itertools import combinations, islice, product

from assistant.core.expectation import Expectation, Vocabulary
from assistant.core.wording import number
from assistant.hearing.english import Lexicon
from assistant.hearing.phonemes import VOWELS, listed_ways, pronunciations
from assistant.hearing.pronunciation import sound_distance
from assistant.language.grammar.files import Grammar
from assistant.language.grammar.phrasebook import Phrasebook
from assistant.language.words import spoken

_ALIKE = 0.26  # the share of their phones in which two names may differ and still be confused
_EVERYDAY = 9.0  # a word this cheap comes up about once in eight thousand
_ADDRESS_PHONES = 4


def concerns(vocabulary: Vocabulary, grammar: Grammar, lexicon: Lexicon) -> Iterator[str]:
    players, address = vocabulary.players, vocabulary.address
    commands = _command_words(grammar)
    numbers = {number(n) for n in range(100)}

    def way_out(player: str) -> str:
        seat = number(players.index(player) + 1)
        return (
            f'Say "player {seat}" for {player}, or "{address}, call player {seat}" and a nickname.'
        )

    plain = [player for player in players if player not in vocabulary.nicknames.values()]
    for one, other in combinations(plain, 2):
        if _alike(one, other, _ALIKE):
            yield f"{one} and {other} sound alike. {way_out(other)}"
    for player in plain:
        words = spoken(player)
        if not _ways(player):
            yield f"I cannot tell how {player} is said. {way_out(player)}"
        elif like := next((word for word in words if word in numbers and len(words) == 1), None):
            yield f"{player} sounds like the number {like}. {way_out(player)}"
        elif like := next((word for word in commands if _resembles(words, word)), None):
            yield f'{player} sounds like the command word "{like}". {way_out(player)}'
    if flaw := _address_flaw(vocabulary, commands, lexicon):
        yield (
            f'"{address}" is a poor word to call me by: {flaw}. '
            "An unusual word of two or three syllables, such as Oracle, works best."
        )


def _command_words(grammar: Grammar) -> list[str]:
    """Those of the bare sentences, and those that are a command on their own."""
    nobody = Phrasebook(grammar, Expectation())
    bare = nobody.automaton(block for block in grammar.blocks if block.bare).words
    examples = (spoken(block.example) for block in grammar.blocks)
    return sorted(bare | {words[0] for words in examples if len(words) == 1})


def _address_flaw(vocabulary: Vocabulary, commands: list[str], lexicon: Lexicon) -> str | None:
    address = vocabulary.address
    ways = _ways(address)
    if not ways:
        return "I cannot tell how it is said"
    for name in (*vocabulary.players, *vocabulary.nicknames):
        if _alike(address, name, _ALIKE):
            return f"it sounds like {name}"
    if like := next((word for word in commands if _resembles(spoken(address), word)), None):
        return f'it sounds like the command word "{like}"'
    if sum(lexicon.cost(w) if w in lexicon else _EVERYDAY for w in spoken(address)) < _EVERYDAY:
        return "it is common in ordinary talk, so I would butt in"
    if len(ways[0]) < _ADDRESS_PHONES or sum(phone in VOWELS for phone in ways[0]) < 2:
        return "it is too short to pick out from other talk"
    return None


def _resembles(name: tuple[str, ...], word: str) -> bool:
    """Whether a name is a command word, or one with a vowel added."""
    said = [way.split() for way in listed_ways(word)]
    if len(name) != 1:
        return False
    return any(
        way == sounds or (way[:-1] == sounds and len(sounds) > 2 and way[-1] in VOWELS)
        for way in _ways(name[0])
        for sounds in said
    )


def _alike(one: str, other: str, share: float) -> bool:
    return any(
        sound_distance(a, b) <= share * max(len(a), len(b))
        for a, b in product(_ways(one), _ways(other))
    )


def _ways(name: str) -> list[list[str]]:
    each = [ways for word in spoken(name) if (ways := pronunciations(word))]
    return [" ".join(way).split() for way in islice(product(*each), 8) if way]

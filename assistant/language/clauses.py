"""Where clauses begin. A transcript has no commas, and typed lines often have too few."""

from collections.abc import Sequence

from assistant.language.grammar.matcher import Matcher
from assistant.language.grammar.phrasebook import Phrasebook
from assistant.language.line import first
from assistant.language.words import Token

_REACH = 4  # words, as in "don't let the dwarf roll"


def with_pauses(text: str, tokens: Sequence[Token], book: Phrasebook) -> list[Token]:
    """With a pause before each word that opens a clause, unless the words before lead into it."""
    matcher, grammar = Matcher(text, tokens, book.lists), book.grammar

    def spots(rule: str) -> list[int]:
        return [path.used for path in matcher.anywhere(grammar.templates.rule(rule))]

    openings = set(map(first, spots("clause"))) - set(map(first, spots("no_clause")))
    leading = ("negation", "question", "hedge", "lead_in") if openings else ()
    led = {used.bit_length() for rule in leading for used in spots(rule)}
    # "Won't ever roll" is one clause, but "not running roll my attack" is two.
    denials = map(int.bit_length, spots("negation"))
    denied = {at + 1 for at in denials if at < len(tokens) and not tokens[at].key.endswith("ing")}
    denied |= {used.bit_length() + n for used in spots("prohibition") for n in range(_REACH)}
    led |= denied & set(map(first, spots("imperative")))
    return [
        token._replace(after_pause=True) if at and at in openings - led else token
        for at, token in enumerate(tokens)
    ]

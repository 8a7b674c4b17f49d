"""Where clauses begin. A transcript has no commas, and typed lines often have too few."""

from collections.abc import Sequence

from assistant.language.matcher import Matcher
from assistant.language.phrasebook import Phrasebook
from assistant.language.words import Token


def with_pauses(text: str, tokens: Sequence[Token], book: Phrasebook) -> list[Token]:
    """With a pause before each word that opens a clause, unless the words before lead into it."""
    matcher, grammar = Matcher(text, tokens, book.lists), book.grammar

    def spots(rule: str) -> list[int]:
        return [path.used for path in matcher.anywhere(grammar.templates.rule(rule))]

    openings = {(used & -used).bit_length() - 1 for used in spots("clause")}
    leading = ("negation", "question", "hedge", "lead_in") if openings else ()
    led = {used.bit_length() for rule in leading for used in spots(rule)}
    # "Don't ever roll" is one clause, but "not running roll my attack" is two.
    led |= {
        end + 1
        for end in map(int.bit_length, spots("negation"))
        if end < len(tokens) and not tokens[end].key.endswith("ing")
    } & {used.bit_length() - 1 for used in spots("imperative")}
    return [
        token._replace(after_pause=True) if at and at in openings - led else token
        for at, token in enumerate(tokens)
    ]

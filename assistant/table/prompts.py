"""Finds what a reply tells the table to say, so that it can be said just so."""

import re

_INSTRUCTION = re.compile(r'\b(?:say|ask|like:|try(?= ")),? ((?:"[^"]*"|[^."?!])+)', re.IGNORECASE)
_QUOTED = re.compile(r'"([^"]*)"')
_BETWEEN_CHOICES = re.compile(r"^|, (?:or )?| or ")


def prompted_by(reply: str) -> tuple[str, ...]:
    """Its quoted sentences; or, without quotes, the words from where each choice may begin."""
    found = []
    for words in _INSTRUCTION.findall(reply):
        choices = (words[gap.end() :] for gap in _BETWEEN_CHOICES.finditer(words))
        found += _QUOTED.findall(words) or choices
    return tuple(dict.fromkeys(found))

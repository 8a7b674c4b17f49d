"""Finds what a reply tells the table to say, so that it can be said just so."""

import re
from dataclasses import replace

from assistant.core.exchange import Channel, Sender
from assistant.table.sitting import Result

MAX_PROMPTED = 16
_FIRST_WORDS = ("quick start", "help", "how does this game work", "where are we", "go back")
"""In the lobby nobody has learnt the address word yet."""
_INSTRUCTION = re.compile(r'\b(?:say|ask|like:|try(?= ")),? ((?:"[^"]*"|[^."?!])+)', re.IGNORECASE)
_QUOTED = re.compile(r'"([^"]*)"')
_BETWEEN_CHOICES = re.compile(r"^|, (?:or )?| or ")


def prompting(result: Result) -> Result:
    """What a reply tells the table to say needs no address word, for a while."""
    sitting, said = result.sitting, result.said
    pending = replace(sitting, sender=Sender(Channel.VOICE)).pending
    told = prompted_by(said)
    if sitting.lobby_question:
        told += _FIRST_WORDS
    if said.endswith("?") and not sitting.desk.questions:  # "Mira, what do you try?"
        told += sitting.view.offers[:1]
    # A screen reader would be obeyed, and nothing drastic is confirmed without the address word.
    if not sitting.settings.self_voicing or (pending and pending.question.destructive):
        return replace(result, sitting=replace(sitting, prompted=()))
    if told or (pending and pending.question.prompt in said):
        sitting = replace(sitting, reminded=sitting.reminded + 1)
    kept = sitting.prompted if result.in_passing else ()
    prompted = tuple(dict.fromkeys((*told, *kept)))[:MAX_PROMPTED]
    return replace(result, sitting=replace(sitting, prompted=prompted))


def prompted_by(reply: str) -> tuple[str, ...]:
    """Its quoted sentences; or, without quotes, the words from where each choice may begin."""
    found: list[str] = []
    for words in _INSTRUCTION.findall(reply):
        choices = (words[gap.end() :] for gap in _BETWEEN_CHOICES.finditer(words))
        found += _QUOTED.findall(words) or choices
    return tuple(dict.fromkeys(found))

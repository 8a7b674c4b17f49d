"""Cuts a reply into the pieces that are rendered and played one after another."""

import re
import textwrap
from dataclasses import dataclass

from assistant.core.wording import printable

_MARKUP = re.compile(r"[\[\]<>]")  # espeak, Piper and macOS obey [[...]]; Windows obeys XML
_SENTENCE_END = re.compile(r"(?:(?<=[.!?])|(?<=[.!?][\"'”)]))\s+")
_FIRST_CLAUSE = re.compile(r"(.{2,60}?[,:;]) (.+)")
_LONGEST = 240  # characters, so that no piece takes long to render
_SENTENCE_PAUSE = 0.3
_CLAUSE_PAUSE = 0.1


@dataclass(frozen=True)
class Phrase:
    text: str
    ends_sentence: bool

    @property
    def pause(self) -> float:
        return _SENTENCE_PAUSE if self.ends_sentence else _CLAUSE_PAUSE


def phrases(reply: str) -> list[Phrase]:
    """By sentence, but the opening clause goes ahead alone so that the first sound comes soon."""
    found: list[Phrase] = []
    for sentence in _SENTENCE_END.split(printable(_MARKUP.sub(" ", reply))):
        clause = None if found else _FIRST_CLAUSE.fullmatch(sentence)
        parts = [
            line
            for part in (clause.groups() if clause else [sentence])
            for line in textwrap.wrap(part, _LONGEST)
            if any(map(str.isalnum, line))
        ]
        found += [Phrase(part, index == len(parts)) for index, part in enumerate(parts, 1)]
    return found

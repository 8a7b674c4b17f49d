"""What a page is shown: the captions so far, and a picture of the table."""

from collections import deque
from dataclasses import dataclass
from itertools import takewhile
from typing import Any

from assistant.core.exchange import Channel, Cue, Exchange
from assistant.core.screen import Button

HISTORY = 200


@dataclass(frozen=True)
class Caption:
    number: int
    heard: str
    speaker: str | None
    channel: Channel | None
    said: str
    unsure: bool  # of what was meant, which a refusal is not
    aside: bool  # a notice, or a command with no reply: the last reply stays on show

    @classmethod
    def of(cls, exchange: Exchange, number: int) -> Caption:
        heard = exchange.heard
        words, speaker = (heard.text, heard.speaker) if heard else ("", None)
        aside = exchange.is_notice or not exchange.said
        unsure = exchange.cue is Cue.UNSURE and not exchange.refused
        return cls(number, words, speaker, exchange.channel, exchange.said, unsure, aside)


def drawn(button: Button) -> dict[str, Any]:
    """Only its words. The page sends those back, and the command is made here."""
    blanks = [
        {"prompt": blank.prompt, "options": list(blank.options), "signed": blank.signed}
        for blank in button.blanks
    ]
    looks = {"folder": button.folder, "primary": button.primary, "weighty": button.weighty}
    return {"label": button.label, "blanks": blanks, **looks}


class Feed:
    def __init__(self, greeting: Exchange) -> None:
        self.latest = greeting
        self.count = 0
        self.reply = greeting.said  # the one on show
        self._captions: deque[Caption] = deque(maxlen=HISTORY)

    def add(self, exchange: Exchange) -> None:
        if exchange.heard or exchange.said:
            self.count += 1
            self._captions.append(Caption.of(exchange, self.count))
            self.reply = self.reply if self._captions[-1].aside else exchange.said
        self.latest = exchange

    def captions_after(self, number: int) -> list[Caption]:
        return [*takewhile(lambda c: c.number > number, reversed(self._captions))][::-1]

    def picture(self) -> dict[str, Any]:
        """Named field by field, so that nothing new in the view reaches a page by accident."""
        view, expectation = self.latest.view, self.latest.expectation
        return {
            "game": view.game,
            "phase": view.phase,
            "outcome": view.outcome,
            "players": view.players,
            "up": view.up,
            "facts": view.facts,
            "thrown": self.latest.thrown,
            "waiting": self.latest.waiting,
            "moment": self.latest.moment,
            "listening": expectation.listening,
            "listen": self.latest.settings.listen,
            "address": expectation.vocabulary.address,
        }

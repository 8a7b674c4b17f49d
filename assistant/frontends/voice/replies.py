"""Gives each exchange to the voice."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial

from assistant.core.exchange import Channel, Cue, Exchange, Notice
from assistant.speaking import sounds
from assistant.speaking.outlets import Outlet
from assistant.speaking.speech import Speech, Utterance
from assistant.table.switchboard import Switchboard

_SOUNDS = {Cue.DONE: sounds.DONE, Cue.UNSURE: sounds.UNSURE}


class Replies:
    def __init__(self, speech: Speech) -> None:
        self.speech = speech
        self.latest: Utterance | None = None
        self.to_voice: Utterance | None = None  # the latest answer to something spoken

    def __call__(self, exchange: Exchange) -> None:
        """Whoever speaks or types has heard enough. A phone's tap and a notice wait their turn."""
        stopped = exchange.heard is not None and exchange.heard.intent == "stop"
        if stopped or exchange.channel in (Channel.VOICE, Channel.KEYBOARD):
            self.speech.hush()
        sound = _SOUNDS[exchange.cue] if exchange.channel and exchange.said else None
        self.latest = Utterance(exchange.spoken, exchange.settings, sound)
        if exchange.channel is Channel.VOICE:
            self.to_voice = self.latest
        self.speech.say(self.latest)


@contextmanager
def replying(board: Switchboard, outlet: Outlet) -> Iterator[Replies]:
    """The last reply is finished on leaving, unless an error or Ctrl-C is the cause."""
    with closing(Speech(outlet, teller(board), board.close)) as speech:
        replies = Replies(speech)
        board.subscribe(replies)
        yield replies
        speech.finish()


def teller(board: Switchboard) -> Callable[[str], None]:
    return partial(_tell, board)


def _tell(board: Switchboard, news: str) -> None:
    board.submit(Notice(news))

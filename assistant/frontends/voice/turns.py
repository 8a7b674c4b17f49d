"""Taking turns with people: who is speaking, and what counts as said."""

from typing import TYPE_CHECKING

from assistant.core.exchange import Channel, Notice, Request
from assistant.core.expectation import Expectation
from assistant.devices.blocks import Block
from assistant.frontends.voice.ears import Ears
from assistant.frontends.voice.replies import Replies
from assistant.speaking import sounds
from assistant.speaking.speech import Utterance
from assistant.table.switchboard import Switchboard

if TYPE_CHECKING:
    from assistant.hearing.listener import Heard, Listener

_REACTION_TICKS = 20  # the speaker's buffers, and the time that it takes to notice a voice
_UNDER_WAY_TICKS = 15


class Turns:
    def __init__(self, listener: Listener, board: Switchboard, replies: Replies) -> None:
        self._listener, self._board, self._replies = listener, board, replies
        self._speech = replies.speech
        self._ears = Ears(listener, self._speech.outlet.tape)
        self._expectation: Expectation | None = None
        self._ended: Utterance | None = None
        self._talking_since = 0
        self._unbroken_since: int | None = None
        self._last: Heard | None = None
        self._answered_before: Utterance | None = None

    def hear(self, block: Block) -> None:
        self._follow_table()
        self._unbroken_since = self._unbroken_since or block.tick
        for heard in self._ears.hear(block):
            if not self._lacks_beginning(heard) and not self._is_impatience(heard):
                self._act(heard)
        if not self._listener.hearing_speech:
            self._talking_since = block.tick
        reply = self._speech.current
        began = reply.began if reply else None
        self._speech.talked_over = began is not None and began < self._talking_since < block.tick

    def forget(self) -> None:
        """The stream broke: half a sentence must not meet another."""
        self._listener.discard()
        self._unbroken_since = None
        self._speech.talked_over = False

    def _follow_table(self) -> None:
        expectation = self._board.latest.expectation
        if expectation is not self._expectation:
            self._expectation = expectation
            self._listener.expect(expectation)
            for concern in self._listener.concerns():
                self._board.submit(Notice(concern))
        reply = self._replies.latest
        if reply is not self._ended and not self._speech.current:
            self._ended = reply
            self._listener.reply_ended()

    def _lacks_beginning(self, heard: Heard) -> bool:
        """Talk that was under way when the stream opened may have begun with "should we"."""
        began = self._ears.tick_at(heard.began)
        return not heard.addressed and began < (self._unbroken_since or began) + _UNDER_WAY_TICKS

    def _is_impatience(self, heard: Heard) -> bool:
        """The same command again, begun before anyone could have heard the first one answered."""
        if not self._last or heard.command.intent == "stop":
            return False
        before, again = self._last.command, heard.command
        if before.doubtful or (before.intent, before.slots) != (again.intent, again.slots):
            return False
        reply = self._replies.to_voice
        if reply is None or reply is self._answered_before or reply.began is None:
            return True
        audible = reply.began + self._ears.echo.delay + _REACTION_TICKS
        return self._ears.tick_at(heard.began) < audible

    def _act(self, heard: Heard) -> None:
        self._last, self._answered_before = heard, self._replies.to_voice
        self._speech.hush()
        self._speech.chime(sounds.HEARD, self._board.latest.settings)
        self._board.submit(Request(heard.command, Channel.VOICE, asked=heard.asked))

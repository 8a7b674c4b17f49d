"""Recordings that stand in for the microphone, unpaced."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from threading import Event, Thread
from typing import TYPE_CHECKING

from assistant.core.errors import UserError
from assistant.core.exchange import Channel, Notice, Request
from assistant.devices.blocks import BLOCK, Samples
from assistant.frontends.voice.replies import replying
from assistant.speaking import sounds
from assistant.speaking.outlets import WaveFile
from assistant.table.switchboard import Switchboard

if TYPE_CHECKING:
    from assistant.hearing.listener import Heard

_STEP = 5 * BLOCK  # small, so that each reply shapes how the next command is heard


class _Over(Exception):
    """The table has quit with recordings still to come."""


@contextmanager
def recorded(board: Switchboard, names: Sequence[str], *, speak_to: Path | None) -> Iterator[None]:
    """Closes the board after the last recording. A bad one is refused before any is played."""
    from assistant.hearing.recordings import listed, read

    recordings = list(map(Path, listed(names)))
    for path in recordings:
        deque(read(path), maxlen=0)
        if speak_to and speak_to.exists() and speak_to.samefile(path):
            raise UserError(f"--speak-to would overwrite the recording {path}")

    with ExitStack() as stack:
        speech = speak_to and stack.enter_context(replying(board, WaveFile(speak_to))).speech

        def acknowledge() -> None:
            if speech:
                speech.chime(sounds.HEARD, board.latest.settings)

        left = Event()
        stack.callback(left.set)
        player = _Player(board, acknowledge, left)
        Thread(target=player.play, args=[map(read, recordings)], daemon=True).start()
        yield


class _Player:
    def __init__(self, board: Switchboard, acknowledge: Callable[[], None], left: Event) -> None:
        self._board, self._acknowledge, self._left = board, acknowledge, left

    def play(self, recordings: Iterator[Iterator[Samples]]) -> None:
        try:
            with suppress(_Over):
                self._play(recordings)
        except Exception as error:
            self._board.close(error)
        else:
            self._board.close()

    def _play(self, recordings: Iterator[Iterator[Samples]]) -> None:
        from assistant.hearing.listener import open_listener

        board = self._board
        listener = open_listener(board.latest.expectation, live=False, tell=self._tell)

        def follow_reply() -> None:
            listener.expect(board.latest.expectation)
            for concern in listener.concerns():
                self._tell(concern)
            listener.reply_ended()

        def act(decided: list[Heard]) -> None:
            for heard in decided:
                self._acknowledge()
                self._put(Request(heard.command, Channel.VOICE, asked=heard.asked))
                follow_reply()

        for recording in recordings:
            follow_reply()
            for samples in recording:
                for start in range(0, len(samples), _STEP):
                    act(listener.feed(samples[start : start + _STEP]))
            act(listener.finish())

    def _tell(self, news: str) -> None:
        self._put(Notice(news))

    def _put(self, request: Request | Notice) -> None:
        if self._board.submit(request).result().last or self._left.is_set():
            raise _Over

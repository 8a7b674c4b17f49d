"""The live microphone and speaker."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from threading import Event, Thread

from assistant.core.errors import UserError
from assistant.frontends.voice.replies import Replies, replying, teller
from assistant.frontends.voice.turns import Turns
from assistant.hearing.microphone import Interrupted, Microphone
from assistant.speaking.outlets import Speaker, WaveFile
from assistant.table.switchboard import Switchboard

_GLANCE_SECONDS = 0.1


@contextmanager
def live(
    board: Switchboard,
    *,
    speak_to: Path | None,
    on_hearing: Callable[[bool], None] = lambda can_hear: None,
) -> Iterator[Callable[[], bool]]:
    """Yields a function that waits for the first try at listening, and says if it can hear."""
    name = board.latest.settings.speaker
    outlet = WaveFile(speak_to) if speak_to else Speaker(name, teller(board))
    with (
        replying(board, outlet) as replies,
        closing(_Listening(board, replies, on_hearing)) as listening,
    ):
        yield listening.can_hear


class _Listening:
    """The thread that owns the recogniser. The microphone is open only while it is wanted."""

    def __init__(
        self, board: Switchboard, replies: Replies, on_hearing: Callable[[bool], None]
    ) -> None:
        self._on_hearing = on_hearing
        self._board, self._replies, self._tell = board, replies, teller(board)
        self._microphone: Microphone | None = None
        self._turns: Turns | None = None
        self._settled = Event()
        self._closed = Event()
        self._thread = Thread(target=self._run, daemon=True)
        self._thread.start()

    def can_hear(self) -> bool:
        self._settled.wait()
        self._replies.speech.outlet.ready()  # so that news of it is told before any exit
        return self._microphone is not None and self._microphone.found()

    def close(self) -> None:
        self._closed.set()
        if microphone := self._microphone:
            microphone.close()
        if self._turns:
            self._thread.join(1)  # the process must not end under a running recogniser

    @property
    def _wanted(self) -> bool:
        latest = self._board.latest
        return latest.settings.listen != "off" and not latest.last and not self._closed.is_set()

    def _run(self) -> None:
        try:
            while not self._closed.is_set():
                if self._wanted:
                    name = self._board.latest.settings.microphone
                    with closing(Microphone(name, self._tell)) as self._microphone:
                        self._listen(self._microphone)
                    self._microphone = None
                self._settled.set()
                self._closed.wait(_GLANCE_SECONDS)
        except UserError as error:
            self._tell(f"I can't listen: {str(error).rstrip('.')}. You can type.")
        except Exception as error:
            self._board.close(error)
        finally:
            self._microphone = None
            self._settled.set()

    def _listen(self, microphone: Microphone) -> None:
        from assistant.hearing.listener import open_listener

        if not self._turns:
            listener = open_listener(self._board.latest.expectation, live=True, tell=self._tell)
            self._turns = Turns(listener, self._board, self._replies)
        self._settled.set()
        while self._wanted:
            self._on_hearing(microphone.found())
            try:
                if block := microphone.read(_GLANCE_SECONDS):
                    self._turns.hear(block)
            except Interrupted:
                self._turns.forget()
        self._on_hearing(False)
        self._turns.forget()

"""Keeps a microphone or a speaker open through unplugging and sleep, and says how it fares."""

import time
from collections.abc import Callable
from contextlib import closing, suppress
from threading import Event, Thread
from typing import Literal

from assistant.devices.blocks import Block
from assistant.devices.worker import Worker, WorkerError

Kind = Literal["microphone", "speaker"]

SILENT_SECONDS = 2  # a lost device raises nothing: its blocks just stop
_OPENING_SECONDS = 15
_RETRY_SECONDS, _SLOWEST_RETRY_SECONDS = 2, 10
_WORKER = "assistant.devices.portaudio"
_MEANWHILE = {"microphone": "You can type", "speaker": "Replies are shown as text"}


def names(kind: Kind) -> list[str]:
    """The devices connected now. PortAudio looks only once, so this takes a new worker."""
    with closing(Worker(_WORKER)) as worker:
        worker.send(kind)
        return list(worker.receive(_OPENING_SECONDS))


class Device:
    """Passes on each block, and None wherever the stream breaks, from a thread of its own.

    While the named device is missing, the system's default one stands in.
    """

    def __init__(
        self,
        kind: Kind,
        name: str | None,
        deliver: Callable[[Block | None], None],
        tell: Callable[[str], None],
    ) -> None:
        self.working = False
        self._tried = Event()
        self._kind, self._name, self._deliver, self._tell = kind, name, deliver, tell
        self._worker: Worker | None = None
        self._trouble = ""
        self._closed = Event()
        Thread(target=self._keep_open, daemon=True).start()

    def ready(self) -> bool:
        """Whether it works now. At launch this waits for the first try."""
        self._tried.wait()
        return self.working

    def send(self, order: object) -> None:
        if self._worker:
            self._worker.send(order)

    def close(self) -> None:
        self._closed.set()
        if self._worker:
            self._worker.close()

    def _keep_open(self) -> None:
        pause: float = _RETRY_SECONDS
        while not self._closed.is_set():
            began = time.monotonic()
            try:
                with closing(Worker(_WORKER)) as self._worker:
                    self._stream(self._worker)
            except (WorkerError, OSError) as error:
                # One that worked for a while gets a quiet second chance, as after a sleep.
                if not self.working or time.monotonic() - began < _RETRY_SECONDS:
                    self._report(
                        "lost",
                        f"I can't use the {self._kind}: {error}. "
                        f"{_MEANWHILE[self._kind]}, and I'll keep looking for it.",
                    )
            pause = _RETRY_SECONDS if self.working else min(1.2 * pause, _SLOWEST_RETRY_SECONDS)
            self.working = False
            self._deliver(None)
            self._tried.set()
            if self._trouble == "lost":
                self._closed.wait(began + pause - time.monotonic())

    def _stream(self, worker: Worker) -> None:
        """Returns when the stream should be opened afresh."""
        worker.send(self._kind)
        missing = self._name not in [None, *worker.receive(_OPENING_SECONDS)]
        worker.send(self._name or "")
        block: Block = worker.receive(_OPENING_SECONDS)
        self.working = True
        self._tried.set()
        if missing:
            self._report(
                "missing",
                f"The {self._kind} {self._name} isn't connected, so I'm using the usual one.",
            )
            Thread(target=self._await_return, args=[worker], daemon=True).start()
        else:
            self._report("", f"The {self._kind} is working now.")
        while not self._closed.is_set():
            self._deliver(block)
            before, block = block, worker.receive(SILENT_SECONDS)
            if abs(block.stamp - before.stamp) > SILENT_SECONDS:
                return  # the machine slept, and the driver's buffers hold old sound

    def _await_return(self, stand_in: Worker) -> None:
        while not self._closed.wait(2 * _RETRY_SECONDS) and self._worker is stand_in:
            with suppress(WorkerError, OSError):
                if self._name in names(self._kind):
                    stand_in.close()

    def _report(self, trouble: str, news: str) -> None:
        if trouble != self._trouble and not self._closed.is_set():
            self._trouble = trouble
            self._tell(news)

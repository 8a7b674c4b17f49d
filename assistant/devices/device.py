"""Keeps a microphone or a speaker open through unplugging and sleep, and says how it fares."""

import time
from collections.abc import Callable
from contextlib import closing, suppress
from threading import Event, Thread

from assistant.devices.blocks import Block
from assistant.devices.survey import Kind, Survey
from assistant.devices.worker import Worker, WorkerError

SILENT_SECONDS = 2  # a lost device raises nothing: its blocks just stop
_OPENING_SECONDS = 15
_RETRY_SECONDS, _SLOWEST_RETRY_SECONDS = 2, 10
_WATCH_SECONDS = 3
_WORKER = "assistant.devices.portaudio"
_MEANWHILE = {"microphone": "You can type", "speaker": "Replies are shown as text"}


def names(kind: Kind) -> list[str]:
    """The devices connected now."""
    with closing(Worker(_WORKER)) as worker:
        return list(_survey(worker, kind).names)


def _survey(worker: Worker, kind: Kind) -> Survey:
    worker.send(kind)
    survey: Survey = worker.receive(_OPENING_SECONDS)
    return survey


class Device:
    """Passes on each block, and None wherever the stream breaks, from a thread of its own.

    With no name, or while the named device is missing, it follows the system's choice.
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
        self._in_use: str | None = None
        self._sought: str | None = None  # a switch that comes to nothing is not tried again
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
        survey = _survey(worker, self._kind)
        name = survey.choice(self._name)
        worker.send((self._kind, name))
        block: Block = worker.receive(_OPENING_SECONDS)
        self.working = True
        self._tried.set()
        if self._name not in (None, name):
            self._report(
                "missing",
                f"The {self._kind} {self._name} isn't connected, so I'm using the usual one.",
            )
        elif self._trouble:
            self._report("", f"The {self._kind} is working now.")
        elif self._in_use not in (None, name):
            self._tell(f"The {self._kind} is now {name}.")
        if name != self._in_use:
            self._in_use, self._sought = name, None
        if name != self._name and (self._name or not survey.follows_itself):
            Thread(target=self._watch, args=[worker, name], daemon=True).start()
        while not self._closed.is_set():
            self._deliver(block)
            before, block = block, worker.receive(SILENT_SECONDS)
            if abs(block.stamp - before.stamp) > SILENT_SECONDS:
                return  # the machine slept, and the driver's buffers hold old sound

    def _watch(self, stream: Worker, name: str | None) -> None:
        """Ends the stream once another device should have it. Looking would end it too, so a
        second worker looks."""
        while not self._closed.wait(_WATCH_SECONDS) and self._worker is stream:
            with suppress(WorkerError, OSError), closing(Worker(_WORKER)) as lookout:
                while self._worker is stream:
                    choice = _survey(lookout, self._kind).choice(self._name)
                    if choice not in (None, name, self._sought):
                        self._sought = choice
                        stream.close()
                        return
                    if self._closed.wait(_WATCH_SECONDS):
                        return

    def _report(self, trouble: str, news: str) -> None:
        if trouble != self._trouble and not self._closed.is_set():
            self._trouble = trouble
            self._tell(news)

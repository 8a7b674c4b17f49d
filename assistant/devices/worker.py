"""A child process for a native library that may hang, crash or print."""

import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any, BinaryIO

_PACKAGE_PARENT = Path(__file__).parents[2]


class WorkerError(Exception):
    """The worker gave up, died or fell silent. The message gives the cause in a few words."""


class Worker:
    """Runs a module, which calls `serve`, and trades messages with it. Sending never blocks."""

    def __init__(self, module: str) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-m", module],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=_PACKAGE_PARENT,  # or a file in the user's folder could shadow a module
            env={**os.environ, "OPENBLAS_NUM_THREADS": "1"},
        )
        self._outbox: SimpleQueue[Any] = SimpleQueue()
        self._inbox: SimpleQueue[Any] = SimpleQueue()
        Thread(target=self._write, args=[self._process.stdin], daemon=True).start()
        Thread(target=self._read, args=[self._process.stdout], daemon=True).start()

    def send(self, message: object) -> None:
        self._outbox.put(message)

    def receive(self, seconds: float) -> Any:
        try:
            message = self._inbox.get(timeout=seconds)
        except Empty:
            raise WorkerError("it stopped answering") from None
        if isinstance(message, WorkerError):
            raise message
        return message

    def close(self) -> None:
        self._outbox.put(None)
        self._process.kill()
        self._process.wait()

    def _write(self, pipe: BinaryIO) -> None:
        with suppress(OSError), pipe:
            while (message := self._outbox.get()) is not None:
                _post(message, pipe)

    def _read(self, pipe: BinaryIO) -> None:
        with pipe:
            _collect(pipe, self._inbox)
        self._inbox.put(WorkerError("its driver crashed"))


def serve(work: Callable[[Callable[[], Any], Callable[[object], None]], None]) -> None:
    """The child's side: calls `work(receive, send)`, and never outlives its parent."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    pipe = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # libraries print
    inbox: SimpleQueue[Any] = SimpleQueue()

    def read() -> None:
        _collect(sys.stdin.buffer, inbox)
        os._exit(0)

    Thread(target=read, daemon=True).start()
    try:
        work(inbox.get, lambda message: _post(message, pipe))
    except Exception as error:
        _post(WorkerError(str(error).rstrip(".!") or type(error).__name__), pipe)
    finally:
        os._exit(0)  # PortAudio's exit handler hangs on a device that has gone


def _post(message: object, pipe: BinaryIO) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def _collect(pipe: BinaryIO, inbox: SimpleQueue[Any]) -> None:
    with suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            inbox.put(pickle.load(pipe))

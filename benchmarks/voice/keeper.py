"""The real `eggkeeper` process in a room, as the people there meet it."""

import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import cycle, islice
from pathlib import Path
from queue import Queue
from threading import Thread

import numpy as np
import psutil

from benchmarks.hearing.mixing import padded, quiet
from benchmarks.hearing.synthesis import AWB, RATE, RMS, say
from benchmarks.voice.room import Room

AUDIBLE = 0.003
PATIENCE_SECONDS = 60  # only a fault waits this long; a loaded machine may need much of it


def until(condition: Callable[[], object], what: str, seconds: float = PATIENCE_SECONDS) -> None:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"gave up waiting for {what}")
        time.sleep(0.02)


class Keeper:
    def __init__(
        self,
        room: Room,
        *arguments: str,
        home: Path,
        module: str = "assistant",
        python: str | Path = sys.executable,
        **environment: str,
    ) -> None:
        self.room = room
        self.printed: list[str] = []
        self._replies: Queue[str] = Queue()
        self.process = room.start(
            *[python, "-m", module, *arguments],
            env={**room.environment, "EGGKEEPER_HOME": str(home), **environment},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        Thread(target=self._read, daemon=True).start()

    @property
    def heard(self) -> list[str]:
        return [line[7:] for line in self.printed if line.startswith("Heard: ")]

    def reply(self, seconds: float = PATIENCE_SECONDS) -> str:
        """The next one that it prints. Raises `queue.Empty` if none comes."""
        return self._replies.get(timeout=seconds)

    def type(self, line: str) -> None:
        print(line, file=self.process.stdin, flush=True)

    def say(self, words: str, voice=RMS) -> None:
        self.room.talk(quiet(padded(say(words, voice), 0.15, 0.05)))

    def insist(self, words: str) -> None:
        """Says it again if it goes unheard, as when the program is still starting."""
        count = len(self.heard)
        for voice in islice(cycle([RMS, AWB]), 8):
            self.say(words, voice)
            with suppress(TimeoutError):
                return until(lambda: len(self.heard) > count, "it to be heard", seconds=4)
        raise TimeoutError(f"{words!r} was never heard")

    def ask(self, words: str) -> str:
        self.insist(words)
        return self.reply()

    def workers(self, kind: str = "") -> list[psutil.Process]:
        found = []
        for child in psutil.Process(self.process.pid).children():
            with suppress(psutil.NoSuchProcess):
                found += [child] if kind in " ".join(child.cmdline()) else []
        return found

    def await_sound(self, mark: int) -> None:
        until(lambda: (abs(self.room.speaker.since(mark)) > AUDIBLE).sum() > RATE // 20, "sound")

    def await_silence(self, seconds: float = 0.6) -> None:
        speaker, length = self.room.speaker, round(seconds * RATE)

        def silent() -> bool:
            recent = speaker.since(max(speaker.mark() - length, 0))
            return len(recent) >= length and np.abs(recent).max() < AUDIBLE

        until(silent, "silence")

    def _read(self) -> None:
        for line in self.process.stdout:
            self.printed.append(line.rstrip("\n"))
            if line.startswith("Keeper: "):
                self._replies.put(self.printed[-1].removeprefix("Keeper: "))

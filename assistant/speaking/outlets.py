"""Where sound goes: a speaker, or a file that stands in for one."""

import time
import wave
from collections.abc import Callable
from pathlib import Path
from threading import Condition, Lock
from typing import Protocol

from assistant.devices.blocks import SILENCE, SPEAKING_RATE, Block, Samples, Tape
from assistant.devices.device import Device
from assistant.hearing.samples import pcm

_DRAIN_SECONDS = 0.4  # for the last word to leave the buffers of a wireless speaker


class Outlet(Protocol):
    paced: bool  # sound takes time here, so a reply can be cut short
    tape: Tape  # what went out into the room

    def ready(self) -> bool:
        """Whether sound can be played now. At launch this waits to find out."""

    def wait(self) -> bool:
        """Until everything so far is played; then as `ready`."""

    def play(self, samples: Samples) -> None:
        """Returns at once. A speaker mixes it with whatever is sounding."""

    def stop(self) -> None: ...

    def drain(self) -> None: ...

    def close(self) -> None: ...


class Speaker:
    paced = True

    def __init__(self, name: str | None, tell: Callable[[str], None]) -> None:
        self._ordered = self._played = 0
        self._progress = Condition()
        self.tape = Tape()
        self._device = Device("speaker", name, self._follow, tell)

    def ready(self) -> bool:
        return self._device.ready()

    def wait(self) -> bool:
        with self._progress:
            self._progress.wait_for(lambda: self._played >= self._ordered)
        return self.ready()

    def play(self, samples: Samples) -> None:
        with self._progress:
            if self._device.working:
                self._ordered += 1
                self._device.send(samples)

    def stop(self) -> None:
        self.play(SILENCE[:0])

    def drain(self) -> None:
        if self.wait():
            time.sleep(_DRAIN_SECONDS)

    def close(self) -> None:
        self._device.close()

    def _follow(self, block: Block | None) -> None:
        with self._progress:
            if block is None:
                self._ordered = self._played = 0
            else:
                self._played = block.played
                self.tape[block.tick] = block.samples
            if self._played >= self._ordered:
                self._progress.notify_all()


class WaveFile:
    """Takes every reply whole. The file is a valid WAV after each sentence."""

    paced = False

    def __init__(self, path: Path) -> None:
        self.tape = Tape()
        self._file = path.open("wb", buffering=0)
        self._lock = Lock()
        self._wave = wave.Wave_write(self._file)
        self._wave.setparams((1, 2, SPEAKING_RATE, 0, "NONE", ""))
        try:
            self.play(SILENCE[:0])
        except OSError:
            self.close()  # or the collector would try again, and print a traceback
            raise

    def ready(self) -> bool:
        return True

    def wait(self) -> bool:
        return True

    def play(self, samples: Samples) -> None:
        with self._lock:
            if not self._file.closed:
                self._wave.writeframes(pcm(samples))

    def stop(self) -> None:
        pass

    def drain(self) -> None:
        pass

    def close(self) -> None:
        with self._lock, self._file:
            self._wave.close()

"""A room around the virtual devices: people talk in it, and everything in it is recorded."""

import os
import re
import subprocess
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from threading import Thread

import numpy as np

from benchmarks.hearing.synthesis import RATE

SCRIPT = Path(__file__).parents[2] / "script/virtual-audio"
_FORMAT = ["--raw", "--format=float32le", f"--rate={RATE}", "--channels=1"]
_CHUNK = RATE // 100


class Recorder:
    """Keeps all that a source gives, and knows when each sample was in the air."""

    def __init__(self, pipe) -> None:
        self._chunks: list[np.ndarray] = []
        self._starts: list[float] = []  # when the first sample was, going by each chunk
        Thread(target=self._read, args=[pipe], daemon=True).start()

    def mark(self) -> int:
        return len(self._chunks) * _CHUNK

    def since(self, mark: int) -> np.ndarray:
        return np.concatenate([np.zeros(0, np.float32), *self._chunks[mark // _CHUNK :]])

    def time_of(self, sample: int) -> float:
        """A chunk can arrive late but never early, so the promptest nearby one is believed."""
        chunk = sample // _CHUNK
        return min(self._starts[chunk : chunk + 50]) + sample / RATE

    def _read(self, pipe) -> None:
        with suppress(ValueError):
            while len(data := pipe.read(4 * _CHUNK)) == 4 * _CHUNK:
                self._starts.append(time.perf_counter() - (self.mark() + _CHUNK) / RATE)
                self._chunks.append(np.frombuffer(data, np.float32))


class Room(ExitStack):
    """`environment` puts a program in the room."""

    def __enter__(self) -> Room:
        server = self.enter_context(
            subprocess.Popen(
                [SCRIPT, "sh", "-c", "env | grep -E '^(PULSE|ALSA)_'; echo; cat"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                text=True,
            )
        )
        self.environment = dict(os.environ)
        while line := server.stdout.readline().strip():
            name, _, value = line.partition("=")
            self.environment[name] = value
        if "PULSE_SINK" not in self.environment:
            raise RuntimeError("script/virtual-audio did not start")
        self.speaker = self.record("speaker")
        self._hiss()
        return self

    def _hiss(self) -> None:
        """At about -90 dB. No real microphone gives pure zeros, unless it is muted or denied."""
        noise = ["--raw", "--channels=1", "--rate=48000", "--volume=2500", "/dev/urandom"]
        self.start("pacat", "--latency-msec=200", "--device=mic", *noise, stderr=subprocess.DEVNULL)

    def start(self, *command, **options) -> subprocess.Popen:
        """A process that ends with the room."""
        process = subprocess.Popen(command, **{"env": self.environment, **options})
        self.enter_context(process)
        self.callback(process.kill)
        return process

    def record(self, sink: str) -> Recorder:
        command = ["parec", "--latency-msec=10", f"--device={sink}.monitor", *_FORMAT]
        return Recorder(self.start(*command, stdout=subprocess.PIPE).stdout)

    def talk(self, samples: np.ndarray) -> None:
        """Returns once it has been said."""
        subprocess.run(
            ["pacat", "--latency-msec=100", "--device=mic", *_FORMAT],
            input=samples.astype(np.float32).tobytes(),
            env=self.environment,
            check=True,
        )

    def loop_back(self, seconds: float) -> None:
        """From now on the microphone hears the speaker, at full strength and this much later."""
        self.control(
            "load-module",
            "module-loopback",
            "source=speaker.monitor",
            "sink=mic",
            f"latency_msec={round(seconds * 1000)}",
            "adjust_time=0",
        )

    def unplug(self, sink: str) -> None:
        modules = self.control("list", "short", "modules")
        self.control("unload-module", re.search(rf"(\d+)\s.*sink_name={sink}\b", modules)[1])

    def plug_in(self, sink: str) -> None:
        options = ["rate=48000", "channels=1", "norewinds=1"]
        self.control("load-module", "module-null-sink", f"sink_name={sink}", *options)
        if sink == "speaker":
            self.speaker = self.record(sink)
        else:
            self._hiss()

    def control(self, *words: str) -> str:
        return subprocess.check_output(["pactl", *words], env=self.environment, text=True)

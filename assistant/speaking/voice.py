"""Renders text in a worker, which is replaced when it fails or takes too long."""

from collections.abc import Callable
from contextlib import ExitStack
from functools import lru_cache
from pathlib import Path

from assistant.core.scratch import scratch_folder
from assistant.core.settings import Settings
from assistant.devices.blocks import SILENCE, Samples
from assistant.devices.worker import Worker, WorkerError
from assistant.speaking import natural

STARTING_SECONDS = 30  # Piper loads its model, and Windows writes its COM bindings
STUCK_SECONDS = 6
_SPEED_STEP = 1.14
_VOLUME_STEP_DB = 3


def gain(settings: Settings) -> float:
    return float(10 ** ((settings.volume - 10) * _VOLUME_STEP_DB / 20))


class Voice:
    """`Settings.voice` counts through the Piper voices fetched, and then the system's."""

    def __init__(self, tell: Callable[[str], None]) -> None:
        self._tell = tell
        self._natural = natural.installed()
        self._unusable = natural.obstacle() if natural.fetched() else None
        self._worker: Worker | None = None
        self._loaded: Path | int | None = None
        self._failing = self._closed = False
        self._tidying = ExitStack()
        self._folder = self._tidying.enter_context(scratch_folder())
        self._remembered = lru_cache(maxsize=64)(self._render)  # replies often open alike

    def render(self, text: str, settings: Settings) -> Samples:
        """At full volume, with no silence at either end. Raises `WorkerError` if it cannot."""
        if self._unusable:
            self._tell(f"I'm using the system's voice. {self._unusable}")
            self._unusable = None
        index = settings.voice - 1
        voice = self._natural[index] if index < len(self._natural) else index - len(self._natural)
        try:
            samples = self._remembered(text, voice, _SPEED_STEP ** (settings.speed - 5))
        except WorkerError as error:
            if isinstance(voice, Path) and not self._closed:
                self._natural.remove(voice)
                self._tell(
                    f"The natural voice {voice.stem} doesn't work, so I'm using another. "
                    "Run eggkeeper setup to fetch it again."
                )
                return self.render(text, settings)
            if not self._failing and not self._closed:
                self._tell(f"I can't speak: {error}. Replies are shown as text.")
            self._failing = True
            raise
        self._failing = False
        return samples

    def close(self) -> None:
        self._closed = True
        self._dismiss()
        self._tidying.close()

    def _render(self, text: str, voice: Path | int, pace: float) -> Samples:
        try:
            return self._ask(text, voice, pace)
        except WorkerError:
            if self._failing:
                raise
            return self._ask(text, voice, pace)  # of a new worker

    def _ask(self, text: str, voice: Path | int, pace: float) -> Samples:
        if self._closed:
            return SILENCE[:0]
        worker = self._worker = self._worker or Worker("assistant.speaking.engines")
        worker.send((text, voice, pace, self._folder))
        try:
            samples: Samples = worker.receive(
                STUCK_SECONDS if voice == self._loaded else STARTING_SECONDS
            )
        except WorkerError:
            self._dismiss()
            raise
        self._loaded = voice
        return samples

    def _dismiss(self) -> None:
        worker, self._worker, self._loaded = self._worker, None, None
        if worker:
            worker.close()

"""Says replies in turn, phrase by phrase, on a thread of its own."""

import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from threading import Condition, Thread

import numpy as np

from assistant.core.settings import Settings
from assistant.devices.blocks import SPEAKING_RATE, Samples, now
from assistant.devices.worker import WorkerError
from assistant.speaking.outlets import Outlet
from assistant.speaking.phrases import phrases
from assistant.speaking.voice import Voice, gain

_YIELDING_SECONDS = 2.5  # in one reply, so that a talkative table cannot hold it up for long
_BACKLOG = 6  # replies; beyond this the voice would be telling old news


@dataclass(eq=False)
class Utterance:
    text: str
    settings: Settings
    closing: Samples | None = None  # a sound after the last word
    began: float | None = None  # the tick of its first sound, or of its end if it made none
    cut: bool = False


class Speech:
    """Only `finish` blocks. A fault of the outlet, such as a full disk, goes to `fail`."""

    def __init__(
        self, outlet: Outlet, tell: Callable[[str], None], fail: Callable[[Exception], None]
    ) -> None:
        self.outlet = outlet
        self.talked_over = False  # while set, the next sentence waits
        self._voice = Voice(tell)
        self._fail = fail
        self._queue: deque[Utterance] = deque()  # the first is being said
        self._changed = Condition()
        self._closed = False
        Thread(target=self._run, daemon=True).start()

    @property
    def current(self) -> Utterance | None:
        with self._changed:
            return self._queue[0] if self._queue else None

    def say(self, utterance: Utterance) -> None:
        with self._changed:
            if self.outlet.paced and len(self._queue) >= _BACKLOG:
                self._queue[1].began = now()
                del self._queue[1]
            self._queue.append(utterance)
            self._changed.notify_all()

    def chime(self, sound: Samples, settings: Settings) -> None:
        """Over a speaker it sounds at once, and the reply does not wait for it."""
        if not self.outlet.paced:
            self.say(Utterance("", settings, sound))
        elif settings.sounds:
            self.outlet.play(sound * gain(settings))

    def hush(self) -> None:
        """Cuts short what is being said, and drops what was to follow."""
        with self._changed:
            if self.outlet.paced and not all(utterance.cut for utterance in self._queue):
                for utterance in self._queue:
                    utterance.cut = True
                self.outlet.stop()

    def finish(self) -> None:
        while self.current:
            time.sleep(0.02)  # on Windows, Ctrl-C cannot break a wait for a lock
        self.outlet.drain()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            for utterance in self._queue:
                utterance.cut = True
            self._changed.notify_all()
        self._voice.close()
        self.outlet.close()

    def _run(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._queue or self._closed)
                if self._closed:
                    return
                utterance = self._queue[0]
            try:
                self._utter(utterance)
            except Exception as error:
                self._fail(error)
            with self._changed:
                utterance.began = utterance.began or now()
                self._queue.popleft()

    def _utter(self, utterance: Utterance) -> None:
        settings = utterance.settings
        if settings.self_voicing:
            with suppress(WorkerError):  # the voice has said why, and the text is shown
                self._speak(utterance)
        if utterance.closing is not None and settings.sounds and not utterance.cut:
            self.outlet.wait()
            self._play(utterance, np.pad(utterance.closing, (SPEAKING_RATE // 25, 0)))
        if not self.outlet.paced and utterance.text and utterance.began:
            self._play(utterance, np.zeros(SPEAKING_RATE // 2, np.float32))
        if not utterance.cut:
            self.outlet.wait()

    def _speak(self, utterance: Utterance) -> None:
        """Each phrase is rendered while the one before it plays."""
        patience = _YIELDING_SECONDS
        in_gap = False
        remaining = deque(phrases(utterance.text))
        while remaining and not utterance.cut:
            phrase = remaining.popleft()
            samples = self._voice.render(phrase.text, utterance.settings)
            if not (self.outlet.wait() if utterance.began else self.outlet.ready()):
                return
            while in_gap and self.talked_over and patience > 0 and not utterance.cut:
                time.sleep(0.02)
                patience -= 0.02
            pause = round(phrase.pause * SPEAKING_RATE) if remaining else 0
            self._play(utterance, np.pad(samples, (0, pause)))
            in_gap = phrase.ends_sentence and self.outlet.paced

    def _play(self, utterance: Utterance, samples: Samples) -> None:
        with self._changed:
            if len(samples) and not utterance.cut:
                self.outlet.play(samples * gain(utterance.settings))
                utterance.began = utterance.began or now()

"""The worker that turns text into samples, with the system's voices or with Piper."""

from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path
from queue import SimpleQueue
from typing import Any

import numpy as np
import soundfile
import soxr

from assistant.devices.blocks import SPEAKING_RATE, Samples
from assistant.devices.worker import WorkerError, serve

_WORDS_A_MINUTE = 185
_AUDIBLE = 0.01


class SystemVoices:
    """pyttsx3, whose three drivers each need a different way to wait for the file."""

    def __init__(self) -> None:
        import pyttsx3

        self._engine = pyttsx3.init()
        self._usual = self._engine.getProperty("voice")
        self._outcomes: SimpleQueue[Exception | None] = SimpleQueue()
        self._engine.connect("finished-utterance", lambda **_: self._outcomes.put(None))
        self._engine.connect("error", lambda exception, **_: self._outcomes.put(exception))
        if self._engine.driver_name == "sapi5":
            self._engine.startLoop(useDriverLoop=False)
        self._chosen = self._usual
        self._voices = self._english()

    def _english(self) -> list[str]:
        """The usual voice first, unless it speaks another language. macOS may not list it."""
        try:
            listed = self._engine.getProperty("voices")
        except ValueError:  # on Windows, if any voice has two languages
            listed = []
        is_english = {
            voice.id: any(str(language).startswith("en") for language in voice.languages)
            for voice in listed
        }
        voices = dict.fromkeys([self._usual, *is_english])
        return [voice for voice in voices if is_english.get(voice, True)] or [self._usual]

    def render(self, text: str, number: int, pace: float, file: Path) -> tuple[Samples, int]:
        engine, voice = self._engine, self._voices[number % len(self._voices)]
        if voice != self._chosen:
            engine.setProperty("voice", voice)
            self._chosen = voice
        engine.setProperty("rate", round(_WORDS_A_MINUTE * pace))
        engine.save_to_file(text, str(file))
        if engine.driver_name == "sapi5":
            engine.iterate()  # it saves at once and tells nobody; runAndWait could wait for ever
            self._outcomes.put(None)
        elif engine.driver_name == "espeak":
            # This loop ends with the file. runAndWait returns early, or cancels the next phrase.
            engine.proxy.startLoop(useDriverLoop=True)
        else:
            engine.runAndWait()
        if error := self._outcomes.get():
            raise error
        samples, rate = soundfile.read(file, dtype="float32", always_2d=True)  # AIFF on macOS
        file.unlink()
        return samples.mean(axis=1), rate


@cache
def _system() -> SystemVoices:
    try:
        return SystemVoices()
    except Exception as error:
        raise WorkerError(f"the system's voice did not start ({error})") from None


@lru_cache(maxsize=1)
def _piper(model: Path) -> Any:
    from piper_tts import PiperVoice

    return PiperVoice.load(model)


def _natural(text: str, model: Path, pace: float) -> tuple[Samples, int]:
    from piper_tts import SynthesisConfig

    voice = _piper(model)
    chunks = voice.synthesize(text, SynthesisConfig(length_scale=1 / pace, volume=0.9))
    samples = np.concatenate([np.zeros(1, np.float32), *(c.audio_float_array for c in chunks)])
    return samples, voice.config.sample_rate


def _trimmed(samples: Samples) -> Samples:
    loud = np.flatnonzero(abs(samples) > _AUDIBLE)
    margin = SPEAKING_RATE // 200
    return samples[max(loud[0] - margin, 0) : loud[-1] + margin] if len(loud) else samples[:0]


def work(receive: Callable[[], Any], send: Callable[[object], None]) -> None:
    """A voice is the file of a Piper model, or a count through the system's voices."""
    while True:
        text, voice, pace, file = receive()
        if isinstance(voice, Path):
            samples, rate = _natural(text, voice, pace)
        else:
            samples, rate = _system().render(text, voice, pace, file)
        send(_trimmed(soxr.resample(samples, rate, SPEAKING_RATE)))


if __name__ == "__main__":
    serve(work)

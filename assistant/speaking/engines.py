"""The worker that turns text into samples, with the system's voices or with Piper."""

from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
import soxr

from assistant.devices.blocks import SPEAKING_RATE, Samples
from assistant.devices.worker import WorkerError, serve

if TYPE_CHECKING:
    from assistant.speaking.system import SystemVoices

_AUDIBLE = 0.01


@cache
def _system() -> SystemVoices:
    try:
        from assistant.speaking.system import SystemVoices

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
        text, voice, pace, folder = receive()
        if isinstance(voice, Path):
            samples, rate = _natural(text, voice, pace)
        else:
            samples, rate = _system().render(text, voice, pace, folder)
        send(_trimmed(soxr.resample(samples, rate, SPEAKING_RATE)))


if __name__ == "__main__":
    serve(work)

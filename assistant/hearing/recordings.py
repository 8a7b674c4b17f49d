"""Recordings in any usual format, as the audio that a listener takes."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import soundfile
import soxr

from assistant.core.errors import UserError
from assistant.hearing.samples import RATE, Samples

RATES = range(4000, 384_001)


def read(path: Path) -> Iterator[Samples]:
    """About a second at a time, so that a recording of any length fits in memory."""
    try:
        with path.open("rb") as file, soundfile.SoundFile(file.fileno(), closefd=False) as sound:
            yield from _blocks(sound)
        return
    except OSError as error:
        cause = (error.strerror or str(error)).lower()
    except soundfile.SoundFileError:
        empty = path.is_file() and not path.stat().st_size
        cause = "it is empty" if empty else "it is damaged, or is not WAV, FLAC, Ogg or MP3"
    except ValueError as error:
        cause = str(error)
    raise UserError(f"Cannot read the recording {path}: {cause}.")


def _blocks(sound: soundfile.SoundFile) -> Iterator[Samples]:
    if sound.samplerate not in RATES:
        raise ValueError(f"its rate of {sound.samplerate} Hz is not that of speech")
    resampler = soxr.ResampleStream(sound.samplerate, RATE, 1)
    empty = True
    while len(block := sound.read(sound.samplerate, dtype="float32", always_2d=True)):
        empty = False
        yield resampler.resample_chunk(np.nan_to_num(block).clip(-1, 1).mean(axis=1))
    if empty:
        raise ValueError("it holds no audio")
    yield resampler.resample_chunk(np.zeros(0, np.float32), last=True)

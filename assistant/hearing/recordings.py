"""Recordings in any usual format, as the audio that a listener takes."""

import glob
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
import soundfile
import soxr

from assistant.core.errors import UserError
from assistant.devices.channels import Downmix
from assistant.hearing.samples import RATE, Samples

RATES = range(4000, 384_001)
_SUFFIXES = {".wav", ".flac", ".ogg", ".oga", ".opus", ".mp3", ".aif", ".aiff"}
_UNREADABLE = {".m4a", ".aac", ".wma"}  # what voice recorders make: refused, and never passed over


def listed(names: Iterable[str]) -> list[str]:
    """A folder stands for the recordings in it, as does a `*`, which Windows leaves as it is."""
    return [each for name in names for each in _matching(name)]


def _matching(name: str) -> list[str]:
    if Path(name).is_dir():
        found = [str(path) for path in Path(name).iterdir() if not path.name.startswith(".")]
    elif "*" in name and not Path(name).exists():
        found = glob.glob("*".join(map(glob.escape, name.split("*"))))  # noqa: PTH207
    else:
        return [name]
    recordings = [each for each in found if Path(each).suffix.lower() in _SUFFIXES | _UNREADABLE]
    if not recordings:
        raise UserError(f"There is no WAV, FLAC, Ogg or MP3 recording in {name}.")
    return sorted(recordings, key=_in_counting_order)


def _in_counting_order(name: str) -> str:
    """So that take 10 follows take 9."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), name.casefold())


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
    downmix, empty = Downmix(sound.channels), True
    while len(block := sound.read(sound.samplerate, dtype="float32", always_2d=True)):
        empty = False
        yield resampler.resample_chunk(downmix(np.nan_to_num(block).clip(-1, 1)))
    if empty:
        raise ValueError("it holds no audio")
    yield resampler.resample_chunk(np.zeros(0, np.float32), last=True)

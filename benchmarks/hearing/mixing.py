"""Rooms and noise around a clip. Ratios are those of each signal's loudest 2048-sample frame."""

import random
import re
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
import soundfile

from benchmarks.hearing.synthesis import RATE

FRAME = 2048
LONGEST_REVERBERATION = 0.7


def silence(seconds: float) -> np.ndarray:
    return np.zeros(round(seconds * RATE), np.float32)


def padded(clip: np.ndarray, before: float = 0.5, after: float = 1.2) -> np.ndarray:
    return np.concatenate([silence(before), clip, silence(after)])


def quiet(clip: np.ndarray, seed: int = 0) -> np.ndarray:
    """Over a faint noise floor, at -66 dB of full scale."""
    return clip + np.random.default_rng(seed).normal(0, 0.0005, len(clip)).astype(np.float32)


def with_noise(clip: np.ndarray, noise: np.ndarray, ratio_db: float, seed: int = 0) -> np.ndarray:
    start = random.Random(seed).randrange(len(noise))
    stretch = noise.take(np.arange(start, start + len(clip)), mode="wrap")
    gain = np.sqrt(_loudest(clip) / _loudest(stretch) / 10 ** (ratio_db / 10))
    mix = clip + stretch * gain
    return (mix / max(1.0, np.abs(mix).max())).astype(np.float32)


def reverberant(clip: np.ndarray, response: np.ndarray) -> np.ndarray:
    """As long and as loud as the clip, and in step with it. Pad the clip to keep the tail."""
    size = 1 << (len(clip) + len(response)).bit_length()
    wet = np.fft.irfft(np.fft.rfft(clip, size) * np.fft.rfft(response, size))
    delay = int(np.argmax(np.abs(response) > 0.2 * np.abs(response).max()))
    wet = wet[delay : delay + len(clip)]
    return (wet * (np.abs(clip).max() / max(np.abs(wet).max(), 1e-9))).astype(np.float32)


def in_room(clip: np.ndarray, speech: Path, seed: int = 0, *, tuning: bool = False) -> np.ndarray:
    """The room condition: a real room's echo, then cafe babble at 15 dB. `speech` is the data."""
    room = random.Random(seed).choice(rooms(speech)[0 if tuning else 1 :: 2])
    babble = load(speech / "noise/cafe_babble.flac")
    return with_noise(reverberant(clip, load(room)), babble, 15, seed)


@cache
def rooms(speech: Path) -> list[Path]:
    table = (speech / "rooms/SOURCE.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| (\S+\.flac) \|.*\| ([\d.]+) \| \d+ \|$", table, re.MULTILINE)
    return [speech / "rooms" / name for name, time in rows if float(time) <= LONGEST_REVERBERATION]


@lru_cache(16)
def load(path: Path) -> np.ndarray:
    return soundfile.read(path, dtype="float32")[0]


def _loudest(samples: np.ndarray) -> float:
    frames = np.pad(samples, (0, -len(samples) % FRAME)).reshape(-1, FRAME)
    return max(float(np.square(frames).sum(axis=1).max()), 1e-12)

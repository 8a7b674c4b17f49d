"""Synthetic voices for tests, fixtures and benchmarks. All audio is float32 mono at 16 kHz."""

import hashlib
import io
import os
import random
import subprocess
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import numpy as np
import soundfile
import soxr

from assistant.hearing.samples import RATE

CACHE = Path(__file__).parents[2] / ".cache/speech"


@dataclass(frozen=True)
class Voice:
    engine: str  # flite, espeak or piper
    name: str
    speed: float = 1.0
    pitch: float = 1.0  # moves the formants too, so it sounds like another person

    def varied(self, rng: random.Random) -> Voice:
        speed, pitch = rng.uniform(0.85, 1.2), rng.uniform(0.92, 1.08)
        return replace(self, speed=round(speed, 2), pitch=round(pitch, 2))


SLT, AWB, RMS, KAL = (Voice("flite", name) for name in ("slt", "awb", "rms", "kal16"))
TUNING_VOICES = (
    SLT,
    AWB,
    Voice("espeak", "en-us"),
    Voice("espeak", "en-gb+f3"),
    Voice("piper", "en_US-ljspeech-medium"),
)
REPORTING_VOICES = (
    RMS,
    KAL,
    Voice("espeak", "en-us+f2"),
    Voice("espeak", "en-us+m3"),
    Voice("piper", "en_US-john-medium"),
    Voice("piper", "en_GB-cori-high"),
)


def say(text: str, voice: Voice = RMS) -> np.ndarray:
    """The words with no silence before or after them, peaking at half of full scale."""
    speed = voice.speed / voice.pitch  # playing it higher speeds it up again
    samples, rate = _ENGINES[voice.engine](text, voice.name, speed)
    samples = trimmed(soxr.resample(samples, rate * voice.pitch, RATE))
    return samples * (0.5 / max(np.abs(samples).max(initial=0), 1e-3))


def say_cached(text: str, voice: Voice = RMS) -> np.ndarray:
    """Like `say`, but kept on disk. Piper never says a line the same way twice otherwise."""
    key = hashlib.sha1(repr((text, voice)).encode()).hexdigest()
    path = CACHE / key[:2] / f"{key}.wav"
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        unfinished = path.with_suffix(f".{os.getpid()}.wav")
        soundfile.write(unfinished, say(text, voice), RATE)
        unfinished.replace(path)
    return soundfile.read(path, dtype="float32")[0]


def trimmed(samples: np.ndarray) -> np.ndarray:
    loud = np.flatnonzero(np.abs(samples) > 0.01 * np.abs(samples).max(initial=0))
    return samples[loud[0] : loud[-1] + 1] if len(loud) else samples


def _wav_from(*command: str, text: str = "") -> tuple[np.ndarray, int]:
    output = subprocess.run(command, input=text.encode(), capture_output=True, check=True).stdout
    return soundfile.read(io.BytesIO(output), dtype="float32")


def _flite(text: str, name: str, speed: float) -> tuple[np.ndarray, int]:
    stretch = f"duration_stretch={1 / speed}"
    return _wav_from("flite", "-voice", name, "--setf", stretch, "-t", text, "-o", "/dev/stdout")


def _espeak(text: str, name: str, speed: float) -> tuple[np.ndarray, int]:
    return _wav_from("espeak-ng", "-v", name, "-s", str(round(165 * speed)), "--stdout", text=text)


def _piper(text: str, name: str, speed: float) -> tuple[np.ndarray, int]:
    from piper_tts import SynthesisConfig

    voice = _piper_voice(name)
    rate = voice.config.sample_rate
    parts = [np.zeros(1, np.float32)]
    for sentence in voice.synthesize(text, SynthesisConfig(length_scale=1 / speed)):
        parts += [sentence.audio_float_array, np.zeros(rate // 5, np.float32)]
    return np.concatenate(parts), rate


@cache
def _piper_voice(name: str):
    import json

    import onnxruntime
    from huggingface_hub import hf_hub_download
    from piper_tts import PiperConfig, PiperVoice

    locale, speaker, quality = name.split("-")
    stem = f"en/{locale}/{speaker}/{quality}/{name}"
    model, config = (
        hf_hub_download("rhasspy/piper-voices", stem + end) for end in (".onnx", ".onnx.json")
    )
    one_thread = onnxruntime.SessionOptions()
    one_thread.intra_op_num_threads = 1
    return PiperVoice(
        session=onnxruntime.InferenceSession(model, one_thread),
        config=PiperConfig.from_dict(json.loads(Path(config).read_text(encoding="utf-8"))),
    )


_ENGINES = {"flite": _flite, "espeak": _espeak, "piper": _piper}

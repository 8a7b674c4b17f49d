"""One Vosk recogniser, for a model folder whose graph calls its labels by number."""

import ctypes
import json
import platform
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import vosk

from assistant.core.errors import UserError
from assistant.hearing.models import vosk_path
from assistant.hearing.recognizer import Hypothesis, Span
from assistant.hearing.samples import RATE

_BYTES_A_SECOND = 2 * RATE
_STEP = _BYTES_A_SECOND // 5  # Vosk's own


class Search(NamedTuple):
    beam: float
    lattice_beam: float
    active: int
    paths: int  # how many are reported
    lifetime: float  # seconds of audio: Vosk keeps every state that it has met, until it is renewed

    @property
    def options(self) -> str:
        """Vosk adapts to whatever is not silence. If only a rare noise counts as silence, every
        pass adapts alike, and their scores compare."""
        return (
            f"\n--beam={self.beam}\n--lattice-beam={self.lattice_beam}"
            f"\n--max-active={self.active}\n--endpoint.silence-phones=10\n"
        )


class Decoder:
    def __init__(self, folder: Path, labels: Iterable[str], search: Search) -> None:
        try:
            self._model = vosk.Model(vosk_path(folder))
        except Exception as error:  # Vosk raises nothing more specific
            raise UserError("Vosk cannot load the speech model.") from error
        self._labels = list(labels)
        self._search = search
        self._chores = ThreadPoolExecutor(1)
        self.heard = b""  # since the last result
        self._renew()

    def _renew(self) -> None:
        self._seconds = 0.0  # before the last result: Vosk's times run on from one to the next
        self._kaldi = self._chores.submit(self._recognizer)

    def hear(self, audio: bytes) -> bool:
        """Whether any was decoded. It goes in whole steps, however it arrives."""
        fed, self.heard = self._fed, self.heard + audio
        if self._fed > fed:
            self._kaldi.result().AcceptWaveform(self.heard[fed : self._fed])
        return self._fed > fed

    def catch_up(self, audio: bytes) -> None:
        """Hears all of this, though only what is new if it has heard the start already."""
        if not audio.startswith(self.heard):
            self.conclude()
        self.hear(audio[len(self.heard) :])

    def so_far(self) -> list[str]:
        numbers = json.loads(self._kaldi.result().PartialResult())["partial"].split()
        return [self._labels[int(number)] for number in numbers]

    def conclude(self) -> list[Hypothesis]:
        kaldi, zero = self._kaldi.result(), self._seconds
        kaldi.AcceptWaveform(self.heard[self._fed :])
        paths = json.loads(kaldi.FinalResult()).get("alternatives", ())
        self._seconds, self.heard = zero + len(self.heard) / _BYTES_A_SECOND, b""
        if self._seconds > self._search.lifetime:
            self._renew()
        self._chores.submit(_give_back_memory)
        return [
            Hypothesis(
                tuple(
                    Span(self._labels[int(word["word"])], word["start"] - zero, word["end"] - zero)
                    for word in path.get("result", ())
                ),
                path["confidence"],
            )
            for path in paths
        ]

    @property
    def _fed(self) -> int:
        return len(self.heard) // _STEP * _STEP

    def _recognizer(self) -> vosk.KaldiRecognizer:
        kaldi = vosk.KaldiRecognizer(self._model, RATE)
        kaldi.SetMaxAlternatives(self._search.paths)
        kaldi.SetWords(True)
        return kaldi


def _give_back_memory() -> None:
    """The GNU C library would keep the many megabytes that loading or a search has freed."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)

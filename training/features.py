"""What Kaldi feeds the network: cepstra, and an i-vector that sums up the speaker so far."""

import re
import struct
from pathlib import Path

import numpy as np
import scipy.fft
import scipy.special

from assistant.hearing.samples import RATE

HOP, WINDOW = 160, 400
BLOCK = 21  # frames between one i-vector and the next

_BINS, _FFT, _LIFTER = 40, 512, 22
_POVEY = (np.hanning(WINDOW) ** 0.85).astype(np.float32)
_COSINES = scipy.fft.dct(np.eye(_BINS), norm="ortho") * (
    1 + _LIFTER / 2 * np.sin(np.pi * np.arange(_BINS) / _LIFTER)
)


def cepstra(samples: np.ndarray, rng: np.random.Generator, warp: float = 1) -> np.ndarray:
    """Kaldi's MFCCs, as the model's `mfcc.conf` sets them. `warp` scales every frequency."""
    dithered = samples * 32767 + rng.standard_normal(len(samples), np.float32)
    frames = np.lib.stride_tricks.sliding_window_view(dithered, WINDOW)[::HOP]
    frames = frames - frames.mean(1, keepdims=True)
    frames -= 0.97 * np.concatenate([frames[:, :1], frames[:, :-1]], 1)
    power = np.abs(scipy.fft.rfft(frames * _POVEY, _FFT)) ** 2
    mels = np.log1p(scipy.fft.rfftfreq(_FFT, 1 / RATE) * warp / 700)[:, None]
    edges, width = np.linspace(np.log1p(20 / 700), np.log1p(7600 / 700), _BINS + 2, retstep=True)
    triangles = np.maximum(0, 1 - np.abs(mels - edges[1:-1]) / width).astype(np.float32)
    return (np.log(power @ triangles + 1e-7) @ _COSINES).astype(np.float32)


class Speakers:
    """Kaldi's online i-vector extractor, with Vosk's options."""

    def __init__(self, folder: Path) -> None:
        (self._lda,) = _arrays(folder / "final.mat")
        self._constants, _, self._means, self._precisions = _arrays(folder / "final.dubm")
        _, _, *parts = _arrays(folder / "final.ie")
        loadings, precisions = np.stack(parts[: len(parts) // 2]), parts[len(parts) // 2 :]
        self._linear = (np.stack(precisions) @ loadings).astype(np.float32)
        self._square = (loadings.transpose(0, 2, 1) @ self._linear).astype(np.float32)
        ending = (folder / "final.ie").read_bytes().rpartition(b"<IvectorOffset> ")[2]
        self._prior = np.eye(loadings.shape[2])[0] * struct.unpack_from("<xd", ending)[0]
        *sums, count = map(float, (folder / "global_cmvn.stats").read_text().split()[1 : _BINS + 2])
        self._usual = np.array(sums) / count

    def ivectors(self, frames: np.ndarray, speech: np.ndarray) -> np.ndarray:
        """One for each block of frames, from the speech up to its end."""
        mean = (frames.cumsum(0) + 200 * self._usual) / (201 + np.arange(len(frames))[:, None])
        normal, raw = self._project(frames - mean.astype(np.float32)), self._project(frames)
        likely = self._constants + normal @ self._means.T - normal**2 @ self._precisions.T / 2
        best = likely.argpartition(-5)[:, -5:]
        shares = (
            scipy.special.softmax(np.take_along_axis(likely, best, 1), 1) * speech[:, None] / 10
        )
        linear = np.einsum("tg,tgi->ti", shares, (raw[:, None, None] @ self._linear[best])[:, :, 0])
        counts = np.zeros_like(likely)
        np.put_along_axis(counts, best, shares, 1)
        starts = np.arange(0, len(frames), BLOCK)
        linear, counts = (np.add.reduceat(each, starts).cumsum(0) for each in (linear, counts))
        square = np.tensordot(counts, self._square, 1) + np.eye(len(self._prior))
        solved = np.linalg.solve(square, (linear + self._prior)[..., None])[..., 0]
        return (solved - self._prior).astype(np.float32)

    def _project(self, frames: np.ndarray) -> np.ndarray:
        padded = np.pad(frames, ((3, 3), (0, 0)), "edge")
        spliced = np.concatenate([padded[n : n + len(frames)] for n in range(7)], 1)
        return spliced @ self._lda[:, :-1].T + self._lda[:, -1]


def _arrays(path: Path) -> list[np.ndarray]:
    """Every vector, matrix and packed symmetric matrix of a binary Kaldi file, in order."""
    data, found, at = path.read_bytes(), [], 0
    while tag := re.compile(rb"([FD])([VMP]) \x04").search(data, at):
        layout = "<ixi" if tag[2] == b"M" else "<i"
        shape, at = struct.unpack_from(layout, data, tag.end()), tag.end() + struct.calcsize(layout)
        count = shape[0] * (shape[0] + 1) // 2 if tag[2] == b"P" else np.prod(shape)
        values = np.frombuffer(data, tag[1].decode().lower(), count, at)
        at += values.nbytes
        if tag[2] == b"P":
            lower = np.zeros(shape * 2)
            lower[np.tril_indices(*shape)] = values
            found.append(lower + np.tril(lower, -1).T)
        else:
            found.append(values.reshape(shape))
    return found

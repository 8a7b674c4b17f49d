"""Writes the adjustments that `assistant.hearing.acoustics` applies.

The stock network listens to clean speech. A copy listens to the same speech in a made-up room, and
is trained to find the same sequence of sounds. No transcript is needed.
"""

import argparse
import os
from pathlib import Path
from typing import NamedTuple

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np
import soxr
import torch
from torch import Tensor
from tqdm import tqdm

from assistant.hearing.acoustics import ADJUSTMENTS
from assistant.hearing.models import find_model
from assistant.hearing.samples import FRAME, RATE
from benchmarks.hearing.mixing import load, padded, quiet
from benchmarks.hearing.play import spoken_lines
from benchmarks.hearing.synthesis import say_cached
from training.features import BLOCK, HOP, WINDOW, Speakers, cepstra
from training.network import LEFT, RIGHT, STRIDE, Network
from training.rooms import Rooms
from training.sounds import Sounds

CLIPS, OUTPUTS = 16, 70  # in a batch, and in a clip
FRAMES = LEFT + STRIDE * (OUTPUTS - 1) + 1 + RIGHT
SPEEDS = (0.9, 1.0, 1.12)  # each makes a reader sound like someone else
SYNTHETIC_LINES, SYNTHETIC_SHARE = 1500, 0.35
RATE_OF_LEARNING = 0.005  # as a share of each layer's usual weight
CLOSENESS = 0.003  # the weight on keeping each score near the teacher's
LEVELS = 31  # steps each way in a stored change
_ECHO_FRAMES = 60  # before a clip, whose echo reaches into it


class Lesson(NamedTuple):
    samples: np.ndarray
    hidden: Tensor  # the teacher's; its first belongs to frame LEFT


class School:
    def __init__(self, data: Path) -> None:
        folder, self._rng = find_model(print), np.random.default_rng(0)
        stock = (folder / "am/final.mdl").read_bytes()
        self.teacher, self.student = Network(stock), Network(stock)
        self._speakers, self._sounds = Speakers(folder / "ivector"), Sounds(folder)
        read = [load(path) for path in sorted((data / "speech/read-speech").glob("*.opus"))]
        lines = spoken_lines(data, tuning=True)[:SYNTHETIC_LINES]
        real = [soxr.resample(clip, RATE * speed, RATE) for clip in read for speed in SPEEDS]
        synthetic = [say_cached(text, voice) for _, text, voice in lines]
        self._rooms = Rooms(read, self._rng)
        self._real = [self._lesson(clip) for clip in tqdm(real)]
        self._synthetic = [self._lesson(clip) for clip in tqdm(synthetic)]
        for _ in range(3):
            *_, hidden = zip(*(self._pick() for _ in range(300)), strict=True)
            self._sounds.learn(self.teacher.scores(torch.stack(hidden)))

    def loss(self) -> Tensor:
        """How far the student is from the teacher on a new batch, for each frame."""
        clips, warps, hidden = zip(*(self._pick() for _ in range(CLIPS)), strict=True)
        taught = self.teacher.scores(torch.stack(hidden))
        chances = self._sounds.chances(taught)
        speech = 1 - chances[:, :, self._sounds.silent].sum(2).numpy()
        inputs = zip(*map(self._across_a_room, clips, warps, speech, strict=False), strict=True)
        scores = self.student.scores(self.student.hidden(*map(torch.stack, inputs)))
        surprise = self._sounds.likelihood(scores) - (chances * scores).sum()
        return (surprise + CLOSENESS * (scores - taught).square().sum() / 2) / (CLIPS * OUTPUTS)

    def _lesson(self, clip: np.ndarray) -> Lesson:
        before = (_ECHO_FRAMES + LEFT) * HOP / RATE
        samples = quiet(padded(_at_level(clip, -14), before, max(0.9, 2.4 - len(clip) / RATE)))
        frames = cepstra(samples, self._rng)
        speech = frames[:, 0] > np.percentile(frames[:, 0], 95) - 45
        ivector = self._speakers.ivectors(frames, speech.astype(np.float32))[-1]
        ivectors = torch.tensor(ivector).expand(1, len(frames), -1)
        return Lesson(samples, self.teacher.hidden(torch.tensor(frames)[None], ivectors)[0])

    def _pick(self) -> tuple[np.ndarray, float, Tensor]:
        """A stretch of speech with what came just before it, a warp, and the teacher's view."""
        rng = self._rng
        lessons = self._synthetic if rng.random() < SYNTHETIC_SHARE else self._real
        samples, hidden = lessons[rng.integers(len(lessons))]
        first = rng.integers(_ECHO_FRAMES // STRIDE, len(hidden) - OUTPUTS)
        start, end = STRIDE * first - _ECHO_FRAMES, STRIDE * first + FRAMES - 1
        warp = np.exp(rng.normal(0, 0.04))
        return samples[start * HOP : end * HOP + WINDOW], warp, hidden[first : first + OUTPUTS]

    def _across_a_room(self, clip: np.ndarray, warp: float, speech: np.ndarray):
        heard = self._rooms.around(clip)
        level = _loudest(clip).clip(max=-14) + self._rng.normal(0, 3)
        frames = cepstra(_at_level(heard, level)[_ECHO_FRAMES * HOP :].clip(-1, 1), self._rng, warp)
        weights = np.pad(speech.repeat(STRIDE), (LEFT, RIGHT))[:FRAMES]
        ivectors = self._speakers.ivectors(frames, weights).repeat(BLOCK, 0)[:FRAMES]
        return torch.tensor(frames), torch.tensor(ivectors)


def _loudest(clip: np.ndarray) -> np.float32:
    frames = clip[: len(clip) // FRAME * FRAME].reshape(-1, FRAME)
    return 10 * np.log10(np.square(frames).mean(1).max() + 1e-12)


def _at_level(clip: np.ndarray, decibels: float) -> np.ndarray:
    return clip * np.float32(10 ** ((decibels - _loudest(clip)) / 20))


def train(school: School, steps: int) -> None:
    groups = [
        {"params": values.requires_grad_(), "lr": RATE_OF_LEARNING * values.detach().std().item()}
        for values in school.student.trainable().values()
    ]
    adam = torch.optim.Adam(groups, betas=(0.9, 0.98), fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(adam, lambda n: min((n + 1) / 30, 1 - n / steps))
    for _ in tqdm(range(steps)):
        adam.zero_grad()
        school.loss().backward()
        adam.step()
        schedule.step()


def save(school: School, path: Path) -> None:
    changes = {}
    for name, values in school.student.trainable().items():
        change = (values - school.teacher.values[name]).detach().numpy()
        changes[f"{name}/step"] = step = np.abs(change).max() / LEVELS
        changes[name] = np.round(change / step).astype(np.int8)
    np.savez_compressed(path, **changes)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds speech/ and text/")
    parser.add_argument("--steps", type=int, default=1600)
    parser.add_argument("--write", type=Path, default=ADJUSTMENTS, metavar="FILE")
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    school = School(arguments.data)
    train(school, arguments.steps)
    save(school, arguments.write)


if __name__ == "__main__":
    main()

"""Whether memory stays flat over a long evening of talk and commands, fed unpaced.

python -m benchmarks.evening DATA
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path

import numpy as np
import psutil
import soundfile

from benchmarks.hearing.mixing import padded, quiet
from benchmarks.hearing.sentences import PLAYERS
from benchmarks.hearing.suites import Suites
from benchmarks.hearing.synthesis import RATE, RMS, say_cached

STRETCHES_AN_HOUR = 30
COMMANDS = (
    "attack the dragon",
    "Keeper, undo",
    "Keeper, I swing my axe at her head with my own dice",
    "Keeper, never mind",
    "Keeper, what are the odds",
)
OPENING, MARK = "Keeper, skip to the lair", "Keeper, whose turn is it"


def stretches(data: Path, talking: float) -> Iterator[np.ndarray]:
    """Two minutes each: talk, half of it across a room; a lull; then a command and the mark."""
    talk = (case.audio() for case in Suites(data, tuning=False).cases("real play"))
    waiting = np.zeros(0, np.float32)
    for command in cycle(COMMANDS):
        ending = np.concatenate([spoken(command), spoken(MARK)])
        rest = 3600 * RATE // STRETCHES_AN_HOUR - len(ending)
        length = round(rest * talking)
        while len(waiting) < length:
            waiting = np.concatenate([waiting, next(talk)])
        yield np.concatenate([waiting[:length], quiet(np.zeros(rest - length, np.float32)), ending])
        waiting = waiting[length:]


def spoken(words: str) -> np.ndarray:
    return quiet(padded(say_cached(words, RMS), 1.5, 1.5))


def megabytes(recordings: list[Path], home: str) -> list[float]:
    """Of all its processes, each time that it hears the mark."""
    options = ["--players", ",".join(PLAYERS), "--json", "--table", "evening", "--audio"]
    command = [sys.executable, "-m", "assistant", "play", "dragon", *options, *recordings]
    environment = {**os.environ, "EGGKEEPER_HOME": home}
    with psutil.Popen(command, env=environment, stdout=subprocess.PIPE) as keeper:
        return [
            sum(each.memory_info().rss for each in (keeper, *keeper.children())) / 1e6
            for event in map(json.loads, keeper.stdout)
            if event.get("intent") == "whose_turn"
        ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds speech/ and text/")
    parser.add_argument("--hours", type=int, default=8)
    parser.add_argument("--talk", type=float, default=1, help="the share of the time with talk")
    arguments = parser.parse_args()
    count = arguments.hours * STRETCHES_AN_HOUR
    with tempfile.TemporaryDirectory() as home:
        opening, *rest = (Path(home, f"{n}.wav") for n in range(count + 1))
        soundfile.write(opening, spoken(OPENING), RATE)
        for path, audio in zip(rest, stretches(arguments.data, arguments.talk), strict=False):
            soundfile.write(path, audio, RATE)
        sizes = megabytes([opening, *rest, opening], home)  # it is still running at the last mark
    print(f"Heard {len(sizes)} marks of {count}.\n\n| Hour | Median | Most |\n|---|---|---|")
    for hour, part in enumerate(np.array_split(sizes, arguments.hours), 1):
        print(f"| {hour} | {np.median(part):.0f} MB | {part.max():.0f} MB |")


if __name__ == "__main__":
    main()

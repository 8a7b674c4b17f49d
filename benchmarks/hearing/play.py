"""Transcripts of real play, read out by synthetic voices."""

import random
from functools import cache
from pathlib import Path

from benchmarks.hearing.synthesis import REPORTING_VOICES, TUNING_VOICES, Voice

FIRST_REPORTING_LINE = 9000
# Piper takes thirty times as long as espeak-ng to say a line, so it reads few of them.
TUNING_SHARES = (30, 30, 16, 16, 8)
REPORTING_SHARES = (38, 30, 14, 14, 4, 0)


@cache
def spoken_lines(data: Path, *, tuning: bool) -> list[tuple[int, str, Voice]]:
    """Each line's number, its text and who reads it, shuffled so that any start is a sample."""
    lines = (data / "text/actual-play.txt").read_text(encoding="utf-8").splitlines()
    numbers = range(FIRST_REPORTING_LINE) if tuning else range(FIRST_REPORTING_LINE, len(lines))
    voices = TUNING_VOICES if tuning else REPORTING_VOICES
    shares = TUNING_SHARES if tuning else REPORTING_SHARES
    rng = random.Random(0)
    return [
        (number + 1, lines[number], rng.choices(voices, shares)[0].varied(rng))
        for number in rng.sample(numbers, len(numbers))
        if any(map(str.isalnum, lines[number]))
    ]

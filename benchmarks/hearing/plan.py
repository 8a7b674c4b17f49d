"""Which system hears how much of each suite. The slower ones hear a sample."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from benchmarks.hearing.scoring import Tally
from benchmarks.hearing.systems import Eggkeeper, OpenVocabulary, PhraseList, PocketSphinx, Whisper

OURS = "Eggkeeper"
COMMANDS = ("bare, quiet", "addressed, quiet", "bare, room", "addressed, room")

type Results = dict[str, dict[str, dict[int, Tally]]]  # by system, suite and case


class System(NamedTuple):
    build: Callable
    every: int  # of the commands and chatter.txt; a prime, so that every voice is sampled
    orders: int  # likewise, at each noise level
    play: int  # how many lines of real play; they are shuffled


SYSTEMS = {
    OURS: System(Eggkeeper, 1, 1, 1_000_000),
    "Phrase list, rapidfuzz": System(PhraseList, 1, 5, 800),
    "Phrase list, exact": System(partial(PhraseList, least=100), 1, 5, 800),
    "Open vocabulary": System(OpenVocabulary, 7, 62, 30),
    "PocketSphinx": System(PocketSphinx, 13, 79, 30),
    "Whisper base": System(Whisper, 23, 79, 30),
}


def share(system: str, suite: str, cases: int) -> range:
    plan = SYSTEMS[system]
    if suite == "real play":
        return range(min(cases, plan.play))
    if suite.startswith("orders"):
        return range(0, cases, plan.orders)
    if suite in (*COMMANDS, "chatter.txt"):
        return range(0, cases, plan.every)
    return range(cases if system == OURS else 0)

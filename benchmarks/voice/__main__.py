"""The live process through the virtual devices: how soon it answers, and what it costs.

    python -m benchmarks.voice

The peer plays through `aplay`, from Debian's alsa-utils.
"""

import argparse
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import cycle, islice, product
from pathlib import Path
from queue import Empty

import numpy as np
import psutil
from scipy.signal import correlate
from websockets.sync.client import connect

from assistant.speaking.sounds import HEARD_HERTZ
from benchmarks.hearing.mixing import padded, quiet
from benchmarks.hearing.synthesis import AWB, KAL, RATE, RMS, SLT, say_cached
from benchmarks.voice.keeper import Keeper, until
from benchmarks.voice.room import Recorder, Room

FIGHT = ("play", "dragon", "--players", "Mira,Bram,Anna,Peter", "--seed", "1")
CAMPAIGN = (*FIGHT[:3], "Mira,Bram,Anna,Peter,Susan,Yusuf,Odile,Quincy", "--table", "campaign")
SENTENCES = {
    "addressed": ("keeper attack the dragon", "keeper whose turn is it", "keeper roll two d six"),
    "bare": ("attack the dragon", "party status", "i attack the dragon"),
}
PEOPLE = (RMS, SLT, AWB, KAL)
STOCK_REPLY = "Mira, twelve: miss. Bram is up."
TALK = (
    "I think we should have stayed at the tavern, honestly.",
    "Does anybody want more tea before this gets serious?",
    "My hero creeps along the wall and tries very hard not to sneeze.",
    "Last week we lost the whole party to a door, so be careful.",
    "Should we attack the dragon or run for the hills?",
    "The keeper of the inn is never going to believe any of this.",
)


@contextmanager
def seated(*arguments: str, module: str = "assistant", history: str = "") -> Iterator[Keeper]:
    """`history` is typed at the same table beforehand."""
    with tempfile.TemporaryDirectory() as home, Room() as room:
        if history:
            typing = [sys.executable, "-m", module, *arguments, "--keyboard"]
            environment = {**os.environ, "EGGKEEPER_HOME": home}
            subprocess.check_output(typing, input=history, env=environment, text=True)
        keeper = Keeper(room, *arguments, home=Path(home), module=module)
        keeper.launched = time.perf_counter()
        keeper.reply()
        yield keeper


def enter_lair(keeper: Keeper) -> None:
    keeper.type("skip to the lair")
    keeper.reply()
    keeper.ask("keeper party status")


def first_word(sound: np.ndarray) -> int | None:
    """A chime is not the reply, so its pitch is taken out first."""
    spectrum = np.fft.rfft(sound)
    spectrum[abs(np.fft.rfftfreq(len(sound), 1 / RATE) - HEARD_HERTZ) < 300] = 0
    level = np.convolve(abs(np.fft.irfft(spectrum)), np.ones(80) / 80, "same")
    return int(np.argmax(level > 0.004)) if level.max() > 0.004 else None


def delay(keeper: Keeper, microphone: Recorder, words: np.ndarray) -> float | None:
    """From the last sample of speech at the microphone to the first of the reply at the speaker."""
    speaker = keeper.room.speaker
    keeper.await_silence()
    said_from, answered_from = microphone.mark(), speaker.mark()
    keeper.room.talk(quiet(padded(words, 0.5, 1.8)))
    try:
        keeper.reply(2)
    except Empty:
        return None
    time.sleep(0.6)
    start = first_word(speaker.since(answered_from))
    end = len(words) + int(correlate(microphone.since(said_from), words, "valid").argmax())
    if start is None:
        return None
    return 1000 * (speaker.time_of(answered_from + start) - microphone.time_of(said_from + end))


def delays(keeper: Keeper, count: int, *, ours: bool) -> dict[str, list[float]]:
    microphone = keeper.room.record("mic")
    found: dict[str, list[float]] = {kind: [] for kind in SENTENCES}
    for kind, sentences in SENTENCES.items():
        for voice, words in islice(cycle(product(PEOPLE, sentences)), count):
            if ours:
                keeper.type("stop")
            if (milliseconds := delay(keeper, microphone, say_cached(words, voice))) is not None:
                found[kind].append(milliseconds)
            if ours and "attack" in keeper.heard[-1] and milliseconds is not None:
                keeper.type("undo")  # or the fight would end
                keeper.reply()
    return found


def time_replies(count: int) -> None:
    everything = [words for sentences in SENTENCES.values() for words in sentences]
    with seated(STOCK_REPLY, *everything, module="benchmarks.voice.stock") as peer:
        rows = {"Stock Vosk with pyttsx3": (stock := delays(peer, count, ours=False))}
    with seated(*FIGHT) as keeper:
        enter_lair(keeper)
        rows["Eggkeeper"] = delays(keeper, count, ours=True)
    history = "skip to the lair\n" + "attack the dragon\nundo\n" * 5000
    with seated(*CAMPAIGN, "--web=0", history=history) as keeper:
        origin = re.search(r"http://[^/\s]+", "\n".join(keeper.printed))[0]
        for _ in range(9):
            address = f"{origin.replace('http', 'ws')}/live"
            keeper.room.enter_context(connect(address, origin=origin, proxy=None, max_queue=None))
        keeper.ask("keeper party status")
        rows["Eggkeeper, eight players, 10,000 exchanges, nine pages"] = delays(
            keeper, count, ours=True
        )
    print(
        "| End of speech to first word | Answered | Median | 95th percentile |\n|---|---|---|---|"
    )
    for kind, (name, found) in product(SENTENCES, rows.items()):
        ours, theirs = (np.percentile(row[kind], [50, 95]) for row in (found, stock))
        cells = [f"{ms:.0f} ms ({ms / theirs[0]:.2f})" for ms in ours]
        print(f"| {name}, {kind} | {len(found[kind])} of {count} |", " | ".join(cells), "|")


def time_interruptions(count: int) -> None:
    print("| Speaker looped back at full strength | Stop heard over a reply | Other actions |")
    print("|---|---|---|")
    rng = random.Random(0)
    for seconds in (0.1, 1.0):
        with seated(*FIGHT) as keeper:
            keeper.room.loop_back(seconds)
            for voice in islice(cycle(PEOPLE), count):
                before = len(keeper.heard)
                keeper.type("say that again")
                time.sleep(seconds + rng.uniform(1, 4))
                keeper.say("keeper stop", voice)
                with suppress(TimeoutError):
                    until(lambda: len(keeper.heard) > before, "it to stop", 1.5)  # noqa: B023
                keeper.type("stop")
                time.sleep(seconds + 0.5)
            stops = keeper.heard.count("stop")
            print(f"| {seconds} s late | {stops} of {count} | {len(keeper.heard) - stops} |")


def weigh(seconds: int) -> None:
    launches = []
    for _ in range(min(5, seconds)):
        with seated(*FIGHT, module="benchmarks.voice.announced") as keeper:
            until(lambda: "Keeper: Listening." in keeper.printed, "it to listen")
            launches.append(time.perf_counter() - keeper.launched)
    lines = [padded(say_cached(line, voice), 0, 0.4) for voice, line in product(PEOPLE, TALK)]
    talk = quiet(np.resize(np.concatenate(lines), seconds * RATE))
    with seated(*FIGHT) as keeper:
        enter_lair(keeper)
        keeper.await_silence()
        processes = [psutil.Process(keeper.process.pid), *keeper.workers()]
        for process in processes:
            process.cpu_percent()
        keeper.room.talk(talk)
        busy = sum(process.cpu_percent() for process in processes)
        memory = sum(process.memory_info().rss for process in processes)
    print("| All four processes | |\n|---|---|")
    print(f"| Launch to listening, median | {statistics.median(launches):.2f} s |")
    print(f"| Processor while the table talks without a break | {busy:.1f}% of a core |")
    print(f"| Resident memory | {memory / 1e6:.0f} MB |")


def main() -> None:
    parts = {"replies": time_replies, "interruptions": time_interruptions, "cost": weigh}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts)
    parser.add_argument("--count", type=int, default=24, help="commands a row; seconds of talk")
    arguments = parser.parse_args()
    for name in [arguments.only] if arguments.only else parts:
        parts[name](arguments.count)
        print(flush=True)


if __name__ == "__main__":
    main()

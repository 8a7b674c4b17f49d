"""How often Keeper obeys itself, and how often it hears someone who talks over it.

python -m benchmarks.voice.talking_over DATA
"""

import argparse
import random
from collections import Counter
from itertools import product
from pathlib import Path

import numpy as np

from assistant.hearing.listener import open_listener
from benchmarks.hearing import mixing, synthesis
from benchmarks.hearing.synthesis import RATE, Voice, say_cached
from benchmarks.voice import echoes

DELAYS = (0.08, 0.2, 0.5, 1.0)
LOUDNESS = (-10, 0, 10)
OVER = {"keeper stop": "stop", "keeper party status": "party_status", "attack the dragon": "attack"}
ANSWERS = {"yes": "yes", "no": "no"}
PARTS = {  # Keeper's voices, then the people's
    "tuning": ((Voice("espeak", "en"), synthesis.RMS), (synthesis.SLT, synthesis.AWB)),
    "reporting": (
        (Voice("espeak", "en"), Voice("piper", "en_US-ljspeech-medium")),
        (synthesis.RMS, synthesis.KAL, Voice("piper", "en_US-john-medium")),
    ),
}


def webrtc():
    from pywebrtc_audio import EchoCanceller

    canceller = EchoCanceller()

    def cancel(microphone, played, delay):
        """It is told the true delay, since it cannot find one as long as a second."""
        aligned = np.roll(played, round((delay - 0.04) * RATE))
        return canceller.process(microphone.astype(np.float32), aligned.astype(np.float32))

    return cancel


METHODS = {
    "Eggkeeper": lambda: None,
    "WebRTC AEC3": webrtc,
    "No cancelling": lambda: lambda microphone, played, delay: microphone,
}


def measure(listener, method, decibels: float, scenes: int, part: str, rooms: list) -> Counter:
    keepers, people = PARTS[part]
    tally: Counter = Counter()
    for number in range(scenes):
        rng = random.Random(number)
        cheap = {"overdrive": 3, "drift": 50} if number // len(DELAYS) % 2 else {}
        path = echoes.Path(DELAYS[number % len(DELAYS)], decibels, rng.choice(rooms), **cheap)
        scene = echoes.Scene(listener, path, method())
        voice = rng.choice(keepers)
        replies = [echoes.reply_in(voice, text) for text in rng.sample(echoes.REPLIES, 5)]
        for reply in replies:
            tally["replies"] += 1
            tally["obeyed itself"] += bool(scene.play(reply))
        for (words, intent), reply in zip({**OVER, **ANSWERS}.items(), replies, strict=True):
            clip = mixing.padded(say_cached(words, rng.choice(people)), 0, 0.4)
            over = path.delay + rng.uniform(0.3, (len(reply) - len(clip)) / RATE)
            start = over if words in OVER else len(reply) / RATE + 0.2
            heard = scene.play(reply, echoes.at_table(clip, rng.choice(rooms)), start)
            tally[words] += [item.command.intent for item in heard] == [intent]
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds speech/rooms")
    parser.add_argument("--scenes", type=int, default=16, help="at each loudness")
    parser.add_argument("--part", choices=PARTS, default="reporting")
    parser.add_argument("--methods", nargs="+", choices=METHODS, default=METHODS)
    arguments = parser.parse_args()
    files = mixing.rooms(arguments.data / "speech")[arguments.part == "reporting" :: 2]
    rooms, scenes = [mixing.load(file) for file in files], arguments.scenes
    listener = open_listener(echoes.ASKING, live=True, tell=print)
    print("| Method | Echo | Obeyed itself |", " | ".join(OVER), "| Answer after 200 ms |")
    print("|---" * (len(OVER) + 4) + "|")
    control = [("Eggkeeper", -np.inf)] if "Eggkeeper" in arguments.methods else []
    for name, decibels in [*control, *product(arguments.methods, LOUDNESS)]:
        tally = measure(listener, METHODS[name], decibels, scenes, arguments.part, rooms)
        echo = f"{decibels:+} dB" if np.isfinite(decibels) else "none (headphones)"
        cells = [name, echo, f"{tally['obeyed itself']} of {tally['replies']}"]
        cells += [f"{tally[words]} of {scenes}" for words in OVER]
        cells.append(f"{sum(tally[words] for words in ANSWERS)} of {scenes * len(ANSWERS)}")
        print("|", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()

"""Spoken riddle answers, in quiet, through the product's listener and judged as in play.

python -m benchmarks.dungeon.answers [--tuning] [--show]
"""

import argparse
import random
from collections import Counter
from dataclasses import replace

from assistant.authoring.shelf import Shelf
from assistant.cli.games import GAMES
from assistant.core.command import Command
from assistant.core.exchange import Request
from assistant.core.expectation import Expectation
from assistant.core.settings import Settings
from assistant.games.dragon.dungeon import Dungeon
from assistant.games.dragon.dungeon.answers import is_right, likeliest
from assistant.hearing.kaldi import Vosk
from assistant.hearing.listener import Listener
from assistant.hearing.models import find_model
from assistant.table.journal import Journal
from assistant.table.lobby import Wish
from assistant.table.table import Table
from benchmarks.hearing.mixing import padded, quiet
from benchmarks.hearing.synthesis import REPORTING_VOICES, TUNING_VOICES, say_cached

NEAR_MISSES = {
    "a shadow": ("shallow", "a meadow", "a shed", "a window", "a reflection", "a mirror"),
    "a map": ("a mop", "a mat", "a nap", "a cap", "a desert", "a painting"),
    "footprints": ("footballs", "blueprints", "fingerprints", "a footpath", "shoes", "ducks"),
    "tomorrow": ("sorrow", "a sparrow", "today", "a tomato", "yesterday", "death"),
    "nine": ("five", "nineteen", "ninety", "mine", "six", "twelve"),
}
OPENINGS = ("Keeper, our answer is", "Our answer is")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tuning", action="store_true", help="not the voices that are reported")
    parser.add_argument("--show", action="store_true", help="list each line that was misjudged")
    arguments = parser.parse_args()
    voices = TUNING_VOICES if arguments.tuning else REPORTING_VOICES
    listener = Listener(Vosk(find_model(print)), Expectation())
    said: Counter[tuple[str, str]] = Counter()
    accepted: Counter[tuple[str, str]] = Counter()
    for dungeon in Shelf().dungeons():
        for riddle in dungeon.riddles.values():
            expectation, rng = _waiting_in(dungeon), random.Random(riddle.question)
            for kind, line in _lines(riddle.answers):
                for voice in (voice.varied(rng) for voice in voices):
                    listener.expect(
                        expectation := replace(expectation, asked=expectation.asked + 1)
                    )
                    heard = (
                        listener.feed(quiet(padded(say_cached(line, voice)))) + listener.finish()
                    )
                    commands = [each.command for each in heard]
                    right = any(_accepted(command, riddle.answers) for command in commands)
                    for row in ((kind, "all"), (kind, voice.engine)):
                        said[row] += 1
                        accepted[row] += right
                    if arguments.show and right != (kind == "right"):
                        print(voice.name, repr(line), [(c.intent, c.text) for c in commands])
    print("| Answers | Voices | Said | Accepted |\n|---|---|---|---|")
    for row, count in sorted(said.items()):
        print(f"| {row[0]} | {row[1]} | {count} | {accepted[row]} ({accepted[row] / count:.1%}) |")


def _accepted(command: Command, answers: tuple[str, ...]) -> bool:
    said = likeliest(command.slots.get("text", ""), command.slots.get("also_heard", ()), answers)
    return command.intent == "answer" and is_right(said, answers)


def _lines(answers: tuple[str, ...]) -> list[tuple[str, str]]:
    first, second = answers[:2]
    misses = NEAR_MISSES.get(first, ())
    wrong = (*misses, f"not {first}", f"a fish or {first}", "that we should order pizza")
    return [
        *(("right", f"{opening} {answer}.") for answer in (first, second) for opening in OPENINGS),
        *(("wrong", f"{OPENINGS[n % 2]} {answer}.") for n, answer in enumerate(wrong)),
        ("wrong", f"Could it be {first}, do you think?"),
    ]


def _waiting_in(dungeon: Dungeon) -> Expectation:
    table = Table(GAMES, Journal(), Settings())
    table.open(Wish("dragon", ("Mira", "Bram"), {}, 1))
    return table.answer(Request(Command("start_dungeon", {"dungeon": dungeon.name}))).expectation


if __name__ == "__main__":
    main()

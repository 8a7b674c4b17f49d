"""How often people's own words are understood.

    python -m benchmarks.phrasing FILE.tsv [--spoken] [--show]

Each line of the file is game, intent, slots and utterance, parted by tabs. The game is gungyria,
dragon or any (both). Slots are name=value;... with numbers as words or digits. The intent `none`
marks a line that must change nothing.

The files beside this one are model-written and model-labelled.

A line is *right* if intent and slots are as labelled. It is *wrong* if Keeper would change
something else without asking. Otherwise it is *asked*: Keeper asks a question, offers sentences,
says nothing, refuses an unknown player or a wrong count of dice, or only reports something else.
"""

import argparse
import time
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import median, quantiles
from typing import Any

from assistant.core.command import UNCLEAR, Command
from assistant.core.dice import Pool
from assistant.core.expectation import Expectation, Vocabulary
from assistant.core.question import Awaited, Question
from assistant.language.grammar.files import every_game, games
from assistant.language.interpreter import Interpreter
from assistant.language.words import spoken

PLAYERS = ("Mira", "Bram", "Thorgrim", "Zyx'thal")
AWAITED = {"report_dice": Awaited.DICE, "yes": Awaited.YES_NO, "no": Awaited.YES_NO}
HARMLESS = {UNCLEAR, "cancel", "no"} | {b.intent for b in every_game().blocks if b.marks.asks}
UNLABELLED = {"topic", "also_heard"}
ASKED_FOR = {"skill", "direction", "value", "text"}  # slots that the table asks for when missing


@dataclass(frozen=True)
class Case:
    game: str
    intent: str
    slots: dict[str, str]
    text: str
    counted: bool = False  # Keeper knows how many dice are due, as it does in play

    @property
    def pool(self) -> Pool | None:
        if not self.counted or self.intent != "report_dice":
            return None
        faces = self.slots.get("faces", "")
        if self.game == "gungyria":
            return Pool("Mira", light=faces.count("light"), dark=faces.count("dark"))
        return Pool("Mira", plain=faces.count(",") + 1 if faces else 5)

    @property
    def expectation(self) -> Expectation:
        question = (
            Question(AWAITED[self.intent], pool=self.pool) if self.intent in AWAITED else None
        )
        return Expectation(Vocabulary(self.game, PLAYERS), question)


def cases(path: Path, *, counted: bool = False) -> Iterator[Case]:
    for row in path.read_text(encoding="utf-8").splitlines():
        if row.strip() and not row.startswith("#"):
            game, intent, slots, text = row.split("\t")
            labels = dict(slot.split("=", 1) for slot in slots.split(";") if slot)
            yield from (
                Case(g, intent, labels, text, counted)
                for g in (games() if game == "any" else [game])
            )


def verdict(case: Case, command: Command | None) -> str:
    harmless = command is None or command.doubtful or command.intent in HARMLESS
    if case.intent == "none":
        return "right" if harmless or (command and command.intent == "yes") else "wrong"
    if command and command.intent == case.intent and not command.doubtful:
        wanted = {name: spoken(value) for name, value in case.slots.items()}
        got = _as_labels(command)
        if got == wanted:
            return "right"
        if got.items() <= wanted.items() and wanted.keys() - got.keys() <= ASKED_FOR:
            return "asked"
        unknown = command.slots.get("player", PLAYERS[0]) not in PLAYERS
        faces = command.slots.get("faces")
        miscounted = bool(faces and case.pool and len(faces) != case.pool.size)
        harmless = harmless or unknown or miscounted or "readings" in command.slots
    return "asked" if harmless else "wrong"


def _as_labels(command: Command) -> dict[str, tuple[str, ...]]:
    slots: dict[str, Any] = {name: v for name, v in command.slots.items() if name not in UNLABELLED}
    if colours := slots.pop("colours", None):
        slots["faces"] = [
            f"{c or ''} {face}" for c, face in zip(colours, slots["faces"], strict=True)
        ]
    return {name: spoken(str(value).replace("_", " ")) for name, value in slots.items()}


def typed(case: Case) -> Command | None:
    return Interpreter().understand(case.text, case.expectation)


def aloud(*, tuning: bool = False) -> Callable[[Case], Command | None]:
    """Each line is said after "Keeper" by the next voice, and goes through the listener."""
    from itertools import cycle

    from assistant.hearing.kaldi import Vosk
    from assistant.hearing.listener import Listener
    from assistant.hearing.models import find_model
    from benchmarks.hearing.memo import Remembering
    from benchmarks.hearing.mixing import padded, quiet
    from benchmarks.hearing.synthesis import REPORTING_VOICES, TUNING_VOICES, say_cached

    chosen = TUNING_VOICES if tuning else REPORTING_VOICES
    voices = cycle(voice for voice in chosen if not voice.name.endswith("-high"))  # too slow
    listeners = {}

    def hear(case: Case) -> Command | None:
        if case.game not in listeners:
            listeners[case.game] = Listener(Remembering(Vosk(find_model(print))), case.expectation)
        listener = listeners[case.game]
        listener.expect(case.expectation)
        clip = quiet(padded(say_cached(f"Keeper, {case.text}", next(voices))))
        heard = [*listener.feed(clip), *listener.finish()]
        return heard[0].command if heard else None

    return hear


def main() -> None:
    parser = argparse.ArgumentParser(description="How often people's own words are understood.")
    parser.add_argument("file", type=Path)
    parser.add_argument("--spoken", action="store_true", help="synthesise the lines and listen")
    parser.add_argument("--show", action="store_true", help="list the lines that are not right")
    parser.add_argument("--tuning", action="store_true", help="use the voices meant for tuning")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take one case in N")
    options = parser.parse_args()
    understand = aloud(tuning=options.tuning) if options.spoken else typed
    counts: Counter[str] = Counter()
    seconds = []
    for case in list(cases(options.file, counted=options.spoken))[:: options.every]:
        began = time.process_time()
        command = understand(case)
        seconds.append(time.process_time() - began)
        counts[result := verdict(case, command)] += 1
        if options.show and result != "right":
            print(f"{result:5} {case.game[0]} {case.text} => {command}, not {case.intent}")
    total = counts.total()
    for name in ("right", "asked", "wrong"):
        print(f"{name} {counts[name]} of {total} ({counts[name] / total:.1%})")
    if not options.spoken and total > 1:
        middle, slow = median(seconds) * 1000, quantiles(seconds, n=20)[-1] * 1000
        print(f"processor time a line: median {middle:.1f} ms, 95th percentile {slow:.1f} ms")


if __name__ == "__main__":
    main()

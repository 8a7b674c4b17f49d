"""Times every command through the terminal, at the usual size and at ten times that.

python -m benchmarks.speed
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from importlib.util import cache_from_source, find_spec
from pathlib import Path

EGGKEEPER = str(Path(sys.executable).with_name("eggkeeper"))
PARTIES = {4: "Mira,Bram,Thorgrim,Zyx'thal", 8: "Mira,Bram,Thorgrim,Zyx'thal,Ada,Bo,Cy,Dee"}
SIZES = ((4, 1_000), (8, 10_000))  # players, and exchanges already on the table
ROUNDS = 200  # so that at least ten lines are slower than the 95th percentile
PAUSE = 2  # seconds that a person takes to read the greeting and type a line
FIRST = {
    "gungyria": ("party status", "i put my shoulder to the wagon so that's strong"),
    "dragon": ("party status", "i swing my axe at her head", "what are the odds"),
}
"""Lines that need something loaded on first use."""
TYPED = {
    "gungyria": {
        "a roll": ["roll smart", "undo"],
        "a roll in one's own words": ["i put my shoulder to the wagon so that's strong", "undo"],
        "real dice": ["strong with my own dice", "light six", "never mind"],
        "status and help": ["egg status", "party status", "what can we say"],
        "odds": ["what are the odds"],
        "a setting": ["louder", "quieter"],
        "nonsense of 1,000 characters": [("roll of the purple smart monkey " * 32)[:1000]],
    },
    "dragon": {
        "an attack": ["attack the dragon", "undo"],
        "odds in a fight": ["attack", "what are the odds", "undo", "what are the odds"],
        "casual dice": ["roll 100d6"],
        "a dungeon": ["start a dungeon", "look around", "give us a hint", "undo", "undo"],
    },
}


class Game:
    """A running `eggkeeper play --keyboard --json`."""

    def __init__(self, game: str, players: int) -> None:
        began = time.perf_counter()
        options = ["--players", PARTIES[players], "--table", f"{game}{players}", "--seed", "1"]
        self.process = subprocess.Popen(
            [EGGKEEPER, "play", game, "--keyboard", "--json", *options],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        self._await_state()
        self.ready = time.perf_counter() - began

    def say(self, line: str) -> float:
        began = time.perf_counter()
        print(line, file=self.process.stdin, flush=True)
        self._await_state()
        return time.perf_counter() - began

    def close(self) -> None:
        self.process.communicate()

    def _await_state(self) -> None:
        while json.loads(self.process.stdout.readline())["event"] != "state":
            pass


def whole(*arguments: str) -> float:
    """The median of five runs."""

    def once() -> float:
        began = time.perf_counter()
        subprocess.run([EGGKEEPER, *arguments], check=True, stdout=subprocess.DEVNULL)
        return time.perf_counter() - began

    return statistics.median(once() for _ in range(5))


def launch(game: str, players: int, pause: float = 0) -> tuple[float, float, float]:
    """Median seconds to be ready, to answer a first line, and for the slowest of the `FIRST`."""
    runs = []
    for _ in range(5):
        table = Game(game, players)
        time.sleep(pause)
        firsts = [table.say(line) for line in FIRST[game]]
        runs.append((table.ready, firsts[0], max(firsts)))
        table.say("undo")
        table.close()
    ready, first, worst = map(statistics.median, zip(*runs, strict=True))
    return ready, first, worst


def slowest(table: Game, lines: Sequence[str]) -> float:
    """The 95th percentile."""
    return statistics.quantiles([table.say(line) for line in [*lines] * ROUNDS], n=20)[-1]


def measure(players: int, exchanges: int) -> Iterator[tuple[str, float]]:
    yield "`--help`", whole("--help")
    for game, features in TYPED.items():
        yield f"{game}: keyboard start", launch(game, players)[0]
        table = Game(game, players)
        table.say("quick start" if game == "gungyria" else "skip to the lair")
        for n in range(exchanges):
            table.say(
                f"the damage is chip {n}"
                if game == "gungyria"
                else f"set Bram's dice to {n % 2 + 4}"
            )
        for feature, lines in {"undo and redo": ["undo", "redo"], **features}.items():
            yield f"{game}: {feature}", slowest(table, lines)
        table.close()
        resume, first, worst = launch(game, players)
        yield f"{game}: resume", resume
        yield f"{game}: a line typed the moment it resumes", first
        yield f"{game}: the slowest first use, typed at once", worst
        yield f"{game}: the slowest first use, after a pause", launch(game, players, PAUSE)[2]
        yield f"{game}: `story`", whole("story", "--table", f"{game}{players}")
        fair = ("--rule", "difficulty=fair")
        yield (
            f"{game}: `odds`, difficulty fair",
            whole("odds", game, "--players", f"{players}", *fair),
        )
    yield "`tables`", whole("tables")
    yield "`dungeon list`", whole("dungeon", "list")


def main() -> None:
    columns = []
    for size in SIZES:
        with tempfile.TemporaryDirectory() as home:
            os.environ["EGGKEEPER_HOME"] = home
            columns.append(dict(measure(*size)))
    bytecode = Path(cache_from_source(find_spec("assistant.cli.main").origin)).exists()
    print(f"Python's bytecode was {'cached' if bytecode else 'not cached, which slows a start'}.\n")
    headings = (f"{players} players, {exchanges:,} exchanges" for players, exchanges in SIZES)
    print(f"| Milliseconds | {' | '.join(headings)} |\n|---|--:|--:|")
    for name in columns[0]:
        print(f"| {name} | {' | '.join(f'{column[name] * 1000:.0f}' for column in columns)} |")


if __name__ == "__main__":
    main()

"""Scores lines in people's own words by what they do to a real game. See docs/phrasing.md."""

import argparse
import json
import os
import re
import shlex
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple
from zlib import crc32

import msgspec

from assistant.cli.games import GAMES
from assistant.core.command import Command
from assistant.core.exchange import Channel, Exchange, Request
from assistant.core.expectation import Expectation
from assistant.core.settings import Settings
from assistant.table.journal import Journal
from assistant.table.lobby import Wish
from assistant.table.table import Table

VERDICTS = ("right", "missed", "wrong", "stale")

type Mouth = Callable[[str, Expectation], list[Request]]


class Outcome(NamedTuple):
    state: dict
    rolls: list
    reply: str
    seconds: float


def typed(line: str, expectation: Expectation) -> list[Request]:
    return [Request(line)]


def aloud(*, tuning: bool) -> Mouth:
    """Each line is said after "Keeper" by one of the voices, and goes through the listener."""
    from assistant.hearing.kaldi import Vosk
    from assistant.hearing.listener import Listener
    from assistant.hearing.models import find_model
    from benchmarks.hearing.mixing import padded, quiet
    from benchmarks.hearing.synthesis import REPORTING_VOICES, TUNING_VOICES, say_cached

    chosen = TUNING_VOICES if tuning else REPORTING_VOICES
    voices = [voice for voice in chosen if not voice.name.endswith("-high")]  # too slow
    listener = Listener(Vosk(find_model(print)), Expectation())

    def hear(line: str, expectation: Expectation) -> list[Request]:
        listener.expect(expectation)
        voice = voices[crc32(line.encode()) % len(voices)]
        clip = quiet(padded(say_cached(f"Keeper, {_as_said(line)}", voice)))
        heard: list[Command] = [each.command for each in (*listener.feed(clip), *listener.finish())]
        return [Request(command, Channel.VOICE) for command in heard]

    return hear


def _as_said(line: str) -> str:
    """A voice would read "id" and "im" as letters."""
    return re.sub(r"\b(i(?=(?:d|m|ve)\b)|s?he(?=s\b))", r"\1'", line)


def outcome(play: str, before: Sequence[str], lines: Sequence[str], mouth: Mouth) -> Outcome:
    """The last state, and the rolls and the reply that the lines added."""
    table, last = _opened(play)
    for line in before:
        last = table.answer(Request(line))
    added, began = [], time.process_time()
    for line in lines:
        added += map(table.answer, mouth(line, last.expectation))
        last = added[-1] if added else last
    seconds, view = time.process_time() - began, last.view
    shown = {**view.facts, "phase": view.phase, "players": view.players, "up": view.up}
    shown |= {"game": view.game, "outcome": view.outcome, "ears": last.expectation.listening}
    state = json.loads(msgspec.json.encode(shown).decode().lower())
    rolls = [roll for exchange in added for roll in exchange.rolls]
    return Outcome(state, rolls, " ".join(exchange.said for exchange in added), seconds)


def judge(case: dict, mouth: Mouth = typed) -> tuple[str, Outcome | None]:
    play, walk = _meeting(case["play"], case["meet"]) if "meet" in case else (case["play"], ())
    if not play:
        return "stale", None
    before = (*walk, *case.get("before", ()))
    start = outcome(play, before, (), typed).state
    wanted = [outcome(play, before, lines, typed)[:2] for lines in case.get("like", ())]
    if (start, []) in wanted:
        return "stale", None
    got = outcome(play, before, (case["line"],), mouth)
    acted = got.state != start or bool(got.rolls)
    if wanted:
        right = got[:2] in wanted
    elif "says" in case:
        right = not acted and re.search(case["says"], got.reply, re.I)
    elif "replies" in case:
        right = re.search(case["replies"], got.reply, re.I)
    else:
        kept = all(got.state.get(key) == start.get(key) for key in case["keeps"])
        right = acted and kept and not re.search(case.get("never", "$^"), got.reply, re.I)
    return "right" if right else "wrong" if acted else "missed", got


@cache
def _meeting(play: str, pattern: str) -> tuple[str, tuple[str, ...]]:
    """A seed, and the steps, that lead to an encounter whose opening matches."""
    for seed in range(1, 200):
        for steps, said in enumerate(_walk(seeded := f"{play} --seed {seed}"), 1):
            if re.search(pattern, said, re.I):
                return seeded, ("next",) * steps
    return "", ()


@cache
def _walk(play: str) -> list[str]:
    table, _ = _opened(play)
    return [table.answer(Request("next")).said for _ in range(5)]


def _opened(play: str) -> tuple[Table, Exchange]:
    parser = argparse.ArgumentParser()
    parser.add_argument("game", nargs="?")
    parser.add_argument("--players", default="")
    parser.add_argument("--seed", type=int)
    parser.add_argument("--rule", action="append", default=[])
    parser.add_argument("--system")
    asked = parser.parse_args(shlex.split(play))
    rules = dict(rule.split("=") for rule in asked.rule)
    rules |= {"system": asked.system} if asked.system else {}
    players = tuple(filter(None, asked.players.split(",")))
    table = Table(GAMES, Journal(), Settings())
    return table, table.open(Wish(asked.game, players, rules, asked.seed))


def _moment(case: dict) -> tuple:
    """Cases at one moment come together, so that the recogniser's graphs are seldom rebuilt."""
    return case["play"], case.get("meet", ""), case.get("before", [])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", type=Path)
    parser.add_argument("--spoken", action="store_true", help="synthesise the lines and listen")
    parser.add_argument("--faults", action="store_true", help="list the lines that are not right")
    parser.add_argument("--tuning", action="store_true", help="use the voices meant for tuning")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take one case in N")
    options = parser.parse_args()
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the command does, before numpy loads
    mouth = aloud(tuning=options.tuning) if options.spoken else typed
    cases = [json.loads(row) for row in options.cases.read_text("utf-8").splitlines()]
    cases = [case for case in cases[:: options.every] if not (options.spoken and case.get("typed"))]
    tallies, seconds = defaultdict(Counter), []
    with tempfile.TemporaryDirectory() as home:
        os.environ["EGGKEEPER_HOME"] = home
        for case in sorted(cases, key=_moment):
            verdict, got = judge(case, mouth)
            tallies[case["kind"]][verdict] += 1
            seconds += [got.seconds] if got else []
            if options.faults and verdict != "right":
                print(f"{verdict.upper()} [{case['kind']}] {case['line']}")
                print(f"    {got.reply[:160] if got else ''}")
    for kind, tally in [*sorted(tallies.items()), ("all", sum(tallies.values(), Counter()))]:
        print(f"{kind}: {', '.join(f'{tally[v]} {v}' for v in VERDICTS)} of {tally.total()}")
    middle, slow = median(seconds) * 1000, quantiles(seconds, n=20)[-1] * 1000
    print(f"processor time a line: median {middle:.1f} ms, 95th percentile {slow:.1f} ms")


if __name__ == "__main__":
    main()

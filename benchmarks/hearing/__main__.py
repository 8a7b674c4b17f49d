"""How well Eggkeeper hears, beside its peers. Writes a table and a plot for the docs."""

import argparse
import os
import re
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("OMP_THREAD_LIMIT", "1")

from tqdm import tqdm

from assistant.hearing.samples import RATE
from benchmarks.hearing import report, resources
from benchmarks.hearing.plan import SYSTEMS, Results, share
from benchmarks.hearing.scoring import Tally, tally
from benchmarks.hearing.suites import Suites

BATCH = 60


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.hearing", description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds speech/ and text/")
    parser.add_argument(
        "--tuning", action="store_true", help="use the tuning voices, rooms and lines"
    )
    parser.add_argument("--systems", default="", metavar="REGEX", help="run only these")
    parser.add_argument("--suites", default="", metavar="REGEX", help="run only these")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="run every Nth case")
    parser.add_argument("--fresh", action="store_true", help="decode again what was decoded before")
    parser.add_argument("--faults", action="store_true", help="list what went wrong")
    parser.add_argument("--timings", action="store_true", help="print only the table of timings")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument(
        "--write", type=Path, metavar="FOLDER", help="update hearing.md and its plot"
    )
    return parser.parse_args()


@cache
def _suites(data: Path, tuning: bool) -> Suites:
    return Suites(data, tuning=tuning)


@cache
def _system(name: str, data: Path, remember: bool):
    return SYSTEMS[name].build(data, remember)


def _score(job: tuple[argparse.Namespace, str, str, list[int]]) -> dict[int, Tally]:
    arguments, system, suite, numbers = job
    cases = _suites(arguments.data, arguments.tuning).cases(suite)
    listener = _system(system, arguments.data, not arguments.fresh)
    tallies = {}
    for number in numbers:
        audio = cases[number].audio()
        tallies[number] = tally(
            cases[number], listener.decide(cases[number], audio), len(audio) / RATE
        )
    return tallies


def main() -> None:
    arguments = parse_arguments()
    suites = _suites(arguments.data, arguments.tuning)
    if arguments.timings:
        print(resources.table(suites))
        return
    jobs = [
        (arguments, system, suite, numbers[first : first + BATCH])
        for system in SYSTEMS
        if re.search(arguments.systems, system)
        for suite in suites.all
        if re.search(arguments.suites, suite)
        for numbers in [list(share(system, suite, len(suites.cases(suite))))[:: arguments.every]]
        for first in range(0, len(numbers), BATCH)
    ]
    results: Results = {}
    with ProcessPoolExecutor(arguments.jobs) as pool:
        for (_, system, suite, _), tallies in zip(
            jobs, tqdm(pool.map(_score, jobs), total=len(jobs)), strict=True
        ):
            results.setdefault(system, {}).setdefault(suite, {}).update(tallies)
    if arguments.faults:
        print(report.faults(results))
    tables = report.tables(results)
    if not (arguments.systems or arguments.suites):
        tables += "\n" + resources.table(suites)
    print(tables)
    if arguments.write:
        report.write(arguments.write, tables, results)


if __name__ == "__main__":
    main()

"""Time to decide, processor, memory and launch. Nothing here comes from a cache."""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import numpy as np
import soundfile

from assistant.hearing.samples import RATE
from benchmarks.hearing.report import markdown
from benchmarks.hearing.sentences import PLAYERS
from benchmarks.hearing.suites import AFTER, Suites
from benchmarks.hearing.systems import Eggkeeper, PhraseList

TALK_LINES = 80
# Run apart, so that the memory of the benchmark itself is not counted.
_MEASURE = """
import json, resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(json.dumps([used.ru_utime + used.ru_stime, used.ru_maxrss / 1024]))
"""


def table(suites: Suites) -> str:
    systems = Eggkeeper(suites.data, False), PhraseList(suites.data, False)
    rows = []
    for kind in ("addressed", "bare"):
        ours, stock = (_delays(system, suites, f"{kind}, quiet") for system in systems)
        for name, measure in (
            ("median", median),
            ("95th percentile", lambda d: np.percentile(d, 95)),
        ):
            ratio = measure(ours) / measure(stock)
            cells = f"{measure(ours):.0f} ms ({ratio:.2f})", f"{measure(stock):.0f} ms"
            rows.append([f"End of speech to decision, {kind}, {name}", *cells])
    talk = np.concatenate([case.audio() for case in suites.cases("real play")[:TALK_LINES]])
    launch, launch_work, _ = min(_hear(np.zeros(RATE // 10)) for _ in range(3))
    _, work, memory = _hear(talk)
    rows += [
        [
            "Processor while the table talks",
            f"{(work - launch_work) * RATE / len(talk):.1%} of a core",
            "",
        ],
        ["Peak memory of `eggkeeper hear`", f"{memory:.0f} MB", ""],
        ["`eggkeeper hear`, launch to exit, both decoders loaded", f"{launch:.1f} s", ""],
    ]
    return markdown(["", "Eggkeeper", "Stock Vosk, phrase list"], rows)


def _delays(system: Eggkeeper | PhraseList, suites: Suites, suite: str) -> list[float]:
    """In milliseconds: the silence waited for, and then the work done."""
    delays = []
    for case in suites.cases(suite)[::5]:
        audio = case.audio()
        for decision in system.decide(case, audio)[-1:]:
            delays.append(1000 * (decision.at - (len(audio) / RATE - AFTER) + decision.work))
    return delays


def _hear(audio: np.ndarray) -> tuple[float, float, float]:
    """Seconds taken, seconds of processor time, and megabytes."""
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch) / "talk.wav"
        soundfile.write(path, audio, RATE)
        hear = ["-m", "assistant", "hear", "--game", "dragon", "--players", ",".join(PLAYERS), path]
        start = time.perf_counter()
        output = subprocess.check_output([sys.executable, "-c", _MEASURE, sys.executable, *hear])
        return time.perf_counter() - start, *json.loads(output)

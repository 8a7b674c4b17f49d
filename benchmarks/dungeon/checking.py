"""Times `eggkeeper dungeon check`, start to exit: python -m benchmarks.dungeon.checking"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from assistant.authoring.shelf import SHIPPED
from benchmarks.dungeon.specimens import corridor, past_the_limits

RUNS = 5


def main() -> None:
    files = {
        "usual: Lost Property, 3 rooms": (SHIPPED / "dungeons/lost-property.yaml").read_text(
            "utf-8"
        ),
        "ten times: 30 rooms, 120 things, 90 moves, 30 riddles": corridor(30),
        **{f"past the limit on {limit}": text for limit, text in past_the_limits().items()},
    }
    print("| File | Exit | Median seconds | Mean processor seconds |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "specimen.yaml")
        command = [sys.executable, "-m", "assistant", "dungeon", "check", str(path)]
        for name, text in files.items():
            path.write_text(text, encoding="utf-8")
            times, used = [], _processor_time()
            for _ in range(RUNS):
                began = time.perf_counter()
                status = subprocess.run(command, capture_output=True, check=False).returncode
                times.append(time.perf_counter() - began)
            used = (_processor_time() - used) / RUNS
            print(
                f"| {name} | {status} | {statistics.median(times):.2f} | {used:.2f} |", flush=True
            )


def _processor_time() -> float:
    return os.times().children_user + os.times().children_system


if __name__ == "__main__":
    main()

"""Times `eggkeeper dungeon check`, start to exit: python -m benchmarks.dungeon.checking"""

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
    print("| File | Exit | Median seconds |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "specimen.yaml")
        command = [sys.executable, "-m", "assistant", "dungeon", "check", str(path)]
        for name, text in files.items():
            path.write_text(text, encoding="utf-8")
            times = []
            for _ in range(RUNS):
                began = time.perf_counter()
                status = subprocess.run(command, capture_output=True, check=False).returncode
                times.append(time.perf_counter() - began)
            print(f"| {name} | {status} | {statistics.median(times):.2f} |", flush=True)


if __name__ == "__main__":
    main()

"""How long a command takes to reach a shared screen and eight phones.

    python -m benchmarks.page

The clock runs from typing a line into the real `eggkeeper` process until the last of nine
Chromium pages has put the reply in its document. All nine share the table's computer.
"""

import argparse
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack

from playwright.sync_api import Page
from websockets.sync.client import connect

from benchmarks.page.browser import LAPTOP, PHONE, launched, take_seat

PLAYERS = ["Mira", "Bram", "Thorgrim", "Ansel", "Odile", "Quincy", "Petra", "Yusuf"]
COMMANDS = ["attack the dragon", "undo"]  # each redraws the dice, the heroes and the captions
PAUSE_SECONDS = 0.6  # lets the dice land, as they do between two commands at a table
STAMP_UPDATES = """() => {
  window.stamps = [];
  new MutationObserver(() => stamps.push(Date.now()))
    .observe(document.getElementById("history"), { childList: true });
}"""


class Keeper:
    def __init__(self, stack: ExitStack) -> None:
        home = stack.enter_context(tempfile.TemporaryDirectory())
        options = ["--players", ",".join(PLAYERS), "--seed=1", "--keyboard", "--web=0", "--lan"]
        self._process = subprocess.Popen(
            [sys.executable, "-m", "assistant", "play", "dragon", "--json", *options],
            env={**os.environ, "EGGKEEPER_HOME": home},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        stack.enter_context(self._process)
        stack.callback(self._process.terminate)
        announced = self._process.stderr.readline() + self._process.stderr.readline()
        self.url, joining = re.findall(r"http://\S+", announced)[:2]
        self.link = f"{joining}?code={announced.split()[-1]}"
        self._await_state()

    def type(self, line: str) -> None:
        print(line, file=self._process.stdin, flush=True)
        self._await_state()

    def _await_state(self) -> None:
        next(line for line in self._process.stdout if '"state"' in line)


def to_pages(keeper: Keeper, pages: list[Page], count: int) -> list[float]:
    for page in pages:
        page.reload()
        page.locator("#reply .said").wait_for()
        page.evaluate(STAMP_UPDATES)
    typed = []
    for command in COMMANDS * (count // 2):
        time.sleep(PAUSE_SECONDS)
        typed.append(time.time() * 1000)
        keeper.type(command)
    time.sleep(PAUSE_SECONDS)
    shown = zip(*(page.evaluate("stamps") for page in pages), strict=True)
    return [max(stamps) - start for start, stamps in zip(typed, shown, strict=True)]


def to_sockets(keeper: Keeper, count: int) -> list[float]:
    """The server's share alone: nine connections, with no browser to compete with it."""
    origin = keeper.url.rstrip("/")
    with ExitStack() as stack:
        live = f"{origin.replace('http', 'ws')}/live"
        sockets = [stack.enter_context(connect(live, origin=origin, proxy=None)) for _ in range(9)]
        delays = []
        for command in [None, *COMMANDS * (count // 2)]:
            start = time.perf_counter()
            if command:
                keeper.type(command)
            for socket in sockets:
                socket.recv()
            delays.append((time.perf_counter() - start) * 1000)
        return delays[1:]


def report(name: str, delays: list[float]) -> None:
    median, high = statistics.median(delays), statistics.quantiles(delays, n=20)[-1]
    print(f"| {name} | {median:.0f} ms | {high:.0f} ms |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--commands", type=int, default=100, help="timed, in each row")
    parser.add_argument("--history", type=int, default=10_000, help="exchanges in the long rows")
    arguments = parser.parse_args()
    print("| Command to the last of nine | Median | 95th percentile |\n|---|---|---|")
    for history in (0, arguments.history):
        with ExitStack() as stack:
            keeper = Keeper(stack)
            for command in ["skip to the lair", *COMMANDS * (history // 2)]:
                keeper.type(command)
            after = f"after {history:,} exchanges" if history else "new game"
            report(f"Connections, {after}", to_sockets(keeper, arguments.commands))
            browser = stack.enter_context(launched())
            # Real phones animate on their own processors; here eight would do it on the table's.
            phones = [browser.new_page(**PHONE, reduced_motion="reduce") for _ in PLAYERS]
            pages = [browser.new_page(**LAPTOP), *phones]
            pages[0].goto(keeper.url)
            for phone, player in zip(phones, PLAYERS, strict=True):
                phone.goto(keeper.link)
                take_seat(phone, player)
            report(f"Pages, {after}", to_pages(keeper, pages, arguments.commands))


if __name__ == "__main__":
    main()

"""The terminal: plain appended text or JSON events out, typed lines in."""

import json
import shutil
import sys
import textwrap
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event, Lock, Thread
from typing import Any, TextIO

from assistant.core.command import Command
from assistant.core.dice import Roll
from assistant.core.exchange import MASK, MAX_LINE, Channel, Exchange, Request
from assistant.core.expectation import Listening
from assistant.core.question import Awaited
from assistant.core.wording import printable
from assistant.frontends.typing_echo import await_typing, rub_out, show_typing
from assistant.table.switchboard import Switchboard

_LISTENING = {
    Listening.OPEN: 'Listening. Start with "{}", or just type.',
    Listening.ADDRESSED: 'Listening only for "{}". You can also type.',
    Listening.PUSHED: "Listening now.",
    Listening.CLOSED: "Not listening.",
    Listening.PAUSED: 'Paused until "{}, wake up". You can still type.',
}


class Transcript:
    """Prose that a screen reader can follow: nothing is redrawn or coloured."""

    def __init__(self, *, can_hear: bool) -> None:
        self._can_hear = can_hear
        self._latest: Exchange | None = None
        self._status = _LISTENING[Listening.CLOSED]
        self._lock = Lock()

    def show(self, exchange: Exchange) -> None:
        with self._lock:
            if exchange.heard and exchange.channel is not Channel.KEYBOARD:
                _write(f"{exchange.heard.speaker or 'Heard'}: {exchange.heard.text}")
            if exchange.said:
                _write(f"{exchange.settings.address}: {exchange.said}")
            self._latest = exchange
            self._show_status(exchange)

    def set_hearing(self, can_hear: bool) -> None:
        """Whether the microphone and the recogniser are at work. Any thread may say."""
        with self._lock:
            self._can_hear = can_hear
            if self._latest and not self._latest.last:
                self._show_status(self._latest)

    def _show_status(self, exchange: Exchange) -> None:
        listening = exchange.expectation.listening if self._can_hear else Listening.CLOSED
        status = _LISTENING[listening].format(exchange.settings.address)
        if self._can_hear and listening is Listening.CLOSED and exchange.settings.listen == "push":
            status += " An empty line turns the microphone on and off."
        if status != self._status:
            self._status = status
            _write(f"({status})")


def print_events(exchange: Exchange) -> None:
    """One JSON object a line, all in one write, so that a kill never leaves half an exchange."""
    events: list[dict[str, Any]] = []
    if heard := exchange.heard:
        slots = dict(heard.slots)
        events.append(
            {"event": "heard", "text": heard.text, "intent": heard.intent, "slots": slots}
        )
    events += ({"event": "roll", "by": roll.by, **_facts(roll)} for roll in exchange.rolls)
    if exchange.said:
        events.append({"event": "said", "text": exchange.said})
    if not exchange.is_notice:
        view = exchange.view
        events.append(
            {
                "event": "state",
                "game": view.game,
                "phase": view.phase,
                "outcome": view.outcome,
                "players": view.players,
                "up": view.up,
                "listening": exchange.expectation.listening,
                **view.facts,
            }
        )
    sys.stdout.write("".join(f"{json.dumps(event)}\n" for event in events))
    sys.stdout.flush()


@contextmanager
def keyboard(board: Switchboard, goes_on: Callable[[], bool]) -> Iterator[None]:
    """Send typed lines to the table. At the end of input close it, unless it `goes_on`."""
    # A reader of its own, because Python cannot exit while a thread waits on sys.stdin.
    typed = open(0, encoding="utf-8-sig", errors="replace", closefd=False)  # noqa: SIM115
    greeted = Event()
    on_show = ""  # the line just typed, if it was echoed

    def follow(exchange: Exchange) -> None:
        nonlocal on_show
        heard, is_due = exchange.heard, _is_secret_due(exchange)
        if exchange.channel is Channel.KEYBOARD and heard and heard.text == MASK and not is_due:
            rub_out(on_show)
        on_show = ""  # whatever is printed now comes after it
        show_typing(not is_due)
        greeted.set()

    def read() -> None:
        nonlocal on_show
        greeted.wait()
        for line in _lines(typed):
            on_show = "" if _is_secret_due(board.latest) else line
            if what := line if line.strip() else _empty_line(board.latest):
                board.submit(Request(what)).result()
        if not goes_on():
            board.close()

    board.subscribe(follow, first=True)  # the echo is off before the question shows
    Thread(target=read, name="keyboard", daemon=True).start()
    try:
        yield
    finally:
        show_typing(True)


def _is_secret_due(exchange: Exchange) -> bool:
    asking = exchange.asking(Channel.KEYBOARD, None)
    return asking is not None and asking[0].awaited is Awaited.SECRET


def _lines(typed: TextIO) -> Iterator[str]:
    """An overlong line comes cut short, but still too long for the table to accept."""
    size = MAX_LINE + 1
    while True:
        await_typing()
        line = rest = typed.readline(size)
        if not line:
            return
        while len(rest) == size and not rest.endswith("\n"):
            rest = typed.readline(size)
        yield line.removesuffix("\n")


def _empty_line(latest: Exchange) -> Command | None:
    if latest.settings.listen == "push":
        return Command("toggle_talk", text="push to talk")
    return Command("stop", text="stop") if sys.stdin.isatty() else None


def _facts(roll: Roll) -> dict[str, Any]:
    whose = {"foe": True} if roll.foe else {}  # a player may have a foe's name
    if roll.light or roll.dark:
        return {"light": roll.light, "dark": roll.dark, **whose}
    return {"faces": roll.faces, "total": roll.total, **whose}


def _write(text: str) -> None:
    text = printable(text)
    if sys.stdout.isatty():
        text = textwrap.fill(text, max(20, shutil.get_terminal_size().columns - 1))
    print(text, flush=True)

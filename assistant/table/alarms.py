"""Tells the table when one of a game's alarms is due."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Timer
from time import time

from assistant.core.exchange import Exchange, Notice
from assistant.core.game import Alarm
from assistant.table.switchboard import Switchboard


@contextmanager
def ringing(board: Switchboard) -> Iterator[None]:
    """It follows the view, so undo and redo stop and start them. One already past stays silent."""
    waiting: dict[Alarm, Timer] = {}

    def follow(exchange: Exchange) -> None:
        alarms = set(exchange.view.alarms)
        for alarm in waiting.keys() - alarms:
            waiting.pop(alarm).cancel()
        for alarm in alarms - waiting.keys():
            if (left := alarm.due - time()) > 0:
                waiting[alarm] = Timer(left, board.submit, [Notice(alarm.text)])
                waiting[alarm].start()

    board.subscribe(follow)
    try:
        yield
    finally:
        for timer in waiting.values():
            timer.cancel()

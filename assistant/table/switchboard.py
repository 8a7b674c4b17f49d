"""Lets many front ends share one table, which a single thread owns."""

from collections.abc import Callable
from concurrent.futures import Future
from queue import Empty, SimpleQueue

from assistant.core.exchange import Claim, Exchange, Notice, Request

type Submitted = Request | Claim | Notice
type Subscriber = Callable[[Exchange], None]
_WAKE_SECONDS = 0.2  # on Windows, Ctrl-C cannot break an endless wait


class Switchboard:
    """Takes requests from any thread, in order, and tells every subscriber each answer."""

    def __init__(self, answer: Callable[[Submitted], Exchange], greeting: Exchange) -> None:
        self.latest = greeting
        self._answer = answer
        self._subscribers: list[Subscriber] = []
        self._queue: SimpleQueue[tuple[Submitted, Future[Exchange]] | BaseException | None]
        self._queue = SimpleQueue()

    def subscribe(self, subscriber: Subscriber, *, first: bool = False) -> None:
        """Call before `run`. Subscribers run on the table's thread, so they must never block."""
        self._subscribers.insert(0 if first else len(self._subscribers), subscriber)

    def submit(self, request: Submitted) -> Future[Exchange]:
        """The future resolves once every subscriber has been told."""
        future: Future[Exchange] = Future()
        self._queue.put((request, future))
        return future

    def close(self, error: BaseException | None = None) -> None:
        """Make `run` return, or raise the error, after the requests already waiting."""
        self._queue.put(error)

    def run(self, chore: Callable[[], bool] = lambda: False) -> None:
        """Publish the greeting, then serve until the table quits or is closed.

        In a lull, `chore` is done again and again, until a request comes or it returns False.
        """
        self._publish(self.latest)
        while not self.latest.last:
            try:
                item = self._queue.get(timeout=_WAKE_SECONDS)
            except Empty:
                while self._queue.empty() and chore():
                    pass
                continue
            if item is None:
                return
            if isinstance(item, BaseException):
                raise item
            request, future = item
            if future.set_running_or_notify_cancel():
                self._publish(self._answer(request))
                future.set_result(self.latest)

    def _publish(self, exchange: Exchange) -> None:
        self.latest = exchange
        for subscriber in self._subscribers:
            subscriber(exchange)

"""Runs the page's server on a thread beside the table."""

import asyncio
import errno
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from threading import Thread
from typing import Any

import uvicorn

from assistant.core.errors import UserError
from assistant.core.exchange import Exchange
from assistant.frontends.web.addresses import network_addresses
from assistant.frontends.web.app import application
from assistant.frontends.web.door import Door, Invitation
from assistant.frontends.web.room import Room
from assistant.table.switchboard import Switchboard

LOOPBACK = "127.0.0.1"
_FAREWELL_SECONDS = 1  # the most that a stalled page can delay quitting


@dataclass(frozen=True)
class Site:
    url: str
    invitation: Invitation | None


@contextmanager
def serving(board: Switchboard, *, port: int, lan: bool) -> Iterator[Site]:
    """Serve the page while the block runs. Enter it before `board.run()`."""
    with _listen(port, lan) as listener:
        port = listener.getsockname()[1]
        hosts = (network_addresses() or [LOOPBACK]) if lan else []
        door = Door([f"http://{host}:{port}/" for host in hosts], board.latest.phones.key)
        room = Room(board, door.invitation)
        server = uvicorn.Server(_config(room, door))
        loop = asyncio.SelectorEventLoop()  # Windows' usual loop stops listening if an accept fails
        loop.set_exception_handler(_report_unless_dropped)

        def serve() -> None:
            with asyncio.Runner(loop_factory=lambda: loop) as runner:
                runner.run(server.serve([listener]))

        def tell_room(exchange: Exchange) -> None:
            if not loop.is_closed():
                loop.call_soon_threadsafe(room.publish, exchange)

        board.subscribe(tell_room)
        thread = Thread(target=serve, name="web", daemon=True)
        thread.start()
        site = Site(f"http://{LOOPBACK}:{port}/", door.invitation)
        try:
            _announce(site)
            yield site
        finally:
            loop.call_soon_threadsafe(room.close)
            server.should_exit = True
            thread.join()


def _report_unless_dropped(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """A phone that hangs up must not write over the game in the terminal."""
    if not isinstance(context.get("exception"), OSError):
        loop.default_exception_handler(context)


def _listen(port: int, lan: bool) -> socket.socket:
    if not 0 <= port <= 65535:
        raise UserError(f"there is no port {port}; choose 1 to 65535, or --web 0 for any free one")
    try:
        listener = socket.create_server(("" if lan else LOOPBACK, port))
    except OSError as error:
        reason = "is already in use" if error.errno == errno.EADDRINUSE else "cannot be opened"
        raise UserError(
            f"port {port} {reason}; name another, or --web 0 for any free one"
        ) from None
    # Connections inherit this. Without it a small message can wait 40 ms for company.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _config(room: Room, door: Door) -> uvicorn.Config:
    return uvicorn.Config(
        application(room, door),
        lifespan="off",
        log_config=None,
        log_level="critical",  # a stray client must not write over the game in the terminal
        access_log=False,
        proxy_headers=False,  # the guard trusts the peer's address, so no header may change it
        server_header=False,
        ws_max_size=1024,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=_FAREWELL_SECONDS,
    )


def _announce(site: Site) -> None:
    lines = [f"The table page is at {site.url}"]
    if site.invitation:
        urls = " or ".join(site.invitation.urls)
        lines.append(f"Phones join at {urls} with the code {site.invitation.code}")
        if site.invitation.urls == (site.url,):
            lines.append("This computer is on no network, so no phone can reach it yet.")
    print(*lines, sep="\n", file=sys.stderr, flush=True)

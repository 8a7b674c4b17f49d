"""Joins the pages to the table. All of it runs on the server's thread."""

import asyncio
from collections.abc import AsyncIterator
from typing import Any
from weakref import WeakValueDictionary

from assistant.core.errors import Refusal
from assistant.core.exchange import Channel, Exchange, Notice, Request
from assistant.core.question import Awaited
from assistant.frontends.web.actions import Action, Claim, Join, Move, Say, meaning
from assistant.frontends.web.door import Invitation
from assistant.frontends.web.feed import Feed
from assistant.frontends.web.seats import Seats
from assistant.table.switchboard import Switchboard

_REMEMBERED_TAPS = 1000


class Room:
    """A `phone` is a visitor's pass, or None for the shared screen."""

    def __init__(self, board: Switchboard, invitation: Invitation | None) -> None:
        self._board = board
        self._invitation = invitation
        self._feed = Feed(board.latest)
        self._seats = Seats()
        self._changed = asyncio.Event()
        self._closed = False
        self._taps: dict[tuple[str | None, str], str | None] = {}  # tap: what was heard
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def publish(self, exchange: Exchange) -> None:
        self._feed.add(exchange)
        self._seats.follow(exchange)
        self._wake_pages()

    def close(self) -> None:
        self._closed = True
        self._wake_pages()

    def _wake_pages(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()

    async def updates(self, phone: str | None) -> AsyncIterator[dict[str, Any]]:
        """Nothing is queued: a slow page skips to the present, with the captions that it missed."""
        seen = 0
        while True:
            changed, closed = self._changed, self._closed
            captions, seen = self._feed.captions_after(seen), self._feed.count
            shared = {"captions": captions, "taken": self._seats.taken(), "closed": closed}
            yield self._feed.picture() | shared | self._private(phone)
            if closed:
                return
            await changed.wait()

    def _private(self, phone: str | None) -> dict[str, Any]:
        if phone:
            seat = self._seats.of(phone)
            return {"phone": True, "seat": seat, "secret": seat and self._feed.latest.secret(seat)}
        if invitation := self._invitation:
            return {
                "join": {"url": invitation.urls[0], "code": invitation.code, "qr": invitation.qr}
            }
        return {}

    async def act(self, action: Action, phone: str | None) -> str | None:
        """Do it once, however often it is sent, and return the words that the table shows."""
        tap = (phone, action.id)
        # One at a time for each visitor, so that none can fill the table's queue.
        async with self._turns.setdefault(phone or "", asyncio.Lock()):
            if tap not in self._taps:
                if isinstance(action, Claim):
                    exchange = await self._claim(action.player, phone)
                else:
                    exchange = await self._move(action, phone)
                self._taps[tap] = exchange.heard.text if exchange.heard else None
                if len(self._taps) > _REMEMBERED_TAPS:
                    del self._taps[next(iter(self._taps))]
            return self._taps[tap]

    async def _claim(self, player: str, phone: str | None) -> Exchange:
        if not phone:
            raise Refusal("Everyone can see the shared screen, so only a phone can take a seat.")
        self._seats.claim(player, phone)
        # Said aloud, so that nobody can take a seat and read its secret unnoticed.
        return await self._submit(Notice(f"A phone has taken {player}'s seat."))

    async def _move(self, move: Move, phone: str | None) -> Exchange:
        seat = self._seats.of(phone)
        if phone and not seat and self._feed.latest.view.game and not isinstance(move, Join):
            raise Refusal("Take a seat first.")
        question = self._feed.latest.expectation.question
        secret_due = question and question.awaited is Awaited.SECRET
        if isinstance(move, Say) and move.hidden and not secret_due:
            raise Refusal("No secret is being asked for now, so that was not sent.")
        ranking = self._feed.latest.secret(seat).get("ranking") if seat else None
        return await self._submit(Request(meaning(move, ranking), Channel.PAGE, seat, move.asked))

    async def _submit(self, request: Request | Notice) -> Exchange:
        if self._closed or self._feed.latest.last:
            raise Refusal("The table has closed.")
        return await asyncio.wrap_future(self._board.submit(request))

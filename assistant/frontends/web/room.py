"""Joins the pages to the table. All of it runs on the server's thread."""

import asyncio
from collections.abc import AsyncIterator
from typing import Any
from weakref import WeakValueDictionary

from assistant.core.errors import Refusal
from assistant.core.exchange import Channel, Claim, Exchange, Request
from assistant.core.question import Awaited, Question
from assistant.core.screen import Button
from assistant.frontends.web.actions import Action, Input, Join, Say, TakeSeat, request_for
from assistant.frontends.web.door import Invitation
from assistant.frontends.web.feed import Feed, drawn
from assistant.table.screen import after_saying
from assistant.table.switchboard import Switchboard

_REMEMBERED_TAPS = 1000


class Room:
    """A `phone` is a visitor's pass, or None for the shared screen."""

    def __init__(self, board: Switchboard, invitation: Invitation | None) -> None:
        self._board = board
        self._invitation = invitation
        self._feed = Feed(board.latest)
        self._changed = asyncio.Event()
        self._closed = False
        self._taps: dict[tuple[str | None, str], str | None] = {}  # tap: what was heard
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def publish(self, exchange: Exchange) -> None:
        self._feed.add(exchange)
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
            latest = self._feed.latest
            taken = [player for player in latest.view.players if player in latest.phones.held]
            question, asked = self._asking(phone) or (None, None)
            own = {
                "captions": captions,
                "question": question,
                "asked": asked,
                "buttons": [drawn(button) for button in self._buttons(phone)],
                **self._private(phone),
            }
            yield self._feed.picture() | {"taken": taken, "closed": closed} | own
            if closed:
                return
            await changed.wait()

    def _seat(self, phone: str | None) -> str | None:
        return self._feed.latest.phones.seat_of(phone, self._feed.latest.view.players)

    def _only_watches(self, phone: str | None) -> bool:
        """Until there is a game to take a seat in, any phone stands for the table."""
        return bool(phone and self._feed.latest.view.game and not self._seat(phone))

    def _asking(self, phone: str | None) -> tuple[Question, int] | None:
        if self._only_watches(phone):
            return None
        return self._feed.latest.asking(Channel.PAGE, self._seat(phone))

    def _buttons(self, phone: str | None) -> list[Button]:
        if self._only_watches(phone):
            return []
        return after_saying(self._feed.reply, self._feed.latest, self._seat(phone))

    def _private(self, phone: str | None) -> dict[str, Any]:
        if phone:
            seat = self._seat(phone)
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
                if isinstance(action, TakeSeat):
                    exchange = await self._claim(action.player, phone)
                else:
                    exchange = await self._pass_on(action, phone)
                self._taps[tap] = exchange.heard.text if exchange.heard else None
                if len(self._taps) > _REMEMBERED_TAPS:
                    del self._taps[next(iter(self._taps))]
            return self._taps[tap]

    async def _claim(self, player: str, phone: str | None) -> Exchange:
        if not phone:
            raise Refusal("Everyone can see the shared screen, so only a phone can take a seat.")
        latest = self._feed.latest
        latest.phones.claimed(player, phone, latest.view.players)  # a plain no is not said aloud
        exchange = await self._submit(Claim(player, phone))
        if exchange.phones.held.get(player) != phone:
            raise Refusal(exchange.said)
        return exchange

    async def _pass_on(self, given: Input, phone: str | None) -> Exchange:
        newcomer = self._only_watches(phone)
        if newcomer and not isinstance(given, Join):
            raise Refusal("Take a seat first.")
        asking = self._asking(phone)
        secret_due = asking and asking[0].awaited is Awaited.SECRET
        if isinstance(given, Say) and given.hidden and not secret_due:
            raise Refusal("No secret is being asked for now, so that was not sent.")
        exchange = await self._submit(request_for(given, self._seat(phone), self._buttons(phone)))
        if newcomer and exchange.refused:
            raise Refusal(exchange.said)
        return await self._claim(exchange.view.players[-1], phone) if newcomer else exchange

    async def _submit(self, request: Request | Claim) -> Exchange:
        if self._closed or self._feed.latest.last:
            raise Refusal("The table has closed.")
        return await asyncio.wrap_future(self._board.submit(request))

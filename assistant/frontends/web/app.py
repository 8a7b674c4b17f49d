"""The page's addresses: its files, /act to do things, and /live to follow the table."""

import asyncio
import mimetypes
from contextlib import suppress
from pathlib import Path

import msgspec
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp
from starlette.websockets import WebSocket, WebSocketDisconnect

from assistant.core.errors import Refusal
from assistant.frontends.web.actions import Action
from assistant.frontends.web.door import Door
from assistant.frontends.web.guard import Guard
from assistant.frontends.web.room import Room

MAX_BODY = 16_384
_ACTIONS: msgspec.json.Decoder[Action] = msgspec.json.Decoder(Action)

# The Windows registry may call scripts plain text, which browsers refuse to run.
mimetypes.add_type("text/javascript", ".js")


def application(room: Room, door: Door) -> ASGIApp:
    async def act(request: Request) -> Response:
        try:
            action = _ACTIONS.decode(await request.body())
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            return PlainTextResponse(f"That request is malformed: {error}", 400)
        try:
            return JSONResponse({"heard": await room.act(action, request.scope["phone"])})
        except Refusal as refusal:
            return PlainTextResponse(str(refusal), 409)

    async def live(socket: WebSocket) -> None:
        async def send_updates() -> None:
            with suppress(WebSocketDisconnect):
                async for update in room.updates(socket.scope["phone"]):
                    await socket.send_text(msgspec.json.encode(update).decode())

        await socket.accept()
        async with asyncio.TaskGroup() as tasks:
            sending = tasks.create_task(send_updates())
            await socket.receive()  # pages send nothing here, so this is the end
            sending.cancel()

    routes = [Route("/act", act, methods=["POST"]), WebSocketRoute("/live", live)]
    app = Starlette(routes=routes, max_body_size=MAX_BODY)
    app.mount("/", StaticFiles(directory=Path(__file__).with_name("static"), html=True))
    return Guard(app, door)

"""Stands before every request, and lets through only this computer and admitted phones."""

import hashlib
from base64 import b64encode
from importlib.resources import files
from ipaddress import ip_address
from string import Template

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from assistant.frontends.web.door import Door

_CODE_FORM = Template(files(__package__).joinpath("code.html").read_text("utf-8"))
_FORM_STYLE = _CODE_FORM.template.partition("<style>")[2].partition("</style>")[0]
_FORM_STYLE_HASH = b64encode(hashlib.sha256(_FORM_STYLE.encode()).digest()).decode()
_PASS_SECONDS = 365 * 24 * 60 * 60  # a seat is kept for as long as its game

HEADERS = {
    "content-security-policy": (
        f"default-src 'none'; script-src 'self'; style-src 'self' 'sha256-{_FORM_STYLE_HASH}'; "
        "img-src 'self' data:; font-src 'self'; connect-src 'self'; form-action 'self'; "
        "base-uri 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
    ),
    "cross-origin-resource-policy": "same-origin",
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cache-control": "no-store",
}


class Guard:
    """Sets `scope["phone"]` to the visitor's pass, or to None for the shared screen."""

    def __init__(self, app: ASGIApp, door: Door) -> None:
        self._app = app
        self._door = door

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        visit = HTTPConnection(scope)
        answer = _refuse_other_sites(visit) or self._check_pass(visit)
        await (answer or self._app)(scope, receive, send_with_headers)

    def _check_pass(self, visit: HTTPConnection) -> Response | None:
        address = visit.scope["client"][0]
        cookie = f"eggkeeper-{visit.scope['server'][1]}"  # browsers share cookies between ports
        phone_pass = visit.cookies.get(cookie, "")
        visit.scope["phone"] = phone_pass if self._door.honours(phone_pass) else None
        guess = visit.query_params.get("code")
        if guess is not None and self._door.invitation:
            welcome = RedirectResponse("/", 303)  # takes the code out of the address bar
            if visit.scope["phone"]:
                return welcome
            if self._door.bars(address):
                return _ask_for_code(429, "Too many wrong codes. Wait a minute, then try again.")
            if not (phone_pass := self._door.admit(guess, address) or ""):
                return _ask_for_code(403, "That is not this table's code. Try again.")
            welcome.set_cookie(cookie, phone_pass, _PASS_SECONDS, httponly=True, samesite="lax")
            return welcome
        if visit.scope["phone"] or ip_address(address).is_loopback:
            return None
        return _ask_for_code(403, "Type the six letters shown on the table's screen.")


def _refuse_other_sites(visit: HTTPConnection) -> Response | None:
    host = visit.headers.get("host", "")
    # Any other name could be a stranger's, pointed at this computer (DNS rebinding).
    if host.partition(":")[0] not in ("localhost", visit.scope["server"][0]):
        return PlainTextResponse("Wrong Host: use the address that Eggkeeper printed.", 403)
    only_reads = visit.scope.get("method") in ("GET", "HEAD")
    origin = visit.headers.get("origin")
    if origin != f"http://{host}" and not (only_reads and origin is None):
        return PlainTextResponse("Wrong Origin: only the table page may do that.", 403)
    return None


def _ask_for_code(status: int, message: str) -> Response:
    return HTMLResponse(_CODE_FORM.substitute(message=message), status)

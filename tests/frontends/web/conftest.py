import json
from contextlib import ExitStack
from http.client import HTTPConnection
from itertools import count
from pathlib import Path
from threading import Thread
from urllib.parse import urlsplit

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect
from websockets.sync.client import connect

from assistant.core.exchange import Channel, Request
from assistant.frontends.web import serving
from benchmarks.page.browser import LAPTOP, PHONE, launched, take_seat

PATIENCE = 30  # seconds; only a fault waits this long
FAULTS = Path(__file__).with_name("faults.js").read_text()
NO_PAUSES = "{ const set = setTimeout; setTimeout = (f, ms) => set(f, ms < 500 ? 0 : ms) }"
expect.set_options(timeout=PATIENCE * 1000)


class Visitor:
    """Speaks to the server as the page's script does."""

    def __init__(self, url, stack):
        self.host = urlsplit(url).netloc
        self.origin = f"http://{self.host}"
        self.cookie = ""
        self._stack, self._ids = stack, count()

    def request(self, method, path, body=None, **headers):
        connection = HTTPConnection(self.host, timeout=PATIENCE)
        headers = {"origin": self.origin, "cookie": self.cookie, **headers}
        connection.request(method, path, body, {k: v for k, v in headers.items() if v})
        response = connection.getresponse()
        response.text = response.read().decode(errors="replace")
        connection.close()
        self.cookie = response.getheader("set-cookie", self.cookie).partition(";")[0]
        return response

    def do(self, do, **fields):
        action = {"do": do, "id": str(next(self._ids)), **fields}
        return self.request("POST", "/act", json.dumps(action))

    def press(self, button, *picks):
        return self.do("press", button=button, picks=picks)

    def set_stack(self, order):
        return self.press("set my stack", ", ".join(order).title())

    def follow(self, **how):
        how = {"origin": self.origin, "additional_headers": {"cookie": self.cookie}, **how}
        live = connect(f"ws://{self.host}/live", proxy=None, close_timeout=0, **how)
        return self._stack.enter_context(live)

    def sees(self):
        with self.follow() as live:
            return json.loads(live.recv(PATIENCE))


class Served:
    """A running table and its page. Phones come in by this computer's own network address."""

    def __init__(self, seated, lan, port, stack):
        self.board, self.journal, self._stack = seated.board, seated.journal, stack
        running = stack.enter_context(ExitStack())
        self.close = running.close
        self.site = running.enter_context(serving(self.board, port=port, lan=lan))
        self.thread = Thread(target=self.board.run)
        self.thread.start()
        running.callback(self.thread.join)
        running.callback(self.board.close)
        self.screen = Visitor(self.site.url, stack)

    @property
    def view(self):
        return self.board.latest.view

    def type(self, *lines):
        for line in lines:
            exchange = self.board.submit(Request(line, Channel.KEYBOARD)).result(PATIENCE)
        return exchange.said

    def stranger(self):
        return Visitor(self.site.invitation.urls[0], self._stack)

    def phone(self, player=None):
        phone = self.stranger()
        assert phone.request("GET", f"/?code={self.site.invitation.code}").status == 303
        if player:
            assert phone.do("claim", player=player).status == 200
        return phone


@pytest.fixture
def serve(open_table):
    with ExitStack() as stack:
        yield lambda *game, lan=True, port=0, **more: Served(
            open_table(*game, **more), lan, port, stack
        )


@pytest.fixture(scope="package")
def browser():
    with launched() as browser:
        yield browser


class Window:
    """A page in Chromium, used by role and name as a person would."""

    def __init__(self, page):
        self.page = page
        self.caption = page.locator("#caption")
        self.history = page.get_by_role("log")
        self.box = page.locator("#line")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def settle(self):
        self.page.locator("body:not([data-settling])").wait_for()

    def tap(self, *names):
        for name in names:
            self.settle()
            self.button(name).click()
        self.settle()

    def type(self, text):
        self.box.fill(text)
        with self.page.expect_response("**/act"):
            self.box.press("Enter")

    def shows(self, text):
        expect(self.caption).to_contain_text(text)

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})

    def fits(self):
        """No word is broken and nothing is cut off; and a wide screen does not scroll."""
        size = self.page.viewport_size
        assert self.page.evaluate(FAULTS, size["width"] >= 960) == [], size

    def audit(self):
        """It fits, and axe-core finds nothing, WCAG 2.2's target size included."""
        self.fits()
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE_SCRIPT)
        options = {"resultTypes": ["violations"], "rules": {"target-size": {"enabled": True}}}
        found = self.page.evaluate(
            """options => axe.run({ ...options, preload: false }).then(({ violations }) =>
                 violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => [id, html])))""",
            options,
        )
        assert found == []


class Windows:
    def __init__(self, browser):
        self._browser = browser
        self.contexts, self.errors, self.hosts = [], [], set()

    def open(self, url, *, hasty=False, **device):
        """A `hasty` window does without the pauses that guard against a double tap."""
        context = self._browser.new_context(**{"reduced_motion": "reduce", **device})
        self.contexts.append(context)
        if hasty:
            context.add_init_script(NO_PAUSES)
        page = context.new_page()
        page.on("pageerror", lambda error: self.errors.append(error))
        page.on("console", lambda line: "Policy" in line.text and self.errors.append(line.text))
        page.on("request", lambda request: self.hosts.add(urlsplit(request.url).netloc))
        page.goto(url)
        return Window(page)

    def screen(self, table, **device):
        return self.open(table.site.url, **{**LAPTOP, **device})

    def phone(self, table, player=None, **device):
        phone = self.open(table.site.invitation.link, **{**PHONE, **device})
        if player:
            take_seat(phone.page, player)
        return phone


@pytest.fixture
def windows(browser):
    windows = Windows(browser)
    yield windows
    for context in windows.contexts:
        context.close()
    assert windows.errors == []

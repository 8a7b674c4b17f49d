"""The browser on PATH, as a shared screen or a phone. The page's tests use it too."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Page, sync_playwright

LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True}


@contextmanager
def launched() -> Iterator[Browser]:
    """Chromium; or with EGGKEEPER_BROWSER=firefox, a stock Firefox through WebDriver BiDi."""
    with sync_playwright() as playwright:
        if os.environ.get("EGGKEEPER_BROWSER") == "firefox":
            program = shutil.which("firefox") or shutil.which("firefox-esr")
            yield playwright.firefox.launch(channel="moz-firefox", executable_path=program)
        else:
            program = shutil.which("chromium") or shutil.which("chromium-browser")
            yield playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])


def take_seat(phone: Page, player: str) -> None:
    seats = phone.get_by_role("region", name="Seats")
    seats.get_by_role("button", name=player, exact=True).click()
    seats.wait_for(state="hidden")

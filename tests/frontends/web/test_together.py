"""Several phones in Chromium act at the same moment, and carry on through a restart."""

from contextlib import contextmanager
from threading import Event
from urllib.parse import urlsplit

from playwright.sync_api import expect

PLAYERS = ("Mira", "Bram", "Zed")


@contextmanager
def at_once(table):
    """The table is busy while the block runs, so no page has yet seen what another did in it."""
    go_on, held = Event(), Event()

    def hold(exchange):
        if not held.is_set():
            held.set()
            go_on.wait(30)

    table.board.subscribe(hold, first=True)
    yield
    go_on.set()


def press(phone, name):
    phone.settle()
    with phone.page.expect_request("**/act"):
        phone.button(name).click()


def test_three_phones_keep_their_secrets_and_their_turns_through_a_restart(
    serve, windows, tmp_path
):
    save = tmp_path / "friday.sqlite"
    table = serve("gungyria", ",".join(PLAYERS), path=save)
    screen = windows.screen(table)
    mira, bram, zed = phones = [windows.phone(table, player) for player in PLAYERS]
    for phone, line in zip(phones, ("set my stack", "set my stack", "name my threat"), strict=True):
        phone.type(line)
    expect(screen.box).to_have_attribute("type", "text")

    code, port = table.site.invitation.code, urlsplit(table.site.url).port
    table.close()
    table.journal.close()
    table = serve(None, "", None, path=save, port=port)
    assert table.site.invitation.code == code
    for phone in phones:
        phone.shows("Back to Egg of Gungyria")
    assert table.phone().do("claim", player="Bram").status == 409

    expect(mira.box).to_have_attribute("type", "password")
    lines = ("social strong smart", "smart social strong", "the Goose")
    with at_once(table):
        for phone, line in zip(phones, lines, strict=True):
            phone.box.fill(line)
            with phone.page.expect_request("**/act"):
                phone.box.press("Enter")
    for news in ("Mira's stack is set", "Bram's stack is set", "Zed's threat is the Goose"):
        expect(screen.history).to_contain_text(news)
    expect(screen.history).not_to_contain_text("social strong")
    expect(screen.history).not_to_contain_text("smart social")
    expect(bram.page.locator(".stack li").first).to_have_text("Top Smart")

    table.type("go to the ending")
    with at_once(table):
        for phone in bram, zed:
            press(phone, "Next")
    expect(screen.history).to_contain_text("that tap was not taken")
    assert table.view.up == "Bram"


def test_one_of_two_attacks_waits_for_the_others_dice(serve, windows):
    table = serve("dragon")
    phones = {player: windows.phone(table, player) for player in PLAYERS[:2]}
    table.type("skip to the lair", "everyone uses real dice")
    with at_once(table):
        for phone in phones.values():
            press(phone, "Attack the dragon")
    first, second = phones.values()
    expect(second.history).to_contain_text("that tap was not taken")
    expect(second.button("Attack the dragon")).to_have_count(0)
    first.tap(*["2"] * 5, "Send dice")
    second.shows("ten: miss")
    second.tap("Attack the dragon")
    second.shows("Bram, roll five dice")

import re
from urllib.parse import urlsplit

from playwright.sync_api import expect

from benchmarks.page.browser import PHONE


def test_a_game_is_chosen_in_the_lobby_and_a_phone_joins_by_code(serve, windows):
    table = serve(None, "")
    screen = windows.screen(table)
    screen.shows("Which game")
    screen.audit()
    phone = windows.open(table.site.invitation.urls[0], **PHONE)
    phone.audit()
    phone.page.get_by_label("Code").fill(screen.page.locator(".code").inner_text().lower())
    phone.page.get_by_role("button", name="Join").click()
    phone.tap("Egg of Gungyria")
    screen.type("Mira and Bram")
    expect(phone.button("Bram")).to_be_visible()
    phone.audit()
    phone.tap("Bram")
    expect(phone.page).to_have_title(re.compile("^Bram"))
    assert windows.hosts == {urlsplit(window.page.url).netloc for window in (screen, phone)}


def test_a_secret_is_hidden_while_typed_and_kept_nowhere(serve, windows):
    screen = windows.screen(table := serve("gungyria"))
    screen.type("set Mira's stack")
    expect(screen.box).to_have_attribute("type", "password")
    screen.audit()
    screen.type("social strong smart")
    screen.shows("Mira's stack is set")
    screen.type("my stack is social strong smart")
    assert "social strong" not in screen.page.content().lower().replace(",", "")
    screen.box.press("ArrowUp")
    expect(screen.box).not_to_have_value(re.compile("social"))

    table.type("set Bram's stack")
    expect(screen.box).to_have_attribute("type", "password")
    screen.box.fill("social stro")
    table.type("never mind")
    expect(screen.box).to_have_attribute("type", "text")
    expect(screen.box).to_have_value("")


def test_the_reply_and_the_open_question_outlast_other_news(serve, windows):
    screen = windows.screen(table := serve("dragon"))
    question = table.type("skip to the lair", "attack with my own dice")
    table.phone("Bram")
    screen.shows("A phone has taken Bram's seat")
    screen.shows(question)
    table.type("roll two d twenty")
    screen.shows(f"Waiting: {question}")
    expect(screen.page.locator("#throw .numeral")).to_have_count(2)
    screen.tap(*"66543", "Send dice")
    assert table.board.latest.rolls[0].faces == (6, 6, 5, 4, 3)


def test_names_and_chat_stay_text(serve, windows):
    markup = "<img src=x><b>"
    table = serve("gungyria", f"{markup},__proto__,constructor")
    phone = windows.phone(table, markup)
    phone.type(f"my threat is {markup}")
    table.type("quick start")
    phone.shows("faces")
    expect(phone.page.locator(".hero h3")).to_contain_text([markup, "__proto__", "constructor"])
    assert phone.page.locator("main img").count() == 0


def test_a_double_tap_acts_once_and_so_does_a_tap_whose_answer_was_lost(serve, windows):
    screen = windows.screen(table := serve("dragon"))
    table.type("skip to the lair")
    screen.button("Attack the dragon").dblclick()
    screen.settle()
    assert table.view.up == "Bram"

    screen.page.route("**/act", lambda route: (route.fetch(), route.abort()), times=1)
    screen.tap("Attack the dragon")
    heard = [caption["heard"] for caption in table.screen.sees()["captions"]]
    assert heard.count("attack the dragon") == 2


def test_a_sleeping_phone_catches_up(serve, windows):
    phone = windows.phone(table := serve("gungyria"), "Mira")
    lines = []

    def relay(line):
        lines.append(line)
        line.connect_to_server().on_message(lambda update: asleep or line.send(update))

    asleep = False
    phone.page.route_web_socket("**/live", relay)
    phone.page.reload()
    phone.shows("Mira's seat")
    for wake in "document.dispatchEvent(new Event('visibilitychange'))", None:
        asleep = True
        said = table.type("undo", "quick start", "roll smart")
        phone.page.wait_for_timeout(100)
        asleep = False
        phone.page.evaluate(wake) if wake else lines[-1].close()
        phone.shows(said)
        expect(phone.page.locator("#history > div")).to_have_count(
            len(table.screen.sees()["captions"])
        )
    expect(phone.page).to_have_title(re.compile("^Mira"))


def test_keys_alone_play_and_focus_is_never_lost(serve, windows):
    screen = windows.screen(table := serve("gungyria"))
    keyboard, focused = screen.page.keyboard, screen.page.locator(":focus")
    expect(screen.button("Quick start")).to_be_visible()
    for _ in range(4):
        keyboard.press("Tab")
    expect(focused).to_have_text("Quick start")
    while not table.view.over:
        screen.settle()
        with screen.page.expect_response("**/act"):
            keyboard.press("Enter")
    screen.settle()
    keyboard.press("Enter")  # one too many
    keyboard.press("Tab")
    expect(focused).to_have_text("Play again")
    assert table.view.over

    screen.type("egg status")
    screen.shows("egg status")
    keyboard.press("ArrowUp")
    expect(screen.box).to_have_value("egg status")


def test_the_listening_state_is_in_words(serve, windows):
    screen = windows.screen(table := serve("gungyria"))
    status = screen.page.locator("#listening")
    expect(status).to_have_text("Listening")
    screen.tap("Pause")
    expect(status).to_have_text("Paused: say “Keeper, wake up”")
    screen.tap("Pause")
    table.type("set listening to push")
    expect(status).to_have_text("Not listening")
    screen.tap("Talk")
    expect(status).to_have_text("Listening: talk now")
    expect(screen.button("Talk")).to_have_attribute("aria-pressed", "true")
    table.type("quit")
    table.close()
    expect(status).to_have_text("The table has closed")
    screen.shows("Goodbye")


def test_nothing_moves_when_motion_is_reduced(serve, windows):
    table = serve("gungyria")
    count_animations = """() => new MutationObserver(() => requestAnimationFrame(
        () => (window.moving = document.getAnimations().length)
      )).observe(document.getElementById("cracks"), { childList: true })"""
    still, lively = windows.screen(table), windows.screen(table, reduced_motion="no-preference")
    for window in still, lively:
        window.shows(table.board.latest.said)
        window.page.evaluate(count_animations)
    table.type("quick start", "set the hits to one")
    moving = [
        w.page.wait_for_function("() => window.moving + 1").json_value() for w in (still, lively)
    ]
    assert moving[0] == 1 < moving[1]

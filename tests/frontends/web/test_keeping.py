"""The page keeps what a person is doing, and keeps it in view."""

import pytest
from playwright.sync_api import expect

EIGHT = "Christopher,Alexandria,Bartholomew,Maximiliana,Anastasia,Montgomery,Wilhelmina,Evangeline"
NARROW = {"viewport": {"width": 320, "height": 568}}


def test_what_is_half_entered_outlasts_other_peoples_actions(serve, windows):
    table = serve("dragon", "Mira,Bram,Zed")
    phone = windows.phone(table, **NARROW)
    newcomer = phone.page.get_by_label("Or join as a new player")
    newcomer.fill("Thorg")
    table.phone("Bram")
    expect(phone.button("Bram (taken)")).to_be_visible()
    expect(newcomer).to_have_value("Thorg")
    expect(newcomer).to_be_focused()

    phone.tap("Mira")
    table.type("skip to the lair", "Mira attacks with my own dice")
    phone.tap("6", "5", "4")
    phone.box.fill("half a thou")
    phone.shows(table.type("rename Zed to Sam", "roll two d six"))
    expect(phone.box).to_have_value("half a thou")
    keys = phone.page.locator(".key")
    assert keys.first.bounding_box()["y"] == keys.last.bounding_box()["y"]
    phone.tap("3", "2", "Send dice")
    assert table.board.latest.rolls[0].faces == (6, 5, 4, 3, 2)


def test_a_line_that_was_not_understood_comes_back_to_its_sender_alone(serve, windows):
    table = serve("dragon")
    phone = windows.phone(table, "Mira")
    phone.type("zxqv")
    expect(phone.page.locator("#unheard")).to_contain_text("zxqv")
    assert "zxqv" not in str(table.screen.sees())
    phone.tap("Edit")
    expect(phone.box).to_have_value("zxqv")
    phone.box.fill("")
    phone.box.press("ArrowUp")
    expect(phone.box).to_have_value("zxqv")


def test_a_double_tap_does_not_press_what_appears_beneath_it(serve, windows):
    table = serve("gungyria")
    phone = windows.phone(table, "Mira")
    phone.settle()
    pressed_twice = """(button) => {
      button.click();
      document.querySelector("#controls button").click();
    }"""
    phone.button("Set my stack").evaluate(pressed_twice)
    phone.tap("Social, Smart, Strong")
    assert table.board.latest.secret("Mira")["ranking"].order == ("social", "smart", "strong")
    assert [caption["said"] for caption in table.screen.sees()["captions"]][2:] == [
        table.board.latest.said
    ]


def test_a_refusal_is_brought_into_view_on_a_small_phone(serve, windows):
    table = serve("dragon", EIGHT)
    table.phone("Christopher")
    phone = windows.phone(table, **NARROW)
    phone.tap("Christopher (taken)")
    expect(phone.page.get_by_role("alert")).to_be_in_viewport(ratio=1)


def test_an_offline_phone_says_so_and_forgets_it_on_catching_up(serve, windows):
    table = serve("dragon")
    phone = windows.phone(table, "Mira")
    status, problem = phone.page.locator("#listening"), phone.page.get_by_role("alert")
    phone.page.context.set_offline(True)
    expect(status).to_contain_text("Not connected")
    phone.tap("Next")
    expect(problem).to_contain_text("did not answer")
    said = table.type("talk to Olaf")
    phone.page.context.set_offline(False)
    phone.shows(said)
    expect(status).to_have_text("Listening")
    expect(problem).to_be_empty()


@pytest.mark.parametrize("size", [(640, 360), (683, 325)])
def test_at_200_percent_the_egg_the_caption_and_the_focus_stay_in_view(serve, windows, size):
    screen = windows.screen(table := serve("gungyria", EIGHT), hasty=True)
    screen.resize(*size)
    screen.button("Quick start").focus()
    for _ in range(4):
        screen.settle()
        with screen.page.expect_response("**/act"):
            screen.page.keyboard.press("Enter")
        screen.shows(table.board.latest.said)
        for part in "#emblem", "#caption", "button:focus":
            expect(screen.page.locator(part)).to_be_in_viewport(ratio=0.99)
    screen.audit()


def test_table_talk_follows_through_a_resize(serve, windows):
    screen = windows.screen(table := serve("dragon", EIGHT))
    screen.shows(table.type(*["read our sheets"] * 5))
    for size, line in ((320, 256), "look around"), ((1920, 1080), "talk to Olaf"):
        screen.resize(*size)
        screen.shows(table.type(line))
        screen.fits()
    expect(screen.page.locator("#history .said").last).to_be_in_viewport(ratio=0.99)

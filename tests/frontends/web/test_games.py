"""What the page draws at particular moments of a game."""

import re

import pytest
import soundfile
from playwright.sync_api import expect

from assistant.frontends import voice
from benchmarks.hearing.mixing import padded
from benchmarks.hearing.synthesis import RATE, say


def test_the_egg_breaks_and_an_undo_mends_it(serve, windows):
    screen = windows.screen(table := serve("gungyria"))
    table.type("quick start", "set the hits to four")
    expect(screen.page.locator("#emblem")).to_have_accessible_name(re.compile("broken"))
    screen.audit()
    screen.tap("Undo")
    expect(screen.page.locator("#emblem")).to_have_accessible_name("The egg, with 0 cracks")
    expect(screen.page.locator("#cracks path")).to_have_count(0)


def test_a_lost_quest(serve, windows):
    screen = windows.screen(table := serve("dragon", "Mira"))
    table.type("skip to the lair")
    while not table.view.outcome:
        table.type("pass")
    expect(screen.page.get_by_role("heading", name="The dragon keeps her egg")).to_be_visible()
    screen.audit()


@pytest.mark.parametrize(
    ("game", "opening", "words"),
    [
        ("gungyria", "quick start", "roll smart"),
        ("dragon", "skip to the lair", "attack the dragon"),
    ],
)
def test_a_spoken_command_appears_on_all_three(serve, windows, tmp_path, game, opening, words):
    table = serve(game)
    pages = [windows.screen(table), windows.phone(table, "Mira"), windows.phone(table, "Bram")]
    table.type(opening)
    soundfile.write(tmp_path / "words.wav", padded(say(words), 0.5, 1), RATE)
    with voice.recorded(table.board, [str(tmp_path / "words.wav")], speak_to=None):
        table.thread.join()
    for window in pages:
        expect(window.history).to_contain_text(f"Heard {words}")
        expect(window.page.locator("#throw")).to_contain_text("Mira")

"""Whole games on a shared screen and two phones, audited by axe-core in every phase."""

import re

import pytest
import soundfile
from playwright.sync_api import expect

from assistant.core.wording import upper_first
from assistant.frontends import voice
from benchmarks.hearing.mixing import padded
from benchmarks.hearing.synthesis import RATE, say


class Evening:
    def __init__(self, table, windows):
        self.table = table
        self.screen = windows.screen(table, color_scheme="dark")
        self.phones = {player: windows.phone(table, player) for player in ("Mira", "Bram")}
        self.audited = set()
        self.check()

    def check(self):
        """All three show the last reply. A new phase is audited, wide and dark, small and light."""
        for window in self.screen, *self.phones.values():
            window.shows(self.table.board.latest.said)
        moment = (self.table.view.phase, self.table.view.outcome)
        if moment not in self.audited:
            self.audited.add(moment)
            self.screen.audit()
            self.phones["Mira"].audit()

    def play(self, sentence=None):
        """Whoever is up types a sentence, or else taps the first offer."""
        window = self.phones.get(self.table.view.up, self.screen)
        if sentence:
            window.type(sentence)
        else:
            window.tap(upper_first(self.table.view.offers[0]))
        self.check()

    def emblem_is(self, description):
        expect(self.screen.page.locator("#emblem")).to_have_accessible_name(re.compile(description))


def test_gungyria_from_secret_stacks_to_the_hatching(serve, windows):
    evening = Evening(table := serve("gungyria"), windows)
    screen, mira, bram = evening.screen, *evening.phones.values()
    mira.type("my skills are smart then strong")
    bram.tap("Strong", "Strong, Smart, Social")
    bram.page.get_by_text("Secret stack").click()
    expect(bram.page.locator(".stack li")).to_have_text(
        ["Top Strong", "Middle Smart", "Bottom Social"]
    )
    bram.audit()
    assert screen.page.locator(".stack").count() == mira.page.locator(".stack").count() == 0
    screen.tap("Quick start")

    mira.type("roll smart with my own dice")
    mira.tap("light 5", "light 1", "Take one back", "light 2", "dark 5")
    mira.audit()
    mira.tap("Send dice")
    evening.check()
    expect(screen.page.locator(".decides .die")).to_have_accessible_name("dark 5")
    evening.emblem_is("2 cracks")
    expect(screen.page.locator("#cracks path")).to_have_count(2)

    screen.tap("Next scene")
    bram.type("roll strong with my own dice")
    pool = table.board.latest.expectation.question.pool
    bram.tap(
        *["light 6"] * pool.light,
        *["dark 6"] * (not pool.light),
        *["dark 1"] * (pool.dark - (not pool.light)),
    )
    bram.tap("Send dice")
    while not table.view.over:
        evening.play()
    evening.emblem_is("hatched")
    assert {phase for phase, _ in evening.audited} == {"setup", "scene", "epilogue", "over"}
    screen.tap("Reveal the stacks")
    expect(mira.page.get_by_role("region", name="Heroes")).to_contain_text("Strong, Smart, Social")


def test_the_egg_breaks_and_an_undo_mends_it(serve, windows):
    screen = windows.screen(table := serve("gungyria"))
    table.type("quick start", "set the hits to four")
    expect(screen.page.locator("#emblem")).to_have_accessible_name(re.compile("broken"))
    screen.audit()
    screen.tap("Undo")
    expect(screen.page.locator("#emblem")).to_have_accessible_name("The egg, with 0 cracks")
    expect(screen.page.locator("#cracks path")).to_have_count(0)


def test_the_dragon_from_the_tavern_to_settling_up(serve, windows):
    evening = Evening(table := serve("dragon", difficulty="gentle"), windows)
    page = evening.screen.page
    evening.play()
    while not table.view.over:
        view, question = table.view, table.board.latest.expectation.question
        if view.phase == "dungeon":
            expect(page.get_by_role("group", name="Exits").get_by_role("button")).to_have_text(
                [upper_first(way) for way in view.facts["exits"]]
            )
            evening.play("yes" if question.awaited == "yes-no" else "mark the puzzle solved")
        elif view.phase == "crossroads":
            expect(page.locator("#notes ol li")).to_have_text(view.facts["clues"])
            evening.play("skip to the lair")
        elif view.facts["foe"]:
            hands = [view.facts["foe"]["dice"], view.facts["middle"], *view.facts["dice"].values()]
            expect(page.locator(".hand b")).to_have_text([re.compile(f"^{n} di") for n in hands])
            expect(page.locator(".hero.up h3")).to_contain_text(view.up)
            evening.play("attack")
        elif view.phase == "road" and ("dungeon", None) not in evening.audited:
            evening.play("start a dungeon")
        else:
            evening.play("yes" if question else view.offers[0])
    assert table.view.outcome == "won"
    evening.emblem_is("dragon.s egg")
    phases = "tavern road dungeon encounter fight crossroads lair market settling over"
    assert {phase for phase, _ in evening.audited} == set(phases.split())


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
    with voice.recorded(table.board, [tmp_path / "words.wav"], speak_to=None):
        table.thread.join()
    for window in pages:
        expect(window.history).to_contain_text(f"Heard {words}")
        expect(window.page.locator("#throw")).to_contain_text("Mira")

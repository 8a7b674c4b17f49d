"""Whole evenings for eight long names, by taps alone but for names and story text.

After every step the drawing must match the state and the layout must fit. Here that is at one size
a step, with axe-core in each new phase; under script/soak it is every size and axe-core each step.
"""

from itertools import cycle

import pytest
from playwright.sync_api import expect

from assistant.core.exchange import Channel
from assistant.core.wording import upper_first
from assistant.table.screen import after_saying

NAMES = [
    *("Christopher", "Alexandria", "Bartholomew", "Maximiliana", "Anastasia-Rose"),
    *("Montgomery", "Wilhelmina", "Wolfeschlegelstein"),
]
FIRST = NAMES[0]
SCREENS = ((1366, 650), (1280, 720), (1920, 1080))
DRAWING = """() => {
  const all = (selector, box = document) => [...box.querySelectorAll(selector)];
  return {
    hands: all(".hand").map((hand) => [all(".chip:not(.lost)", hand).length, hand.textContent]),
    rolls: all(".roll figcaption").map((caption) => caption.textContent),
    faces: all("#throw .die").map((die) => +die.getAttribute("aria-label").split(" ").pop()),
    cracks: all("#cracks path").length,
    up: all(".badge").map((badge) => badge.parentNode.querySelector("h3").firstChild.data),
    tallies: all(".tally b").map((tally) => +tally.textContent).sort((a, b) => a - b),
    clues: all("#notes ol li").map((clue) => clue.textContent),
  };
}"""


def true_drawing(exchange):
    view, facts = exchange.view, exchange.view.facts
    foes = [foe["dice"] for foe in facts.get("foes", ())]
    hands = [*foes, *[facts.get("middle")] * bool(foes), *facts.get("dice", {}).values()]
    few = [roll for roll, _ in exchange.thrown] if len(exchange.thrown) <= 3 else []
    return {
        "hands": [[n, f"{n} {'die' if n == 1 else 'dice'}"] for n in hands],
        "rolls": [f"{upper_first(each.title)}: {each.result}" for _, each in exchange.thrown],
        "faces": [face for roll in few for face in (*roll.light, *roll.dark, *roll.faces)],
        "cracks": facts.get("egg", {}).get("hits", 0),
        "up": [upper_first(view.up)] if view.up else [],
        "tallies": sorted(n for each in facts.get("counters", {}).values() for n in each.values()),
        "clues": [upper_first(clue) for clue in reversed(facts.get("clues", ()))],
    }


class Evening:
    """A dark shared screen, and the first player's light phone at 320 pixels."""

    def __init__(self, table, windows, thorough):
        self.table, self.windows, self.thorough = table, windows, thorough
        self.screen = windows.screen(table, color_scheme="dark", hasty=True)
        self.phone = windows.phone(table, viewport={"width": 320, "height": 568}, hasty=True)
        self.sizes, self.audited = cycle(SCREENS), set()

    @property
    def latest(self):
        return self.table.board.latest

    def begin(self, title):
        self.tap(title)
        self.write(", ".join(NAMES))
        while not self.table.view.players:
            self.tap("yes")
        with self.phone.page.expect_response("**/act"):
            self.phone.tap(FIRST)

    def buttons(self, seat):
        return after_saying(self.latest.said, self.latest, seat)

    def labels(self, seat=None):
        return [button.label for button in self.buttons(seat) if not button.folder]

    def tap(self, label, *picks, seat=None):
        window = self.phone if seat else self.screen
        button = next(each for each in self.buttons(seat) if each.label == label)
        names = [upper_first(name) for name in (button.folder, label) if name]
        for pick in picks:
            names += [upper_first(pick)] if isinstance(pick, str) else [*str(pick), "Done"]
        self.keys(window, *names)

    def keys(self, window, *names):
        """The last of them sends something, which must not be refused."""
        for name in names[:-1]:
            window.tap(name)
            window.fits()
        with window.page.expect_response("**/act") as sent:
            window.tap(names[-1])
        assert sent.value.ok
        assert not self.latest.refused, self.latest.said
        self.check()

    def write(self, text, seat=None):
        """Into the box, which the question has put the focus in."""
        window = self.phone if seat else self.screen
        window.page.wait_for_function("() => document.activeElement.id === 'line'")
        window.type(text)
        self.check()

    def enter_dice(self, face, seat=None):
        pool = self.latest.asking(Channel.PAGE, seat)[0].pool
        shades = [*["light "] * pool.light, *["dark "] * pool.dark, *[""] * pool.plain]
        window = self.phone if seat else self.screen
        self.keys(window, *(f"{shade}{face}" for shade in shades), "Send dice")

    def check(self):
        latest = self.latest
        moment = (latest.view.game, latest.view.phase, bool(latest.waiting))
        for window in self.screen, self.phone:
            window.settle()
            expect(window.page.locator("#history > div").last).to_contain_text(latest.said)
            window.shows(latest.said)
            assert window.page.evaluate(DRAWING) == true_drawing(latest)
        for size in SCREENS if self.thorough else [next(self.sizes)]:
            self.screen.resize(*size)
            self.screen.fits()
        self.phone.fits()
        if self.thorough or moment not in self.audited:
            self.audited.add(moment)
            for window in (self.screen, self.phone)[:: 1 if self.thorough else 2]:
                window.audit()

    def phases(self, game):
        return {phase for name, phase, _ in self.audited if name == game}


@pytest.fixture
def evening(serve, windows, soak):
    return Evening(serve(None, ""), windows, soak(False, True))


def test_gungyria_from_the_lobby_to_the_next_game(evening):
    table, phone = evening.table, evening.phone
    evening.begin("Egg of Gungyria")
    evening.tap("rank my skills", "Smart, Social, Strong", seat=FIRST)
    evening.tap("name my threat", seat=FIRST)
    evening.write("the Exceedingly Unreasonable Tollkeeper", FIRST)
    evening.tap("set my stack", "Strong, Smart, Social", seat=FIRST)
    phone.page.get_by_text("Secret stack").click()
    expect(phone.page.locator(".stack li")).to_have_text(
        ["Top Strong", "Middle Smart", "Bottom Social"]
    )
    phone.audit()
    assert evening.screen.page.locator(".stack").count() == 0
    evening.tap("deal my stack")
    evening.tap("I use my own dice", seat=FIRST)
    evening.tap("quick start")

    evening.tap("roll smart", seat=FIRST)
    phone.audit()
    evening.enter_dice(5, FIRST)
    expect(phone.page.locator(".decides .die")).to_have_accessible_name("dark 5")
    if not evening.thorough:
        evening.tap("next scene")
        evening.tap(evening.labels()[0])
        evening.tap("go to the ending")
    while not table.view.over:
        evening.tap(evening.labels()[0])
    assert evening.phases("gungyria") == {"setup", "scene", "epilogue", "over"}
    evening.tap("reveal the stacks")
    expect(phone.page.get_by_role("region", name="Heroes")).to_contain_text("Strong, Smart, Social")
    evening.tap("play The Dragon's Egg", seat=FIRST)
    evening.tap("yes", seat=FIRST)
    assert (table.view.game, table.view.players) == ("dragon", tuple(NAMES))


def test_the_dragon_from_the_lobby_to_the_next_game(evening):
    table = evening.table
    evening.begin("The Dragon's Egg")
    evening.tap("choose my kit", seat=FIRST)
    evening.tap("wizard", seat=FIRST)
    evening.tap("next")
    evening.tap("start a dungeon")
    while not table.view.over:
        labels = evening.labels()
        wanted = ("yes", "we flee", "everyone attacks")
        if table.view.phase == "dungeon" and "yes" not in labels:
            evening.tap("look around", seat=FIRST)
            evening.tap("mark the puzzle solved")
        elif table.view.phase == "road" and table.view.facts["clues"] and not evening.thorough:
            evening.tap("skip to the lair")
        else:
            evening.tap(next((label for label in wanted if label in labels), labels[0]))
    assert evening.phases("dragon") >= {"tavern", "road", "dungeon", "encounter", "lair", "over"}
    evening.tap("dictate my epilogue", seat=FIRST)
    evening.write("He retires to keep geese.", FIRST)
    evening.tap("play again")
    assert not table.view.over


def test_an_evening_of_the_books(evening):
    facts = lambda: evening.table.view.facts  # noqa: E731
    evening.begin("Any other game")
    evening.tap("set a house rule")
    evening.tap("d20")
    evening.tap("set a counter", "hit points", 24, seat=FIRST)
    for name in NAMES[1:] if evening.thorough else NAMES[-1:]:
        evening.tap("set a counter", name, "hit points", 9)
    evening.tap("add foes", "4", 7)
    evening.write("hobgoblins")
    evening.tap("roll initiative")
    evening.tap("roll check", FIRST, "stealth", seat=FIRST)
    evening.tap("damage", "hobgoblin two", 5, seat=FIRST)
    evening.tap("add a condition", FIRST, "poisoned")
    evening.tap("start a clock", "6")
    evening.write("alarm")
    evening.tap("tick alarm", seat=FIRST)
    evening.tap("next turn")
    assert facts()["counters"]["hobgoblin two"] == {"hit points": 2}
    assert (facts()["conditions"], facts()["clocks"]) == ({FIRST: ["poisoned"]}, {"alarm": [1, 6]})
    expect(evening.screen.page.locator(".segments .filled")).to_have_count(1)

    evening.tap("I use my own dice", seat=FIRST)
    evening.tap("roll a d20", seat=FIRST)
    evening.enter_dice(17, FIRST)
    evening.tap("roll other dice", "d100", "1", 3, seat=FIRST)
    evening.keys(evening.phone, "4", "2", "Done")
    assert evening.latest.rolls[0].total == 45
    evening.tap("end combat")
    assert facts()["order"] == []

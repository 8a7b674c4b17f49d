"""The page shows the books."""

import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize(("game", "rules"), [("any", {}), ("dragon", {"dm": "human"})])
def test_the_page_shows_order_counters_conditions_and_clocks(serve, windows, game, rules):
    table = serve(game, **rules)
    screen, phone = windows.screen(table, color_scheme="dark"), windows.phone(table, "Mira")
    table.type("add two goblins with seven hit points", "Mira has initiative 30")
    table.type("roll initiative", "start a six segment clock called <b>alarm</b>", "tick the clock")
    for line in "I have 24 hit points", "I lose 7 hit points", "I am poisoned for two rounds":
        phone.type(line)
    for window in screen, phone:
        books = window.page.get_by_role("region", name="The books")
        up = books.locator("[aria-current]")
        expect(up).to_contain_text("MiraUp now")
        expect(up).to_contain_text("17 of 24 hit pointspoisoned, 2 rounds")
        expect(books).to_contain_text("<b>alarm</b> 1 of 6")
        order = [name.capitalize() for name in table.view.facts["order"]]
        expect(books.get_by_role("heading", level=3)).to_have_text(order)
        window.audit()
    phone.tap("Next turn")
    expect(up).to_contain_text(order[1])

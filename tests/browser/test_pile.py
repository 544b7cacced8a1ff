"""Twenty paper sheets typed on a laptop, by keyboard alone."""

import json
import random

from playwright.sync_api import expect

from tests.browser.steps import log_in

HALL = """
from tests.hall import *
from tournament.events.services import create_event
hall = Hall(Event.objects.first() or create_event(TERMINAL, "toulon", "france-2016"))
"""
STORED = f"""{HALL}
import json
print(json.dumps({{
    table.sheet_number: [[s.player.number, s.score.worth, s.score.points] for s in table.seats]
    for table in hall.state.tables
}}))
"""
KEYS = {"\t": "Tab", "\n": "Enter", "↑": "ArrowUp"}
FOUR_SURVIVORS = 19, 10, 5, 3


class Typist:
    def __init__(self, page):
        self.page, self.keystrokes, self.data = page, 0, 0

    def types(self, keys):
        """Without waiting for the page, as somebody who looks at the paper."""
        for key in keys:
            self.page.keyboard.press(KEYS[key]) if key in KEYS else self.page.keyboard.type(key)
            self.keystrokes += 1 + key.isupper()
            self.data += key not in KEYS

    def cells(self, *cells):
        self.types("".join(f"{cell}\n" for cell in cells))

    def sees_saved(self, sheet):
        expect(self.page.locator("#typed li").first.locator("button")).to_have_text(str(sheet))
        expect(self.page.get_by_label("Sheet no.")).to_have_value("")


def test_twenty_sheets_take_few_keystrokes_no_mouse_and_no_page_load(server, device):
    server.script(f'{HALL}make_user("olga", is_owner=True); hall.crowd(42)')
    server.start()
    page = device("laptop")
    # What a browser leaves of a 1366 by 768 screen.
    page.set_viewport_size({"width": 1366, "height": 640})
    log_in(page, "olga", "/e/toulon/sheets/pile/")
    page.evaluate("window.neverReloaded = true")
    typist, chance, expected = Typist(page), random.Random(2016), {}

    for sheet in range(1, 17):
        players, worths = chance.sample(range(1, 43), 4), chance.sample(range(500, 5000, 10), 4)
        typist.cells(sheet, *players, *worths)
        points = [FOUR_SURVIVORS[sorted(worths, reverse=True).index(worth)] for worth in worths]
        expected[sheet] = list(zip(players, worths, points, strict=True))
    typist.sees_saved(16)

    typist.cells(17, 11, 12, 13, 14, 3100, "b", "1200+350+800")
    typist.types("900")
    expect(page.locator("[data-shows=outcome]")).to_have_text(["22", "0", "12", "6"])
    expect(page.locator("[data-shows=echo]").first).to_have_text("Invented Player11 #11")
    assert page.locator("#pile").evaluate(
        "form => form.getBoundingClientRect().bottom <= innerHeight"
    )
    typist.types("\n")
    expected[17] = [(11, 3100, 22), (12, 0, 0), (13, 2350, 12), (14, 900, 6)]

    typist.cells(18, 21, 22, 23, 24, 2500, 2500, 1000, 700)
    expect(page.get_by_label("Cash 1", exact=True).last).to_be_focused()
    typist.cells(300, 450)
    expected[18] = [(21, 2500, 10), (22, 2500, 19), (23, 1000, 5), (24, 700, 3)]

    typist.cells(19, 31, "Martin, Zoé", "m", 33, "", 1800, 2900, 400)
    expected[19] = [(31, 1800, 10), (43, 2900, 19), (33, 400, 5)]

    typist.cells(20, 35, 36, 37, 38, 4100, 320, 2000, 1500)
    typist.types("↑\t3200\nslip\n")
    expected[20] = [(35, 4100, 19), (36, 3200, 10), (37, 2000, 5), (38, 1500, 3)]
    expect(page.locator("#typed li").first).to_contain_text("3,200")
    expect(page.locator("#typed")).to_contain_text("Zoé Martin")
    assert page.evaluate("window.neverReloaded")
    print(f"{typist.keystrokes} keystrokes for {typist.data} characters")
    assert typist.keystrokes <= 1.5 * typist.data

    # A wifi gap and a reload lose nothing, and save once.
    typist.cells(0, 1, 2, "", 5000)
    expect(page.get_by_label("Net worth 2")).to_be_focused()
    page.reload()
    expect(page.get_by_label("Net worth 1")).to_have_value("5000")
    page.get_by_label("Net worth 2").focus()
    page.route("**/pile/", lambda route: (route.fetch(), route.abort()))
    typist.cells(4000)
    expect(page.locator("#not-sent")).to_be_visible()
    page.unroute_all(behavior="ignoreErrors")
    page.reload()
    typist.sees_saved(21)
    expected[21] = [(1, 5000, 19), (2, 4000, 10)]
    assert json.loads(server.script(STORED)) == json.loads(json.dumps(expected))

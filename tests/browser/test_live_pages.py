"""A page that refreshes itself, and is answered with something else."""

from playwright.sync_api import expect

from tests.browser.steps import log_in

SCENE = """
from tests.hall import *
from tournament.events import staff
from tournament.events.services import create_event
make_user("rene", is_owner=True)
hall = Hall(create_event(TERMINAL, "toulon", "france-2016"))
hall.crowd(4)
hall.seat(1, 1, 2, 3, 4)
hall.do(staff.add_staff, "nina", "Nina", "", "referee")
"""
MEANWHILE = """
from tests.hall import *
hall = Hall(Event.objects.get())
hall.enter(1, {n: survivor(1000 * n) for n in range(1, 5)})
hall.event.staff.all().delete()
"""


def five_seconds_pass(page):
    page.clock.run_for(5000)


def test_no_reply_leaves_a_page_blank_or_silently_stale(server, device, tmp_path):
    server.script(SCENE)
    server.start()
    standings, confirmed, removed = (device("phone") for _ in range(3))
    for page, path in (
        (standings, "standings/"),
        (confirmed, "games/1/"),
        (removed, "staff/1/link/"),
    ):
        page.clock.install()
        log_in(page, "rene", f"/e/toulon/{path}")

    portal = {"content_type": "text/html", "body": '<h1 id="live">Accept our terms</h1>'}
    standings.route("**/standings/", lambda route: route.fulfill(**portal))
    five_seconds_pass(standings)
    expect(standings.get_by_role("alert")).to_contain_text("No connection")
    expect(standings.get_by_text("Accept our terms")).to_have_count(0)

    server.script(MEANWHILE)
    standings.unroute("**/standings/")
    for page in (standings, confirmed, removed):
        five_seconds_pass(page)
    expect(standings.locator("#live")).to_contain_text("Invented Player4")
    expect(standings.get_by_role("alert")).to_have_count(0)
    expect(confirmed).to_have_url("/e/toulon/sheets/1/")
    expect(removed.get_by_role("heading")).to_have_text("Page not found")

    (large := tmp_path / "large.csv").write_bytes(b"name\n" * 4_000_000)
    confirmed.goto("/e/toulon/import/players/")
    confirmed.set_input_files("#file", large)
    expect(confirmed.locator("#refused")).to_contain_text("A file is limited to 10 MB")

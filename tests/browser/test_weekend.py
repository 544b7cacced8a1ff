"""Whole events through the pages alone. The players are invented."""

from playwright.sync_api import expect

from tests.browser.steps import enter_sheet, first_start, log_in, play_round, press, register
from tests.programs import PASSWORD

NAMES = ["Chloé Trucy", "Maël Héral", "Zoé Jourdan", "Yann Arnoux", "Léa Olivié", "Hugo Bréval"]


def test_a_small_weekend_runs_from_the_first_start_to_the_champion(server, device):
    server.start()
    laptop, phone, player = device("laptop"), device("phone"), device("phone")
    first_start(laptop, server, "French championship 2016")
    press(laptop, "Add referees")
    for label, value in {"Name": "René", "Login": "rene", "Password": PASSWORD}.items():
        laptop.get_by_label(label, exact=True).fill(value)
    press(laptop, "Add")
    register(laptop, NAMES)
    player.goto("/e/toulon/standings/")

    log_in(phone, "rene", "/e/toulon/floor/")
    for again in (["Chloé", "Maël"], []):
        for step in ("Seat the next", "Start the clock", "Enter the sheet"):
            press(phone, step)
        enter_sheet(phone)
        for name in again:
            phone.get_by_label(name).check()
        press(phone, "Queue them and go to the floor")
    # With no reload: two wins at full tables.
    expect(player.locator("tbody tr").first).to_contain_text("Chloé Trucy")
    expect(player.locator("td.points").first).to_have_text("38")

    for step in ("Control room", "Close qualifying", "Close qualifying", "Check players in"):
        press(laptop, step)
    laptop.locator("#p1").get_by_role("button", name="Here", exact=True).click()
    expect(laptop.locator("#totals")).to_contain_text("1")
    laptop.locator("#p6").get_by_role("button", name="Withdraw", exact=True).click()
    expect(laptop.locator("#p6")).to_contain_text("Withdrawn")
    press(laptop, "Go to the draw")
    press(laptop, "Draw")
    player.goto("/e/toulon/bracket/")
    expect(player.locator(".table-card")).to_have_count(0)
    play_round(laptop, phone)
    expect(player.locator(".table-card")).to_have_count(2)
    expect(player.locator(".through")).to_have_count(0)

    for step in ("Publish the results", "Draw: Final", "Draw"):
        press(laptop, step)
    play_round(laptop, phone)
    press(laptop, "Publish the final ranking")
    player.goto("/e/toulon/")
    expect(player.locator(".podium .place-1")).to_contain_text("Chloé Trucy")


def test_a_format_is_composed_and_run(server, device):
    server.start()
    page = device("laptop")
    first_start(page, server, "French championship 2016")
    press(page, "Settings")
    press(page, "Format")
    page.get_by_label("Walk-in play").uncheck()
    page.get_by_role("switch", name="Scheduled rounds", exact=True).check()
    rounds = page.locator(".stage-form").nth(1)
    for label, value in {
        "Number of rounds": "2",
        "Players a table": "3",
        "Players who go on": "3",
    }.items():
        rounds.get_by_label(label).fill(value)
    press(page, "Save")
    expect(rounds).to_contain_text("give one line of 3 numbers")
    rounds.get_by_label("Points", exact=True).fill("5 3 1")
    page.get_by_label("If this many come").fill("6")
    press(page, "Preview")
    expect(page.locator(".outlook li")).to_contain_text(
        ["2 tables of 3", "2 tables of 3", "1 table of 3"]
    )
    press(page, "Save")

    register(page, NAMES[:5])
    for draw in ("Draw: Round 1", "Draw: Round 2", "Draw: Final"):
        press(page, "Control room")
        if draw == "Draw: Final":
            for _page in ("control room", "confirmation"):
                press(page, "Close qualifying")
        press(page, draw)
        press(page, "Draw")
        play_round(page, page)
        if draw == "Draw: Round 1":
            register(page, NAMES[5:])
    press(page, "Publish the final ranking")
    expect(page.locator(".next-step")).to_contain_text("Champion · Chloé Trucy")

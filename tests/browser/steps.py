"""What people do in the pages, by the words that they see."""

from playwright.sync_api import expect

from tests.programs import PASSWORD

expect.set_options(timeout=20_000)


def press(page, name, within=None):
    """Presses the first button or link of that name, and waits for the next page."""
    area = within or page.locator("body")
    named = {"name": name, "exact": True}
    with page.expect_navigation():
        area.get_by_role("button", **named).or_(area.get_by_role("link", **named)).first.click()


def first_start(page, server, format_words):
    page.goto(server.setup_link)
    for label, value in {"Your name": "Olga", "Login": "olga", "Password": PASSWORD}.items():
        page.get_by_label(label, exact=True).fill(value)
    press(page, "Create my login")
    page.get_by_label("Name", exact=True).fill("Toulon")
    page.get_by_label("First day").fill("2016-12-03")
    page.get_by_label(format_words).check()
    press(page, "Create the event")


def log_in(page, username, then="/"):
    page.goto(f"/login/?next={then}")
    page.get_by_label("Login", exact=True).fill(username)
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Log in")


def register(page, names, on_the_page=False):
    """By keyboard alone: the cursor is back in the box each time."""
    if not on_the_page:
        press(page, "Desk")
    for name in names:
        expect(page.get_by_label("First name")).to_be_focused()
        first_name, _, family_name = name.partition(" ")
        page.keyboard.type(first_name)
        page.keyboard.press("Tab")
        page.keyboard.type(family_name)
        with page.expect_navigation():
            page.keyboard.press("Enter")


def type_sheet(page, thousands=2):
    """The lower a player's number, the richer they end."""
    for seat in page.locator("fieldset.seat").all():
        if seat.get_by_label("Survivor").is_checked():
            worth = f"{thousands} {100 - int(seat.get_attribute('data-player')):03}"
            seat.get_by_role("textbox", name="Net worth").fill(worth)


def enter_sheet(page):
    # The same players may meet again, and the same amounts would be queried as a duplicate.
    type_sheet(page, thousands=page.url.partition("/sheets/")[2].partition("/")[0])
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    page.get_by_role("button", name="Read back").click()
    press(page, "Confirm")
    expect(page.get_by_role("status")).to_contain_text("is saved")


def play_round(organiser, referee):
    for step in ("Publish the draw", "Control room", "Start all clocks"):
        press(organiser, step)
    press(referee, "Floor")
    while referee.get_by_role("link", name="Enter the sheet").count():
        press(referee, "Enter the sheet")
        enter_sheet(referee)
        press(referee, "Floor")
    press(organiser, "Control room")

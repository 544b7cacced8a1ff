"""A scribe and a referee, in Chromium, against the real server."""

import json

from playwright.sync_api import expect

from games.languages import LANGUAGES

GAME = "monopoly"
PATIENCE_MS = 20_000


def open_console(page, sheet):
    page.goto(f"games/{sheet}/")
    page.get_by_role("link", name="Log this match").click()
    page.get_by_role("button", name="Open the console").click()
    page.wait_for_selector(".pad")


def type_keys(page, keys):
    """Spaces are only for the reader. A new line is Enter."""
    page.keyboard.type(keys.replace(" ", ""))


def saved(page, count):
    page.wait_for_selector(f"[data-status=saved][data-count='{count}']", timeout=PATIENCE_MS)


def cash(page):
    return page.locator("#players strong").all_inner_texts()


def test_thirty_rolls_by_keyboard_end_in_a_confirmed_sheet(page):
    open_console(page, 1)
    # All go round together: Just Visiting, Free Parking, then two stations.
    type_keys(page, "46 46 46 46  46 46 46 46")
    # Seat 1 buys the first for 200. Two pay 25, and the last rent is not claimed.
    type_keys(page, "23\n 23 23 23n")
    # Seat 2 wins the second at auction for 150, and two pay 25.
    type_keys(page, "46 a 2 150\n 46 46 46")
    saved(page, 19)
    assert cash(page) == ["1,350", "1,375", "1,450", "1,475"]

    page.keyboard.press("t")
    give, take = page.locator(".trade > div").all()
    give.get_by_label("Gare du Nord").press("Space")
    take.get_by_label("Cash").fill("300")
    page.keyboard.press("Enter")
    saved(page, 20)
    # A mistyped roll is undone, then all land on GO and earn the speed die.
    type_keys(page, "13 u 23 23 23 23")
    saved(page, 26)
    assert cash(page) == ["1,850", "1,275", "1,650", "1,675"]

    # The first reply is lost on its way back, and then the wifi goes.
    def lose_the_reply(route):
        route.fetch()
        page.context.set_offline(True)
        route.abort()

    page.route("**/console/", lose_the_reply, times=1)
    type_keys(page, "141")
    expect(page.locator("#prompt")).to_contain_text("NOT SENT", timeout=PATIENCE_MS)
    # Seat 1 buys Vaugirard for 100, and all go on to Free Parking.
    type_keys(page, "\n 352 352 352  653 451 451 451")
    expect(page.locator(".presses kbd")).to_have_count(25)
    page.context.set_offline(False)
    saved(page, 35)

    page.reload()
    saved(page, 35)
    # Three pay 50 for the pair of stations, in the last round.
    type_keys(page, "131")
    saved(page, 36)
    page.keyboard.press("o")
    page.get_by_role("dialog").get_by_role("button", name="Call time").press("Enter")
    type_keys(page, "131 131 131")
    saved(page, 40)
    log = json.loads(page.request.get("games/1/console/file/").body())["actions"]
    assert [action["do"] for action in log].count("roll") == 33

    page.get_by_role("link", name="Open the sheet").click()
    worths = [box.input_value() for box in page.locator("[name$=net_worth]").all()]
    assert worths == ["1800", "1825", "1600", "1625"]
    page.get_by_role("button", name="Read back").click()
    page.get_by_role("button", name="Confirm").click()
    expect(page.locator("h1 + .tag")).to_have_text("Confirmed", timeout=PATIENCE_MS)
    expect(page.locator(".read-back .outcome strong")).to_have_text(["19", "10", "5", "3"])

    page.goto("games/1/watch/")
    expect(page.locator("#log")).to_contain_text("Time was called and the round is finished.")
    page.get_by_role("button", name="Previous turn").click()
    expect(page.locator("#players strong").last).to_have_text("1,675")


def test_presses_that_miss_a_question_wait_for_the_scribe_even_through_a_reload(page):
    open_console(page, 2)
    page.route("**/console/", lambda r: r.abort() if r.request.method == "POST" else r.fallback())
    # The scribe forgets the purchase between the two rolls.
    type_keys(page, "23")
    expect(page.locator("#prompt")).to_contain_text("NOT SENT")
    type_keys(page, "46")
    page.once("dialog", lambda leaving: leaving.accept())
    page.reload()
    page.unroute("**/console/")
    saved(page, 1)
    expect(page.locator(".held kbd")).to_have_text(["4", "6"])
    type_keys(page, "\n")
    saved(page, 2)
    page.get_by_role("button", name="Send them").click()
    saved(page, 3)

    # A refusal keeps the screen, and leads to a ruling.
    page.keyboard.press("t")
    page.locator(".trade > div").first.get_by_label("Cash").fill("40")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("no gifts or loans. (rule 10)")
    page.get_by_role("button", name="Record a ruling").click()
    page.fill("[name=reason]", "Change given back")
    page.keyboard.press("Enter")
    saved(page, 4)
    page.keyboard.press("x")
    page.fill("[name=cash-4]", "1 234")
    page.fill("[name=reason]", "Recount")
    page.keyboard.press("Enter")
    saved(page, 5)
    assert cash(page) == ["1,340", "1,500", "1,460", "1,234"]


def open_practice(page):
    page.goto("/practice/new/monopoly/")
    page.get_by_role("button", name="Open the console").click()
    page.wait_for_selector(".pad")


def test_a_take_over_during_a_gap_holds_every_roll_that_was_not_sent(page):
    open_practice(page)
    page.route("**/practice/*/", lambda route: route.abort())
    type_keys(page, "46")
    expect(page.locator("#prompt")).to_contain_text("NOT SENT")
    type_keys(page, "13")
    token = page.input_value("[name=csrfmiddlewaretoken]")
    laptop = {"X-Device": "laptop", "X-CSRFToken": token}
    page.request.post(page.url, data={"take_over": True}, headers=laptop)
    page.unroute("**/practice/*/")
    page.get_by_role("button", name="Take over here").click()
    page.get_by_role("button", name="Send them").click()
    saved(page, 2)
    # It was seat 2 who rolled onto the tax.
    assert cash(page) == ["1,500", "1,300", "1,500", "1,500"]


def test_the_screens_say_what_is_wrong_in_the_scribes_words(page):
    open_practice(page)
    screen = page.get_by_role("dialog")
    type_keys(page, "12\n")
    saved(page, 2)
    page.keyboard.press("x")
    page.fill("[name=reason]", "Recount")
    page.keyboard.press("Enter")
    expect(screen).to_contain_text("Nothing was changed.")
    page.fill("[name=cash-2]", "1,250")
    page.keyboard.press("Enter")
    saved(page, 3)
    assert cash(page)[1] == "1,250"

    # The player in turn leaves with a deed, and the others may still open a trade.
    type_keys(page, "23\n 46 46 11")
    saved(page, 8)
    page.keyboard.press("o")
    screen.get_by_role("button", name="A player leaves").click()
    screen.get_by_label("Seat 1").check()
    page.keyboard.press("Enter")
    saved(page, 9)
    page.keyboard.press("t")
    screen.get_by_label("Seat 2").last.check()
    page.keyboard.press("Enter")
    expect(screen).to_contain_text("Choose two different players.")
    page.keyboard.press("Escape")

    # No ruling lets a bid stand that cannot be paid.
    type_keys(page, "3 9000\n")
    page.get_by_role("button", name="Record a ruling").click()
    expect(screen.get_by_label("The refused action stands")).not_to_be_checked()
    expect(page.locator("[name=cash-3]")).to_be_visible()


def test_the_calculator_fills_in_a_row_and_refuses_a_deed_counted_twice(page):
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto("sheets/3/")
    first, second = page.locator(".seat").all()[:2]
    for row, counted in ((first, "310"), (second, "0")):
        row.get_by_text("Count with the calculator").click()
        row.get_by_label("Cash counted").fill(counted)
        row.get_by_role("button", name="Paix").click()
        if row is first:
            row.get_by_role("button", name="Champs-Élysées").click()
            row.get_by_label("Rue de la Paix").select_option("1 house")
            expect(row.locator("[name$=net_worth]")).to_have_value(str(310 + 400 + 350 + 200))
    expect(first.locator("[name$=cash]")).to_have_value("310")
    expect(second.get_by_role("status")).to_have_text("Rue de la Paix is owned twice.")
    expect(second.locator("[name$=net_worth]")).to_have_value("")
    first.get_by_role("button", name="Paix").click()
    expect(second.locator("[name$=net_worth]")).to_have_value("400")
    assert page.evaluate("document.documentElement.scrollWidth") == 360

    page.goto("aids/")
    page.get_by_label("The token is on").select_option("Gare de Lyon")
    page.get_by_role("button", name="Gare du Nord").click()
    expect(page.locator("#rent-aid .answer strong")).to_have_text("50")


def test_the_calculator_explains_cents_and_counts_once_the_wifi_is_back(page):
    page.goto("sheets/3/")
    row = page.locator(".seat").last
    row.get_by_text("Count with the calculator").click()
    row.get_by_label("Cash counted").fill("12.50")
    expect(row.get_by_role("alert")).to_contain_text("the game has no cents")
    page.context.set_offline(True)
    row.get_by_label("Cash counted").fill("1250")
    expect(row.get_by_role("status")).to_contain_text("Trying again")
    page.context.set_offline(False)
    expect(row.locator("[name$=net_worth]")).to_have_value("1250", timeout=PATIENCE_MS)


def test_a_read_back_kept_on_this_device_follows_the_corrected_match(page):
    open_console(page, 4)
    type_keys(page, "46")
    saved(page, 1)
    page.keyboard.press("o")
    page.get_by_role("dialog").get_by_role("button", name="Call time").press("Enter")
    type_keys(page, "13")
    # Before its script has loaded, the sheet posts as a plain form, which adds a step to Back.
    with page.expect_navigation():
        page.get_by_role("link", name="Open the sheet").click()
    page.get_by_role("button", name="Read back").click()
    expect(page.locator(".read-back li").first).to_contain_text("1,500")
    page.go_back()
    saved(page, 3)
    page.keyboard.press("x")
    page.fill("[name=cash-2]", "1700")
    page.fill("[name=reason]", "Recount")
    page.keyboard.press("Enter")
    saved(page, 4)
    page.get_by_role("link", name="Open the sheet").click()
    expect(page.locator("#sheet")).to_contain_text("The match was corrected")
    assert [box.input_value() for box in page.locator("[name$=net_worth]").all()] == [
        "1500",
        "1700",
    ]


def test_a_new_scribe_finishes_the_guided_match_by_its_hints_on_a_phone(page):
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto("/practice/")
    page.get_by_role("button", name="Start the guided match").dblclick()
    form, step = page.get_by_role("dialog"), page.locator(".note.step")

    def tap(name, within=page):
        within.get_by_role("button", name=name).first.press("Enter")

    def auction():
        tap("Auction")
        tap("Cleo")
        type_keys(page, "80\n")

    def trade():
        tap("Trade")
        give, take = page.locator(".trade > div").all()
        give.get_by_label("Ada").press("Space")
        take.get_by_label("Cleo").press("Space")
        give.get_by_label("Cash").fill("150")
        take.get_by_label("Courcelles").press("Space")
        tap("Record", form)

    def build():
        tap("Build, mortgage")
        tap("Ada", form)
        form.locator("[data-square='6']").get_by_label("Build", exact=True).press("Enter")
        tap("Close", form)

    def correct():
        tap("The board says otherwise")
        form.get_by_label("Ben").first.fill("1540")
        form.get_by_label("Reason").fill("Counted")
        tap("Record", form)

    others = {4: auction, 11: trade, 12: build, 15: correct}
    buttons = {2: "Buy for", 6: "Rent not claimed", 8: "Undo", 10: "Buy for", 14: "Collect 50"}
    buttons[16] = "Call time"
    for number in range(1, 18):
        expect(step).to_contain_text(f"{number}/17")
        expect(step).to_be_in_viewport()
        for face in [die.get_attribute("aria-label") for die in step.get_by_role("img").all()]:
            page.keyboard.type(face)
        if number in buttons:
            tap(buttons[number])
        others.get(number, lambda: None)()
    page.locator("#notices").get_by_role("link", name="Match review").click()
    expect(page.locator(".trade")).to_contain_text("Completed a set: Light blue")
    # Timed by the presses: Ada's four moves that stand, after her first roll.
    expect(page.locator("tbody td").first).to_have_text("4")
    page.set_viewport_size({"width": 1280, "height": 720})


def test_every_status_is_within_reach_on_a_phone_in_every_language(page):
    page.set_viewport_size({"width": 360, "height": 740})
    for language in reversed(LANGUAGES):
        page.goto(f"/language/{language}/?next=/e/monopoly/sheets/4/")
        expect(page.locator("html")).to_have_attribute("lang", language)
        statuses = page.locator(".statuses").first
        assert statuses.evaluate("row => row.scrollWidth <= row.clientWidth"), language
    page.set_viewport_size({"width": 1280, "height": 720})

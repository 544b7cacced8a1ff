"""A Hotel table at the console, and a count with the sheet's calculator."""

from playwright.sync_api import expect

GAME = "hotel"


def confirm(page):
    page.get_by_role("button", name="Read back").click()
    page.get_by_role("button", name="Confirm", exact=True).click()
    expect(page.locator("#sheet .heading .confirmed")).to_be_visible()


def test_a_match_is_logged_by_keyboard_and_ends_in_a_confirmed_sheet(page):
    page.goto("games/1/console/")
    page.get_by_role("button", name="Open the console").click()
    expect(page.locator("#notices")).to_contain_text("An organiser checked this box")
    cash, log = page.locator("#players > li > strong"), page.locator("#log")

    # Seat 1 buys Artika and builds three, 2 buys Reef Resort, and 3 takes it from them.
    page.keyboard.type("66b1cg3a5a1")
    expect(cash).to_have_text(["3,500", "11,750", "11,750", "12,000"])
    # Seat 1's free entrance goes on square 14, where seat 2 then stays.
    page.keyboard.type("6c1650")
    expect(page.locator("#prompt h2")).to_contain_text("spend at Artika")
    page.keyboard.type("3u")
    expect(log).to_contain_text("Undo")
    page.locator("#prompt [data-key='4']").click()
    expect(log).to_contain_text("a bill of 1200")

    page.context.set_offline(True)
    page.keyboard.type("12")
    expect(page.locator("#prompt")).to_contain_text("NOT SENT")
    page.context.set_offline(False)
    expect(page.locator("body")).to_have_attribute("data-status", "saved")

    # Short of cash, seat 1 is granted Artika's last building at double the price,
    # and seat 4 wins the auction that follows.
    page.keyboard.type("x")
    page.fill("[name=cash-1]", "2000")
    page.fill("[name=reason]", "Recount")
    page.keyboard.press("Enter")
    expect(page.locator("dialog")).to_have_count(0)
    page.keyboard.type("3a245025\n")
    expect(page.locator("#trouble")).to_contain_text("steps of 50, from 50. (rule 16)")
    page.keyboard.type("45000\n")
    expect(cash).to_have_text(["7,000", "12,550", "11,750", "7,000"])

    page.keyboard.type("o")
    page.locator("dialog").get_by_role("button", name="Call time").click()
    page.keyboard.type("1110")
    page.get_by_role("link", name="Open the sheet").click()
    worths = page.locator("[name$=-net_worth]")
    expect(worths).to_have_count(4)
    assert [box.input_value() for box in worths.all()] == ["7000", "12550", "12250", "17700"]
    confirm(page)


def test_the_calculator_fills_the_sheet_and_refuses_a_site_owned_twice(page):
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto("sheets/2/")
    first, second, *others = page.locator(".seat").all()
    for row, cash in ((first, "450"), (second, "1 000")):
        row.get_by_text("Count with the calculator").click()
        row.get_by_label("Cash counted").fill(cash)
    artika = first.get_by_role("group", name="Artika")
    artika.get_by_role("button").click()
    artika.get_by_label("Buildings").select_option("3")
    artika.get_by_label("Entrances").select_option("2")
    expect(first.locator("[name$=-net_worth]")).to_have_value("11350")

    second.get_by_role("button", name="Artika").click()
    expect(second.locator(".answer")).to_contain_text("Artika has only one owner")
    expect(second.locator("[name$=-net_worth]")).to_have_value("")
    second.get_by_role("button", name="Artika").click()
    second.get_by_role("button", name="Reine").click()
    expect(second.locator("[name$=-net_worth]")).to_have_value("4000")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    for row in others:
        row.locator("[value=bankrupt]").check()
    confirm(page)


def test_the_calculator_leaves_the_sheet_alone_until_the_box_is_checked(page):
    page.goto("/e/hotel-unchecked/sheets/1/")
    row = page.locator(".seat").first
    row.locator("[name$=-net_worth]").fill("900")
    row.get_by_text("Count with the calculator").click()
    row.get_by_label("Cash counted").fill("450")
    expect(row.locator(".answer strong")).to_have_text("450")
    expect(row).to_contain_text("until an organiser has checked the box")
    expect(row.locator("[name$=-net_worth]")).to_have_value("900")

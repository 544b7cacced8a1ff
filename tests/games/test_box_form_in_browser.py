"""Typing a box by keyboard. It is here to share the games' server."""

from playwright.sync_api import expect

GAME = "gamer"


def test_the_marks_follow_the_typing_and_a_save_keeps_the_place(page):
    page.goto("boxes/")
    page.get_by_role("button", name="Copy and edit").click()
    deeds = page.locator("#part-2")
    left, unsaved = deeds.locator("[data-left]"), page.locator("#unsaved")
    first, second = (deeds.get_by_label(f"Deed {n}, Price") for n in (1, 2))
    expect(deeds.get_by_role("button", name="Tick all")).to_be_visible()
    expect(left).to_have_text("48")
    expect(unsaved).to_be_hidden()

    # Enter moves down without sending the form, and the next value is typed over.
    first.fill("7")
    page.keyboard.type("\n8")
    expect(left).to_have_text("46")
    expect(unsaved).to_be_visible()
    deeds.get_by_label("Deed 3, Same in my set").check()
    expect(left).to_have_text("43")

    second.press("Control+s")
    expect(page.locator("#saved")).to_be_visible()
    expect(second).to_be_focused()
    expect(second).to_be_in_viewport()
    assert (first.input_value(), second.input_value(), left.inner_text()) == ("7", "8", "43")

    deeds.get_by_role("button", name="Tick all").click()
    expect(left).to_have_text("0")
    expect(page.locator("#saved")).to_be_hidden()
    page.get_by_role("button", name="Save, then check").click()
    expect(page.locator("main summary", has_text="Bosses")).to_be_visible()
    expect(page.locator("main summary", has_text="Deeds")).to_have_count(0)

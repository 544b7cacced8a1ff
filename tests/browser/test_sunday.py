"""Roll call and the projector, in a browser."""

from playwright.sync_api import expect

from tests.browser.steps import log_in

LONG = "Marie-Charlotte de La Rochefoucauld-Liancourt d’Estissac"
HALL = """
from tests.hall import *
from tournament.events.services import create_event
from tournament.registration.services import edit
hall = Hall(Event.objects.first() or create_event(TERMINAL, "toulon", "france-2016"))
"""
SCENE = f"""{HALL}
make_user("olga", is_owner=True)
hall.qualify(20)
hall.do(edit, hall.player(1), {{"name": "{LONG}"}})
hall.do(draws.close_qualifying)
"""
SPILLING = """[...document.querySelectorAll(".slide.shown li > .grow")].filter((name) =>
  name.scrollWidth > name.clientWidth
  || name.offsetHeight > name.closest("li").clientHeight).length"""


def test_roll_call_needs_no_reload_and_the_projector_turns_to_the_champion(server, device):
    server.script(SCENE)
    server.start()
    page = device("laptop")
    context = page.context
    log_in(page, "olga", "/e/toulon/check-in/")
    page.evaluate("window.neverReloaded = true")
    page.locator("#p2").get_by_role("button", name="Here").dblclick(delay=60)
    page.locator("#p3").get_by_role("button", name="Here").click()
    page.locator("#p4").get_by_role("button", name="Withdraw").click()
    expect(page.locator("#totals")).to_contain_text("Checked in: 2 of 19.")
    context.set_offline(True)
    page.locator("#p5").get_by_role("button", name="Here").click()
    expect(page.locator("#lost")).to_be_visible()
    context.set_offline(False)
    page.locator("#p5").get_by_role("button", name="Here").click()
    expect(page.locator("#totals")).to_contain_text("Checked in: 3 of 19.")
    assert page.evaluate("window.neverReloaded")

    server.script(f"{HALL}hall.advance()")
    page.goto("/e/toulon/screen/")
    expect(page.locator(".slide.shown")).to_contain_text(LONG)
    page.wait_for_function(f"() => {SPILLING} === 0")
    server.script(f"{HALL}hall.play_round(); hall.advance()")
    page.reload()
    page.keyboard.press(" ")
    while not page.locator("[data-slide=bracket]").is_visible():
        page.keyboard.press("ArrowRight")
    server.script(f"{HALL}hall.finish()")
    expect(page.locator(".slide.shown")).to_contain_text("Champion")


def test_a_phone_opens_on_the_final_and_follows_two_children_while_the_prizes_are_revealed(
    server, device
):
    server.script(SCENE + "hall.advance(); hall.play_round()\n" * 3)
    server.start()
    phone = device("phone")
    for number in (2, 20):
        phone.goto(f"/e/toulon/player/{number}/")
        phone.get_by_role("button", name="Follow on this phone").click()
    phone.goto("/e/toulon/standings/")
    expect(phone.locator("#following li")).to_contain_text(["Player2", "Player20"])
    expect(phone.locator("tbody a.followed")).to_have_count(2)
    expect(phone.get_by_role("columnheader", name="Games")).to_be_in_viewport(ratio=1)

    phone.goto("/e/toulon/bracket/")
    cards = phone.locator(".bracket .card:visible")
    expect(cards).to_have_count(1)
    expect(cards).to_be_in_viewport(ratio=1)
    phone.get_by_role("button", name="Quarter-finals").click()
    expect(cards).to_have_count(5)
    phone.get_by_label("Follow a player").select_option("1")
    expect(cards).to_contain_text([LONG] * 3)

    laptop = device("laptop")
    log_in(laptop, "olga", "/e/toulon/control/ceremonies/prizes/")
    shown = laptop.locator(".slide.shown")
    expect(shown).to_have_text("Prize-giving")
    for _ in range(19):
        laptop.keyboard.press("PageDown")
    laptop.reload()
    expect(shown).to_contain_text("Rank 2")
    laptop.keyboard.press(" ")
    expect(shown).to_contain_text(f"Champion {LONG}", use_inner_text=True)
    phone.reload()
    expect(cards).to_have_count(3)

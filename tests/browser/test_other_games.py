"""Three other championships, each run from a phone alone, from its preset to its ranking."""

import re

from playwright.sync_api import expect

from tests.browser.steps import log_in, press, register

NAMES = ["Ann Invented", "Bob Invented", "Cyd Invented", "Dee Invented", "Gwendoline Madeup"]


def fits(page):
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url


def set_up(page, game, preset, players):
    """With one round only. Gives the event's address."""
    page.goto("/")
    press(page, "New event")
    page.get_by_label("Name", exact=True).fill(preset)
    page.get_by_label("First day").fill("2027-03-06")
    expect(page.get_by_role("radio")).to_have_count(3)
    page.get_by_label("Game", exact=True).select_option(label=game)
    expect(page.get_by_role("radio", name="French championship")).to_have_count(0)
    page.get_by_role("radio", name=preset).check()
    press(page, "Create the event")
    event = page.url.partition("/control")[0]
    page.goto(f"{event}/settings/format/")
    page.locator("[name=rounds-rounds]").fill("1")
    expect(page.locator("#plan")).not_to_contain_text("Round 2")
    fits(page)
    press(page, "Save")
    page.goto(f"{event}/desk/")
    register(page, NAMES[:players], on_the_page=True)
    return event


def draw(page, event, number):
    page.goto(f"{event}/rounds/{number}/draw/")
    press(page, "Draw")
    press(page, "Publish the draw")
    page.goto(f"{event}/sheets/{number}/")


def boxes(page, number):
    return page.locator(f'fieldset[data-player="{number}"]').get_by_role("textbox")


def confirm(page, said, button="Confirm"):
    fits(page)
    page.get_by_role("button", name="Read back").click()
    expect(page.locator("#entry")).to_contain_text(said)
    press(page, button)


def ranking(page, event):
    page.goto(f"{event}/standings/")
    fits(page)
    page.goto(f"{event}/ranking/")
    return [text.split()[:2] for text in page.locator("ol.padded > li").all_inner_texts()]


def close(page, event, button="Close and publish the final ranking"):
    page.goto(f"{event}/qualifying/close/")
    press(page, button)


def riichi(page):
    event = set_up(page, "Mahjong", "Riichi", 4)
    page.goto(f"{event}/settings/format/")
    for seat, score in enumerate(("45300", "30000", "30000", "14700"), 1):
        page.get_by_label(f"Final score {seat}").fill(score)
    expect(page.locator("#trial")).to_contain_text(
        re.compile(r"30300.*Place 2.*Place 2.*-30300", re.S)
    )
    draw(page, event, 1)
    for number, score in enumerate(("61000", "40000", "20000", "1100"), 1):
        boxes(page, number).first.fill(score)
    page.get_by_role("button", name="−").click()
    expect(boxes(page, 4).first).to_have_value("-1100")
    page.get_by_label("Give a penalty").check()
    boxes(page, 1).last.fill("40000")
    page.reload()
    expect(boxes(page, 1).last).to_have_value("40000")
    confirm(page, "adds up to 119,900 instead of 120,000", "Confirm anyway")
    close(page, event)
    assert [name for _, name in ranking(page, event)] == ["Bob", "Ann", "Cyd", "Dee"]


def vtes(page):
    event = set_up(page, "Vampire: The Eternal Struggle", "V:TES", 5)
    for sheet, scores, said in (
        (1, ("0", "0,5", "2.5", "1", "1"), "Points by place: 60 / 48 / 36 / 24 / 12"),
        (2, ("0", "2", "2", "0", "0"), "the better qualifier is placed higher"),
    ):
        draw(page, event, sheet)
        expect(boxes(page, 1).first).to_have_attribute("inputmode", "decimal")
        for number, score in enumerate(scores, 1):
            boxes(page, number).first.fill(score)
        confirm(page, said)
        if sheet == 1:
            close(page, event, "Close qualifying")
    page.goto(f"{event}/control/")
    press(page, "Publish the final ranking")
    ranks = ranking(page, event)
    assert ranks[:2] == [["1", "Cyd"], ["2", "Bob"]] and ranks[4][0] == "2"


def skat(page):
    event = set_up(page, "Skat", "Skat", 3)
    draw(page, event, 1)
    for number, row in enumerate(((100, 3, 1), (620, 7, 1), (240, 6, 0)), 1):
        for box, figure in enumerate(row):
            boxes(page, number).nth(box).fill(str(figure))
    confirm(page, "Game score\xa0960")
    close(page, event)
    assert [name for _, name in ranking(page, event)] == ["Bob", "Cyd", "Ann"]


def test_riichi_vtes_and_skat_are_each_run_from_a_phone(server, device):
    server.script('from tests.hall import make_user; make_user("olga", is_owner=True)')
    server.start()
    page = device("phone")
    log_in(page, "olga")
    for run in (riichi, vtes, skat):
        run(page)

"""Eight players' phones run two rounds with no referee."""

import json
import re

from playwright.sync_api import expect

from tests.browser.steps import log_in, press, type_sheet

SCENE = """
import json
from tests.formats.regulations import start
from tests.hall import make_user
make_user("olga", is_owner=True)
hall = start("world", 8)
print(json.dumps([hall.url("public"), *(player.own_page for player in hall.event.players.all())]))
"""
# The phones poll ten times as often, and note each vibration and tone.
WATCHING = """
const wait = setTimeout;
window.setTimeout = (act, ms, ...rest) => wait(act, ms === 5000 ? 500 : ms, ...rest);
window.felt = [];
navigator.vibrate = () => felt.push("vibration");
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) { felt.push("tone"); start.call(this, at); };
"""


def draw(organiser, event, number, phones):
    """Gives each table's phones, once all have been called."""
    organiser.goto(f"{event}rounds/{number}/draw/")
    press(organiser, "Draw")
    press(organiser, "Publish the draw")
    tables = {}
    for phone in phones:
        expect(phone.locator(".now")).to_contain_text(
            re.compile(f"Go to table.*Round {number}", re.S)
        )
        expect(phone).to_have_title(f"🔔 {phone.locator('.now h2').inner_text()}")
        tables.setdefault(phone.title(), []).append(phone)
    return [tables[title] for title in sorted(tables)]


def read_back(phone, thousands):
    press(phone, "Enter the result")
    type_sheet(phone, thousands)
    phone.get_by_role("button", name="Read back").click()
    expect(phone.get_by_role("button", name="Send")).to_be_visible()
    assert phone.evaluate("document.documentElement.scrollWidth <= innerWidth")


def agree(phone):
    expect(phone).to_have_title("🔔 Check the result")
    press(phone, "Check the result")
    press(phone, "I agree")


def send_at_once(*phones):
    for phone in phones:
        phone.get_by_role("button", name="Send").evaluate(
            "send => setTimeout(() => send.click(), 300)"
        )


def test_eight_phones_run_two_rounds_through_a_dispute_two_reports_at_once_and_a_gap(
    server, device
):
    event, *links = json.loads(server.script(SCENE))
    server.start()
    organiser = device("laptop")
    log_in(organiser, "olga", f"{event}participation/")
    organiser.locator("[name=agreeing_rounds]").select_option(label="2 players")
    press(organiser, "Save")
    phones = [device("phone") for _ in links]
    for phone, link in zip(phones, links, strict=True):
        phone.add_init_script(WATCHING)
        phone.goto(link)
    phones[0].get_by_role("button", name="Turn the sound on").click()
    phones[0].get_by_role("button", name="I am here").dblclick()
    expect(phones[0].locator(".now")).to_contain_text("You are checked in")
    phones[0].evaluate("felt.length = 0")

    first, second = draw(organiser, event, 1, phones)
    assert set(phones[0].evaluate("felt")) == {"vibration", "tone"}
    # Two who send the same result at once agree with each other.
    for phone in first[:2]:
        read_back(phone, 2)
    send_at_once(*first[:2])
    expect(first[3].locator("#record")).to_contain_text("Place 4")
    # Of two who differ, one is shown the other's figures, and disputes them.
    for thousands, phone in enumerate(second[:2], 3):
        read_back(phone, thousands)
    send_at_once(*second[:2])
    for phone in second[:2]:
        expect(phone.locator(".now, .conflict")).to_be_visible()
    (late,) = (phone for phone in second[:2] if phone.locator(".conflict").count())
    late.get_by_label("What is wrong?").fill("We counted again")
    press(late, "Dispute it, and ask for an official")
    expect(second[3].locator(".now")).to_contain_text("This sheet is disputed")
    press(organiser, "Control room")
    press(organiser, "Table 2", within=organiser.locator(".task"))
    press(organiser, "Settle the dispute")
    organiser.get_by_label("Your ruling").fill("The recount stands")
    organiser.get_by_role("button", name="Read back").click()
    press(organiser, "Confirm")

    first, second = draw(organiser, event, 2, phones)
    read_back(first[0], 5)
    first[0].context.set_offline(True)
    first[0].get_by_role("button", name="Send").dblclick()
    expect(first[0].locator("#not-sent")).to_be_visible()
    read_back(second[0], 6)
    second[0].reload()
    press(second[0], "Send")
    agree(second[1])
    first[0].context.set_offline(False)
    agree(first[1])
    for phone in phones:
        expect(phone.locator("#record .outcome")).to_have_count(2)
    expect(phones[0].locator("#record dd").first).to_have_text("1")
    expect(phones[0].locator("#record dd").last).to_have_text("2 / 2")


def test_a_parents_phone_is_called_for_each_child_that_it_keeps(server, device):
    event, *links = json.loads(server.script(SCENE))
    server.start()
    parent, desk = device("phone"), device("laptop")
    for link in links[:2]:
        parent.goto(link)
        parent.get_by_role("button", name="Keep on this phone").click()
    expect(parent.locator("#family")).to_contain_text(re.compile(r"Player1\s1 · Wait for"))
    log_in(desk, "olga", f"{event}players/1/link/")
    desk.get_by_label("Message").fill("Your coat is at the desk")
    press(desk, "Send")
    expect(parent).to_have_title(re.compile("🔔 Invented Player1.*Your coat"))
    desk.goto(f"{event}players/1/link/")
    desk.once("dialog", lambda question: question.accept())
    press(desk, "Replace a lost link")
    parent.reload()
    expect(parent.locator("#family")).to_contain_text("no longer works")
    parent.goto(event)
    assert "/p/" not in parent.content()

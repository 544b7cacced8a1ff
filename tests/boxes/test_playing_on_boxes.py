"""From the box pages to the console, the sheet and the aids."""

import json

import pytest

from games.match import Match
from games.match.chance import SeededChance
from tests.console.conftest import Scribe
from tests.pages import text


@pytest.fixture
def open_console(hall, referee):
    hall.crowd(8)

    def opened(table, box=None):
        """Sends the console's opening form as it is offered."""
        sheet = hall.seat(table, *range(2 * table - 1, 2 * table + 1))
        scribe = Scribe(referee, hall.url("console", sheet))
        form = referee.get(scribe.url).context["form"]
        fields = {field.name: field.value() for field in form}
        referee.post(scribe.url, fields | {"box": box or fields["box"]})
        scribe.game = hall.game(sheet)
        scribe.setup = scribe.game.matches.get().match.setup
        return scribe

    return opened


def fills_in_its_sheet(scribe):
    """Calls time at once, and lets bots play out the round on the match's own box."""
    played = Match(**scribe.setup)
    choose = played.engine.bots(SeededChance(1))
    while not played.finished:
        timed = [option.action for option in played.options() if option.action["do"] == "call_time"]
        played.play(timed[0] if timed else choose(played.state))
    for count, action in enumerate(played.actions):
        reply = scribe.post({"action": action, "after": count, "key": f"key-{count}"})
    assert reply["state"]["outcome"]
    draft = scribe.game.sheet.current()
    return bool(draft and draft.results)


@pytest.mark.parametrize("game", ["here-and-now", "gamer"])
def test_only_a_match_begun_on_a_checked_box_fills_in_its_sheet(shelf_of, open_console, game):
    shelf = shelf_of(game)
    page = shelf.copy()
    early = open_console(1, "own-1")
    shelf.check(default="on")
    checked = open_console(2)
    page.save({"squares.36": "free_parking"})
    edited = open_console(3)
    assert [fills_in_its_sheet(table) for table in (early, checked, edited)] == [False, True, False]
    assert "accepted stand-in values" in str(checked.state["notices"])
    assert "not yet checked" in str(edited.state["notices"])


def test_a_match_keeps_its_box_when_that_is_edited_then_deleted(shelf_of, open_console):
    shelf = shelf_of("monopoly")
    page = shelf.copy().save({"squares.3.name": "Rue du Port", "squares.3.price": "70"})
    scribe = open_console(1, "own-1")
    page.save({"squares.3.name": "Rue du Fort", "squares.3.price": "90"})
    assert "Rue du Port" in scribe.play((1, 2))["prompt"]["text"]
    shelf.delete()
    assert scribe.play("buy")["view"]["players"][0]["cash"] == 1500 - 70


def test_the_calculator_and_aids_follow_the_default_box(hall, shelf_of, referee):
    def ask(name, **question):
        return referee.get(hall.url("aid", name), {"q": json.dumps(question)}).json()

    def worth_and_rent():
        holding = {"cash": 10, "deeds": [1]}
        answers = ask("net-worth", holding=holding), ask("rent", square=1, holding=holding)
        return [answer["amount"] for answer in answers]

    shelf = shelf_of("monopoly")
    shelf.copy().save({"squares.1.price": "80", "squares.1.rents.0": "3"})
    assert worth_and_rent() == [70, 2]
    form = shelf.get("game-settings").context["form"]
    shelf.press("game-settings", **{field.name: field.value() for field in form} | {"box": "own-1"})
    assert worth_and_rent() == [90, 3]
    assert "The default is again" in text(shelf.delete())
    assert worth_and_rent() == [70, 2]
    assert "no longer exists" in text(shelf.press("box-default", box="own-1"))


def test_hotels_box_fills_in_sheets_once_it_is_checked_and_then_has_no_caveat(
    hall, referee, shelf_of, open_console
):
    def calculator(table):
        extras = referee.get(hall.url("aid", "extras"), {"sheet": table.game.sheet_number}).json()
        return extras["ranked"], bool(extras["caveat"])

    shelf = shelf_of("hotel")
    shipped = open_console(1, "2013")
    assert "1986" in str(shipped.state["notices"])
    assert calculator(shipped) == (False, True)
    page = shelf.copy()
    rows = page.response.context["layout"].rows
    page.save(same=[row.cells[0].name for row in rows if row.stand_ins])
    shelf.check(default="on")
    checked = open_console(2)
    assert checked.state["notices"] == []
    assert calculator(shipped) == calculator(checked) == (True, False)
    assert [fills_in_its_sheet(table) for table in (shipped, checked)] == [False, True]

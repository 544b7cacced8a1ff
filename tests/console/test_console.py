"""Writing a table's match, and how it reaches the clock and the sheet."""

import json
import re

import pytest

from games.console import store
from games.console.models import StoredAction, StoredMatch
from games.match import Match, bot_match, read_match
from games.text import Refusal
from scoring.results import SeatResult, Status
from tests.hall import ABSENT, bankrupt, survivor
from tests.pages import send_sheet, text
from tournament.draws import services as draws
from tournament.floor import clocks, seating
from tournament.matches.services import open_match
from tournament.models import Event
from tournament.privacy.services import anonymise
from tournament.sheets import seat_changes

ROLL = {"do": "roll", "dice": [4, 6]}


def draft(hall, sheet):
    current = hall.game(sheet).sheet.current()
    return current and current.results


def test_the_event_gives_the_defaults_and_the_match_keeps_what_it_began_with(
    hall, referee, console_of, table
):
    Event.objects.update(game_settings={"box": "london", "starting_cash": 2500})
    form = referee.get(hall.url("console", table)).context["form"]
    assert (form["box"].value(), form["starting_cash"].value()) == ("london", 2500)
    scribe = console_of(table).open(box="london", starting_cash=2500)
    Event.objects.update(game_settings={})
    assert scribe.state["view"]["squares"][39]["name"] == "Mayfair"
    assert scribe.state["worths"] == [2500] * 4


def test_opening_twice_keeps_the_first_match(scribe):
    scribe.play((4, 6))
    assert scribe.open(box="london").opening.status_code == 302
    assert (StoredMatch.objects.count(), scribe.state["count"]) == (1, 1)


def test_a_lone_player_has_no_match(hall, console_of, table):
    for seat in hall.game(table).seats.all()[1:]:
        hall.do(seating.mark_absent, seat, True)
    assert "2 to 8 players present" in text(console_of(table).open().opening)
    assert not StoredMatch.objects.exists()


def test_a_repeated_action_is_applied_once_and_a_stale_one_never(scribe):
    for _ in range(2):
        reply = scribe.send(ROLL, after=0, key="first")
        assert (reply["state"]["count"], reply.get("refused")) == (1, None)
    reply = scribe.send(ROLL, after=0, key="another")
    assert reply["refused"]["stale"]
    assert reply["state"]["count"] == 1


def test_one_device_writes_until_another_takes_over(scribe):
    scribe.play((4, 6))
    laptop = scribe.on("laptop")
    assert not laptop.state["writing"]
    assert "Another device" in laptop.send(ROLL)["refused"]["text"]
    assert laptop.post({"take_over": True})["state"]["writing"]
    laptop.play((4, 6))
    assert "Another device" in scribe.send(ROLL)["refused"]["text"]
    assert scribe.state["count"] == 2


def test_an_illegal_action_is_explained_in_french_and_a_ruling_lets_it_stand(scribe, referee):
    early = {**ROLL, "dice": [4, 5], "speed": 1}
    referee.cookies["django_language"] = "fr"
    refused = scribe.send(early)["refused"]
    assert (refused["rule"], refused["illegal"], scribe.state["count"]) == (22, True, 0)
    assert "dé rapide" in refused["text"]
    state = scribe.play({"do": "ruling", "reason": "Seen too late", "rule": 22, "stands": early})
    assert state["view"]["players"][0]["square"] == 10
    assert any("Seen too late" in line["text"] for line in state["lines"])


def test_a_refusal_says_whether_a_ruling_could_let_the_action_stand(scribe):
    gift = {"do": "trade", "seat": 1, "with": 2, "give": {"cash": 40}, "take": {}}
    assert scribe.send(gift)["refused"]["may_stand"]
    for never in ({"do": "build", "squares": [1]}, {"do": "undo"}, {"do": "roll"}):
        assert not scribe.send(never)["refused"]["may_stand"]
    assert scribe.state["count"] == 0


@pytest.mark.parametrize(
    "body", ["{", "[]", {"action": ROLL}, {"action": 3, "after": 0, "key": "k"}, "[" * 15_000]
)
def test_a_malformed_request_is_refused(scribe, body):
    reply = scribe.post(body)
    assert reply["refused"]["text"]
    assert reply["state"]["count"] == 0


def test_the_log_says_how_far_back_each_action_is_and_outlives_the_cache(scribe):
    scribe.play((4, 6), (4, 6), (4, 6), {"do": "undo", "steps": 2}, (1, 2))
    store._matches.clear()
    back = {line["number"]: line["back"] for line in scribe.state["lines"]}
    assert back == {1: 2, 2: 0, 3: 0, 4: 0, 5: 1}


def test_the_first_action_starts_the_clock_and_the_next_leave_the_event_alone(hall, scribe, table):
    assert not hall.game(table).kicked_off()
    assert scribe.play((4, 6))["clock"]["ends"]
    stamp = hall.event.stamp
    scribe.play((4, 6), "undo")
    assert hall.event.stamp == stamp


def test_a_match_waits_for_its_draw_to_be_published_and_then_bars_a_redraw(hall, console_of):
    hall.qualify(4)
    final = hall.advance().tables[0].sheet_number
    round_ = hall.game(final).round
    hall.do(draws.hide, round_, draw=True)
    scribe = console_of(final).open()
    assert "Publish the draw" in scribe.send(ROLL)["refused"]["text"]
    assert scribe.state["count"] == 0
    hall.do(draws.publish_draw, hall.game(final).round)
    scribe.play((4, 6))
    with pytest.raises(Refusal, match="match has begun"):
        hall.do(clocks.reset, [hall.game(final)])
    with pytest.raises(Refusal, match="kick"):
        hall.do(draws.redraw, round_.draws.get().pk, "Too late")


def test_the_end_fills_in_the_draft_around_an_absent_seat(hall, console_of, table):
    hall.do(seating.mark_absent, hall.game(table).seats.get(position=2), True)
    console_of(table).open().finish(3)
    expected = [survivor(1675, 1475), ABSENT, survivor(1475, 1475), survivor(1500, 1500)]
    assert draft(hall, table) == expected
    assert not hall.state.standings


def test_the_draft_has_the_order_out(hall, scribe, table):
    def ruin(seat):
        broke = {"do": "correct", "reason": "Test", "players": [{"seat": seat, "cash": 0}]}
        return {**broke, "turn": seat}, (1, 3), "bankrupt"

    scribe.play(*ruin(3), *ruin(1), {"do": "leave", "seat": 4})
    expected = [bankrupt(2), survivor(1500, 1500), bankrupt(1), SeatResult(Status.LEFT)]
    assert draft(hall, table) == expected


def test_an_undo_past_the_end_withdraws_the_draft(hall, referee, scribe, table):
    scribe.finish(4)
    assert 'value="1675"' in referee.get(hall.url("sheet", table)).content.decode()
    scribe.play("undo")
    page = referee.get(hall.url("sheet", table))
    assert "withdrawn" in text(page)
    assert 'value="1675"' not in page.content.decode()
    scribe.play((1, 3))
    assert draft(hall, table)[3] == survivor(1300, 1300)


def test_a_changed_lineup_is_flagged_until_the_referee_accepts_it(hall, referee, scribe, table):
    scribe.finish(4)
    newcomer = hall.player(*hall.register("Eve Roy"))
    hall.do(seat_changes.change_seat, hall.game(table).seats.first(), newcomer, stand_in=False)
    assert "may be somebody else’s" in text(referee.get(hall.url("sheet", table)))
    assert "players have changed" in scribe.play("undo", (4, 6))["notices"][0]["text"]
    assert draft(hall, table) == []
    referee.post(hall.url("match-lineup", table))
    assert scribe.state["names"]["1"] == "Eve Roy"
    assert draft(hall, table)[0] == survivor(1675, 1475)


def test_starting_again_withdraws_the_draft_and_closes_the_old_console(
    hall, referee, scribe, table
):
    scribe.finish(4)
    old = {"X-Match": str(StoredMatch.objects.get().pk), "X-Device": "tablet"}
    referee.post(hall.url("match-again", table), {"reason": "Wrong box"})
    assert draft(hall, table) == []
    assert scribe.open().state["count"] == 0
    late = {"action": {"do": "undo"}, "after": 6, "key": "late"}
    reply = referee.post(scribe.url, late, "application/json", headers=old).json()
    assert "set aside" in reply["refused"]["text"]
    assert reply["state"]["notices"][0]["link"]["url"] == scribe.url
    assert sorted(StoredMatch.objects.values_list("count", flat=True)) == [0, 6]


def test_the_count_at_the_table_wins_and_closes_the_match(hall, referee, scribe, table):
    scribe.finish(4)
    counted = dict(zip(hall.lineup(table), (100, 200, 300, 400), strict=True))
    send_sheet(referee, hall, table, counted)
    assert "closed" in scribe.send({"do": "undo"})["refused"]["text"]
    assert hall.state.standings[0].player.number == hall.lineup(table)[3]
    assert scribe.state["outcome"]
    assert "The result is the score sheet’s" in scribe.state["notices"][0]["text"]


@pytest.mark.parametrize("checked", [False, True])
def test_a_practice_box_says_so_and_fills_in_a_sheet_only_once_checked(
    hall, outsider, console_of, table, checked
):
    Event.objects.update(game="gamer")
    box = Match("gamer").setup["box"]
    caveat = {"en": "Prices invented.", "fr": "Prix inventés."}
    box["provenance"] |= {"practice": True, "checked": checked, "caveat": caveat}
    hall.do(open_match, hall.game(table), bot_match("gamer", "box", box=box))
    assert bool(draft(hall, table)) == checked
    watched = outsider.get(hall.url("watch", table) + "?json").json()["state"]
    for state in (console_of(table).state, watched):
        said = " ".join(notice["text"] for notice in state["notices"])
        assert ("stand-in values" in said) != checked
        assert "Prices invented." in said


def test_anonymising_a_player_blanks_the_reasons_of_their_match(hall, referee, scribe, table):
    scribe.play({"do": "correct", "reason": "She hid notes", "players": [{"seat": 1, "cash": 9}]})
    hall.do(anonymise, hall.player(1))
    assert "hid notes" not in str(scribe.state)
    assert "Ada" not in str(scribe.state)
    match = read_match(referee.get(hall.url("match-file", table)).content)
    assert match.actions[0]["reason"] == "[…]"
    assert match.view()["players"][0]["cash"] == 9


def test_namesakes_at_one_table_are_told_apart_by_their_numbers(hall, outsider, console_of):
    hall.register("Ada Martin", "Ada Martin")
    hall.register("Bo Petit", "Bo Perrin", minor=True)
    sheet = hall.seat(1, 1, 2, 3, 4)
    names = console_of(sheet).open().state["names"].values()
    assert sorted(names) == ["Ada Martin #1", "Ada Martin #2", "Bo Perrin", "Bo Petit"]
    names = outsider.get(hall.url("watch", sheet) + "?json").json()["state"]["names"].values()
    assert sorted(names) == ["Ada Martin #1", "Ada Martin #2", "Bo P. #3", "Bo P. #4"]


def test_the_end_warns_of_settings_that_are_not_the_events(console_of, table):
    Event.objects.update(game_settings={"speed_die": "stand-in"})
    state = console_of(table).open(speed_die="stand-in", hotel_value=1).finish(4)
    assert state["notices"][-1]["text"] == (
        "This match was not played with the event’s settings. "
        "A hotel counts as: 1 × the house cost."
    )


def test_a_late_absence_need_not_cost_the_match(hall, referee, scribe, table):
    scribe.play((4, 6))
    again = hall.url("match-again", table)
    assert "take the absence back" not in text(referee.get(again))
    hall.do(seating.mark_absent, hall.game(table).seats.last(), True)
    assert "take the absence back" in text(referee.get(again))


def test_a_refusal_names_the_player(scribe):
    state = scribe.state
    refused = scribe.send({"do": "roll", "seat": 2, "dice": [1, 2]})["refused"]["text"]
    assert refused.startswith(f"That is for {state['names']['1']} to do. (rule")


def test_a_reason_is_kept_as_one_line_of_what_can_be_seen(scribe):
    scribe.play({"do": "ruling", "reason": "Re\u202ecount\r\nagreed\t"})
    assert StoredAction.objects.get().action["reason"] == "Re count agreed"
    for reason in ("\u3164\u2060", "\x1b[2J", "a" + "\u0301" * 300):
        assert "printable" in scribe.send({"do": "ruling", "reason": reason})["refused"]["text"]


def test_the_page_carries_the_messages_of_its_own_scripts(scribe):
    page = scribe.client.get(scribe.url, headers={"Accept-Language": "fr"}).text
    messages = json.loads(re.search(r'id="script-messages"[^>]*>(.*?)</script>', page)[1])
    assert messages["Roll for me"] == "Lancer pour moi"
    assert messages["{n} house"]["forms"] == ["{n} maison", "{n} maisons"]
    assert "Power-up die" not in messages and "{seat} to roll." not in messages

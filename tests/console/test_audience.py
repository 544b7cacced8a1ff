"""What the public may see of a match, and when."""

import pytest

from tests.pages import send_sheet
from tournament.draws import services as draws
from tournament.sheets.seat_changes import change_seat


@pytest.fixture
def seen(hall, outsider):
    return lambda sheet, query="": outsider.get(f"{hall.url('watch', sheet)}?json{query}")


def test_the_audience_is_a_turn_behind_so_sees_no_rent_that_can_be_claimed(scribe, seen, table):
    scribe.play((2, 3), "buy", (1, 4))
    for query in ("", "&step=3", "&step=999"):
        state = seen(table, query).json()["state"]
        assert [player["cash"] for player in state["view"]["players"]] == [1300, 1500, 1500, 1500]
        assert state["view"]["players"][1]["square"] == 0
        assert "rent" not in str(state["lines"])
    scribe.play((4, 6))
    state = seen(table).json()["state"]
    assert state["history"] == [[0, [1500] * 4], [1, [1500] * 4], [2, [1525, 1475, 1500, 1500]]]


def test_a_poll_does_not_tell_that_the_turn_in_play_has_moved(hall, outsider, scribe, seen, table):
    scribe.play((2, 3))
    headers = {"X-Stamp": seen(table).json()["state"]["stamp"]}
    scribe.play("buy")
    assert outsider.get(hall.url("watch", table) + "?json", headers=headers).status_code == 204
    scribe.play((4, 6))
    assert outsider.get(hall.url("watch", table) + "?json", headers=headers).status_code == 200


def test_the_audience_gets_public_names_and_no_reason(hall, outsider, scribe, seen, table):
    fix = {"do": "correct", "reason": "Hid notes", "players": [{"seat": 1, "cash": 9}]}
    scribe.play(fix, *[(4, 6)] * 5)
    shown = seen(table).content.decode() + outsider.get(hall.url("watch", table)).content.decode()
    assert "Dee M." in shown
    assert "Moreau" not in shown
    assert "Hid notes" not in shown


def test_a_qualifying_ending_shows_once_the_sheet_is_confirmed(hall, referee, scribe, seen, table):
    scribe.finish(4)
    before = seen(table, "&step=6").json()["state"]
    assert (before["ending"], before["view"]["ending"], before["steps"]) == (None, None, 5)
    send_sheet(referee, hall, table, {1: 4, 2: 3, 3: 2, 4: 1})
    after = seen(table).json()["state"]
    assert after["ending"] == "Time was called and the round is finished."
    assert after["turn_ends"] == [0, 3, 4, 5, 6]
    assert seen(table, "&step=2").json()["state"]["worths"] == [1650, 1500, 1500, 1500]


def test_a_final_is_hidden_before_its_draw_and_its_ending_before_its_result(
    hall, outsider, console_of, seen
):
    hall.qualify(4)
    final = hall.advance().tables[0].sheet_number
    scribe = console_of(final).open()
    hall.do(draws.hide, hall.game(final).round, draw=True)
    assert seen(final).status_code == 404
    assert outsider.get(hall.url("watch", final)).status_code == 404
    assert hall.url("watch", final) not in outsider.get(hall.url("public")).content.decode()
    hall.do(draws.publish_draw, hall.game(final).round)
    assert hall.url("watch", final) in outsider.get(hall.url("public")).content.decode()
    scribe.finish(4)
    hall.play_round()
    assert not seen(final, "&step=99").json()["state"]["view"]["ending"]
    assert not seen(final).json()["state"]["revealed"]
    hall.advance()
    assert seen(final).json()["state"]["view"]["ending"] == "time"


def test_the_console_and_the_file_are_for_this_events_staff(
    hall, outsider, stranger, scribe, table
):
    for url in (f"{scribe.url}?json", f"{scribe.url}?log", hall.url("match-file", table)):
        assert (outsider.get(url).status_code, stranger.get(url).status_code) == (302, 403)
    # Nor does the practice section lead to a table's match.
    number = hall.game(table).matches.get().match_id
    for page in ("", "watch/", "file/"):
        assert stranger.get(f"/practice/{number}/{page}").status_code == 404


def test_the_replay_names_whoever_the_confirmed_sheet_does(hall, referee, scribe, seen, table):
    scribe.finish(4)
    send_sheet(referee, hall, table, {1: 4, 2: 3, 3: 2, 4: 1})
    hall.register("Eve Roux")
    first, second = hall.players(*hall.lineup(table)[:2])
    # Eve really had the first seat, and its player the second.
    for position, player in ((1, hall.player(5)), (2, first)):
        seat = hall.game(table).seats.get(position=position)
        hall.do(change_seat, seat, player, stand_in=False, reason="Misread")
    for state in (seen(table).json()["state"], scribe.state):
        assert state["names"]["1"] == "Eve Roux"
        assert state["names"]["2"].startswith(first.name[:3])
        assert second.name[:4] not in str(state["names"])

from datetime import UTC, datetime, timedelta

import pytest
from django.db import IntegrityError
from django.utils import timezone

from games.text import Refusal
from tests.hall import bankrupt, survivor
from tests.pages import text
from tournament.events.services import update_event
from tournament.floor import clocks, seating
from tournament.models import Seat
from tournament.rules.clocks import Clock


def queue_up(hall, *numbers):
    for number in numbers:
        hall.do(seating.enqueue, hall.players(number))


def queue(hall):
    return [player.number for player in hall.state.queue]


def test_the_queue_goes_by_arrival_until_seats_are_short_then_by_fewest_games(hall):
    hall.crowd(6)
    hall.play({1: survivor(1), 2: bankrupt()})
    queue_up(hall, 2, 1, 5, 4, 3, 6)
    assert queue(hall) == [2, 1, 5, 4, 3, 6]
    hall.do(update_event, {"tables": 1})
    assert queue(hall) == [5, 4, 3, 6, 2, 1]
    assert sorted(hall.lineup(hall.do(seating.seat_next, 1).sheet_number)) == [3, 4, 5, 6]
    assert queue(hall) == [2, 1]


def test_playing_order_and_banker_are_drawn(hall):
    hall.crowd(4)
    orders, bankers = set(), set()
    for seed in range(25):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(seating, "new_seed", lambda seed=seed: str(seed))
            sheet = hall.seat(1, 1, 2, 3, 4)
        orders.add(tuple(hall.lineup(sheet)))
        bankers.add(hall.state.floor[1].banker.number)
        hall.do(seating.cancel, hall.game(sheet))
    assert len(orders) > 10 and bankers == {1, 2, 3, 4}


def test_nobody_sits_at_two_tables(hall):
    hall.crowd(4)
    hall.seat(1, 1, 2)
    second = hall.seat(2, 3, 4)
    with pytest.raises(Refusal, match="already at table 1"):
        hall.seat(3, 1, 3)
    with pytest.raises(Refusal, match="already at table 1"):
        queue_up(hall, 1)
    with pytest.raises(IntegrityError):
        Seat.objects.create(
            game=hall.game(second), player=hall.player(1), position=3, occupied=True
        )


@pytest.mark.parametrize(
    ("table", "players", "cause"),
    [(1, (3, 4), "Table 1 is taken"), (9, (3, 4), "no table 9"), (2, (3,), "2 to 4"),
     (2, (3, 3), "twice"), (2, (3, 4, 5, 6, 7), "2 to 4")],
)  # fmt: skip
def test_an_impossible_seating_is_refused(hall, table, players, cause):
    hall.crowd(7)
    hall.seat(1, 1, 2)
    with pytest.raises(Refusal, match=cause):
        hall.seat(table, *players)


def test_seating_by_hand_takes_names_or_numbers_and_keeps_what_was_typed(hall, referee):
    hall.register("Ada Byron", "Bo Diddley", "Bo Peep")
    page = referee.post(hall.url("seat-by-hand", 2), {"player1": "ada", "player2": "bo"})
    assert "Several players match" in text(page) and 'value="ada"' in page.content.decode()
    referee.post(hall.url("seat-by-hand", 2), {"player1": "ada", "player3": "3", "stand_in3": "on"})
    assert {s.player.number: s.stand_in for s in hall.state.floor[2].seats} == {1: False, 3: True}


def test_a_cancelled_seating_goes_back_to_the_head_of_the_queue_and_retires_its_number(
    hall, referee
):
    hall.crowd(5)
    queue_up(hall, 1, 2, 3, 4, 5)
    referee.post(hall.url("seat-next", 1))
    referee.post(hall.url("cancel-game", 1))
    assert queue(hall) == [1, 2, 3, 4, 5]
    assert referee.get(hall.url("sheet", 1)).status_code == 410
    assert hall.do(seating.seat_next, 1).sheet_number == 2


def test_a_table_can_be_freed_while_its_sheet_stays_due(hall, referee):
    hall.crowd(2)
    referee.post(hall.url("free-table", hall.seat(1, 1, 2)))
    hall.seat(1, 1, 2)
    assert [table.sheet_number for table in hall.state.due] == [1, 2]
    assert "Sheets due Table 1 · Sheet 1" in text(referee.get(hall.url("floor")))


def test_a_player_who_wandered_off_is_swapped(hall, referee):
    hall.crowd(3)
    queue_up(hall, 3)
    sheet = hall.seat(1, 1, 2)
    seat = hall.lineup(sheet).index(2)
    referee.post(hall.url("change-seat", sheet, 2), {"player": "3"})
    assert hall.lineup(sheet)[seat] == 3 and not queue(hall)
    queue_up(hall, 2)


def test_a_clock_pauses_resumes_and_is_extended():
    def at(minute):
        return datetime(2016, 12, 4, 10, tzinfo=UTC) + timedelta(minutes=minute)

    clock = Clock(60).started(at(0)).paused(at(20))
    assert clock.left(at(50)) == timedelta(minutes=40)
    clock = clock.started(at(30)).extended(5)
    assert (clock.started_at, clock.ends_at) == (at(0), at(75))


def test_clocks_are_kept_on_the_server_for_one_table_or_all(hall, referee):
    hall.crowd(4)
    first, _ = hall.seat(1, 1, 2), hall.seat(2, 3, 4)
    referee.post(hall.url("clock", first, "start"))
    ends = hall.game(first).ends_at
    referee.post(hall.url("all-clocks", "start"))
    referee.post(hall.url("all-clocks", "extend"), {"minutes": 5})
    assert hall.game(first).ends_at == ends + timedelta(minutes=5)
    referee.post(hall.url("all-clocks", "pause"))
    assert [table.clock.running for table in hall.state.due] == [False, False]
    assert "Add 1 to 120" in text(
        referee.post(hall.url("all-clocks", "extend"), {"minutes": "x"}, follow=True)
    )


def test_a_clock_that_has_run_out_ends_nothing(hall, referee):
    hall.crowd(2)
    sheet = hall.seat(1, 1, 2)

    def start_long_ago(change):
        change.now = timezone.now() - timedelta(hours=2)
        clocks.start(change, [hall.game(sheet)])

    hall.do(start_long_ago)
    assert "time-up" in referee.get(hall.url("floor")).content.decode()
    assert hall.state.floor[1].sheet_number == sheet


def test_bankruptcies_noted_as_they_happen_prefill_the_sheet(hall, referee):
    hall.crowd(4)
    sheet = hall.seat(1, 1, 2, 3, 4)
    for number, on in [(2, 1), (4, 1), (3, 1), (2, 0), (2, 1), (1, 1)]:
        page = referee.post(hall.url("note-bankruptcy", sheet, number), {"on": on}, follow=True)
    assert "last player in the game cannot go bankrupt" in text(page)
    form = referee.get(hall.url("sheet", sheet)).context["form"]
    noted = [(form[f"p{n}-status"].value(), form[f"p{n}-out_order"].value()) for n in (1, 2, 3, 4)]
    assert noted == [("survivor", None), ("bankrupt", 3), ("bankrupt", 2), ("bankrupt", 1)]

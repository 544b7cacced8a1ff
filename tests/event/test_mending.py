"""Corrections after a draw, redraws and seating by hand (C3, K7)."""

import pytest
from django.db import transaction

from games.text import Refusal
from tests.hall import EXCLUDED, LEFT, bankrupt, survivor
from tests.pages import send_sheet, text
from tournament.draws import reseating
from tournament.draws import services as draws
from tournament.floor import clocks
from tournament.models import Draw
from tournament.registration import sanctions
from tournament.registration.services import withdraw
from tournament.sheets import services as sheets


def tables(hall):
    return [[seat.player.number for seat in table.seats] for table in hall.state.round.tables]


def field(hall):
    return {number for table in tables(hall) for number in table}


def kick_off(hall):
    hall.do(clocks.start, hall.event.games.filter(on_floor=True))


def swap_second_and_third(table):
    first, second, third, fourth = (seat.player.number for seat in table.by_place)
    return second, third, {first: 400, third: 300, second: 200, fourth: 100}


@pytest.fixture
def semi_finals(hall):
    """Returns the quarter-finals, with the semi-finals drawn and not started."""
    hall.qualify(32)
    hall.advance()
    hall.play_round()
    hall.advance()
    return hall.state.rounds[0].tables


def test_case_1_a_swapped_second_and_third_is_previewed_then_repaired(hall, semi_finals, organiser):
    before, sheet = tables(hall), semi_finals[0].sheet_number
    loser, gainer, rows = swap_second_and_third(semi_finals[0])
    correction = {"based_on": 1, "reason": "rows swapped"}
    preview = send_sheet(organiser, hall, sheet, rows, **correction)
    page = text(preview)
    assert f"Gains a seat: Invented Player{gainer} " in page
    assert f"Loses a seat: Invented Player{loser} " in page
    assert tables(hall) == before
    send_sheet(organiser, hall, sheet, rows, previewed=preview.context["previewed"], **correction)
    assert tables(hall) == [[gainer if n == loser else n for n in table] for table in before]
    assert not any(seat.rematch for seat in hall.state.round.seats)
    hall.finish()


def test_case_1_a_repair_that_would_make_a_rematch_swaps_once(hall):
    hall.qualify(32)
    quarters = hall.advance().tables
    hall.play_round(quarters[1:])
    first, second, *others = sorted(seat.player.number for seat in quarters[0].seats)
    # One seat stays empty. The player who then gains it has no seat to take over.
    left = dict.fromkeys(others, LEFT)
    hall.enter(quarters[0].sheet_number, {first: survivor(), second: LEFT, **left})
    swaps = 0
    for seed in range(12):
        with transaction.atomic():
            hall.advance(str(seed))
            before = tables(hall)
            saved = hall.enter(
                quarters[0].sheet_number,
                {first: survivor(), second: bankrupt(), **left},
                reason="x",
            )
            assert second in field(hall) and not any(
                seat.rematch for seat in hall.state.round.seats
            )
            assert len(saved.repairs[0].swapped) == (first in before[3])
            swaps += len(saved.repairs[0].swapped)
            transaction.set_rollback(True)
    assert swaps


def test_a_correction_that_changes_no_qualifier_leaves_the_draw(hall, semi_finals, organiser):
    before = tables(hall)
    first, second, third, fourth = (seat.player.number for seat in semi_finals[0].by_place)
    rows = {second: 400, first: 300, fourth: 200, third: 100}
    page = send_sheet(
        organiser, hall, semi_finals[0].sheet_number, rows, step="check", based_on=1, reason="x"
    )
    assert "the draw stands" in text(page)
    send_sheet(organiser, hall, semi_finals[0].sheet_number, rows, based_on=1, reason="x")
    assert (
        tables(hall) == before
        and hall.state.rounds[0].tables[0].by_place[0].player.number == second
    )


def test_after_kick_off_the_record_is_corrected_the_seats_stand_and_the_public_is_told(
    hall, semi_finals, outsider
):
    kick_off(hall)
    before = tables(hall)
    _, gainer, rows = swap_second_and_third(semi_finals[0])
    hall.enter(
        semi_finals[0].sheet_number, {n: survivor(worth) for n, worth in rows.items()}, reason="x"
    )
    assert tables(hall) == before
    page = text(outsider.get(hall.url("bracket")))
    assert (
        "too late to change the seats" in page and f"had a seat: Invented Player{gainer} " in page
    )
    hall.finish()
    assert hall.public.ranking[16].player.number == gainer


def test_a_referee_cannot_correct_a_sheet_once_the_next_round_is_drawn(hall, semi_finals, referee):
    _, _, rows = swap_second_and_third(semi_finals[0])
    page = send_sheet(referee, hall, semi_finals[0].sheet_number, rows, based_on=1, reason="x")
    assert "Only an organiser can change this sheet now" in text(page)


@pytest.mark.parametrize("drawn", [False, True])
def test_case_2_when_rank_30_drops_to_40_the_former_33rd_qualifies(hall, drawn):
    hall.qualify(40)
    if drawn:
        hall.advance()
    hall.enter(30, {30: survivor(1), 40: bankrupt()}, reason="8700 was typed for 1")
    assert hall.state.standing_of[hall.state.by_number[30]].rank == 40
    if not drawn:
        hall.advance()
    assert field(hall) == set(range(1, 34)) - {30}


def test_a_correction_lets_no_reserve_in_for_somebody_who_dropped_out_after_the_draw(hall):
    hall.qualify(35)
    hall.do(withdraw, hall.players(1))
    hall.advance()
    hall.do(withdraw, hall.players(2))
    hall.do(sanctions.exclude, hall.player(3), "cheating")
    before = tables(hall)
    assert hall.enter(9, {9: survivor(8911), 35: bankrupt()}, reason="recount").repairs == []
    assert tables(hall) == before


def test_a_qualifier_excluded_by_a_corrected_sheet_gives_up_their_seat(hall):
    hall.qualify(34)
    hall.advance()
    hall.enter(4, {4: EXCLUDED, 34: survivor(5)}, reason="cheating came to light")
    assert field(hall) == set(range(1, 34)) - {4}


def test_a_forgotten_saturday_sheet_can_be_entered_after_the_draw(hall):
    hall.qualify(34)
    hall.advance()
    hall.play({34: survivor(10), 1: bankrupt()})
    assert field(hall) == set(range(1, 35)) - {32, 33}


def test_a_voided_knock_out_game_is_replayed(hall, organiser):
    hall.qualify(8)
    table = hall.advance().tables[0]
    hall.play_round()
    organiser.post(hall.url("void", table.sheet_number), {"reason": "wrong starting cash"})
    (replay,) = hall.state.due
    assert (replay.table_number, hall.lineup(replay.sheet_number)) == (
        1,
        hall.lineup(table.sheet_number),
    )
    with pytest.raises(Refusal, match="still due"):
        hall.advance()
    worse, better = sorted(hall.lineup(replay.sheet_number))
    hall.enter(replay.sheet_number, {worse: bankrupt(), better: survivor()})
    hall.advance()
    assert better in field(hall) and worse not in field(hall)


def test_a_replay_after_the_next_draw_repairs_it_once_its_sheet_is_in(hall, semi_finals):
    loser, gainer, rows = swap_second_and_third(semi_finals[0])
    assert hall.do(sheets.void, hall.game(semi_finals[0].sheet_number), "x").repairs == []
    replay = hall.state.rounds[0].tables[0]
    hall.enter(replay.sheet_number, {n: survivor(worth) for n, worth in rows.items()})
    assert gainer in field(hall) and loser not in field(hall)


def test_case_16_a_sanction_then_a_redraw_both_succeed(hall, organiser, outsider):
    hall.qualify(33)
    old_sheets = {table.sheet_number for table in hall.advance().tables}
    hall.do(sanctions.warn, hall.player(1), "slow play")
    hall.do(sanctions.exclude, hall.player(2), "cheating")
    why = {"cause": "players", "reason": "Caught cheating"}
    organiser.post(hall.url("redraw", Draw.objects.get().pk), why)
    assert field(hall) == set(range(1, 34)) - {2}
    assert [player.sanctions.get().lifted_at for player in hall.players(1, 2)] == [None, None]
    assert old_sheets.isdisjoint(table.sheet_number for table in hall.state.round.tables)
    assert hall.public.round is None
    organiser.post(hall.url("publish-draw", 1))
    record = text(outsider.get(hall.url("draws")))
    assert "Replaced" in record and "A player left or arrived" in record
    assert "cheating" not in record and "Caught cheating" in text(organiser.get(hall.url("rounds")))


def test_a_redraw_needs_a_reason_happens_once_and_only_before_kick_off(hall):
    hall.qualify(8)
    hall.advance()
    first = Draw.objects.get().pk
    with pytest.raises(Refusal, match="more precise reason"):
        hall.do(draws.redraw, first, " ")
    hall.do(draws.publish_draw, hall.do(draws.redraw, first, "seed misread"))
    with pytest.raises(Refusal, match="already been replaced"):
        hall.do(draws.redraw, first, "seed misread")
    kick_off(hall)
    with pytest.raises(Refusal, match="kicked off"):
        hall.do(draws.redraw, Draw.objects.last().pk, "too late")


def test_case_4_a_drawn_round_can_be_seated_by_hand_but_never_into_a_silent_rematch(
    hall, semi_finals, organiser, outsider
):
    round_ = hall.state.round
    wanted = round_.tables_by_player()
    mover, other = round_.tables[0].seats[:2]
    mate = next(s for s in round_.seats if s.former_table == other.former_table and s is not other)
    one, two = mover.player.number, mate.player.number
    wanted[one], wanted[two] = wanted[two], wanted[one]
    fields = {f"p{number}": table for number, table in wanted.items()} | {
        "reason": "Wheelchair access",
        "seen": round_.seating_version,
    }
    assert "would hold a rematch" in text(organiser.post(hall.url("reseat"), fields))
    organiser.post(hall.url("reseat"), fields | {"accept_rematches": "on"})
    assert hall.public.round.tables_by_player() == wanted
    assert "Rematch" in text(outsider.get(hall.url("bracket")))
    assert "Changed by hand · Decision of the organisers" in text(outsider.get(hall.url("draws")))
    with pytest.raises(Refusal, match="1 to 4 players"):
        hall.do(reseating.seat_by_hand, wanted | {two: 2}, "five at a table")

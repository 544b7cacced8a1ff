"""Mends in odd orders, stale pages and double presses."""

import pytest

from games.text import Refusal
from tests.hall import ABSENT, EXCLUDED, Hall, bankrupt, survivor
from tournament.changes import TERMINAL
from tournament.draws import reseating
from tournament.draws import services as draws
from tournament.events.services import create_event
from tournament.events.steps import next_step
from tournament.floor import clocks, seating
from tournament.models import Draw
from tournament.public import records
from tournament.registration import merging, sanctions
from tournament.registration import services as registration
from tournament.rules.verifying import verify
from tournament.sheets import seat_changes
from tournament.sheets import services as sheets


@pytest.fixture
def world(db):
    return Hall(create_event(TERMINAL, "monde", "world"))


def numbers(table):
    return sorted(seat.player.number for seat in table.seats)


def drawn(hall):
    return {seat.player.number for seat in hall.state.round.seats}


def swap_second_and_third(hall, table):
    a, b, c, *rest = numbers(table)
    results = {n: survivor(9000 - i) for i, n in enumerate([a, c, b, *rest])}
    hall.enter(table.sheet_number, results, reason="Misread")


def test_each_gainer_takes_the_seat_of_their_own_tables_loser(hall):
    hall.qualify(20)
    quarters = hall.advance().tables
    hall.play_round()
    semis = hall.advance()
    at = {s.player.number: t for t in semis.tables for s in t.seats}
    second = {t: numbers(t)[1] for t in quarters}
    late, timely = next(
        (x, y)
        for x in quarters
        for y in quarters
        if x.table_number < y.table_number
        and second[x] > second[y]
        and at[second[x]] is not at[second[y]]
    )
    hall.do(clocks.start, [hall.game(at[second[late]].sheet_number)])
    swap_second_and_third(hall, late)
    swap_second_and_third(hall, timely)
    thirds = {numbers(late)[2], numbers(timely)[2]}
    assert drawn(hall) & thirds == {numbers(timely)[2]}


def test_a_returning_player_who_is_merged_is_still_in_the_event(hall):
    hall.qualify(4)
    hall.do(registration.withdraw, hall.players(1))
    (again,) = hall.register("Invented Player1")
    hall.play({again: survivor(5000), 2: bankrupt()})
    hall.do(merging.merge, hall.player(again), hall.player(1))
    assert 1 in [standing.player.number for standing in hall.state.qualified]


def test_a_merge_keeps_the_check_in(hall):
    hall.crowd(2)
    hall.do(registration.check_in, hall.player(2), True)
    hall.do(merging.merge, hall.player(2), hall.player(1))
    assert hall.player(1).checked_in


def test_a_lifted_exclusion_gives_the_seat_back_then_and_not_at_some_later_change(hall):
    hall.reformat(walk_in={"cut": 4})
    hall.qualify(6)
    hall.do(sanctions.exclude, hall.player(1), "Mistaken identity")
    hall.advance()
    hall.do(sanctions.lift, hall.player(1).sanctions.get(), "Cleared")
    before = drawn(hall)
    assert before == {1, 2, 3, 4}
    hall.reformat(knockout={"final_minutes": 80})
    assert drawn(hall) == before


@pytest.mark.parametrize("mend", [sheets.dispute, sheets.void])
def test_the_control_room_names_an_earlier_sheet_that_is_open_again(hall, mend):
    hall.qualify(8)
    semi = hall.advance().tables[0]
    hall.play_round()
    hall.do(draws.draw_round, 2)
    hall.do(mend, hall.game(semi.sheet_number), "A banknote on the floor")
    assert next_step(hall.state).blockers


def test_the_control_room_names_a_dispute_after_the_final(hall):
    hall.qualify(4)
    hall.finish()
    hall.do(sheets.dispute, hall.game(hall.state.round.tables[0].sheet_number), "Recount")
    assert next_step(hall.state).blockers


def test_a_referee_cannot_change_a_champion_that_the_standings_decided(hall, referee):
    hall.reformat(walk_in={"cut": None}, knockout=None)
    hall.crowd(2)
    sheet = hall.play({1: survivor(2000), 2: survivor(1000)})
    hall.advance()
    assert hall.public.champion.number == 1
    with pytest.raises(Refusal, match="Only an organiser"):
        hall.enter(sheet, {1: survivor(1000), 2: survivor(2000)}, by=referee, reason="x")
    assert hall.public.champion.number == 1


def test_a_hidden_ranking_of_an_unopposed_event_is_hidden(hall):
    hall.qualify(5)
    one, two = hall.advance().tables
    hall.enter(one.sheet_number, dict.fromkeys(numbers(one), ABSENT))
    first, *rest = numbers(two)
    hall.enter(two.sheet_number, {first: survivor()} | dict.fromkeys(rest, ABSENT))
    hall.advance()
    hall.do(draws.hide, hall.event.rounds.last(), draw=False)
    assert hall.public.champion is None


def test_a_seating_page_opened_before_a_redraw_does_not_undo_it(hall, organiser):
    hall.qualify(8)
    old = {f"p{s.player.number}": t.table_number for t in hall.advance().tables for s in t.seats}
    form = organiser.get(hall.url("reseat")).context["form"]
    hidden = {field.html_name: field.value() for field in form.hidden_fields()}
    hall.do(draws.redraw, Draw.objects.get().pk, "Wrong seed", seed="other")
    redrawn = hall.state.round.tables_by_player()
    organiser.post(hall.url("reseat"), hidden | old | {"reason": "Wheelchair"})
    assert hall.state.round.tables_by_player() == redrawn


def test_a_stale_player_page_does_not_make_a_private_name_public(hall, referee):
    hall.register("Zoé Martin")
    form = referee.get(hall.url("player", 1)).context["form"]
    hidden = {field.html_name: field.value() for field in form.hidden_fields()}
    hall.do(registration.edit, hall.player(1), {"unnamed": True})
    referee.post(hall.url("player", 1), hidden | {"name": "Zoé Martin", "phone": "0600000000"})
    assert hall.public.by_number[1].name == ""


def test_two_registrations_drawn_in_one_scheduled_round_can_be_merged(world):
    world.crowd(8)
    one, two = world.advance().tables
    real, ghost = numbers(one)[0], numbers(two)[0]
    world.do(
        seating.mark_absent, world.game(two.sheet_number).seats.get(player__number=ghost), True
    )
    world.play_round()
    world.do(merging.merge, world.player(ghost), world.player(real))
    assert ghost not in world.state.by_number
    assert not verify(records.of_round(world.event, world.public.round)).faults
    world.finish()


def test_two_players_who_sat_at_each_others_table_can_be_put_right(world):
    world.crowd(8)
    one, two = world.advance().tables
    world.play_round([one])
    a, b = numbers(one)[0], numbers(two)[0]
    seat = world.game(one.sheet_number).seats.get(player__number=a)
    world.do(seat_changes.change_seat, seat, world.player(b), stand_in=False, reason="Wrong table")
    assert [world.state.standings[0].player.number, a in world.lineup(two.sheet_number)] == [
        b,
        True,
    ]
    assert not verify(records.of_round(world.event, world.public.round)).faults


def test_the_read_back_does_not_call_an_ineligible_winner_champion(hall, organiser):
    hall.qualify(4)
    hall.do(registration.edit, hall.player(1), {"ineligible": True})
    final = hall.advance().tables[0]
    hall.play_round()
    assert hall.state.champion.number == 2
    assert "hampion" not in organiser.get(hall.url("sheet", final.sheet_number)).text


def test_an_exclusion_moved_to_the_right_player_does_not_jam_the_queue(hall):
    hall.crowd(7)
    sheet = hall.play({1: survivor(1000), 2: EXCLUDED})
    hall.do(seating.enqueue, hall.players(3, 4, 5, 6, 7))
    seat = hall.game(sheet).seats.get(player__number=2)
    hall.do(seat_changes.change_seat, seat, hall.player(3), stand_in=False, reason="Wrong number")
    assert sorted(hall.lineup(hall.do(seating.seat_next, 1).sheet_number)) == [4, 5, 6, 7]


def test_a_player_stays_excluded_while_any_sheet_says_so(hall):
    hall.crowd(2)
    first = hall.play({1: survivor(1000), 2: EXCLUDED})
    hall.play({1: survivor(1000), 2: EXCLUDED})
    hall.enter(first, {1: survivor(1000), 2: bankrupt()}, reason="It was the other game")
    assert hall.state.by_number[2].excluded


def test_pressing_exclude_twice_needs_one_lift(hall, organiser):
    hall.crowd(2)
    for _ in range(2):
        organiser.post(hall.url("exclude", 1), {"reason": "Cheating"})
    assert hall.player(1).sanctions.count() == 1


def test_a_preview_covers_only_what_it_showed(hall, organiser):
    hall.reformat(walk_in={"cut": 4})
    hall.qualify(8)
    hall.advance()
    before = drawn(hall)
    page = organiser.post(hall.url("merge", 5), {"kept": "6"})
    assert page.context["repairs"]
    token = page.text.split('name="previewed" value="')[1].split('"')[0]
    organiser.post(hall.url("merge", 5), {"kept": "7", "previewed": token})
    assert drawn(hall) == before


def test_the_cut_line_is_true_after_a_late_correction(hall, outsider):
    hall.reformat(walk_in={"cut": 4})
    hall.qualify(7)
    final = hall.advance().tables[0]
    hall.do(clocks.start, [hall.game(final.sheet_number)])
    hall.enter(1, {1: survivor(10), 7: bankrupt()}, reason="Misread")
    last_qualifier = outsider.get(hall.url("standings")).context["last_qualifier"]
    assert last_qualifier is None or last_qualifier.rank == 4


def test_a_correction_can_seat_a_finalist_after_an_unopposed_ending(hall):
    hall.qualify(5)
    one, two = hall.advance().tables
    hall.enter(one.sheet_number, dict.fromkeys(numbers(one), ABSENT))
    a, b = numbers(two)
    hall.enter(two.sheet_number, {a: survivor(), b: ABSENT})
    hall.advance()
    hall.enter(two.sheet_number, {b: survivor(), a: ABSENT}, reason="Wrong row")
    assert hall.state.champion.number == b


def test_the_record_verifies_after_a_replayed_table_is_reseated(hall):
    hall.qualify(7)
    one, two = hall.advance().tables
    hall.do(sheets.void, hall.game(one.sheet_number), "Wrong box")
    wanted = hall.state.round.tables_by_player()
    wanted[numbers(one)[0]] = two.table_number
    hall.do(reseating.seat_by_hand, wanted, "Wheelchair")
    assert not verify(records.of_round(hall.event, hall.public.round)).faults


def test_the_desk_shows_what_a_minor_will_be_called_in_public(hall, referee):
    typed = {"first_name": "Zoé", "name": "MARTIN", "minor": "on"}
    assert "In public: Zoé M." in referee.post(hall.url("desk"), typed, follow=True).text


def test_a_stand_in_takes_the_seat_of_a_player_who_wandered_off_from_a_round(world):
    world.crowd(4)
    sheet = world.advance().tables[0].sheet_number
    (spare,) = world.register("Spare Referee")
    seat = world.game(sheet).seats.get(player__number=1)
    world.do(seat_changes.change_seat, seat, world.player(spare), stand_in=True, reason="Went home")
    world.play_round()
    assert [standing.player.number for standing in world.state.standings] == [2, 3, 4]
    assert not verify(records.of_round(world.event, world.public.round)).faults


def test_odd_queries_give_no_server_error(hall, organiser):
    hall.qualify(5)
    hall.advance()
    for route in ("standings", "find", "desk", "sheets", "check-in", "record-game", "floor"):
        for odd in ("", "-", "--rank", "player,-lot", "\x00", "²", "٣", "9" * 30, "n°"):
            query = dict.fromkeys(("q", "sort", "page", "number"), odd)
            assert organiser.get(hall.url(route), query).status_code == 200


def test_the_one_seat_still_free_goes_to_the_better_ranked_gainer(hall):
    hall.reformat(walk_in={"cut": 8})
    hall.qualify(11)
    at = hall.advance().tables_by_player()
    kept, lost = next((a, b) for a in at for b in at if a < b and at[a] != at[b])
    hall.do(clocks.start, [hall.game(hall.state.round.tables[at[kept] - 1].sheet_number)])
    hall.do(sheets.void, hall.game(kept), "Never played")
    hall.do(sheets.void, hall.game(lost), "Never played")
    assert drawn(hall) & {9, 10} == {9}


def test_a_player_who_missed_a_seat_gains_no_rank_by_withdrawing(hall):
    hall.qualify(8)
    table = next(t for t in hall.advance().tables if 8 in numbers(t))
    hall.play_round()
    hall.advance()
    hall.play_round()
    hall.advance()
    other = numbers(table)[0]
    hall.enter(table.sheet_number, {8: survivor(2000), other: survivor(1000)}, reason="Misread")
    before = {rank.player.number: rank.label for rank in hall.state.ranking}
    hall.do(registration.withdraw, hall.players(8))
    hall.reformat(knockout={"final_minutes": 80})
    assert {rank.player.number: rank.label for rank in hall.state.ranking} == before


def test_a_game_cancelled_by_a_slip_can_be_entered_under_its_printed_number(hall):
    hall.crowd(4)
    sheet = hall.do(sheets.record_game, hall.players(1, 2, 3), number=50).sheet_number
    hall.do(seating.cancel, hall.game(sheet))
    assert hall.do(sheets.record_game, hall.players(1, 2, 3, 4), number=50).sheet_number == 50


def test_reinstating_after_the_kick_off_does_not_give_the_seat_back(hall):
    hall.qualify(4)
    final = hall.advance().tables[0]
    hall.do(registration.withdraw, hall.players(4))
    hall.do(clocks.start, [hall.game(final.sheet_number)])
    hall.do(registration.reinstate, hall.players(4))
    assert hall.game(final.sheet_number).seats.get(player__number=4).absent

"""The desk, the floor and the control room, in the situations of a real weekend."""

from datetime import date

import pytest

from tests.hall import ABSENT, Hall, bankrupt, survivor
from tests.pages import send_sheet, sheet_fields, text
from tournament.changes import TERMINAL
from tournament.draws import services as draws
from tournament.events.services import create_event, update_event
from tournament.floor import clocks, seating
from tournament.models import Staff
from tournament.public import records
from tournament.registration import services as desk
from tournament.rules.verifying import verify


def other_event(client, *arguments, **options):
    hall = Hall(create_event(TERMINAL, "club", *arguments, **options))
    Staff.objects.create(event=hall.event, user=client.user, role="organiser")
    return hall


def test_a_players_page_says_where_they_stand(hall, outsider):
    def says(number):
        return text(outsider.get(hall.url("public-player", number)))

    hall.reformat(walk_in={"cut": 8})
    hall.qualify(9)
    hall.do(draws.close_qualifying)
    assert "Qualified" in says(8) and "Did not qualify." in says(9)
    first, second, *others = hall.advance().tables
    winner, loser = sorted(seat.player.number for seat in first.seats)
    absentee, present = hall.lineup(second.sheet_number)
    hall.enter(second.sheet_number, {absentee: ABSENT, present: survivor()})
    hall.play_round([first, *others])
    assert all("The result is not announced yet" in says(n) for n in (winner, loser))
    hall.do(draws.publish_results, hall.event.rounds.last())
    assert "Semi-finals: through to the next round." in says(winner)
    hall.advance()
    assert "Semi-finals: knocked out." in says(loser)
    assert "Semi-finals: absent, and so out." in says(absentee)
    hall.do(desk.withdraw, hall.players(winner))
    assert not any("Qualified" in says(n) for n in (winner, loser, absentee))


def test_games_are_listed_by_round_whatever_their_sheet_numbers(hall, outsider):
    hall.qualify(2)
    hall.play({1: survivor(500), 2: bankrupt()}, number=90)
    hall.advance()
    games = outsider.get(hall.url("public-player", 1)).context["games"]
    assert [table.sheet_number for table, _ in games] == [3, 90, 2, 1]


def test_an_event_that_is_months_away_sends_nobody_to_the_desk(hall, outsider):
    hall.register("Ada")
    hall.do(update_event, {"starts_on": date(2999, 1, 1)})
    pages = [
        text(outsider.get(hall.url(*r))) for r in (["public"], ["sign-up"], ["public-player", 1])
    ]
    assert "Not started" in pages[0] and "Play starts on" in pages[0]
    assert not any("desk" in page for page in pages)


def test_case_37_the_projector_shows_every_rank_every_call_and_the_cut(hall, outsider):
    hall.reformat(walk_in={"cut": 49})
    hall.qualify(50)
    for table in range(1, 6):
        hall.seat(table, 2 * table - 1, 2 * table)
    page = outsider.get(hall.url("screen"))
    assert "50 Invented Player50" in text(page) and "The first 49 qualify." in text(page)
    assert page.text.count(" last-in") == 1
    assert [[t.table_number for t in calls] for calls in page.context["call_screens"]] == [
        [1, 2, 3],
        [4, 5],
    ]


def test_reopening_gives_back_the_queue_and_sign_up(hall, organiser):
    hall.qualify(4)
    hall.do(update_event, {"sign_up_open": True})
    for number in (3, 1, 2):
        hall.do(seating.enqueue, hall.players(number))
    assert "Queue 3" in text(organiser.get(hall.url("close"))) and hall.state.queue_is_open
    organiser.post(hall.url("close"))
    assert not hall.state.queue and "gets no game" in text(organiser.get(hall.url("desk")))
    hall.do(desk.withdraw, hall.players(1))
    organiser.post(hall.url("reopen"))
    assert [player.number for player in hall.state.queue] == [3, 2] and hall.event.sign_up_open


def test_a_format_with_no_knock_out_finishes_in_one_step_and_reopens(hall, organiser):
    hall.reformat(walk_in={"cut": None}, knockout=None)
    hall.qualify(4)
    organiser.post(hall.url("close"))
    assert hall.public.finished and hall.public.champion.number == 1
    assert "Reopen qualifying" in text(organiser.get(hall.url("control")))
    organiser.post(hall.url("reopen"))
    assert hall.state.queue_is_open and not hall.public.ranking
    for worth in (100, 200):
        hall.play({4: survivor(worth), 1: bankrupt()})
    organiser.post(hall.url("close"))
    assert hall.public.champion.number == 4


def test_the_button_says_when_a_draw_publishes_results_too(hall, organiser):
    hall.qualify(5)
    hall.advance()
    hall.play_round()
    hall.do(draws.draw_round, 2)
    for route in ("control", "rounds"):
        assert "Publish the last results and the draw" in text(organiser.get(hall.url(route)))


def test_a_table_paused_on_purpose_stays_paused(hall, referee):
    hall.crowd(6)
    for table in (1, 2, 3):
        hall.seat(table, 2 * table - 1, 2 * table)
    hall.do(clocks.start, [hall.game(1), hall.game(2)])
    hall.do(clocks.pause, [hall.game(1)])
    for move, running in [("start", [2, 3]), ("pause", []), ("resume", [2, 3])]:
        referee.post(hall.url("all-clocks", move))
        assert [table.sheet_number for table in hall.state.due if table.clock.running] == running


def test_a_conflict_is_still_compared_when_the_phone_sends_its_copy_again(hall, referee):
    hall.crowd(2)
    hall.play({1: survivor(900), 2: bankrupt()})
    typed = {1: 950, 2: "bankrupt"}
    kept = send_sheet(referee, hall, 1, typed).context["form"].data.dict()
    for step in ("check", "edit"):
        page = text(referee.post(hall.url("sheet", 1), kept | {"step": step}))
        assert "Net worth 900 Survivor · Net worth 950" in page
    referee.post(
        hall.url("sheet", 1), kept | sheet_fields(typed, 1, reason="Recount", step="confirm")
    )
    assert hall.state.standings[0].record.net_worth == 950


def test_a_referee_is_offered_only_a_correction_that_will_work(hall, referee, organiser):
    hall.qualify(4)
    assert "?edit" in referee.get(hall.url("sheet", 1)).text
    hall.advance()
    page = referee.get(hall.url("sheet", 1) + "?edit")
    assert page.context["mode"] == "saved" and ">Correct<" not in page.text
    assert ">Correct<" in organiser.get(hall.url("sheet", 1)).text


def test_one_player_at_another_table_keeps_nobody_else_out_of_the_queue(hall, referee):
    hall.crowd(4)
    hall.seat(1, 1, 4)
    page = referee.post(hall.url("enqueue"), {"players": [1, 2, 3]}, follow=True)
    assert [player.number for player in hall.state.queue] == [2, 3]
    assert "Invented Player1 #1 is already at table 1." in text(page)


@pytest.mark.parametrize("withdrawn_before_the_draw", [True, False])
def test_case_34_a_reinstated_player_takes_the_empty_chair(organiser, withdrawn_before_the_draw):
    club = other_event(organiser, "club-night")
    club.crowd(7)
    her = 7 if withdrawn_before_the_draw else club.advance().tables[0].seats[1].player.number
    club.do(desk.withdraw, club.players(her))
    if withdrawn_before_the_draw:
        club.advance()
    club.do(clocks.start, [club.game(1)])
    club.do(desk.reinstate, club.players(her))
    assert "Seat at table 2" in text(organiser.get(club.url("desk")))
    for _ in range(2):
        page = organiser.post(club.url("take-chair", her), follow=True)
    assert "sits at table 2. Print its sheet again." in text(page)
    assert (len(club.lineup(1)), club.lineup(2)[3:]) == (3, [her])
    assert not verify(records.of_round(club.event, club.public.round)).faults
    club.finish()
    assert {standing.record.games for standing in club.state.standings} == {3}


def test_a_latecomer_takes_the_chair_of_a_withdrawal_but_none_in_play(organiser):
    club = other_event(organiser, "club-night")
    club.crowd(4)
    gone = club.advance().tables[0].banker.number
    club.register("Late", "Later")
    assert "Seat at table" not in text(organiser.get(club.url("desk")))
    club.do(desk.withdraw, club.players(gone))
    organiser.post(club.url("take-chair", 5))
    assert set(club.lineup(1)) == {1, 2, 3, 4, 5} - {gone}
    assert not verify(records.of_round(club.event, club.public.round)).faults
    club.do(desk.withdraw, club.players(5))
    club.do(clocks.start, [club.game(1)])
    assert "No table that is still to start" in text(
        organiser.post(club.url("take-chair", 6), follow=True)
    )


def test_a_knock_out_takes_no_latecomer(hall, organiser):
    hall.qualify(3)
    hall.advance()
    organiser.post(hall.url("take-chair", *hall.register("Late")))
    assert len(hall.state.round.seats) == 3


def test_roll_call_takes_one_pass(hall, organiser):
    hall.reformat(walk_in={"cut": 4})
    hall.qualify(16)
    hall.do(draws.close_qualifying)
    assert "Invented Player16" in text(organiser.get(hall.url("check-in")))
    for number in (1, 4, 6, 14, 15):
        organiser.post(hall.url("check-in-player", number), {"here": 1})
    page = organiser.get(hall.url("withdraw-missing"))
    missing = [player.number for player in page.context["missing"]]
    assert missing == [2, 3, 5, 7, 8, 9, 10, 11, 12, 13]
    assert [player.number for player in page.context["moving_up"]] == [6, 14]
    organiser.post(hall.url("withdraw-missing"), {"players": missing})
    assert [player.number for player in hall.state.expected] == [1, 4, 6, 14]


def test_after_a_repair_the_page_says_which_sheet_to_print_again(hall, organiser):
    hall.reformat(walk_in={"cut": 4})
    hall.qualify(5)
    hall.advance()
    fields = {"based_on": 1, "reason": "Recount"}
    shown = send_sheet(organiser, hall, 4, {4: 10, 5: "bankrupt"}, **fields).context["previewed"]
    page = send_sheet(organiser, hall, 4, {4: 10, 5: "bankrupt"}, previewed=shown, **fields)
    assert 'sheets.pdf?tables=1">Print again the sheet of table 1</a>' in page.text


def test_a_child_is_told_how_to_search_whatever_family_name_they_try(hall, outsider):
    hall.register("Zoé Martin", minor=True)
    right, wrong = (
        text(outsider.get(hall.url("find"), {"q": q})) for q in ("Zoé Martin", "Zoé Moreau")
    )
    assert right == wrong and "try the first name alone" in right


def test_nobody_goes_bankrupt_in_a_game_with_no_bankruptcy(organiser):
    club = other_event(organiser, "france-2016", game="gamer")
    club.seat(1, *club.crowd(3))
    assert "Bankrupt" not in text(organiser.get(club.url("table", 1)))
    organiser.post(club.url("note-bankruptcy", 1, 1), {"on": 1})
    assert not club.game(1).seats.exclude(out_order=None)

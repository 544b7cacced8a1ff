import pytest

from games.text import Refusal
from tests.hall import bankrupt, survivor
from tests.pages import send_sheet, text
from tournament.draws.services import close_qualifying
from tournament.events.services import update_event
from tournament.play.sheet_numbers import take_numbers
from tournament.sheets import seat_changes, services

TYPED = {1: "1 500", 2: "900", 3: "bankrupt", 4: "2.000"}


@pytest.fixture
def sheet(hall):
    hall.register("Ada", "Bo", "Cy", "Di")
    return hall.seat(1, 1, 2, 3, 4)


def points(hall):
    return {standing.player.number: standing.record.points for standing in hall.public.standings}


def versions(hall, sheet):
    return list(hall.game(sheet).sheet.versions.order_by("number").values_list("state", flat=True))


def test_the_sheet_is_read_back_before_anything_is_saved(hall, sheet, referee):
    stamp = hall.event.stamp
    page = text(send_sheet(referee, hall, sheet, TYPED, step="check"))
    assert "1 Di 4 Survivor · Net worth 2,000 Placed by net worth 22 pts" in page
    assert "2 Ada 1 Survivor · Net worth 1,500" in page and "3 survivors: 22 / 12 / 6" in page
    assert (hall.event.stamp, versions(hall, sheet)) == (stamp, [])


def test_confirming_scores_the_game_frees_the_table_and_offers_the_queue(hall, sheet, referee):
    page = text(send_sheet(referee, hall, sheet, TYPED))
    assert "Sheet 1 is saved." in page and "Who plays again?" in page
    assert points(hall) == {4: 22, 1: 12, 2: 6, 3: 0}
    assert hall.state.floor[1] is None


@pytest.mark.parametrize(
    ("row", "field", "cause"),
    [("15 00", "net_worth", "not a whole number"), ("", "net_worth", "Required for a survivor"),
     ("900", "cash", "There is a tie"),
     ({"status": "bankrupt", "net_worth": "50"}, "net_worth", "Only a survivor")],
)  # fmt: skip
def test_case_14_a_refused_sheet_keeps_all_that_was_typed(hall, sheet, referee, row, field, cause):
    page = send_sheet(referee, hall, sheet, TYPED | {1: row})
    assert cause in page.context["form"].errors[f"p1-{field}"][0]
    markup = page.content.decode()
    assert 'value="2.000"' in markup and f'name="p1-{field}"' in markup
    assert page.context["form"]["p3-status"].value() == "bankrupt"
    assert versions(hall, sheet) == []


def test_cash_and_dice_are_asked_only_when_needed(hall, sheet, referee):
    assert "-cash" not in "".join(
        f.name
        for r in referee.get(hall.url("sheet", sheet)).context["form"].rows()
        for f in r.tie_breaks
    )
    tied = {"net_worth": 900, "cash": 100}
    rows = send_sheet(referee, hall, sheet, TYPED | {1: tied, 2: tied}).context["form"].rows()
    assert {f.name for row in rows for f in row.tie_breaks} == {
        "p1-cash",
        "p1-roll",
        "p2-cash",
        "p2-roll",
    }


def test_a_retry_never_counts_twice_even_after_a_correction(hall, sheet, referee):
    send_sheet(referee, hall, sheet, TYPED, retry_key="phone")
    hall.enter(
        sheet, {1: survivor(5), 2: bankrupt(), 3: bankrupt(), 4: bankrupt()}, reason="recount"
    )
    assert "is saved" in text(send_sheet(referee, hall, sheet, TYPED, retry_key="phone"))
    assert versions(hall, sheet) == ["confirmed", "confirmed"] and points(hall)[1] == 28


def test_case_13_the_second_phone_sees_the_differences_and_overwrites_nothing(
    hall, sheet, referee, second_referee
):
    send_sheet(referee, hall, sheet, TYPED)
    page = send_sheet(second_referee, hall, sheet, TYPED | {2: "1900"})
    assert "Rene saved this sheet" in text(page)
    assert "Bo 2 Survivor · Net worth 900 Survivor · Net worth 1,900" in text(page)
    assert "Ada 1 Same" in text(page) and 'value="1900"' in page.content.decode()
    assert points(hall)[2] == 6


def test_case_13_two_phones_that_agree_save_one_sheet(hall, sheet, referee, second_referee):
    for client in (referee, second_referee):
        assert "is saved" in text(send_sheet(client, hall, sheet, TYPED))
    assert versions(hall, sheet) == ["confirmed"]


def test_results_never_land_on_a_seat_that_changed_hands(hall, sheet, referee):
    hall.register("Eve")
    seat = hall.game(sheet).seats.get(player__number=1)
    hall.do(seat_changes.change_seat, seat, hall.player(5), stand_in=False)
    page = send_sheet(referee, hall, sheet, TYPED)
    assert "p5-status" in page.context["form"].errors and versions(hall, sheet) == []


def test_case_22_an_unlikely_amount_warns_and_can_be_accepted(hall, sheet, referee):
    page = text(send_sheet(referee, hall, sheet, TYPED | {1: "15000"}, step="check"))
    assert "Net worth of 15000 is unusual" in page and "Confirm anyway" in page
    send_sheet(referee, hall, sheet, TYPED | {1: "15000"})
    assert points(hall)[1] == 22


def test_a_second_official_can_be_required(hall, sheet, referee, second_referee):
    hall.do(update_event, {"second_official": True})
    assert "waits for another official" in text(send_sheet(referee, hall, sheet, TYPED))
    send_sheet(referee, hall, sheet, TYPED, based_on=1)
    assert points(hall) == {}
    form = second_referee.get(hall.url("sheet", sheet)).context["form"]
    shown = {field.name: field.value() for field in form if field.value() is not None}
    second_referee.post(hall.url("sheet", sheet), shown | {"step": "confirm"})
    version = hall.game(sheet).sheet.current()
    assert (version.submitter, version.confirmer) == (referee.user, second_referee.user)
    assert points(hall)[4] == 22


def test_nobody_confirms_their_own_table_without_a_logged_reason(hall, sheet, referee, organiser):
    hall.event.players.filter(number=2).update(user=referee.user)
    assert "You played at this table" in text(send_sheet(referee, hall, sheet, TYPED, step="check"))
    send_sheet(referee, hall, sheet, TYPED)
    assert versions(hall, sheet) == ["submitted"]
    send_sheet(referee, hall, sheet, TYPED, based_on=1, override="only official in the hall")
    assert versions(hall, sheet) == ["submitted", "confirmed"]
    assert "only official in the hall" in text(organiser.get(hall.url("audit")))


def test_an_official_marked_absent_cannot_confirm_a_sheet_that_they_survive(hall, sheet, referee):
    hall.event.players.filter(number=2).update(user=referee.user)
    referee.post(hall.url("mark-absent", sheet, 2), {"on": 1})
    send_sheet(referee, hall, sheet, TYPED)
    assert versions(hall, sheet) == ["submitted"]


def test_a_correction_is_a_new_version_with_author_and_reason(hall, sheet, referee):
    send_sheet(referee, hall, sheet, TYPED)
    corrected = TYPED | {2: "2900"}
    assert "A reason is required" in text(send_sheet(referee, hall, sheet, corrected, based_on=1))
    page = text(send_sheet(referee, hall, sheet, corrected, based_on=1, reason="misread"))
    assert "Rene misread" in page and "Net worth 900" in page and points(hall)[2] == 22


def test_a_dispute_blocks_the_close_until_an_organiser_settles_it(hall, sheet, referee, organiser):
    send_sheet(referee, hall, sheet, TYPED)
    referee.post(hall.url("dispute", sheet), {"reason": "a hotel was missed"})
    assert points(hall)[4] == 22
    with pytest.raises(Refusal, match=r"table 1, sheet 1 \(disputed\)"):
        hall.do(close_qualifying)
    ruling = {"based_on": 2, "reason": "counted again"}
    assert "Only an organiser" in text(send_sheet(referee, hall, sheet, TYPED, **ruling))
    send_sheet(organiser, hall, sheet, TYPED, **ruling)
    assert versions(hall, sheet) == ["confirmed", "disputed", "confirmed"]
    hall.do(close_qualifying)


def test_a_void_game_counts_for_nobody_and_can_be_brought_back(hall, sheet, organiser):
    send_sheet(organiser, hall, sheet, TYPED)
    organiser.post(hall.url("void", sheet), {"reason": "wrong rules"})
    assert points(hall) == {} and not hall.state.due
    send_sheet(organiser, hall, sheet, TYPED, based_on=2, reason="wrong sheet voided")
    assert points(hall)[4] == 22


def test_case_15_only_that_one_seat_is_a_stand_ins(hall):
    hall.register("Referee", "Ada")
    hall.play({1: survivor(900), 2: survivor(100)}, stand_ins=hall.players(1))
    assert points(hall) == {2: 10}
    hall.play({1: survivor(900), 2: survivor(100)})
    assert points(hall) == {1: 19, 2: 20}


def test_a_wrong_player_on_a_confirmed_sheet_is_mended_by_an_organiser(
    hall, sheet, referee, organiser
):
    hall.register("Eve")
    send_sheet(referee, hall, sheet, TYPED)
    fields = {"player": "5", "reason": "4 was read for 5"}
    assert "Only an organiser" in text(referee.post(hall.url("change-seat", sheet, 4), fields))
    organiser.post(hall.url("change-seat", sheet, 4), fields)
    assert points(hall) == {5: 22, 1: 12, 2: 6, 3: 0}


def test_the_code_on_a_blank_sheet_leads_to_entering_a_game_afterwards(hall, sheet, referee):
    page = referee.get(hall.url("sheet", 7), follow=True)
    assert page.context["form"]["number"].value() == 7
    fields = {"number": 7, "player1": "bo", "player2": "1"}
    assert referee.post(hall.url("record-game"), fields)["Location"] == hall.url("sheet", 7)
    assert "already in use" in text(referee.post(hall.url("record-game"), fields))
    send_sheet(referee, hall, 7, {2: "10", 1: "bankrupt"})
    assert hall.lineup(7) == [2, 1] and points(hall) == {2: 22, 1: 0}


def test_the_counter_skips_numbers_that_are_in_use(hall, sheet):
    hall.do(services.record_game, hall.players(1, 2), number=3)
    assert hall.do(take_numbers, 3) == [2, 4, 5]

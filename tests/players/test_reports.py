"""Players report their own sheets (C5)."""

import pytest

from tests.formats.regulations import start
from tests.hall import survivor
from tests.pages import send_sheet, text
from tests.players.scenes import WORTH, Phone, phones, take_reports
from tournament.draws import services as draws
from tournament.events.services import update_event
from tournament.floor import clocks, seating
from tournament.presets import presets
from tournament.sheets import services as sheets

OTHER = WORTH | {4: 5000}


@pytest.fixture
def sheet(hall):
    hall.crowd(5)
    take_reports(hall)
    return hall.seat(1, 1, 2, 3, 4)


def order(hall):
    return [standing.player.number for standing in hall.public.standings]


def state(hall, sheet):
    return hall.game(sheet).sheet.state().value


def test_no_preset_takes_reports_until_the_organiser_says_so(hall):
    hall.crowd(4)
    sheet, phone = hall.seat(1, 1, 2, 3, 4), Phone(hall, 1)
    assert "Enter the result" not in phone.reads()
    assert "A referee must enter this sheet" in phone.report(sheet)
    assert state(hall, sheet) == "blank"
    assert not any(start(preset).event.terms.reports for preset in presets())


@pytest.mark.parametrize(("agreeing", "needed"), [(2, 2), (3, 3), (8, 4)])
def test_a_report_counts_only_once_enough_agree(hall, sheet, agreeing, needed):
    take_reports(hall, agreeing)
    author, *others = phones(hall, 1, 2, 3, 4)
    assert "Read this to the table" in author.report(sheet, step="check")
    assert state(hall, sheet) == "blank"
    author.report(sheet)
    for other in others[: needed - 1]:
        # A second tap is not a second voice.
        author.report(sheet)
        assert (order(hall), state(hall, sheet)) == ([], "submitted")
        assert "Check the result" in other.reads()
        other.agree(sheet)
    assert (order(hall), state(hall, sheet)) == ([1, 2, 3, 4], "confirmed")


def test_the_history_says_who_said_what(hall, sheet, referee):
    Phone(hall, 3).report(sheet)
    Phone(hall, 2).agree(sheet)
    history = text(referee.get(hall.url("sheet", sheet)))
    assert "Player 3 , The table’s players" in history
    agreed = history.partition("Agreed:")[2].partition("·")[0]
    assert "Player2" in agreed and "Player3" in agreed


@pytest.mark.parametrize("why", ["the stage", "a second official"])
def test_a_referee_confirms_too_where_that_is_asked(hall, sheet, referee, why):
    if why == "the stage":
        take_reports(hall, needs_referee=True)
    else:
        hall.do(update_event, {"second_official": True})
    for phone in phones(hall, 1, 2, 3, 4):
        assert (
            "The result waits for a referee" in phone.report(sheet)
            or phone.home == hall.player(1).own_page
        )
    assert order(hall) == []
    assert "report waits for a referee" in text(referee.get(hall.url("floor")))
    send_sheet(referee, hall, sheet, WORTH, based_on=1)
    assert order(hall) == [1, 2, 3, 4]


def test_an_amended_report_needs_agreeing_again(hall, sheet):
    take_reports(hall, 3)
    one, two, three = phones(hall, 1, 2, 3)
    one.report(sheet)
    two.agree(sheet)
    one.report(sheet, OTHER, based_on=1)
    # This phone still shows the first report.
    assert "Another result is already in" in three.report(sheet, based_on=1)
    three.agree(sheet)
    assert state(hall, sheet) == "submitted"
    two.agree(sheet)
    assert order(hall) == [4, 1, 2, 3]


def test_a_rival_report_replaces_nothing_and_a_referee_settles_the_dispute(hall, sheet, referee):
    one, four = phones(hall, 1, 4)
    one.report(sheet)
    page = four.report(sheet, OTHER, based_on=1)
    assert "Another result is already in" in page and "5,000" in page and "1,000" in page
    for _twice in range(2):
        four.report(sheet, OTHER, step="dispute", compared=1, why="I counted 5,000")
    assert hall.game(sheet).sheet.versions.count() == 2
    assert "The result is disputed" in text(referee.get(hall.url("floor")))
    assert "figures that Player 4 claims" in text(referee.get(hall.url("sheet", sheet)))
    # Nobody can outvote a dispute, or read its reason.
    for other in phones(hall, 1, 2, 3):
        other.report(sheet, OTHER, based_on=2)
        assert "I counted" not in other.reads(f"sheets/{sheet}/")
    assert (order(hall), state(hall, sheet)) == ([], "disputed")
    send_sheet(referee, hall, sheet, OTHER, based_on=2, reason="recounted")
    assert order(hall) == [4, 1, 2, 3]


def test_case_43_a_confirmed_result_can_be_disputed_but_not_changed(hall, sheet, referee):
    send_sheet(referee, hall, sheet, WORTH)
    four = Phone(hall, 4)
    assert "Yours has not replaced it" in four.report(sheet, OTHER, based_on=1)
    assert hall.game(sheet).sheet.versions.count() == 1
    assert "required" in four.dispute(sheet, why=" ")
    four.report(sheet, OTHER, step="dispute", compared=1, why="I counted 5,000")
    assert (order(hall), state(hall, sheet)) == ([1, 2, 3, 4], "disputed")
    send_sheet(referee, hall, sheet, OTHER, based_on=2, reason="a referee’s word")
    assert state(hall, sheet) == "disputed"
    hall.enter(sheet, {n: survivor(worth) for n, worth in WORTH.items()}, reason="it stands")
    assert "can no longer be disputed here" in four.dispute(sheet)
    assert state(hall, sheet) == "confirmed"


def test_players_give_no_sanction_and_cannot_lower_what_a_report_needs(hall, sheet):
    one = Phone(hall, 1)
    one.report(sheet, WORTH | {4: "excluded"})
    one.report(sheet, WORTH | {4: {"net_worth": 1000, "penalty": 5}})
    assert state(hall, sheet) == "blank"
    one.report(sheet, {1: 4000, 2: "absent", 3: "absent", 4: "absent"})
    assert state(hall, sheet) == "submitted"


def test_the_absent_and_other_tables_have_no_say(hall, sheet):
    hall.do(seating.mark_absent, hall.game(sheet).seats.get(player__number=4), True)
    rows = WORTH | {4: "absent"}
    assert "A referee must enter" in Phone(hall, 4).report(sheet, rows)
    Phone(hall, 1).report(sheet, rows)
    assert "You are marked absent" in Phone(hall, 4).report(sheet, rows)
    assert Phone(hall, 5).get(f"sheets/{sheet}/").status_code == 404
    Phone(hall, 5).report(sheet, rows)
    assert state(hall, sheet) == "submitted"


def test_a_bad_sheet_is_refused_as_a_referees_is_and_keeps_what_was_typed(hall, sheet):
    reply = Phone(hall, 1).post(
        f"sheets/{sheet}/", step="confirm", based_on=0, **{"p1-net_worth": "4321x"}
    )
    assert 'value="4321x"' in reply.text and reply.context["form"].errors
    assert "tie" in Phone(hall, 1).report(sheet, dict.fromkeys(WORTH, 1000)).lower()
    assert state(hall, sheet) == "blank"


def test_what_the_staff_typed_or_withhold_is_not_shown(hall, referee):
    hall.qualify(4)
    take_reports(hall)
    hall.do(draws.close_qualifying)
    round_ = hall.do(draws.draw_round, 1)
    sheet, one = hall.state.due[0].sheet_number, Phone(hall, 1)
    assert "Go to table" not in one.reads() and "not at a table" in one.press("call")
    assert one.get(f"sheets/{sheet}/").status_code == 404
    hall.do(draws.publish_draw, round_)
    results = {n: survivor(7770 - n) for n in hall.lineup(sheet)}
    hall.do(sheets.save_draft, hall.game(sheet), list(results.values()))
    for step in (lambda: None, lambda: hall.enter(sheet, results)):
        step()
        pages = [one.get(path).text for path in ("", f"sheets/{sheet}/", "data.json")]
        pages.append(one.report(sheet, step="check"))
        assert not any("7769" in page or "7,769" in page for page in pages)
    hall.do(draws.publish_results, hall.event.rounds.last())
    assert "7,769" in one.reads(f"sheets/{sheet}/")


def shown_tasks(client, hall):
    page = client.get(hall.url("floor"))
    return [(t.what, t.due_at) for t in page.context["tasks"]]


def test_silent_tables_reach_the_floor_three_minutes_after_they_are_due(hall, sheet, referee):
    hall.do(clocks.start, [hall.game(sheet)])
    ((what, at),) = shown_tasks(referee, hall)
    assert (what, (at - hall.game(sheet).ends_at).seconds) == ("No result has been reported.", 180)
    Phone(hall, 1).report(sheet)
    ((what, at),) = shown_tasks(referee, hall)
    reported = hall.game(sheet).sheet.current().created_at
    assert (what, (at - reported).seconds) == ("The table has not agreed yet.", 180)
    Phone(hall, 2).agree(sheet)
    assert shown_tasks(referee, hall) == []


def test_with_no_clock_the_last_table_of_a_round_is_silent(referee):
    hall = start("world", 12, staff=[referee])
    take_reports(hall)
    hall.advance()
    for silent in ([], [("No result has been reported.", None)]):
        hall.play_round(hall.state.due[:1])
        assert shown_tasks(referee, hall) == silent

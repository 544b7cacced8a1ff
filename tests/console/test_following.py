"""A sheet that is open, or kept on a phone, while its match is corrected."""

import pytest

from scoring.states import SheetState
from tests.hall import survivor


@pytest.fixture
def opened(hall, referee, scribe, table):
    """The form as the first draft filled it in. The first seat leads."""
    scribe.finish(4)
    form = referee.get(hall.url("sheet", table)).context["form"]
    return {field.name: field.value() for field in form if field.value() is not None}


def worths(page):
    return [str(row.figures[0].value()) for row in page.context["form"].rows()]


def enrich(scribe, seat):
    scribe.play({"do": "correct", "reason": "Recount", "players": [{"seat": seat, "cash": 4000}]})


@pytest.mark.parametrize("step", ["edit", "check", "confirm"])
def test_an_old_read_back_gives_way_to_the_match_and_says_so(
    step, hall, referee, scribe, table, opened
):
    enrich(scribe, 2)
    page = referee.post(hall.url("sheet", table), opened | {"step": step})
    assert "The match was corrected" in page.text
    assert (page.context["mode"], worths(page)) == ("type", ["1675", "4000", "1500", "1500"])
    assert hall.game(table).sheet.state() is SheetState.DRAFT
    again = referee.post(hall.url("sheet", table), page.context["form"].data.dict())
    assert "The match was corrected" not in again.text


def test_a_row_counted_at_the_table_stays(hall, referee, scribe, table, opened):
    enrich(scribe, 2)
    counted = {f"p{hall.lineup(table)[2]}-net_worth": "1 520", "step": "check"}
    page = referee.post(hall.url("sheet", table), opened | counted)
    assert worths(page) == ["1675", "4000", "1 520", "1500"]
    assert [seat.position for seat in page.context["counted_by_hand"]] == [3]


def test_an_ending_that_is_undone_takes_its_figures_with_it(hall, referee, scribe, table, opened):
    scribe.play("undo")
    page = referee.post(hall.url("sheet", table), opened | {"step": "confirm"})
    assert worths(page) == [""] * 4
    assert "figures were withdrawn" in page.text


def test_a_players_page_links_to_the_replay_of_a_qualifying_game(hall, outsider, scribe, table):
    scribe.finish(4)
    hall.enter(table, {number: survivor(2000 - number) for number in range(1, 5)})
    assert hall.url("watch", table) in outsider.get(hall.url("public-player", 1)).text

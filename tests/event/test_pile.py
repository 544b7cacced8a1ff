"""Typing a pile of paper, as the page's script sends it, and sums on any sheet."""

import pytest

from games.text import Refusal
from scoring.amounts import read_sum
from tests.hall import Hall
from tests.pages import send_sheet, text
from tournament.changes import TERMINAL
from tournament.events.services import create_event, update_event
from tournament.models import Player, Staff
from tournament.printing.services import number_blanks

FOUR = {1: 4000, 2: 3000, 3: 2000, 4: 1000}


def ask(client, hall, sheet, columns=None, step="confirm", **more):
    """`columns` maps what is typed for a player to their net worth, or to their cells."""
    fields = {"sheet": sheet, "step": step, **more}
    for n, (player, cells) in enumerate((columns or {}).items(), 1):
        cells = cells if isinstance(cells, dict) else {"net_worth": cells}
        fields |= {f"s{n}-{key}": typed for key, typed in {"player": player, **cells}.items()}
    return client.post(hall.url("pile"), fields).json()


def points(hall):
    return {s.player.number: s.record.points for s in hall.state.standings}


@pytest.mark.parametrize(
    ("typed", "total"),
    [("1200+350+800", 2350), ("= 1 200 + 1.500", 2700), ("0+0", 0), ("750", 750), (" ", None)],
)
def test_an_amount_takes_a_sum(typed, total):
    assert read_sum(typed) == total


@pytest.mark.parametrize(
    "typed", ["1200+", "+5", "1++2", "1+-2", "1+2,5", "1+" * 60 + "1", "999999999+2"]
)
def test_a_sum_with_a_hole_or_past_the_limits_is_refused(typed):
    with pytest.raises(Refusal):
        read_sum(typed)


def test_on_the_phone_subtotals_fill_their_total_or_are_checked_against_it(hall, referee):
    hall.crowd(2)
    sheet = hall.seat(1, 1, 2)
    lines = {"count0": 1200, "count2": "350+800"}
    wrong = send_sheet(referee, hall, sheet, {1: lines | {"net_worth": 2530}, 2: "900+100"})
    assert "The subtotals add up to 2,350" in text(wrong) and 'value="350+800"' in wrong.text
    send_sheet(referee, hall, sheet, {1: lines, 2: "900+100"})
    assert [s.record.net_worth for s in hall.state.standings] == [2350, 1000]


def test_places_show_before_anything_is_saved_and_enter_saves_once(hall, referee):
    hall.crowd(4)
    columns = {3: 1500, "player1": "1200+350+800", 2: {"status": "B"}, "4*": 900}
    seen = ask(referee, hall, 17, columns, "look")
    assert [(p["place"], p["outcome"]) for p in seen["places"].values()] == [
        *((2, "12"), (1, "22"), (4, "0"), (3, "Stand-in"))
    ]
    assert seen["echoes"]["s2-"] == "Invented Player1 #1" and not hall.event.games.exists()
    assert ask(referee, hall, 17, columns)["saved"] == 17
    assert hall.lineup(17) == [3, 1, 2, 4] and points(hall) == {1: 22, 3: 12, 2: 0}
    assert 'data-open="17"' in referee.get(hall.url("pile")).text


def test_plain_paper_sent_again_after_a_lost_reply_makes_one_game_and_one_newcomer(hall, referee):
    hall.crowd(1)
    columns = {1: 2000, "Martin, Zoé": {"age": "m", "net_worth": 3000}}
    assert [ask(referee, hall, 0, columns, retry_key="k")["saved"] for _ in range(2)] == [1, 1]
    assert [player.name for player in hall.public.players.values()] == [
        "Invented Player1",
        "Zoé M.",
    ]


def test_a_newcomer_needs_their_age_and_a_refused_sheet_registers_nobody(hall, referee):
    hall.register("Jérôme Petit", "Jérôme Grand")
    asked = ask(referee, hall, 1, {1: 500, "Ada King": 900})
    assert asked["newcomers"] == ["s2-"] and "adult" in asked["errors"]["s2-age"]
    tie = ask(referee, hall, 1, {1: 900, "Ada King": {"age": "a", "net_worth": 900}})
    assert set(tie["errors"]) == {"s1-cash", "s2-cash"}
    assert "Several" in ask(referee, hall, 1, {"jerome": 5, 2: 9})["errors"]["s1-player"]
    twin = ask(referee, hall, 1, {2: 500, "+Jerome Petit": {"age": "a", "net_worth": 900}})
    assert "Already registered?" in twin["warnings"]
    assert Player.objects.count() == 2 and not hall.event.games.exists()


def test_the_cash_line_of_the_count_settles_a_tie(hall, referee):
    hall.crowd(3)
    ask(
        referee,
        hall,
        1,
        {
            n: {"count0": cash, "count2": rest}
            for n, cash, rest in ((1, 400, 600), (2, 700, 300), (3, 5, 5))
        },
    )
    assert points(hall) == {2: 19, 1: 10, 3: 5}
    assert hall.game(1).sheet.current().results[2].figures == {"net_worth": 10}


@pytest.mark.parametrize(
    ("columns", "field", "words"),
    [
        ({1: 5, 99: 6}, "s2-player", "No player matches"),
        ({1: 5, "#1": 6}, "__all__", "listed twice"),
        ({1: 5, 2: ""}, "s2-net_worth", "Required"),
        ({1: 5, "": 6}, "s2-player", "number or name"),
        ({1: 5, 2: {"status": "z"}}, "s2-status", "B (Bankrupt)"),
        ({1: 5, 2: {"status": "b7"}}, "s2-status", "from 1"),
        ({1: 5, 2: "12,5"}, "s2-net_worth", "whole number"),
        ({1: 5}, "__all__", "2 to 4 players"),
        ({}, "__all__", "2 to 4 players"),
    ],
)
def test_a_fault_is_named_at_its_cell_and_nothing_is_saved(hall, referee, columns, field, words):
    hall.crowd(2)
    assert words in ask(referee, hall, 1, columns)["errors"][field]
    assert not hall.event.games.exists()


def test_an_unusual_amount_a_duplicate_and_an_unprinted_number_must_be_accepted(hall, referee):
    hall.crowd(4)
    hall.do(number_blanks, 2)
    ask(referee, hall, 1, FOUR)
    for sheet, columns, words in (
        (2, FOUR | {1: 40000}, "digit too many"),
        (2, FOUR, "Sheet 1 has the same players"),
        (20, FOUR | {1: 4100}, "No blank sheet was printed"),
    ):
        warned = ask(referee, hall, sheet, columns, accepted="something else")
        assert words in warned["warnings"] and hall.event.games.count() == 1
    assert ask(referee, hall, 20, columns, accepted=warned["to_accept"])["saved"] == 20


def test_a_correction_opens_as_saved_needs_a_reason_and_overwrites_nobody(hall, referee, organiser):
    hall.crowd(5)
    ask(referee, hall, 1, {1: 4000, 2: {"status": "b1"}, 3: {"status": "b2"}})
    cells = ask(referee, hall, 1, step="open")["cells"]
    assert (cells["s1-net_worth"], cells["s3-status"], cells["lineup"]) == ("4000", "b2", "1 2 3")
    shown = {"based_on": cells["based_on"], "lineup": cells["lineup"]}
    mended = {3: 100, 1: 4100, 2: {"status": "b"}}
    assert "reason" in ask(referee, hall, 1, mended, **shown)["errors"]
    assert ask(referee, hall, 1, mended, reason="misread", **shown)["saved"] == 1
    assert points(hall) == {1: 22, 3: 12, 2: 0}
    late = ask(organiser, hall, 1, mended | {1: 50}, reason="recount", **shown)
    assert "Nothing was overwritten" in late["errors"]["__all__"] and points(hall)[1] == 22
    wrong_player = {5: 100, 1: 4100, 2: {"status": "b"}}
    shown |= late["cells"] | {"reason": "it was 5"}
    assert "organiser" in ask(referee, hall, 1, wrong_player, **shown)["errors"]["__all__"]
    assert ask(organiser, hall, 1, wrong_player, **shown)["saved"] == 1
    assert points(hall) == {1: 22, 5: 12, 2: 0}


def test_a_drawn_sheet_fills_in_its_players_and_takes_no_others(hall, referee):
    hall.qualify(5)
    table = min(hall.advance().tables, key=lambda table: len(table.seats))
    one, other = (seat.player.number for seat in table.seats)
    opened = ask(referee, hall, table.sheet_number, step="open")
    assert opened["is_drawn"] and opened["cells"]["s2-player"] == str(other)
    stranger = min({1, 2, 3} - {one, other})
    lineup = {"lineup": opened["cells"]["lineup"]}
    refused = ask(referee, hall, table.sheet_number, {one: 9, stranger: 5}, **lineup)
    assert "This sheet is for" in refused["errors"]["__all__"]
    assert ask(referee, hall, table.sheet_number, {other: 9, one: 5}, **lineup)["saved"]
    assert hall.state.round.tables[table.table_number - 1].by_place[0].player.number == other
    assert "organiser" in ask(referee, hall, 99, {1: 9, 2: 5})["errors"]["__all__"]


def test_a_second_official_and_ones_own_table_hold_in_the_grid_too(hall, referee, second_referee):
    hall.crowd(4)
    Player.objects.filter(number=4).update(user=referee.user)
    assert not ask(referee, hall, 1, FOUR)["is_confirmed"]
    hall.do(update_event, {"second_official": True})
    assert not ask(referee, hall, 2, {1: 5, 2: 6})["is_confirmed"] and points(hall) == {}
    assert ask(second_referee, hall, 2, {2: 6, 1: 5})["is_confirmed"]


def test_another_games_sheet_has_its_own_rows(db, referee):
    hall = Hall(create_event(TERMINAL, "passports", "france-2016", game="here-and-now"))
    Staff.objects.create(event=hall.event, user=referee.user, role="referee")
    hall.crowd(2)
    page = text(referee.get(hall.url("pile")))
    assert "Full passport" in page and "Bankrupt" not in page
    row = {"locations": 3, "first_class": 1, "count0": "200+300+400", "count1": 100, "cash": 50}
    assert ask(referee, hall, 1, {1: row, 2: row | {"full": "X"}})["saved"]
    assert points(hall)[2] == 28 and hall.state.standings[0].record.net_worth == 1050

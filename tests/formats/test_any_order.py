"""Walk-in play after a cut, and a knock-out round before a final that is played for points."""

import json

import pytest

from tests.formats.everything import open_everything
from tests.formats.regulations import enter, order, play, played, start, values
from tests.pages import format_fields, text
from tests.spreadsheets.files import import_results, refusal
from tournament.draws import services as draws
from tournament.floor import seating
from tournament.sheets import services as sheets

pytestmark = pytest.mark.django_db
SCORED = {"points": [], "score_coefficient": 1, "measures": ["points"]}


def composed(players, staff, *stages):
    sheet = {"figures": [{"key": "score"}]}
    file = {"format": "fourtop-format", "version": 1, "game": "other", "sheet": sheet}
    return start("", players, staff, format_file=json.dumps(file | {"stages": stages}).encode())


def test_walk_in_play_after_a_cut_is_for_those_who_went_on(organiser):
    hall = composed(
        6,
        [organiser],
        {"kind": "rounds", "rounds": 1, **SCORED},
        {"kind": "walk_in", "table_size": 2, "carries_over": True, "entry": {"count": 4}, **SCORED},
        {"kind": "knockout", "entry": {"count": 2}},
    )
    assert "has not qualified" in refusal(hall.do, sheets.record_game, hall.players(1, 2))
    play(hall, {1: 60, 2: 50, 3: 40}, {4: 30, 5: 20, 6: 10})
    assert hall.advance() is None and hall.state.queue_is_open
    assert "has not qualified" in refusal(hall.do, seating.enqueue, hall.players(5))
    assert "has not qualified" in refusal(import_results, hall, "sheet,player,score\n9,1,1\n9,6,2")
    hall.do(seating.enqueue, hall.players(3, 4))
    game = hall.do(seating.seat_next, 1)
    assert "At the tables" in text(organiser.get(hall.url("public")))
    hall.enter(game.sheet_number, {3: played(1), 4: played(25)})
    assert order(hall) == [1, 4, 2, 3, 5, 6] and values(hall, "points")[4] == "55"
    assert "A round has been drawn" in refusal(hall.do, draws.reopen_qualifying)
    assert "standings" in open_everything(hall, organiser)
    hall.do(draws.close_qualifying)
    hall.do(draws.reopen_qualifying)
    assert sorted(hall.advance().tables_by_player()) == [1, 4]
    enter(hall, {1: 0, 4: 1})
    hall.advance()
    assert [rank.player.number for rank in hall.public.ranking] == [4, 1, 2, 3, 5, 6]


def test_seeded_semi_finals_send_two_of_each_table_to_a_final_of_two_games():
    hall = composed(
        9,
        [],
        {"kind": "rounds", "rounds": 1, **SCORED},
        {"kind": "rounds", "rounds": 1, "seating": "snake", "entry": {"count": 8}, **SCORED},
        {
            "kind": "rounds",
            "rounds": 2,
            "entry": {"rule": "winners", "places": 2, "count": 4},
            **SCORED,
        },
    )
    play(hall, {1: 9, 2: 8, 3: 7}, {4: 6, 5: 5, 6: 4}, {7: 3, 8: 2, 9: 1})
    tables = [sorted(seat.player.number for seat in t.seats) for t in hall.advance().tables]
    assert tables == [[1, 4, 5, 8], [2, 3, 6, 7]]
    enter(hall, {1: 70, 4: 80, 5: 90, 8: 60, 2: 1, 3: 2, 6: 3, 7: 4})
    for _ in range(2):
        assert sorted(hall.advance().tables_by_player()) == [4, 5, 6, 7]
        enter(hall, {4: 1, 5: 2, 6: 4, 7: 3})
    hall.advance()
    assert [rank.player.number for rank in hall.public.ranking] == [6, 7, 5, 4, 1, 8, 3, 2, 9]


def test_the_page_moves_a_stage_and_saves_only_when_asked(organiser):
    hall = start("highest-total", staff=[organiser])
    both = {"stages": ["walk_in", "rounds"], "rounds-cut": 8, "earlier": "rounds"}
    page = organiser.post(hall.url("format"), format_fields(organiser, hall, **both))
    assert len(hall.event.format.stages) == 1
    organiser.post(hall.url("format"), format_fields(organiser, hall, page, save=1))
    assert [(s.key, s.entry.cut) for s in hall.event.format.stages] == [
        ("rounds", None),
        ("walk_in", 8),
    ]

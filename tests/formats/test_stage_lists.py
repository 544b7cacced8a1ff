"""Two stages of scheduled rounds with a cut between them, then a knock-out."""

import json
from collections import Counter

import pytest

from tests.formats.everything import open_everything
from tests.hall import survivor
from tests.pages import format_fields, text
from tests.printing import reading
from tournament.draws import services as draws
from tournament.draws.latecomers import take_empty_chair
from tournament.formats.editing import as_edited, as_stored
from tournament.formats.services import set_format
from tournament.printing.documents import BLANKS, DOCUMENTS
from tournament.public import records
from tournament.registration.merging import merge
from tournament.registration.services import withdraw
from tournament.rules.format_checks import BadFormat
from tournament.rules.verifying import verify

# The grid of a new stage, at a table where all four survive.
POINTS = (19, 10, 5, 3)


@pytest.fixture
def heats(hall):
    second = {"rounds-2": {"rounds": 2, "cut": 4, "minutes": 45}}
    hall.reformat(walk_in=None, rounds={"rounds": 2, "cut": 8}, **second)
    hall.crowd(16)
    return hall


def lineups(round_):
    return [sorted(seat.player.number for seat in table.seats) for table in round_.tables]


def play_stage(hall):
    """Gives the points and order that the rules call for: the lower number wins each table."""
    points = Counter()
    for _ in range(2):
        for table in lineups(hall.advance()):
            points.update(dict(zip(table, POINTS, strict=True)))
        hall.play_round()
    # On equal points the lower number is the richer.
    return [(number, points[number]) for number in sorted(points, key=lambda n: (-points[n], n))]


def standings(state):
    return [(standing.player.number, standing.record.points) for standing in state.standings]


def numbers(rows):
    return [number for number, _ in rows]


def test_it_is_played_to_a_champion_through_every_page_and_document(heats, organiser):
    first = play_stage(heats)
    assert standings(heats.public) == first
    assert "Cut: the 8 above qualify" in text(organiser.get(heats.url("standings")))
    documents = open_everything(heats, organiser)

    second = play_stage(heats)
    assert sorted(numbers(second)) == sorted(numbers(first[:8]))
    assert standings(heats.public) == second + first[8:]
    assert "Cut: the 4 above qualify" in text(organiser.get(heats.url("standings")))
    journey = "Scheduled rounds 2/2 Scheduled rounds (2) 2/2 Final Champion"
    assert journey in text(organiser.get(heats.url("control")))
    assert "Round 4" in reading.text(reading.printed(heats, "sheets"))
    assert {table.clock.minutes for table in heats.state.round.tables} == {45}
    documents |= open_everything(heats, organiser)

    finalists = sorted(numbers(second[:4]))
    assert lineups(heats.advance()) == [finalists]
    documents |= open_everything(heats, organiser)
    heats.finish()
    documents |= open_everything(heats, organiser)
    assert documents == DOCUMENTS.keys() - {BLANKS, "timetable"}

    api = f"/api/v1/events/{heats.slug}"
    ranking = [row["number"] for row in organiser.get(f"{api}/ranking").json()]
    assert ranking == finalists + numbers(second[4:]) + numbers(first[8:])
    names = [row["round"] for row in organiser.get(f"{api}/draws").json()]
    assert names == ["round-1", "round-2", "round-3", "round-4", "final"]
    for round_ in heats.public.rounds:
        assert not verify(records.of_round(heats.event, round_)).faults
    rules = text(organiser.get(heats.url("rules")))
    assert rules.index("The best 8 ") < rules.index("(2)") < rules.index("The best 4 ")


def test_those_who_go_out_at_each_of_three_cuts_keep_that_order(hall):
    later = {"rounds-2": {"rounds": 2, "cut": 8}, "rounds-3": {"rounds": 2}}
    hall.reformat(walk_in=None, knockout=None, rounds={"rounds": 2, "cut": 12}, **later)
    hall.crowd(16)
    first, second, third = (numbers(play_stage(hall)) for _ in range(3))
    hall.finish()
    assert [rank.player.number for rank in hall.public.ranking] == third + second[8:] + first[12:]


def test_a_correction_before_the_second_stage_kicks_off_moves_its_seats(heats):
    first = numbers(play_stage(heats))
    heats.advance()
    last = heats.state.by_number[first[-1]]
    for table, _ in heats.state.games_of[last]:
        results = {seat.player.number: seat.score.result for seat in table.seats}
        heats.enter(table.sheet_number, results | {last.number: survivor(9999)}, reason="recount")
    best = {standing.player.number for standing in heats.state.stages[0].standings[:8]}
    assert last.number in best == {seat.player.number for seat in heats.state.round.seats}


def test_each_stage_closes_and_reopens_on_its_own(heats):
    play_stage(heats)
    heats.do(draws.close_qualifying)
    assert heats.state.open_stage.rules.key == "rounds-2" and heats.state.between_stages
    heats.do(draws.reopen_qualifying)
    assert heats.state.open_stage.rules.key == "rounds"


def test_the_format_page_keeps_both_stages_and_changes_one(heats, organiser):
    fields = format_fields(organiser, heats, save=1)
    assert fields["stages"] == ["rounds", "rounds-2", "knockout"]
    assert organiser.post(heats.url("format"), fields | {"rounds-2-cut": 6}).status_code == 302
    assert [stage.entry.cut for stage in heats.event.format.stages] == [None, 8, 6]
    log = text(organiser.get(heats.url("audit")))
    assert "Scheduled rounds (2): Players who go on → 6" in log


def test_stages_that_have_begun_keep_their_order_and_their_cut(heats):
    play_stage(heats)
    heats.advance()
    with pytest.raises(BadFormat, match="already drawn") as refusal:
        heats.reformat(rounds={"cut": 12})
    assert (refusal.value.stage_key, refusal.value.setting) == ("rounds", "cut")
    now = as_edited({key: stage.settings for key, stage in heats.event.stage_by_key.items()})
    swapped = {"rounds-2": now["rounds"], "rounds": now["rounds-2"], "knockout": now["knockout"]}
    with pytest.raises(BadFormat, match="gone past"):
        heats.do(set_format, as_stored(swapped))
    heats.reformat(**{"rounds-2": {"cut": 6}})
    assert heats.event.format.cut == 6


@pytest.fixture
def duels(hall):
    pairs = {"table_size": 2, "points": [[1], [1, 0]], "rounds": 3}
    hall.reformat(walk_in=None, knockout=None, rounds=pairs)
    hall.crowd(3)
    return hall


def byes(hall):
    return [[bye.player.number for bye in round_.byes.all()] for round_ in hall.event.rounds.all()]


def test_a_bye_is_stored_for_whoever_sits_out_and_each_has_one(duels):
    for _ in range(3):
        (table,) = lineups(duels.advance())
        assert byes(duels)[-1] == list({1, 2, 3} - set(table))
        duels.play_round()
    assert sorted(byes(duels)) == [[1], [2], [3]]
    record = json.loads(records.of_round(duels.event, duels.public.round))
    assert [round_[-1] for round_ in record["draws"][0]["constraints"]["seated"]] == byes(duels)[:2]


def test_a_bye_goes_with_a_redraw_or_a_chair(duels):
    duels.advance()
    duels.register("Late Comer")
    duels.do(draws.redraw, duels.event.rounds.get().draws.get().pk, "a fourth came")
    assert byes(duels) == [[]]
    duels.do(withdraw, duels.players(4))
    duels.do(draws.redraw, duels.event.rounds.get().draws.last().pk, "and left")
    ((sitting_out,),) = byes(duels)
    duels.do(withdraw, duels.players(lineups(duels.state.round)[0][0]))
    duels.do(take_empty_chair, duels.player(sitting_out))
    assert byes(duels) == [[]]


def test_a_merged_registration_has_no_bye_in_a_round_that_it_played(duels):
    (table,) = lineups(duels.advance())
    duels.play_round()
    ((sitting_out,),) = byes(duels)
    duels.do(merge, *duels.players(sitting_out, table[0]))
    assert byes(duels) == [[]] == [duels.state.round.byes]

import json
from collections import Counter
from itertools import combinations

import pytest

from games.text import Refusal
from tests.hall import ABSENT, Hall, bankrupt, survivor
from tests.pages import format_fields, text
from tests.programs import fourtop
from tournament.changes import TERMINAL
from tournament.draws import reseating
from tournament.draws import services as draws
from tournament.events.services import create_event
from tournament.models import Draw, Event
from tournament.registration.services import edit, withdraw
from tournament.rules.verifying import verify as verdict_on


def event(preset):
    return Hall(create_event(TERMINAL, preset, preset))


def tables(round_):
    return [[seat.player.number for seat in table.seats] for table in round_.tables]


def repeats(rounds):
    pairs = Counter(pair for r in rounds for t in tables(r) for pair in combinations(sorted(t), 2))
    return sum(times > 1 for times in pairs.values())


def verify(hall, client):
    urls = [hall.url("draw-record", round_.number) for round_ in hall.public.rounds]
    for url in (*urls, hall.url("lots-record")):
        assert not verdict_on(client.get(url).content).faults


@pytest.mark.parametrize("turnout", [5, 13, 29, 42, 101])
@pytest.mark.parametrize(("preset", "cut"), [("world", 16), ("club-night", 4)])
def test_a_scheduled_preset_runs_to_a_champion_with_late_arrivals_and_drop_outs(
    db, client, preset, cut, turnout
):
    hall = event(preset)
    field = set(hall.crowd(turnout))
    for number in (1, 2, 3):
        round_ = hall.advance(f"seed {number}")
        assert sorted(n for table in tables(round_) for n in table) == sorted(field)
        assert {len(table) for table in tables(round_)} <= {2, 3, 4}
        hall.play_round()
        field |= set(hall.register(f"Late {number}")) if number < 3 else set()
        hall.do(withdraw, hall.players(number + 1))
        field.remove(number + 1)
    if turnout > 20:
        assert repeats(hall.state.rounds) == 0
    best = [s.player.number for s in hall.state.standings if s.player.number in field][:cut]
    assert sorted(n for table in tables(hall.advance()) for n in table) == sorted(best)
    hall.finish()
    assert hall.public.champion.number == 1 and len(hall.public.ranking) == turnout + 2
    verify(hall, client)


@pytest.mark.parametrize("turnout", [5, 13, 29, 42, 101])
def test_the_walk_in_preset_does_too(hall, client, turnout):
    hall.qualify(turnout)
    (late,) = hall.register("Late")
    hall.enter(hall.seat(1, late, 1), {late: survivor(5), 1: bankrupt()})
    hall.do(withdraw, hall.players(2))
    assert len(hall.advance().seats) == min(turnout, 32)
    hall.do(withdraw, hall.players(3))
    hall.finish()
    assert hall.public.champion.number == 1 and len(hall.public.ranking) == turnout + 1
    verify(hall, client)


def test_sixteen_players_meet_everybody_once_in_five_rounds_drawn_one_by_one(db):
    hall = event("club-night")
    hall.reformat(rounds={"rounds": 5})
    hall.crowd(16)
    for number in range(5):
        hall.advance(f"dice {number}")
        hall.play_round()
    assert repeats(hall.state.rounds) == 0


def test_the_world_semi_finals_are_a_snake_with_their_own_clocks(db):
    hall = event("world")
    hall.crowd(20)
    for _ in range(3):
        assert hall.advance().tables[0].clock.minutes == 60
        hall.play_round()
    semi_finals = hall.advance()
    ranks = [
        sorted(hall.state.standing_of[hall.state.by_number[n]].rank for n in t)
        for t in tables(semi_finals)
    ]
    assert ranks == [[1, 8, 9, 16], [2, 7, 10, 15], [3, 6, 11, 14], [4, 5, 12, 13]]
    hall.play_round()
    assert (semi_finals.plan.minutes, hall.advance().plan.minutes) == (75, 120)


def test_groups_are_kept_apart_fixed_tables_kept_and_the_plan_shown_before_publishing(
    hall, organiser
):
    hall.reformat(walk_in=None, rounds={"cut": 4})
    hall.register("Ann", "Ben", "Cat", "Dan", group="Family")
    hall.crowd(20)
    hall.do(edit, hall.player(9), {"fixed_table": 6})
    Event.objects.update(secret_seed="seeded")
    for number in (1, 2, 3):
        round_ = hall.do(draws.draw_round, number, seed=str(number))
        seated = tables(hall.state.round)
        assert 9 in seated[5] and all(len({1, 2, 3, 4} & set(table)) < 2 for table in seated)
        page = text(organiser.get(hall.url("rounds")))
        assert "the same opponent twice" in page or "the draw could not avoid this" in page
        assert len(hall.public.rounds) == number - 1
        hall.do(draws.publish_draw, round_)
        hall.play_round()


def test_a_compromise_is_named_before_publishing(hall, organiser):
    hall.reformat(walk_in=None, rounds={"cut": 4})
    hall.crowd(8)
    hall.do(draws.draw_round, 1)
    assert "should have met more than once" in text(organiser.get(hall.url("rounds")))


def test_seating_by_standings_puts_the_leaders_together(hall):
    hall.reformat(walk_in=None, rounds={"cut": 4, "rounds": 2, "seating": "standings"})
    hall.crowd(16)
    winners = sorted(map(min, tables(hall.advance())))
    hall.play_round()
    assert winners in map(sorted, tables(hall.advance()))


def test_scheduled_results_are_public_at_once_and_an_absence_knocks_nobody_out(hall):
    hall.reformat(walk_in=None, rounds={"cut": 4})
    hall.crowd(4)
    hall.enter(
        hall.advance().tables[0].sheet_number,
        {1: ABSENT, 2: survivor(3), 3: survivor(2), 4: survivor(1)},
    )
    assert [standing.record.points for standing in hall.public.standings] == [19, 10, 5]
    assert 1 in tables(hall.advance())[0]
    with pytest.raises(Refusal, match="no walk-in play"):
        hall.seat(2, 1, 2)


def test_all_three_stages_follow_each_other_and_a_correction_reaches_the_rounds(hall, client):
    hall.reformat(walk_in={"cut": 8}, rounds={"rounds": 2, "cut": 4})
    hall.qualify(10)
    hall.advance()
    hall.enter(9, {9: survivor(9500), 10: bankrupt()}, reason="misread")
    assert sorted(n for table in tables(hall.state.round) for n in table) == [
        1,
        2,
        3,
        4,
        5,
        6,
        7,
        9,
    ]
    hall.finish()
    assert [round_.plan.name for round_ in hall.public.rounds] == ["round-1", "round-2", "final"]
    assert [rank.player.number for rank in hall.public.ranking][-2:] == [8, 10]
    assert hall.public.standings[0].record.games == 2
    verify(hall, client)


def test_with_no_knock_out_the_standings_decide_and_the_title_passes_over_the_ineligible(
    hall, outsider
):
    hall.reformat(walk_in={"cut": None}, knockout=None)
    hall.qualify(4)
    hall.do(edit, hall.player(1), {"ineligible": True})
    hall.do(withdraw, hall.players(2))
    assert hall.public.champion is None
    hall.advance()
    assert [rank.player.number for rank in hall.public.ranking] == [1, 2, 3, 4]
    assert "best eligible player: Invented Player2" in text(outsider.get(hall.url("ranking")))


def test_a_knock_out_alone_takes_everybody(hall, client):
    hall.reformat(walk_in=None, knockout={"table_size": 2, "advance": 1})
    hall.crowd(11)
    hall.finish()
    assert [len(round_.tables) for round_ in hall.public.rounds] == [6, 3, 2, 1]
    assert (hall.public.champion.number, len(hall.public.ranking)) == (1, 11)
    verify(hall, client)


def test_only_the_best_games_count_when_the_format_says_so(hall):
    hall.crowd(2)
    for first, second in [(900, 100), (200, 300), (800, 700)]:
        hall.play({1: survivor(first), 2: survivor(second)})
    hall.reformat(walk_in={"best_of": 2})
    records = [standing.record for standing in hall.public.standings]
    assert [(r.points, r.net_worth, r.wins, r.games) for r in records] == [
        (38, 1700, 2, 3),
        (29, 1000, 1, 3),
    ]


def test_the_preview_shows_tables_and_rounds_for_a_turnout_and_saves_nothing(hall, organiser):
    fields = format_fields(organiser, hall, stages=["rounds", "knockout"], turnout=29) | {
        "rounds-cut": 10
    }
    page = text(organiser.post(hall.url("format"), fields))
    assert "Round 3 5 tables of 4, 3 tables of 3 29 players" in page
    assert "Semi-finals 2 tables of 3, 2 tables of 2 10 players Final 1 table of 4" in page
    assert hall.state.queue_is_open


def test_a_change_after_play_began_shows_its_effect_first_and_is_logged(hall, organiser):
    hall.saturday()
    fields = format_fields(organiser, hall, save=1) | {"walk_in-points": "4/3/2/1"}
    page = organiser.post(hall.url("format"), fields)
    assert "not saved yet" in text(page) and "players change rank or points" in text(page)
    assert hall.state.standings[0].record.points == 82
    other = fields | {"shown": page.context["shown"], "walk_in-cut": 8}
    assert "not saved yet" in text(organiser.post(hall.url("format"), other))
    organiser.post(hall.url("format"), fields | {"shown": page.context["shown"]})
    # Player 1: three wins, a second place and a bankruptcy.
    assert hall.state.standing_of[hall.state.by_number[1]].record.points == 15
    assert "Walk-in play: Points →" in text(organiser.get(hall.url("audit")))


@pytest.mark.parametrize(
    ("stages", "cause"),
    [({"walk_in": None}, "has begun"), ({"walk_in": {"cut": 4}}, "already drawn"),
     ({"rounds": {"cut": 4}}, "gone past"), ({"knockout": {"table_size": 6}}, "cannot change")],
)  # fmt: skip
def test_what_has_been_played_cannot_be_formatted_away(hall, stages, cause):
    hall.qualify(8)
    hall.advance()
    with pytest.raises(Refusal, match=cause):
        hall.reformat(**stages)


def test_an_event_is_copied_for_next_year_without_its_players(hall, organiser, referee):
    hall.reformat(walk_in={"cut": 16})
    hall.qualify(2)
    organiser.post(hall.url("copy"), {"name": "Toulon 2017", "starts_on": "2017-12-02"})
    copy = Event.objects.get(slug="toulon-2017")
    assert (copy.format, copy.staff.count(), copy.players.count()) == (hall.event.format, 2, 0)
    assert copy.lot_seed != hall.event.lot_seed


def test_a_published_record_holds_redraws_and_changes_by_hand_and_fails_if_altered(
    hall, outsider, tmp_path
):
    hall.qualify(8)
    assert outsider.get(hall.url("lots-record")).status_code == 404
    hall.advance()
    round_ = hall.do(draws.redraw, Draw.objects.get().pk, "Seed misread", seed="3 5 1 6")
    assert outsider.get(hall.url("draw-record", 1)).status_code == 404
    hall.do(draws.publish_draw, round_)
    wanted = hall.state.round.tables_by_player()
    hall.do(reseating.seat_by_hand, wanted | {1: wanted[1] % 4 + 1}, "Near the door")
    record = outsider.get(hall.url("draw-record", 1)).json()
    assert [draw["seed"] for draw in record["draws"]] == ["seed", "3 5 1 6"]
    assert "Invented" not in json.dumps(record)
    file = tmp_path / "draw.json"
    file.write_text(json.dumps(record), "utf-8")
    fourtop(tmp_path / "none", "verify-draw", file)
    record["seats"][wanted[1] % 4]["players"].reverse()
    assert verdict_on(json.dumps(record).encode()).faults


@pytest.mark.parametrize(
    "stages",
    [{"walk_in": None}, {"walk_in": {"cut": None}, "knockout": None},
     {"walk_in": None, "rounds": {"rounds": 1, "cut": 4}}],
    ids=["knock-out alone", "walk-in alone", "rounds"],
)  # fmt: skip
def test_every_page_and_paper_opens_in_any_format_at_any_point(hall, organiser, stages):
    def open_all():
        pages = (
            *("control", "floor", "desk", "sheets", "rounds", "check-in", "staff-standings"),
            *("format", "public", "standings", "bracket", "screen", "rules", "draws", "ranking"),
            *("print-kit", "audit"),
        )
        for url in (*map(hall.url, pages), hall.url("public-player", 1)):
            assert organiser.get(url).status_code == 200
        for paper in ("sheets", "standings", "bracket", "rules", "prizes", "table-signs"):
            assert organiser.get(hall.url("print", paper)).status_code < 500

    hall.reformat(**stages)
    hall.qualify(5) if hall.state.queue_is_open else hall.crowd(5)
    open_all()
    hall.advance()
    open_all()
    hall.finish()
    open_all()

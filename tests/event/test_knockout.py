import pytest
from django.db import transaction
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from games.text import Refusal
from tests.hall import ABSENT, EXCLUDED, LEFT, bankrupt, sample, survivor
from tests.pages import text
from tournament.draws import services as draws
from tournament.floor import seating
from tournament.models import Draw, Round
from tournament.registration.services import check_in, withdraw
from tournament.state.listings import standings_rows


def numbers(players):
    return sorted(player.number for player in players)


def seated(round_):
    return numbers(seat.player for seat in round_.seats)


def ranking(hall):
    return [rank.player.number for rank in hall.public.ranking]


def test_the_sample_saturday_gives_the_sample_standings_and_runs_to_a_champion(hall):
    hall.saturday()
    expected = [list(row.values()) for row in sample("standings.csv")]
    assert [list(map(str, row)) for row in standings_rows(hall.public.standings)] == expected
    hall.finish()
    assert [(r.plan.name, len(r.tables)) for r in hall.public.rounds] == [
        ("quarter-finals", 8),
        ("semi-finals", 4),
        ("final", 1),
    ]
    assert hall.public.champion.number == 1
    assert ranking(hall)[32:] == [int(row[1]) for row in expected[32:]]


def k5(players):
    """The number of tables and how many advance from each."""
    if players >= 17:
        return -(-players // 4), 2
    return (4, 1) if players >= 8 else (2, 2) if players >= 5 else (1, 1)


def run_and_check(hall, size, is_absent):
    hall.do(withdraw, hall.players(*range(size + 1, 33)))
    field, former = list(range(1, size + 1)), {}
    while len(field) > 1:
        round_ = hall.advance(seed=f"{size} {len(field)}")
        sizes = [len(table.seats) for table in round_.tables]
        assert seated(round_) == field
        assert (len(sizes), round_.plan.advance) == k5(len(field))
        assert max(sizes) - min(sizes) <= 1 and max(sizes) <= 4
        field, before, former = [], former, {}
        for table in round_.tables:
            here = numbers(seat.player for seat in table.seats)
            if before and len(sizes) > 1:
                assert len({before[number] for number in here}) == len(here)
            present = [number for number in here if not is_absent()]
            hall.enter(
                table.sheet_number, {n: survivor(99 - n) if n in present else ABSENT for n in here}
            )
            field = sorted(field + present[: round_.plan.advance])
            former |= dict.fromkeys(here, table.table_number)
    hall.advance()
    assert hall.public.finished
    assert numbers(filter(None, [hall.public.champion])) == field
    assert sorted(ranking(hall)) == list(range(1, 33))


def test_every_field_from_2_to_32_is_seated_once_with_no_rematch_in_the_semi_finals(hall):
    hall.qualify(32)
    for size in range(2, 33):
        with transaction.atomic():
            run_and_check(hall, size, lambda: False)
            transaction.set_rollback(True)


def test_the_same_holds_with_any_absences(hall):
    hall.qualify(32)

    @settings(max_examples=25, phases=[Phase.generate])
    @given(st.integers(2, 32), st.sampled_from([0.15, 0.5, 0.85]), st.randoms(use_true_random=True))
    def check(size, rate, chance):
        with transaction.atomic():
            run_and_check(hall, size, lambda: chance.random() < rate)
            transaction.set_rollback(True)

    check()


def test_the_final_has_90_minutes_and_an_official_banker(hall):
    hall.qualify(8)
    assert all(table.banker and table.clock.minutes == 60 for table in hall.advance().tables)
    hall.play_round()
    (final,) = hall.advance().tables
    assert (final.banker, final.clock.minutes) == (None, 90)


def test_the_ranking_is_by_round_then_place_then_qualifying_rank_with_absentees_last(hall):
    hall.qualify(9)
    hall.do(withdraw, hall.players(1, 9))
    four, three = (numbers(seat.player for seat in table.seats) for table in hall.advance().tables)
    a, b, c, d = four
    e, f, g = three
    sheets = [table.sheet_number for table in hall.state.round.tables]
    hall.enter(sheets[0], {a: ABSENT, b: bankrupt(1), c: bankrupt(2), d: survivor()})
    hall.enter(sheets[1], {e: EXCLUDED, f: survivor(1), g: survivor(2)})
    hall.do(withdraw, hall.players(g))
    hall.enter(hall.advance().tables[0].sheet_number, {c: LEFT, d: survivor(1), f: survivor(2)})
    hall.advance()
    assert ranking(hall) == [f, d, c, g, b, a, 1, 9]


def test_one_player_left_is_champion_and_none_left_means_no_title(hall):
    hall.qualify(3)
    with transaction.atomic():
        hall.do(withdraw, hall.players(1, 3))
        hall.advance()
        assert (hall.public.champion.number, ranking(hall)) == (2, [2, 1, 3])
        transaction.set_rollback(True)
    hall.enter(hall.advance().tables[0].sheet_number, {1: LEFT, 2: ABSENT, 3: LEFT})
    hall.advance()
    assert (hall.public.champion, ranking(hall)) == (None, [1, 3, 2])


def test_qualifying_cannot_close_with_no_game(hall):
    hall.crowd(4)
    with pytest.raises(Refusal, match="Nobody has a confirmed game"):
        hall.advance()


def test_case_3_a_draw_with_seven_of_eight_sheets_is_refused_naming_the_table(hall, organiser):
    hall.qualify(32)
    tables = hall.advance().tables
    hall.play_round(tables[:5] + tables[6:])
    assert f"table 6, sheet {tables[5].sheet_number} (missing)" in text(
        organiser.post(hall.url("draw", 2))
    )
    assert len(hall.state.rounds) == 1
    control = organiser.get(hall.url("control"))
    assert "Waiting for 1 sheet" in text(control)
    assert hall.url("sheet", tables[5].sheet_number) in control.content.decode()


def test_case_4_a_draw_that_fails_halfway_saves_nothing(hall, monkeypatch):
    hall.qualify(8)
    before = hall.event.stamp, hall.event.last_sheet_number

    def fail(*_):
        raise OSError("disk full")

    with monkeypatch.context() as patch, pytest.raises(OSError, match="disk full"):
        patch.setattr(draws, "save_games", fail)
        hall.advance()
    assert not Round.objects.exists() and not Draw.objects.exists()
    assert (hall.event.stamp, hall.event.last_sheet_number) == before
    assert len(hall.advance().tables) == 4


def test_case_4_pressing_draw_twice_draws_once(hall, organiser):
    hall.qualify(8)
    organiser.post(hall.url("close"))
    organiser.post(hall.url("draw", 1))
    assert "already been drawn" in text(organiser.post(hall.url("draw", 1)))
    assert Draw.objects.count() == 1


def test_case_5_rank_33_replaces_a_withdrawal(hall, outsider):
    hall.qualify(34)
    hall.do(draws.close_qualifying)
    hall.do(withdraw, hall.players(5))
    assert seated(hall.advance()) == [n for n in range(1, 34) if n != 5]
    assert "5 Invented Player5 5 Withdrawn" in text(outsider.get(hall.url("standings")))
    hall.finish()
    assert ranking(hall)[32:] == [5, 34]


def test_case_7_a_withdrawal_after_the_draw_leaves_a_table_of_three(hall, referee, outsider):
    hall.qualify(33)
    hall.advance()
    referee.post(hall.url("withdraw", 7))
    (table,) = [table for table in hall.public.round.tables if len(table.present) == 3]
    assert table.banker in [seat.player for seat in table.present]
    assert 33 not in seated(hall.state.round)
    assert (
        referee.get(hall.url("sheet", table.sheet_number)).context["form"]["p7-status"].value()
        == "absent"
    )
    assert "Qualifying rank 7" in text(outsider.get(hall.url("public-player", 7)))
    referee.post(hall.url("reinstate"), {"players": "7"})
    assert all(len(table.present) == 4 for table in hall.public.round.tables)


def test_one_attendee_is_a_walkover_with_no_invented_net_worth(hall, referee):
    hall.qualify(8)
    table = hall.advance().tables[0]
    absent, present = hall.game(table.sheet_number).seats.all()
    hall.do(seating.mark_absent, absent, True)
    assert "Record the walkover" in text(referee.get(hall.url("floor")))
    hall.enter(
        table.sheet_number, {absent.player.number: ABSENT, present.player.number: survivor()}
    )
    winner = hall.state.round.tables[0].by_place[0]
    assert (winner.player.id, winner.score.advances) == (present.player_id, True)
    assert winner.score.result.figures == {}


def test_case_8_withdrawing_everybody_missing_has_a_preview_and_an_undo(hall, organiser):
    hall.qualify(34)
    hall.do(draws.close_qualifying)
    for player in hall.players(1, 33, 34):
        hall.do(check_in, player, True)
    preview = organiser.get(hall.url("withdraw-missing"))
    assert numbers(preview.context["missing"]) == list(range(2, 33))
    assert "Moving up: Invented Player33 33" in text(preview)
    page = organiser.post(
        hall.url("withdraw-missing"), {"players": list(range(2, 33))}, follow=True
    )
    assert numbers(s.player for s in hall.state.qualified) == [1, 33, 34]
    organiser.post(hall.url("reinstate"), {"together": page.context["undo"].pk})
    assert numbers(s.player for s in hall.state.qualified) == list(range(1, 33))


def test_case_17_a_tie_at_32nd_goes_to_a_published_lot_that_never_changes(hall, outsider):
    hall.qualify(31)
    tied = hall.register("Aaron", "Zoé")
    hall.play(dict.fromkeys(tied, LEFT))
    winner, loser = sorted(hall.players(*tied), key=lambda player: -player.lot)
    for _ in range(2):
        page = text(outsider.get(hall.url("standings")))
        assert (
            f"32 {winner.name} {winner.number} Inside the cut. Same points as rank 33: "
            f"decided by lot. Tie-break lot: {winner.lot}" in page
        )
        assert (
            f"qualify 33 {loser.name} {loser.number} Same points as rank 32: decided by lot."
            in page
        )
        hall.register("Somebody Later")
    assert winner.number in seated(hall.advance())


def test_ties_go_by_net_worth_then_wins_then_fewer_games_in_the_order_that_is_set(hall):
    hall.crowd(8)
    fill = {"stand_ins": hall.players(6, 7, 8)}
    others = {6: survivor(9000), 7: survivor(8000), 8: survivor(7000)}
    # Everybody ends on 19 points: one win, or 10 + 6 + 3.
    for number, worth in [(1, 500), (2, 400), (3, 400)]:
        hall.play({number: survivor(worth), 6: survivor(1)}, **fill)
    hall.play({2: bankrupt(), 6: survivor(1)}, **fill)
    for number, worth in [(4, 398), (5, 598)]:
        hall.play({number: survivor(worth), 6: others[6]}, **fill)
        hall.play({number: survivor(1), **others, 8: bankrupt()}, **fill)
        hall.play({number: survivor(1), **others}, **fill)

    def order():
        return [(s.player.number, s.ahead_on and s.ahead_on.key) for s in hall.public.standings]

    assert order() == [
        (5, "net_worth"),
        (1, "net_worth"),
        (3, "fewer_games"),
        (2, "wins"),
        (4, None),
    ]
    hall.reformat(walk_in={"measures": ["points", "wins", "fewer_games", "net_worth"]})
    assert [number for number, _ in order()] == [1, 3, 2, 5, 4]


def test_the_control_room_leads_from_the_first_player_to_the_champion(hall, organiser):
    def press():
        step = organiser.get(hall.url("control")).context["step"]
        if step.action.acts or step.action.route in ("draw", "close"):
            assert not step.blockers
            organiser.post(hall.url(step.action.route, *step.action.arguments))
        return step.action.label

    assert press() == "Open the desk"
    hall.qualify(5)
    assert [press(), press()] == ["Close qualifying", "Check players in"]
    for number in range(1, 6):
        organiser.post(hall.url("check-in-player", number), {"here": 1})
    for name, results in [("Semi-finals", "the results"), ("Final", "the final ranking")]:
        assert [press(), press(), press()] == [
            f"Draw: {name}",
            "Publish the draw",
            "Start all clocks",
        ]
        hall.play_round()
        assert press() == f"Publish {results}"
    assert press() == "Print the prize list and certificates" and hall.public.finished


@pytest.mark.parametrize(
    ("players", "tables"),
    [
        (5, [{1, 4}, {2, 3, 5}]),
        (7, [{1, 4, 5}, {2, 3, 6, 7}]),
        (9, [{1, 8}, {2, 7}, {3, 6}, {4, 5, 9}]),
    ],
)
def test_case_33_the_short_tables_of_a_seeded_knock_out_go_to_the_best_seeds(hall, players, tables):
    hall.reformat(knockout={"seeding": "snake"})
    hall.qualify(players)
    assert [{seat.player.number for seat in t.seats} for t in hall.advance().tables] == tables

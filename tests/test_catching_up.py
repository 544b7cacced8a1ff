"""A state that has caught up with some changes equals one made from scratch."""

import random
from contextlib import suppress
from dataclasses import fields, is_dataclass

import pytest
from django.core.cache import cache as django_cache

from games.text import Refusal
from scoring.measures import Measure
from scoring.records import Record
from scoring.scores import Scoring
from tests.hall import ABSENT, EXCLUDED, bankrupt, survivor
from tournament.changes import TERMINAL, changing
from tournament.draws import services as draws
from tournament.events import staff
from tournament.floor import clocks, seating
from tournament.matches import services as matches
from tournament.models import Event, Player
from tournament.registration import sanctions
from tournament.registration import services as desk
from tournament.sheets import services as sheets
from tournament.sheets.seat_changes import change_seat
from tournament.state import GameState, PlayerState, cache
from tournament.state.build import build
from tournament.state.rows import read_rows
from tournament.state.standings import StageField


def plain(value, state, inside=False):
    """Comparable, and in order. Whoever refers to a player or table must hold the state's own."""
    if inside and isinstance(value, PlayerState):
        assert state.players[value.id] is value
        return value.id
    if inside and isinstance(value, GameState):
        assert value in state.tables
        return value.sheet_number
    if isinstance(value, Measure):
        return value.key
    if isinstance(value, StageField):
        assert value.games_of is state.games_of
        return value.play_offs
    if isinstance(value, dict) and any(isinstance(record, Record) for record in value.values()):
        # A stage's records are in no order.
        value = sorted(value.items(), key=lambda item: item[0].id)
    if is_dataclass(value) and not isinstance(value, Scoring):
        return {f.name: plain(getattr(value, f.name), state, True) for f in fields(value)}
    if isinstance(value, dict):
        return plain(list(value.items()), state, True)
    if isinstance(value, list | tuple):
        return [plain(part, state, True) for part in value]
    return value


def whole(state):
    parts = [state, *state.players.values(), *state.tables]
    return [plain(part, state) for part in parts]


def assert_caught_up(hall, *, public):
    kept = hall.public if public else hall.state
    assert whole(kept) == whole(build(read_rows(hall.event), public=public))


@pytest.fixture
def whole_readings(monkeypatch):
    made = []
    monkeypatch.setattr(cache, "read_rows", lambda event: made.append(event) or read_rows(event))
    return made


def moves(hall, chance, referee):
    """What officials do all day, on anybody and any game. Many are refused."""
    event = hall.event
    players = list(event.players.all())
    games = list(event.games.live())
    game = chance.choice([g for g in games if g.on_floor] * 4 + games[-6:])
    seat, player = chance.choice(list(game.seats.all())), chance.choice(players)
    results = {
        number: chance.choice([ABSENT, EXCLUDED, bankrupt(place)])
        if place and chance.random() < 0.15
        else survivor(chance.randint(1, 3) * 1000 + place)
        for place, number in enumerate(hall.lineup(game.sheet_number))
    }
    coin, table = chance.random() < 0.6, chance.randint(1, 3)

    def own_table():
        event.players.update(user=None)
        Player.objects.filter(pk=seat.player_id).update(user=referee.user)
        hall.enter(game.sheet_number, results, by=referee, reason="x", override="x" * coin)

    return [
        lambda: hall.register("Visitor"),
        lambda: hall.do(desk.edit, player, {"name": f"Zoé {player.number}", "minor": coin}),
        lambda: hall.do(desk.check_in, player, coin),
        lambda: hall.do(sanctions.warn, player, "x"),
        lambda: hall.do(sanctions.penalise, seat.player, 7, "x"),
        lambda: hall.do(seating.enqueue, chance.sample(players, 2)),
        lambda: hall.do(seating.dequeue, next((p for p in players if p.queued_at), player)),
        lambda: hall.do(seating.seat, table, chance.sample(players, 3)),
        lambda: hall.do(seating.seat_next, table),
        lambda: hall.do(seating.cancel if coin else seating.free_table, game),
        lambda: hall.do(sheets.record_game, chance.sample(players, 2)),
        lambda: hall.do(seating.mark_absent, seat, not seat.absent),
        lambda: hall.do(seating.note_bankruptcy, seat, not seat.out_order),
        lambda: hall.do(chance.choice([clocks.start, clocks.pause, clocks.reset]), [game]),
        lambda: hall.do(clocks.extend, [game], 5),
        lambda: hall.do(sheets.save_draft, game, list(results.values())),
        lambda: hall.enter(game.sheet_number, results, reason="x"),
        lambda: hall.do(sheets.dispute, game, "x"),
        lambda: hall.do(matches.open_match, game, matches.default_match(event, len(results))),
        own_table,
        lambda: hall.do(desk.reinstate if player.withdrawn_at else desk.withdraw, [player]),
        lambda: hall.do(desk.withdraw if coin else desk.reinstate, [seat.player]),
        lambda: hall.do(sanctions.exclude, seat.player, "x"),
        lambda: [hall.do(sanctions.lift, given, "x") for given in seat.player.sanctions.all()],
        lambda: hall.do(change_seat, seat, seat.player, stand_in=coin, reason="x"),
        lambda: coin or hall.do(sheets.void, game, "x"),
    ]


def wander(hall, referee, seed, turns):
    """Gives the actions that were logged. Each audience looks now and then, so it falls behind."""
    chance, logged = random.Random(seed), hall.event.audit.count()
    for _ in range(turns):
        with suppress(Refusal):
            chance.choice(moves(hall, chance, referee))()
        if chance.random() < 0.6:
            assert_caught_up(hall, public=chance.random() < 0.5)
    return actions_since(hall, logged)


def actions_since(hall, logged):
    return list(hall.event.audit.order_by("id").values_list("action", flat=True)[logged:])


@pytest.fixture(autouse=True)
def _same_lots(hall, monkeypatch):
    monkeypatch.setattr(seating, "new_seed", lambda: "table")
    Event.objects.update(lot_seed="lots")


def a_day(hall, referee):
    """Pauses after each change."""

    def seat_of(number):
        return hall.game(sheet).seats.get(player__number=number)

    yield hall.register("Al")
    yield hall.do(desk.edit, hall.player(1), {"name": "Zoé Petit", "minor": True})
    yield hall.do(desk.check_in, hall.player(2), True)
    yield hall.do(desk.check_in, hall.player(2), False)
    yield hall.do(sanctions.warn, hall.player(2), "x")
    yield hall.do(seating.enqueue, hall.players(1, 2, 3, 4, 5))
    yield hall.do(seating.dequeue, hall.player(5))
    yield (sheet := hall.do(seating.seat_next, 1).sheet_number)
    yield hall.do(seating.cancel, hall.game(sheet))
    yield (sheet := hall.do(seating.seat_next, 2).sheet_number)
    yield hall.do(seating.mark_absent, seat_of(4), True)
    yield hall.do(seating.enqueue, hall.players(4))
    yield hall.do(seating.mark_absent, seat_of(4), False)
    for number, out in ((1, True), (2, True), (1, False)):
        yield hall.do(seating.note_bankruptcy, seat_of(number), out)
    for move in (clocks.start, clocks.pause, clocks.reset):
        yield hall.do(move, [hall.game(sheet)])
    yield hall.do(clocks.extend, [hall.game(sheet)], 5)
    yield hall.do(matches.open_match, hall.game(sheet), matches.default_match(hall.event, 4))
    results = {1: survivor(10), 2: survivor(20), 3: survivor(30), 4: ABSENT}
    yield hall.do(sheets.save_draft, hall.game(sheet), list(results.values()))
    yield hall.do(seating.free_table, hall.game(sheet))
    Player.objects.filter(number=1).update(user=referee.user)
    yield hall.enter(sheet, results, by=referee)
    yield hall.enter(sheet, results, by=referee, override="alone here")
    yield hall.do(sheets.dispute, hall.game(sheet), "x")
    yield hall.enter(sheet, results | {4: survivor(40)}, reason="x")
    yield hall.do(sheets.record_game, hall.players(5, 6), number=99)
    yield hall.do(sheets.record_game, hall.players(1, 7), number=50)
    yield hall.do(seating.cancel, hall.game(99))
    yield hall.do(sheets.void, hall.game(sheet), "x")
    yield hall.seat(3, 1, 2, 3)
    yield hall.do(desk.withdraw, hall.players(1, 4))
    yield hall.do(desk.reinstate, hall.players(1, 4))
    yield hall.do(sanctions.exclude, hall.player(2), "x")
    yield hall.do(sanctions.lift, hall.player(2).sanctions.last(), "x")
    yield hall.do(staff.set_password, hall.event.staff.get(), "another password")


def test_each_everyday_action_is_caught_up_with_and_not_read_whole(hall, referee, whole_readings):
    hall.qualify(6)
    logged = hall.event.audit.count()
    assert_caught_up(hall, public=True)
    for _ in a_day(hall, referee):
        assert_caught_up(hall, public=True)
        assert_caught_up(hall, public=False)
    assert len(set(actions_since(hall, logged))) > 30 and len(whole_readings) == 1


def test_a_change_that_does_not_say_what_it_touched_is_read_whole(hall, whole_readings):
    hall.crowd(2)
    assert hall.state.by_number[2].name == "Invented Player2"
    with changing(hall.event, TERMINAL) as change:
        desk.check_in(change, hall.player(1), True)
        change.event.players.filter(number=2).update(name="Ada")
        change.log("player_edited", player=2, fields=["name"])
    assert hall.state.by_number[2].name == "Ada" and len(whole_readings) == 2


@pytest.mark.parametrize("published", [True, False])
def test_a_withdrawal_from_a_drawn_table_is_caught_up_with(hall, whole_readings, published):
    hall.reformat(walk_in=None, rounds={"rounds": 3, "cut": 4})
    hall.crowd(8)
    hall.advance() if published else hall.do(draws.draw_round, 1)
    assert_caught_up(hall, public=False)
    whole_readings.clear()
    for service, absent in ((desk.withdraw, [3]), (desk.reinstate, [])):
        hall.do(service, hall.players(3))
        assert [seat.player.number for seat in hall.state.round.seats if seat.absent] == absent
        assert_caught_up(hall, public=True)
    assert not whole_readings


def test_walk_in_play_is_caught_up_with_in_any_order(hall, referee):
    hall.reformat(walk_in={"cut": 6, "best_of": 2})
    hall.qualify(14)
    assert len(set(wander(hall, referee, 1, 150))) >= 15


@pytest.mark.parametrize("published", [True, False])
def test_a_knockout_is_caught_up_with_whether_or_not_it_is_hidden(hall, referee, published):
    hall.reformat(walk_in={"cut": 16})
    hall.qualify(18)
    hall.advance()
    hall.play_round()
    hall.advance()
    if not published:
        hall.do(draws.hide, hall.event.rounds.last(), draw=True)
    assert {"sheet_corrected", "sheet_confirmed"} <= set(wander(hall, referee, 2, 50))


def test_a_correction_reaches_the_former_tables_of_the_next_round(hall):
    hall.reformat(walk_in={"cut": 16})
    hall.qualify(16)
    hall.advance()
    hall.play_round()
    hall.advance()
    hall.do(clocks.start, hall.event.games.filter(on_floor=True))
    table = hall.state.rounds[0].tables[0]
    winner = table.by_place[0].player.number
    results = {seat.player.number: seat.score.result for seat in table.seats} | {winner: ABSENT}
    hall.enter(table.sheet_number, results, reason="x")
    before = hall.state
    hall.enter(table.sheet_number, results | {winner: bankrupt()}, reason="x")
    seats = (s for state in (before, hall.state) for s in state.round.seats)
    assert [s.former_table for s in seats if s.player.number == winner] == [
        None,
        table.table_number,
    ]


def test_scheduled_rounds_are_caught_up_with(hall, referee):
    hall.reformat(walk_in=None, rounds={"rounds": 3, "cut": 4})
    hall.crowd(11)
    hall.advance()
    hall.play_round()
    hall.advance()
    assert {"sheet_corrected", "sheet_confirmed"} <= set(wander(hall, referee, 3, 70))


def test_a_new_sheet_leaves_the_other_games_and_their_players_as_they_were(hall, whole_readings):
    hall.qualify(6)
    before = hall.public
    hall.play({3: survivor(5000), 4: bankrupt()})
    after = hall.public
    assert len(whole_readings) == 1 and after.tables[:6] == before.tables
    assert [s.player.number for s in before.standings] == [1, 2, 3, 4, 5, 6]
    assert [s.player.number for s in after.standings] == [3, 1, 2, 4, 5, 6]


def test_a_change_inside_another_is_not_stepped_over(hall):
    hall.crowd(2)
    assert hall.state.by_number[1].available
    with changing(hall.event, TERMINAL) as outer:
        hall.do(desk.withdraw, hall.players(1))
        desk.check_in(outer, hall.player(2), True)
    assert hall.state.by_number[1].withdrawn and hall.state.by_number[2].checked_in


def test_with_a_step_lost_from_the_cache_everything_is_read_again(hall, whole_readings):
    hall.qualify(4)
    assert hall.public.standings[0].player.number == 1
    hall.play({3: survivor(5000), 4: bankrupt()})
    django_cache.clear()
    hall.register("Al")
    assert hall.public.standings[0].player.number == 3 and len(whole_readings) == 2

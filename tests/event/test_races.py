"""Two presses at the same moment, on real connections."""

from functools import partial

import pytest

from fourtop.accounts.first_start import create_owner
from fourtop.models import User
from scoring.models import SheetVersion
from tests.hall import bankrupt, survivor
from tests.programs import PASSWORD
from tests.races import both_ways, race
from tournament.draws.services import close_qualifying, draw_round
from tournament.floor import seating
from tournament.models import Draw, Player, Round
from tournament.registration import services as desk
from tournament.registration.sanctions import exclude

pytestmark = [pytest.mark.django_db(transaction=True), both_ways]


def test_case_4_two_draws_at_once_save_exactly_one_round(hall, locked):
    hall.qualify(8)
    hall.do(close_qualifying)
    outcomes = race(locked, Round, "save", *[lambda: hall.do(draw_round, 1) and "drawn"] * 2)
    assert set(outcomes) == {"drawn", "round_drawn" if locked else "crash"}
    assert (Draw.objects.count(), len(hall.state.due)) == (1, 4)


def test_referees_seating_at_once_never_take_the_same_players(hall, locked):
    hall.do(seating.enqueue, hall.players(*hall.crowd(10)))

    def seat(table):
        return hall.do(seating.seat_next, table) and "seated"

    outcomes = race(locked, seating, "save_games", partial(seat, 1), partial(seat, 2))
    assert sorted(outcomes) == ["seated" if locked else "crash", "seated"]
    if locked:
        assert (len(hall.state.seated), len(hall.state.queue)) == (8, 2)


def test_of_two_different_sheets_at_once_the_second_is_shown_the_first(hall, locked):
    sheet = hall.seat(1, *hall.crowd(2))

    def enter(worth):
        return hall.enter(sheet, {1: survivor(worth), 2: bankrupt()}, based_on=0) and "saved"

    outcomes = race(locked, SheetVersion, "save", partial(enter, 100), partial(enter, 200))
    assert set(outcomes) == {"saved", "sheet_conflict" if locked else "crash"}
    assert SheetVersion.objects.count() == 1


def test_two_desks_at_once_give_two_numbers(hall, locked):
    def register(name):
        return str(hall.do(desk.register, Player(name=name)).number)

    presses = partial(register, "Ann"), partial(register, "Bob")
    assert sorted(race(locked, desk, "player_lot", *presses)) == ["1", "2" if locked else "crash"]


def test_two_organisers_who_exclude_one_player_at_once_leave_one_sanction(hall, locked):
    (player,) = hall.players(*hall.crowd(1))
    press = partial(hall.do, exclude, player, "cheating")
    race(locked, player.sanctions.model, "save", press, press)
    assert player.sanctions.count() == (1 if locked else 2)


def test_the_first_organisers_link_used_twice_at_once_makes_one_owner(locked):
    presses = (partial(create_owner, name, name, PASSWORD) for name in ("olga", "odile"))
    race(locked, User, "save", *presses)
    assert User.objects.count() == (1 if locked else 2)

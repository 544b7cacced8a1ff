"""Players' numbers after a restore, and lots after their seed is public."""

import json

import pytest

from tests.pages import text
from tournament.draws.services import close_qualifying, reopen_qualifying
from tournament.registration.numbers import skip_player_numbers
from tournament.rules.lots import player_lot
from tournament.rules.verifying import verify


def after_a_restore(hall, lost):
    def restored(change):
        change.log("restored", since="", count=0, next_sheet=1)
        return skip_player_numbers(change, lost)

    return hall.do(restored)


@pytest.mark.parametrize(
    ("players", "lost", "newcomer"),
    [(5, set(), 6), (5, {6, 7}, 8), (5, None, 201), (250, None, 501)],
)
def test_a_newcomer_gets_no_number_that_a_lost_player_may_hold(hall, players, lost, newcomer):
    hall.crowd(players)
    assert after_a_restore(hall, lost) == newcomer
    assert hall.register("Newcomer") == [newcomer]


def test_a_lost_player_is_registered_under_their_own_number_and_lot(hall, referee):
    hall.crowd(5)
    assert "Lost in a restore" not in text(referee.get(hall.url("desk")))
    after_a_restore(hall, {6, 7})
    for number, refusal in [(5, "number of Invented Player5"), (639980001, "Nobody can have had")]:
        assert refusal in text(referee.post(hall.url("desk"), {"name": "Ada", "number": number}))
    referee.post(hall.url("desk"), {"name": "Ada", "number": "7"})
    lots = [player.lot for player in hall.players(1, 2, 3, 4, 5)]
    assert hall.player(7).lot == player_lot(hall.event.lot_seed, 7, lots)


@pytest.mark.parametrize("reopened", [True, False])
def test_the_published_record_foretells_no_later_lot(hall, outsider, reopened):
    hall.qualify(4)
    hall.do(close_qualifying)
    first = json.loads(outsider.get(hall.url("lots-record")).content)
    if reopened:
        hall.do(reopen_qualifying)
    for name in ("Ada", "Bo"):
        hall.register(name)
    if reopened:
        hall.do(close_qualifying)
    record = outsider.get(hall.url("lots-record")).content
    rows = json.loads(record)["lots"]
    assert (first["version"], rows[:4]) == (1, first["lots"])
    assert len({first["seed"], rows[4]["seed"], rows[5]["seed"]}) == 3
    assert rows[4]["lot"] == hall.player(5).lot and not verify(record).faults

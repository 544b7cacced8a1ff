"""“What do I need?”, checked by playing each result that it speaks of."""

import random

import pytest
from django.db import transaction

from tests.formats.regulations import start
from tests.hall import bankrupt, survivor
from tests.pages import text
from tests.players.scenes import Phone
from tournament.draws import services as draws
from tournament.state import fresh
from tournament.state.needs import Verdict, needs


def needs_of(hall, number):
    return needs(hall.public, hall.public.by_number[number])


def verdict_after(hall, number, place, survivors):
    """Plays it against stand-ins, so that nobody else's record moves."""
    others = [n for n in range(1, 9) if n != number][:3]
    order = [*others[: place - 1], number, *others[place - 1 :]]
    results = {
        n: survivor(7000 - 10 * index) if index < survivors else bankrupt(4 - index)
        for index, n in enumerate(order)
    }
    with transaction.atomic():
        hall.play(results, stand_ins=hall.players(*others))
        points = {s.player.number: s.record.points for s in fresh(hall.event).standings}
        transaction.set_rollback(True)
    own, bar = points.pop(number), sorted(points.values())[-4]
    return Verdict.ENOUGH if own > bar else Verdict.LEVEL if own == bar else Verdict.SHORT


@pytest.mark.parametrize("seed", range(2))
def test_each_outlook_is_what_playing_it_would_give(hall, seed):
    hall.reformat(walk_in={"cut": 4})
    hall.crowd(8)
    chance, checked = random.Random(seed), set()
    for _ in range(5):
        numbers = chance.sample(range(1, 9), 4)
        hall.play({n: survivor(chance.randrange(100, 6000)) for n in numbers})
    for number in range(1, 9):
        said = needs_of(hall, number)
        if not said.outlooks:
            assert verdict_after(hall, number, 4, 1) is Verdict.ENOUGH
        for place, verdict, most, _score in said.outlooks:
            assert verdict_after(hall, number, place, most or 4) is verdict
            if most:
                assert verdict_after(hall, number, place, most + 1) is not verdict
            checked.add(verdict)
    assert checked >= {Verdict.ENOUGH, Verdict.SHORT}


def test_it_promises_nothing_and_is_gone_once_the_cut_is_made(hall, outsider):
    hall.reformat(walk_in={"cut": 4})
    hall.qualify(6)
    for page in (Phone(hall, 6).reads(), text(outsider.get(hall.url("public-player", 6)))):
        assert "What do I need?" in page and "Others are still playing" in page
    hall.do(draws.close_qualifying)
    assert "What do I need?" not in Phone(hall, 6).reads()


def test_a_hidden_draw_changes_nothing_in_it(db):
    hall = start("world", 11)
    hall.advance()
    hall.play_round()
    before = [needs_of(hall, number) for number in range(1, 12)]
    hall.do(draws.draw_round, 2)
    assert all(before) and [needs_of(hall, number) for number in range(1, 12)] == before

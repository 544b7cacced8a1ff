"""Sets scenes under any preset. All players and results are invented."""

from fractions import Fraction

from scoring.results import SeatResult, Status
from tests.hall import Hall
from tournament.changes import TERMINAL
from tournament.draws import services as draws
from tournament.events.services import create_event
from tournament.models import Event, Staff


def start(preset, players=0, staff=(), **options):
    slug = f"{preset or 'own'}-{Event.objects.count()}"
    event = create_event(TERMINAL, slug, preset, name="Invented Open", **options)
    Event.objects.filter(pk=event.pk).update(lot_seed="lots", secret_seed="secret")
    for client in staff:
        Staff.objects.create(event=event, user=client.user, role=client.user.posts.first().role)
    hall = Hall(event)
    hall.crowd(players)
    return hall


def exactly(value):
    return value if isinstance(value, int) else Fraction(value)


def played(score, penalty=0, **figures):
    figures = {key: exactly(value) for key, value in {"score": score, **figures}.items()}
    return SeatResult(Status.SURVIVOR, figures, penalty=penalty)


def seat(hall, *tables):
    """The next round, with no draw. A table of one is a bye."""
    by_hand = [list(table) for table in tables]
    round_ = hall.do(draws.draw_round, len(hall.state.rounds) + 1, by_hand=by_hand)
    hall.do(draws.publish_draw, round_)


def enter(hall, scores):
    """`scores` are by player number. A table with a player who is not there is left."""
    for table in hall.state.due:
        numbers = [chair.player.number for chair in table.seats]
        if set(numbers) <= scores.keys():
            own = {n: s if isinstance(s := scores[n], SeatResult) else played(s) for n in numbers}
            hall.enter(table.sheet_number, own)


def play(hall, *tables):
    seat(hall, *tables)
    enter(hall, {number: score for table in tables for number, score in table.items()})


def order(hall):
    return [standing.player.number for standing in hall.public.standings]


def values(hall, column):
    """By player number, as text so that a float would not pass."""
    state = hall.public
    measure = next(measure for measure in state.columns if measure.column == column)
    return {s.player.number: str(s.value(measure)) for s in state.standings}


def standing(hall, number):
    return hall.public.standing_of[hall.public.by_number[number]]

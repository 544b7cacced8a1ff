"""Small regional events whose final ranks are the order in which their players are given."""

from datetime import date

from tests.formats.regulations import start
from tests.hall import bankrupt, survivor
from tournament.changes import TERMINAL
from tournament.events.services import update_event
from tournament.models import Event, Season
from tournament.rules.seasons import SeasonRules
from tournament.seasons import services
from tournament.seasons.state import season_state


def regional(name, *players, finished=True, staff=()):
    """A player is a name, or "name/licence", or such a text and a dict of other fields."""
    day = date(2016, 1 + Event.objects.count() % 12, 1)
    hall = start("france-2016", league=True, staff=staff, starts_on=day)
    hall.do(update_event, {"name": name})
    for player in players:
        words, fields = player if isinstance(player, tuple) else (player, {})
        full_name, _, member = words.partition("/")
        hall.register(full_name, member=member, **fields)
    for number in range(1, len(players) + 1):
        other = 1 if number == len(players) else len(players)
        results = {number: survivor(9000 - 10 * number), other: bankrupt()}
        hall.play(results, stand_ins=hall.players(other))
    if finished:
        hall.advance()
    return hall


def season_of(*halls, slug="cup", each=0, **rules):
    season = services.create_season(TERMINAL, slug, "Invented Cup", SeasonRules(**rules))
    for hall in halls:
        services.put_event(season, TERMINAL, hall.event, 1, each)
    return season


def now(slug="cup"):
    return season_state(Season.objects.get(slug=slug))


def table():
    return [(s.rank, s.who.name, s.points) for s in now().standings]


def person(name):
    (found,) = (p for p in now().members if name in {r.name for r in p.registrations})
    return found

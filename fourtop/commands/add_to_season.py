"""`fourtop add-to-season`"""

from argparse import ArgumentParser, Namespace

from django.db import transaction

from fourtop.commands.common import find_event, find_season, season_argument
from scoring.exact import exact
from tournament.changes import TERMINAL
from tournament.seasons.forms import read_decimal
from tournament.seasons.services import put_event


def arguments(parser: ArgumentParser) -> None:
    season_argument(parser)
    parser.add_argument("events", nargs="+", metavar="EVENT", help="an event's slug")
    parser.add_argument("--weight", metavar="W", help="its points are multiplied by this")


@transaction.atomic
def run(options: Namespace) -> None:
    season = find_season(options.slug)
    for event in map(find_event, options.events):
        # One that is in already keeps what is not given.
        entry = season.entries.filter(event=event).first()
        weight, places = (exact(entry.weight), entry.places) if entry else (1, 0)
        weight = weight if options.weight is None else read_decimal(options.weight)
        put_event(season, TERMINAL, event, weight, places)
    print(f"Events in “{season.name}”: {season.entries.count()}")

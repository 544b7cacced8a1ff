"""`fourtop create-season`"""

from argparse import ArgumentParser, Namespace

from fourtop.commands.common import count_up_to, season_argument
from tournament.changes import TERMINAL
from tournament.rules.seasons import MAX_EVENTS, SeasonRules
from tournament.seasons.services import create_season


def arguments(parser: ArgumentParser) -> None:
    season_argument(parser)
    parser.add_argument("--name", default="", metavar="TEXT", help="default: the slug")
    parser.add_argument(
        "--best", type=count_up_to(MAX_EVENTS), metavar="N", help="count each person's best N"
    )


def run(options: Namespace) -> None:
    season = create_season(TERMINAL, options.slug, options.name, SeasonRules(best=options.best))
    print(f"Created “{season.name}” at /s/{season.slug}/")

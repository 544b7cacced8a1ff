"""`fourtop standings`"""

from argparse import ArgumentParser, Namespace

from fourtop.commands.common import event_argument, find_event, format_argument, write_rows
from games.text import Refusal
from tournament.rules.groupings import label_key
from tournament.state import EventState, Standing, current
from tournament.state.listings import STANDINGS_KEYS, TEAM_KEYS, standings_rows, team_rows


def arguments(parser: ArgumentParser) -> None:
    event_argument(parser)
    part = parser.add_mutually_exclusive_group()
    part.add_argument("--category", metavar="NAME", help="only its players, ranked from 1")
    part.add_argument("--teams", action="store_true", help="the teams rather than the players")
    format_argument(parser, "csv", "json")


def run(options: Namespace) -> None:
    state = current(find_event(options.slug))
    if options.teams:
        write_rows(TEAM_KEYS, team_rows(state), options.format)
    else:
        is_whole = options.category is None
        standings = state.standings if is_whole else _of_category(state, options.category)
        write_rows(STANDINGS_KEYS, standings_rows(standings), options.format)


def _of_category(state: EventState, name: str) -> list[Standing]:
    for category in state.categories:
        if label_key(category.name) == label_key(name.strip()):
            return category.standings(state.standings)
    known = ", ".join(category.name for category in state.categories)
    listed = f"Choose from: {known}." if known else "No player has one."
    raise Refusal(f"There is no category “{name}”. {listed}", "no_such_category")

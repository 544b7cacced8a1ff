"""`fourtop ranking`"""

from argparse import ArgumentParser, Namespace

from fourtop.commands.common import event_argument, find_event, format_argument, write_rows
from games.text import Refusal
from tournament.state import current
from tournament.state.listings import RANKING_KEYS, ranking_rows


def arguments(parser: ArgumentParser) -> None:
    event_argument(parser)
    format_argument(parser, "csv", "json")


def run(options: Namespace) -> None:
    state = current(find_event(options.slug))
    if not state.decided:
        raise Refusal("There is no ranking until the final's sheet is confirmed.", "no_ranking")
    write_rows(RANKING_KEYS, ranking_rows(state), options.format)

"""`fourtop season`"""

import sys
from argparse import ArgumentParser, Namespace

from fourtop.commands.common import find_season, format_argument, season_argument, write_rows
from tournament.seasons.listings import KEYS, staff_rows
from tournament.seasons.state import season_state


def arguments(parser: ArgumentParser) -> None:
    season_argument(parser)
    format_argument(parser, "csv", "json")


def run(options: Namespace) -> None:
    state = season_state(find_season(options.slug))
    write_rows(KEYS, staff_rows(state.standings), options.format)
    directory = state.people.directory
    if questions := state.among_members(directory.clashes + directory.likely):
        page = f"/s/{options.slug}/manage/people/"
        print(
            f"Pairs who may be one person, and count as two: {len(questions)}. See {page}",
            file=sys.stderr,
        )

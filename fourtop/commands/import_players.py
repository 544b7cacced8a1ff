"""`fourtop import-players`"""

from argparse import ArgumentParser, Namespace

from fourtop.commands.common import find_event
from fourtop.commands.importing import choices, file_arguments, read_file
from tournament.changes import TERMINAL, changing
from tournament.spreadsheets.player_import import import_players
from tournament.spreadsheets.player_plans import plan_players


def arguments(parser: ArgumentParser) -> None:
    file_arguments(parser, "one row a player")


def run(options: Namespace) -> None:
    event = find_event(options.slug)
    plan = plan_players(event, read_file(options.file), choices(options))
    with changing(event, TERMINAL) as change:
        done = import_players(change, plan)
    counts = f"Players added: {len(done.new)}. Already there: {done.skipped}."
    changed = f" Public names changed: {len(done.updates)}." if done.updates else ""
    print(counts + changed, *done.notes, sep="\n")

"""`fourtop restore`"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from django.db import connection

from fourtop.accounts import first_start
from fourtop.backups import restoring
from games.text import Refusal
from tournament.models import Event


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="a backup, which is left as it is")


def run(options: Namespace) -> None:
    if not options.file.exists():
        raise Refusal(f"There is no file {options.file}.", "no_such_file")
    restored = restoring.restore(options.file, before=_name)
    print(f"Restored {options.file}")
    if restored.replaced:
        print(f"What it replaced is kept in {restored.replaced}")
        if restored.removed:
            print("To have the removed events back, restore that file.")
    for event in restored.events:
        print(f"\n{event.name}")
        print(f"  Enter again the paper sheets, and anything else done, since {event.since}.")
        print(
            f"  Players: {event.players}. Register each missing one under the number on their card."
        )
        print(f"  New players start at number {event.next_player}.")
        print(f"  New sheets start at number {event.next_sheet}.")
    print("\nWhat this machine has since done to logins holds, and so do its erasures.")
    if first_start.is_needed():
        print("It has no owner yet: `fourtop serve` prints the link that creates one.")
    connection.close()


def _name(removed: list[Event]) -> None:
    if removed:
        print("The backup lacks these events, so restoring it removes them:")
        for event in removed:
            players = event.players.listed().count()
            print(f"  {event.name} ({event.slug}). Players: {players}.", flush=True)

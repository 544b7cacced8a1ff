"""`fourtop create-event`"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from fourtop.commands.common import event_argument
from tournament.changes import TERMINAL
from tournament.events.services import create_event
from tournament.rules.format_files import KIND


def arguments(parser: ArgumentParser) -> None:
    event_argument(parser)
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("--preset", default="", metavar="NAME", help="such as france-2016")
    source.add_argument("--format-file", type=Path, metavar="FILE", help="from export-format")
    parser.add_argument("--league", action="store_true", help="one open stage, and no cut")
    parser.add_argument("--name", default="", metavar="TEXT", help="default: the slug")
    parser.add_argument("--game", default="", metavar="GAME", help="default: the preset's")


def run(options: Namespace) -> None:
    data = None
    if options.format_file:
        with options.format_file.open("rb") as file:
            data = file.read(KIND.max_bytes + 1)
    event = create_event(
        TERMINAL,
        options.slug,
        options.preset,
        format_file=data,
        league=options.league,
        name=options.name,
        game=options.game,
    )
    print(f"Created “{event.name}” at /e/{event.slug}/")

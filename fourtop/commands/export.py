"""`fourtop export`"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from fourtop.commands.common import event_argument, find_event
from fourtop.runtime import outputs
from games.text import Refusal
from tournament.spreadsheets.exports import EXPORTS, FORMATS, export
from tournament.state import current


def arguments(parser: ArgumentParser) -> None:
    event_argument(parser)
    parser.add_argument("what", metavar="WHAT", choices=EXPORTS, help=", ".join(EXPORTS))
    parser.add_argument("--out", required=True, type=Path, metavar="FILE", help=".csv or .xlsx")


def run(options: Namespace) -> None:
    format_ = options.out.suffix.lower().removeprefix(".")
    if format_ not in FORMATS:
        raise Refusal(
            f"--out must end in .csv or .xlsx, unlike “{options.out.name}”.", "bad_option"
        )
    event = find_event(options.slug)
    if options.what == "ranking" and not current(event).decided:
        raise Refusal(
            "There is no final ranking until the final's sheet is confirmed.", "no_ranking"
        )
    outputs.write(options.out, export(event, options.what, format_))
    print(f"Wrote {options.out}")

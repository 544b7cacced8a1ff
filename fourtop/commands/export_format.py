"""`fourtop export-format`"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from fourtop.commands.common import event_argument, find_event
from fourtop.runtime import outputs
from tournament.formats.editing import whole_format
from tournament.rules.format_files import write_format


def arguments(parser: ArgumentParser) -> None:
    event_argument(parser)
    parser.add_argument("--out", required=True, type=Path, metavar="FILE", help="a .json file")


def run(options: Namespace) -> None:
    outputs.write(options.out, write_format(whole_format(find_event(options.slug))))
    print(f"Wrote {options.out}")

"""What the two import commands share."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from fourtop.commands.common import event_argument
from tournament.spreadsheets.cells import MAX_BYTES
from tournament.spreadsheets.columns import Choices


def file_arguments(parser: ArgumentParser, rows: str) -> None:
    event_argument(parser)
    parser.add_argument("file", type=Path, metavar="FILE", help=f"CSV or xlsx, {rows}")
    parser.add_argument(
        "--encoding", default="", metavar="NAME", help="a CSV file's, in place of the one detected"
    )
    parser.add_argument(
        "--column",
        action="append",
        default=[],
        metavar="HEADING=FIELD",
        help="what a column holds, or HEADING=ignore; may be repeated",
    )


def choices(options: Namespace) -> Choices:
    return Choices.parse(options.encoding, options.column)


def read_file(path: Path) -> bytes:
    """One byte past the limit is enough to refuse it."""
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)

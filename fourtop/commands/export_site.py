"""`fourtop export-site`"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from fourtop.commands.common import event_argument, find_event
from fourtop.commands.site_folder import write_folder


def arguments(parser: ArgumentParser) -> None:
    event_argument(parser)
    parser.add_argument(
        "--out", required=True, type=Path, metavar="DIR", help="an earlier export there is replaced"
    )


def run(options: Namespace) -> None:
    files = write_folder(find_event(options.slug), options.out)
    print(f"Wrote {files} files. Open {options.out / 'index.html'}")

"""`fourtop backup`"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from fourtop.backups import by_hand


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", type=Path, help="an earlier backup of this site is replaced"
    )


def run(options: Namespace) -> None:
    by_hand.write(options.file)
    print(f"Everything is backed up in {options.file}")

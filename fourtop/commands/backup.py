"""`fourtop backup`"""

from argparse import ArgumentParser, Namespace
from contextlib import suppress
from pathlib import Path

from fourtop.backups import manual
from fourtop.commands.opening import opened
from fourtop.runtime import disk


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", type=Path, help="an earlier backup of this site is replaced"
    )


def run(options: Namespace) -> None:
    # On a full disk the database may not open for use, and can still be copied.
    with suppress(disk.Full), opened():
        pass
    manual.write(options.file)
    print(f"Everything is backed up in {options.file}")

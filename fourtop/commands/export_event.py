"""`fourtop export-event`"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from fourtop.commands.common import event_argument, find_event
from fourtop.runtime import outputs
from tournament.travel.writing import write_event


def arguments(parser: ArgumentParser) -> None:
    event_argument(parser)
    parser.add_argument(
        "--out", required=True, type=Path, metavar="FILE", help="such as lille.fourtop"
    )
    parser.add_argument("--with-contacts", action="store_true", help="and sign-up answers")


def run(options: Namespace) -> None:
    data = write_event(find_event(options.slug), with_contacts=options.with_contacts)
    outputs.write(options.out, data)
    print(f"Wrote {options.out}")

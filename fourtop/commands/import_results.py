"""`fourtop import-results`"""

from argparse import ArgumentParser, Namespace

from fourtop.commands.common import find_event
from fourtop.commands.importing import choices, file_arguments, read_file
from tournament.changes import TERMINAL, changing
from tournament.spreadsheets.result_import import import_results
from tournament.spreadsheets.result_plans import plan_results


def arguments(parser: ArgumentParser) -> None:
    file_arguments(parser, "one row a seat")
    parser.add_argument(
        "--keep-duplicates",
        action="store_true",
        help="accept the same players and results under two sheet numbers",
    )


def run(options: Namespace) -> None:
    event = find_event(options.slug)
    plan = plan_results(event, read_file(options.file), choices(options))
    with changing(event, TERMINAL) as change:
        done = import_results(change, plan, keep_duplicates=options.keep_duplicates)
    counts = f"Sheets entered: {len(done.new)}. Already in: {done.skipped}."
    unused = f" Marked unused: {len(done.unused)}." if done.unused else ""
    print(counts + unused, *done.notes, sep="\n")

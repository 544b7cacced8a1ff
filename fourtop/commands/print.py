"""`fourtop print`"""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from django.conf import settings
from django.utils import translation

from fourtop.commands.common import event_argument, find_event
from fourtop.runtime import outputs
from games.text import Refusal
from tournament.address import site_address
from tournament.changes import TERMINAL, changing
from tournament.printing.documents import BLANKS, DOCUMENTS, Printed, render
from tournament.printing.requests import Copy, PrintRequest
from tournament.printing.services import number_blanks
from tournament.printing.typesetting import code_points

OPTIONS = {
    "sheet": "sheets: this sheet alone",
    "count": "blank-sheets: how many (one a table by default); prizes, certificates: the last rank",
    "from_player": "player-cards: the first player number",
}
# Prizes and certificates must be ready before the announcement, and have no earlier state to show.
USUAL_COPY = {"prizes": Copy.ADVANCE, "certificates": Copy.ADVANCE, "report": Copy.STAFF}


def arguments(parser: ArgumentParser) -> None:
    event_argument(parser)
    parser.add_argument(
        "document", choices=DOCUMENTS, metavar="DOCUMENT", help=", ".join(DOCUMENTS)
    )
    parser.add_argument("--out", required=True, type=Path, metavar="FILE")
    parser.add_argument("--language", choices=dict(settings.LANGUAGES), default="en")
    parser.add_argument(
        "--copy",
        choices=[copy.value for copy in Copy],
        help="public (the default): public names and only what is published; advance (the default "
        "for prizes and certificates): with what is not published yet; staff (the default "
        "for the report): real names too",
    )
    for name, summary in OPTIONS.items():
        parser.add_argument(_flag(name), type=int, metavar="N", help=summary)


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def run(options: Namespace) -> None:
    event = find_event(options.slug)
    given = {name: value for name in OPTIONS if (value := getattr(options, name)) is not None}
    for name, value in given.items():
        if name not in DOCUMENTS[options.document].options:
            raise Refusal(f"{_flag(name)} does not apply to {options.document}.", "bad_option")
        if value < 1:
            raise Refusal(f"{_flag(name)} must be 1 or more.", "bad_option")
    usual = USUAL_COPY.get(options.document, Copy.PUBLIC)
    request = PrintRequest.from_options(
        event, {**given, "address": site_address(None), "copy": options.copy or usual}
    )
    if options.document == BLANKS:
        # The file is written under the lock, so that a failure gives the numbers back.
        with changing(event, TERMINAL) as change:
            request.blanks = number_blanks(change, request.count or event.tables)
            printed = _write(options, request)
    else:
        printed = _write(options, request)
    numbers = f": sheets {request.blanks[0]} to {request.blanks[-1]}" if any(request.blanks) else ""
    print(f"Wrote {options.out}{numbers}.")
    for text, letters in printed.gaps.items():
        print(
            f"fourtop: no font has {code_points(''.join(letters))}, in “{text}”. "
            "Framed codes are printed instead: add a font on the event's Print page.",
            file=sys.stderr,
        )


def _write(options: Namespace, request: PrintRequest) -> Printed:
    with translation.override(options.language):
        printed = render(options.document, request)
    real_names = DOCUMENTS[options.document].staff_only
    outputs.write(options.out, printed.pdf, private=real_names or request.copy is not Copy.PUBLIC)
    return printed

"""What several commands share: finding the event, and writing rows."""

import csv
import json
import sys
from argparse import ArgumentParser
from collections.abc import Sequence

from games.text import Refusal
from tournament.models import Event
from tournament.spreadsheets.cells import guarded


def event_argument(parser: ArgumentParser) -> None:
    parser.add_argument("slug", metavar="SLUG", help="the event, as in its address /e/SLUG/")


def format_argument(parser: ArgumentParser, *formats: str) -> None:
    parser.add_argument("--format", choices=("table", *formats), default="table")


def find_event(slug: str) -> Event:
    known = list(Event.objects.order_by("slug").values_list("slug", flat=True))
    if slug not in known:
        listed = f"Choose from: {', '.join(known)}." if known else "Make one with create-event."
        raise Refusal(f"There is no event “{slug}”. {listed}", "no_such_event")
    return Event.objects.get(slug=slug)


def write_json(data: object) -> None:
    print(json.dumps(data, ensure_ascii=False, indent=2))


def _plain(cell: object) -> object:
    if isinstance(cell, list):
        return " ".join(map(str, cell))
    return json.dumps(cell) if isinstance(cell, bool) else "" if cell is None else cell


def write_rows(keys: Sequence[str], rows: Sequence[Sequence[object]], format_: str) -> None:
    if format_ == "json":
        write_json([dict(zip(keys, row, strict=True)) for row in rows])
        return
    rows = [[_plain(cell) for cell in row] for row in rows]
    if format_ == "csv":
        safe = ([guarded(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
        csv.writer(sys.stdout, lineterminator="\n").writerows([keys, *safe])
    else:
        widths = [
            max(len(str(cell)) for cell in column) for column in zip(keys, *rows, strict=True)
        ]
        numeric = [
            bool(rows) and isinstance(rows[0][index], int | float) for index in range(len(keys))
        ]
        for row in (keys, *rows):
            cells = zip(map(str, row), widths, numeric, strict=True)
            print("  ".join(c.rjust(w) if right else c.ljust(w) for c, w, right in cells).rstrip())

"""What several commands share: finding the event, and writing rows."""

import csv
import json
import sys
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable, Sequence

from games.text import Refusal
from tournament.models import Event, Season
from tournament.spreadsheets.cells import guarded


def event_argument(parser: ArgumentParser) -> None:
    parser.add_argument("slug", metavar="SLUG", help="the event, as in its address /e/SLUG/")


def format_argument(parser: ArgumentParser, *formats: str) -> None:
    parser.add_argument("--format", choices=("table", *formats), default="table")


def season_argument(parser: ArgumentParser) -> None:
    parser.add_argument("slug", metavar="SLUG", help="the season, as in its address /s/SLUG/")


def count_up_to(most: int) -> Callable[[str], int]:
    def count(typed: str) -> int:
        if not (typed.isdecimal() and 1 <= int(typed[:10]) <= most):
            raise ArgumentTypeError(f"must be from 1 to {most}")
        return int(typed)

    return count


def _check_known(kind: type[Event | Season], slug: str) -> None:
    known, name = (
        list(kind.objects.order_by("slug").values_list("slug", flat=True)),
        kind.__name__.lower(),
    )
    if slug not in known:
        listed = f"Choose from: {', '.join(known)}." if known else f"Make one with create-{name}."
        raise Refusal(f"There is no {name} “{slug}”. {listed}", f"no_such_{name}")


def find_event(slug: str) -> Event:
    _check_known(Event, slug)
    return Event.objects.get(slug=slug)


def find_season(slug: str) -> Season:
    _check_known(Season, slug)
    return Season.objects.get(slug=slug)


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

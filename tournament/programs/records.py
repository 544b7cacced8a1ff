"""Reads what a program sends as the rows of a spreadsheet, so that the same rules apply."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from games.text import Refusal, Text
from tournament.spreadsheets.cells import Cell, Unreadable, Worksheet, guarded
from tournament.spreadsheets.columns import FileLayout
from tournament.spreadsheets.faults import BadFile, shortened
from tournament.spreadsheets.reading import Spreadsheet

Value = str | int | float | bool | None
Record = Mapping[str, Value]

NO_SUCH_FIELD = Text("“{key}” is not a field. Choose from: {keys}.")
NOT_WHOLE = Text("This must be a whole number.")


def as_spreadsheet(
    records: Sequence[Record], layout: FileLayout, allowed: Sequence[str], required: Sequence[str]
) -> Spreadsheet:
    """An unknown field is refused, since a misspelt `minor` would name a child in public."""
    keys = list(dict.fromkeys([*required, *(key for record in records for key in record)]))
    for key in (key for key in keys if key not in allowed):
        reason = NO_SUCH_FIELD.fill(key=shortened(key), keys=", ".join(allowed))
        raise Refusal(reason, "no_such_field")
    rows: list[Sequence[Cell]] = [
        keys,
        *([_cell(record.get(key)) for key in keys] for record in records),
    ]
    numbered = [(number, dict(enumerate(row))) for number, row in enumerate(rows, 1)]
    return Spreadsheet(Worksheet("", lambda: iter(numbered)), layout)


def _cell(value: Value) -> Cell:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        # As text, 1.234 would be read as thousands.
        return str(int(value)) if value.is_integer() else Unreadable(NOT_WHOLE, repr(value))
    return guarded(value) if isinstance(value, str) else "" if value is None else str(value)


@contextmanager
def faults_by_field(place: str) -> Iterator[None]:
    """`place` is a format of the record's `index` and the `field`, in place of a row and column."""
    try:
        yield
    except BadFile as bad:
        lines = (
            f"{place.format(index=max(0, fault.row - 2), field=fault.column.en)}: {fault.reason.en}"
            for fault in bad.faults
        )
        raise Refusal("\n".join(lines), "sheet_conflict" if bad.is_conflict else "invalid") from bad

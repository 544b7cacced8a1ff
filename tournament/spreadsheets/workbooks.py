"""Reads an xlsx workbook with openpyxl, once its size is known to be within the limits."""

import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date
from functools import cache, partial
from itertools import islice
from typing import Any

from openpyxl import load_workbook
from openpyxl.utils.escape import unescape

from games.text import Refusal, Text
from tournament.spreadsheets.cells import (
    MAX_ROWS,
    MAX_UNPACKED,
    TOO_MANY_ROWS,
    Cell,
    RawRow,
    RowLimit,
    Unreadable,
    Worksheet,
)
from tournament.spreadsheets.faults import shortened

MAX_WORKSHEETS = 100
# openpyxl loads these parts whole. A text takes four tags or more.
_MAX_TAGS = {"sharedStrings.xml": 1_000_000, "styles.xml": 250_000, "workbook.xml": 250_000}
_LAST_ROW = 1_048_576
_ROW_WITH_VALUE = re.compile(rb"[/:](?:v|is)>.*?(?:row>|\Z)", re.DOTALL)
_OTHER_FORMATS = {"content.xml": ".ods", "xl/workbook.bin": ".xlsb", "Index/Document.iwa": "Apple"}

DAMAGED = Text("This workbook is damaged, or is not an xlsx file. Save it again as xlsx or CSV.")
OTHER_FORMAT = Text(
    "This is an {kind} file, which cannot be read. Open it and use “Save as” to make an xlsx or "
    "CSV file."
)
UNPACKS_TOO_LARGE = Text("A workbook is limited to 100 MB once unpacked.")
TOO_MANY_WORKSHEETS = Text("A workbook is limited to 100 worksheets.")
TOO_MANY_TEXTS = Text(
    "A workbook is limited to about 250,000 different texts or styles. Save it as CSV."
)
NOT_COMPUTED = Text(
    "This formula has no saved result. Open the file in a spreadsheet and save it again."
)
FAILED = Text("This cell holds the error {typed}.")
A_DATE = Text(
    "The spreadsheet took this for a date or a time. Format the cell as text, and type it again."
)
A_FRACTION = Text(
    "The spreadsheet holds the decimal number {typed} here. Type it again with no point or comma."
)

# openpyxl warns of what it would lose on saving, and these workbooks are never saved.
warnings.filterwarnings("ignore", module="openpyxl")


@contextmanager
def _damage_refused() -> Iterator[None]:
    try:
        yield
    except Refusal:
        raise
    except Exception:
        # openpyxl has no error of its own for a damaged file.
        raise Refusal(DAMAGED, "workbook_damaged") from None


def worksheets(data: bytes, limit: RowLimit) -> list[Worksheet]:
    """The visible worksheets. One at least must be within `limit`."""

    def load(*, data_only: bool) -> Any:
        file = io.BytesIO(data)
        return load_workbook(file, read_only=True, data_only=data_only, keep_links=False)

    with _damage_refused():
        _check_sizes(zipfile.ZipFile(io.BytesIO(data)), limit)
        visible = [s for s in load(data_only=False).worksheets if s.sheet_state == "visible"]
    if len(visible) > MAX_WORKSHEETS:
        raise Refusal(TOO_MANY_WORKSHEETS, "too_many_worksheets")
    computed = cache(partial(load, data_only=True))
    return [Worksheet(sheet.title, partial(_raw_rows, sheet, computed)) for sheet in visible]


def _check_sizes(archive: zipfile.ZipFile, limit: RowLimit) -> None:
    parts = archive.infolist()
    if sum(part.file_size for part in parts) > MAX_UNPACKED:
        raise Refusal(UNPACKS_TOO_LARGE, "file_too_large")
    lengths = []
    for part in parts:
        if part.filename in _OTHER_FORMATS:
            raise Refusal(
                OTHER_FORMAT.fill(kind=_OTHER_FORMATS[part.filename]), "other_file_format"
            )
        # With another method, or with entities, a part could outgrow the size that it declares.
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise Refusal(DAMAGED, "workbook_damaged")
        with archive.open(part) as file:
            content = file.read(part.file_size + 1)
        if part.filename.endswith((".xml", ".rels")) and b"<!ENTITY" in content:
            raise Refusal(DAMAGED, "workbook_damaged")
        if content.count(b"<") > _MAX_TAGS.get(part.filename.rpartition("/")[2], MAX_UNPACKED):
            raise Refusal(TOO_MANY_TEXTS, "too_many_texts")
        if rows := sum(1 for _ in islice(_ROW_WITH_VALUE.finditer(content), MAX_ROWS + 2)):
            lengths.append(rows - 1)
    if max(lengths, default=0) > MAX_ROWS:
        raise Refusal(TOO_MANY_ROWS, "too_many_rows")
    if min(lengths, default=0) > limit.rows:
        raise Refusal(limit.reason, "workbook_too_large")


def _rows(worksheet: Any) -> Iterator[tuple[int, Any]]:
    # Some programs declare a smaller size than they fill.
    worksheet.reset_dimensions()
    return enumerate(worksheet.iter_rows(max_row=_LAST_ROW), 1)


def _raw_rows(worksheet: Any, computed: Callable[[], Any]) -> Iterator[RawRow]:
    """openpyxl shows either formulas or their results, and a missing result as an empty cell."""
    results = None
    with _damage_refused():
        for number, row in _rows(worksheet):
            filled = {index: cell for index, cell in enumerate(row) if cell.value is not None}
            if any(cell.data_type == "f" for cell in filled.values()):
                results = results or _rows(computed()[worksheet.title])
                saved = next(cells for at, cells in results if at == number)
                filled = {index: saved[index] for index in filled}
            if cells := {index: text for index, cell in filled.items() if (text := _text(cell))}:
                yield number, cells


def _text(cell: Any) -> Cell:
    value = cell.value
    if value is None:
        return "" if cell.data_type == "str" else Unreadable(NOT_COMPUTED)
    if cell.data_type == "e":
        return Unreadable(FAILED.fill(typed=shortened(value)))
    if isinstance(value, str):
        return unescape(value).strip()
    if isinstance(value, bool):
        return "true" if value else "false"
    if cell.data_type == "d":
        return Unreadable(A_DATE, value.isoformat() if isinstance(value, date) else "")
    # Spreadsheets keep 15 digits: a sum that shows as 1500 may be stored as 1499.9999999999998.
    number = float(f"{value:.15g}")
    if not number.is_integer():
        return Unreadable(A_FRACTION.fill(typed=number), str(number))
    return str(int(number)).zfill(_padding(cell.number_format) if cell.has_style else 0)


def _padding(number_format: str) -> int:
    """How many digits a format pads to: a phone number's leading 0 may be only in the format."""
    digits = re.sub(r'"[ .-]"|\\?[ -]|\\\.', "", number_format[:255])
    return len(digits) if re.fullmatch(r"0[0#]*", digits) else 0

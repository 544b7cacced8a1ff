"""Lists that run over as many pages as they need, with their headings on each."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from tournament.jobs.progress import counted
from tournament.printing import frame
from tournament.printing.paper import BLACK, CENTRE, DARK_GREY, LEFT, PALE_GREY, TOP, Paper, Rect
from tournament.printing.requests import PrintRequest

HEADINGS = 6.5
TITLE = 11.0
NOTE = 8.0
# A long name wraps rather than shrink below this.
SMALLEST = 7.5

# A string is a line across the page, with those words on it.
Row = Sequence[object] | str


class ListColumn(NamedTuple):
    label: str
    width: float
    align: float = LEFT
    bold: bool = False
    # Smaller and grey.
    aside: bool = False


class ListPart(NamedTuple):
    columns: Sequence[ListColumn]
    rows: Sequence[Row]
    size: float = 11
    height: float = 7
    title: str = ""
    # Lines rather than shading, where people write on it.
    is_ruled: bool = False
    # Neither lines nor shading, for sentences under a table.
    is_plain: bool = False

    @property
    def head_height(self) -> float:
        return HEADINGS * any(column.label for column in self.columns) + TITLE * bool(self.title)

    def cells(self, band: Rect) -> list[tuple[ListColumn, Rect]]:
        cells = band.columns([column.width for column in self.columns])
        return [(c, cell.inset(1.2, 0.2)) for c, cell in zip(self.columns, cells, strict=True)]


# The rows of one part that share a page, each with its height.
_Run = tuple[ListPart, list[tuple[Row, float]]]


class Figure(NamedTuple):
    """A drawing at the top of the first page."""

    height: float
    draw: Callable[[Paper, Rect], None]


class Listing(NamedTuple):
    title: str
    subtitle: str
    parts: Sequence[ListPart]
    notices: Sequence[str]
    note: str = ""
    figure: Figure | None = None

    def draw(self, paper: Paper, request: PrintRequest) -> None:
        pages = self._pages(paper)
        for number, runs in enumerate(counted(pages), 1):
            with frame.page(paper, request, self.notices, f"{number} / {len(pages)}") as area:
                band = frame.heading(paper, request, area, self.title, self.subtitle).band(0, 0)
                if self.figure and number == 1:
                    band = band.band(0, self.figure.height)
                    self.figure.draw(paper, band)
                for part, rows in runs:
                    band = band.band(band.height, part.head_height)
                    _draw_head(paper, band, part)
                    for index, (row, height) in enumerate(rows):
                        band = band.band(band.height, height)
                        _draw_row(paper, band, part, row, shaded=bool(index % 2))
                note = band.band(band.height + 1.5, NOTE - 1.5)
                paper.write(note, self.note, 7.5, grey=DARK_GREY, down=TOP)

    def _pages(self, paper: Paper) -> list[list[_Run]]:
        area = frame.body(paper, self.notices)
        room = area.height - frame.HEAD - NOTE * bool(self.note)
        pages: list[list[_Run]] = [[]]
        used = self.figure.height if self.figure else 0.0
        for part in self.parts:
            cells = part.cells(area)
            for index, row in enumerate(part.rows):
                height = part.height
                for (column, cell), value in (
                    () if isinstance(row, str) else zip(cells, row, strict=True)
                ):
                    if isinstance(value, str):
                        needed = paper.measure(value, cell.width, SMALLEST, bold=column.bold)
                        height = max(height, needed + 0.6)
                if used + height + part.head_height * (index == 0) > room:
                    pages.append([])
                    used = 0
                if index == 0 or not pages[-1]:
                    pages[-1].append((part, []))
                    used += part.head_height
                pages[-1][-1][1].append((row, height))
                used += height
        return pages


def _draw_head(paper: Paper, band: Rect, part: ListPart) -> None:
    paper.write(band.band(3.5, TITLE - 3.5).inset(1.2), part.title, 13, bold=True)
    for column, cell in part.cells(band.band(band.height - HEADINGS, HEADINGS)):
        paper.write(cell, column.label, 8, bold=True, align=column.align)
    if part.head_height:
        paper.underline(band, line=1.2, grey=BLACK)


def _draw_row(paper: Paper, band: Rect, part: ListPart, row: Row, shaded: bool) -> None:
    if isinstance(row, str):
        before, words, after = band.columns([1, 1.3, 1])
        for side in (before, after):
            paper.underline(side.band(0, band.height / 2), line=2, grey=BLACK)
        paper.write(words.inset(1), row, 9.5, bold=True, align=CENTRE)
        return
    if part.is_ruled:
        paper.underline(band)
    elif shaded and not part.is_plain:
        paper.rect(band, line=0, fill=PALE_GREY)
    for (column, cell), value in zip(part.cells(band), row, strict=True):
        size, grey = (part.size * 0.8, DARK_GREY) if column.aside else (part.size, BLACK)
        paper.write(cell, value, size, bold=column.bold, align=column.align, grey=grey)

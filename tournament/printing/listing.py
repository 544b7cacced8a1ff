"""A list that runs over as many pages as it needs, with its headings on each."""

from collections.abc import Sequence
from typing import NamedTuple

from tournament.jobs.progress import counted
from tournament.printing import frame
from tournament.printing.paper import BLACK, CENTRE, DARK_GREY, LEFT, PALE_GREY, TOP, Paper, Rect
from tournament.printing.requests import PrintRequest

HEADINGS = 6.5
NOTE = 8.0
# A long name wraps rather than shrink below this.
SMALLEST = 7.5


class ListColumn(NamedTuple):
    label: str
    width: float
    align: float = LEFT
    bold: bool = False
    # Smaller and grey.
    aside: bool = False


class Listing(NamedTuple):
    title: str
    subtitle: str
    columns: Sequence[ListColumn]
    # A string is a line across the page, with those words on it.
    rows: Sequence[Sequence[object] | str]
    notices: Sequence[str]
    note: str = ""
    size: float = 11
    height: float = 7

    def draw(self, paper: Paper, request: PrintRequest) -> None:
        pages = self._pages(paper)
        for number, rows in enumerate(counted(pages), 1):
            with frame.page(paper, request, self.notices, f"{number} / {len(pages)}") as area:
                area = frame.heading(paper, request, area, self.title, self.subtitle)
                band = area.band(0, HEADINGS)
                for column, cell in self._cells(band):
                    paper.write(cell, column.label, 8, bold=True, align=column.align)
                paper.underline(band, line=1.2, grey=BLACK)
                for index, (row, height) in enumerate(rows):
                    band = band.band(band.height, height)
                    self._draw_row(paper, band, row, shaded=bool(index % 2))
                note = band.band(band.height + 1.5, NOTE - 1.5)
                paper.write(note, self.note, 7.5, grey=DARK_GREY, down=TOP)

    def _cells(self, band: Rect) -> list[tuple[ListColumn, Rect]]:
        cells = band.columns([column.width for column in self.columns])
        return [(c, cell.inset(1.2, 0.2)) for c, cell in zip(self.columns, cells, strict=True)]

    def _pages(self, paper: Paper) -> list[list[tuple[Sequence[object] | str, float]]]:
        area = frame.body(paper, self.notices)
        room = area.height - frame.HEAD - HEADINGS - NOTE * bool(self.note)
        cells = self._cells(area)
        pages: list[list[tuple[Sequence[object] | str, float]]] = [[]]
        used = 0.0
        for row in self.rows:
            height = self.height
            if not isinstance(row, str):
                for (column, cell), value in zip(cells, row, strict=True):
                    if isinstance(value, str):
                        needed = paper.measure(value, cell.width, SMALLEST, bold=column.bold)
                        height = max(height, needed + 0.6)
            if used + height > room:
                pages.append([])
                used = 0
            pages[-1].append((row, height))
            used += height
        return pages

    def _draw_row(
        self, paper: Paper, band: Rect, row: Sequence[object] | str, shaded: bool
    ) -> None:
        if isinstance(row, str):
            before, words, after = band.columns([1, 1.3, 1])
            for side in (before, after):
                paper.underline(side.band(0, band.height / 2), line=2, grey=BLACK)
            paper.write(words.inset(1), row, 9.5, bold=True, align=CENTRE)
            return
        if shaded:
            paper.rect(band, line=0, fill=PALE_GREY)
        for (column, cell), value in zip(self._cells(band), row, strict=True):
            size, grey = (self.size * 0.8, DARK_GREY) if column.aside else (self.size, BLACK)
            paper.write(cell, value, size, bold=column.bold, align=column.align, grey=grey)

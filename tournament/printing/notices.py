"""The rules for the wall, and the printer's test page."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from tournament.printing import frame
from tournament.printing.paper import (
    BLACK,
    CENTRE,
    DARK_GREY,
    MID_GREY,
    PALE_GREY,
    TOP,
    WHITE,
    Paper,
    Rect,
)
from tournament.printing.requests import PrintRequest
from tournament.printing.rules import RulesSection, sections
from tournament.printing.sheet_layout import draw_grid

TYPE = 10
INDENT = 4.0
GRID_ROW = 5.6
# Invented names.
SAMPLES = (
    *("Jérôme Lefèvre-Çağlar", "Łucja Wiśniewska", "Νίκος Παπαδάκης", "Дарья Соколова"),
    *("محمد عبد السلام", "נועה לוי"),
)


def rules(paper: Paper, request: PrintRequest) -> None:
    """In two columns. A section is split only if it is taller than a column."""
    room = frame.body(paper)
    width = room.width / 2 - 4
    columns: list[list[tuple[RulesSection, list[float]]]] = [[]]
    used = 0.0
    for section, heights in _measured(paper, request, width, room.height - frame.HEAD):
        if used + sum(heights) > room.height - frame.HEAD:
            columns.append([])
            used = 0
        columns[-1].append((section, heights))
        used += sum(heights)
    for first in range(0, len(columns), 2):
        with frame.page(paper, request) as area:
            area = frame.heading(paper, request, area, _("Rules"), request.game_name)
            for side, column in enumerate(columns[first : first + 2]):
                rect = area.strip(side * (width + 8), width).band(0, 0)
                for section, heights in column:
                    rect = rect.band(rect.height, sum(heights))
                    _draw_section(paper, rect.rows(heights), section)


def _measured(
    paper: Paper, request: PrintRequest, width: float, room: float
) -> Iterator[tuple[RulesSection, list[float]]]:
    """Each section, with the heights of its title, of each line, and of its points grid."""
    for section in sections(request.event):
        ends = [9, len(section.points_rows) * GRID_ROW + 4]
        lines: list[str] = []
        heights: list[float] = []
        for line in section.lines:
            height = paper.measure(line, width - INDENT, TYPE) + 1.4
            if lines and sum(ends + heights) + height > room:
                yield RulesSection(section.title, lines), [ends[0], *heights, 4]
                lines, heights = [], []
            lines.append(line)
            heights.append(height)
        yield section._replace(lines=lines), [ends[0], *heights, ends[1]]


def _draw_section(paper: Paper, bands: list[Rect], section: RulesSection) -> None:
    title, *lines, last = bands
    _draw_title(paper, title, section.title)
    for band, line in zip(lines, section.lines, strict=True):
        paper.write(band, "•", TYPE, down=TOP)
        paper.write(band.strip(INDENT), line, TYPE, down=TOP)
    if section.points_rows:
        draw_grid(paper, last.band(1, last.height - 4), section.points_rows)


def _draw_title(paper: Paper, rect: Rect, title: str) -> None:
    paper.write(rect.band(0, 6.5), title, 12.5, bold=True)
    paper.underline(rect.band(0, 6.8), line=1, grey=BLACK)


def printer_test(paper: Paper, request: PrintRequest) -> None:
    with frame.page(paper, request) as whole:
        edge = Rect(0, 0, paper.width, paper.height).inset(7, 7)
        for x, across in ((edge.x, 8), (edge.right, -8)):
            for y, down in ((edge.y, 8), (edge.bottom, -8)):
                paper.stroke((x + across, y), (x, y), (x, y + down), line=1, grey=BLACK)
        advice = _("Print on A4 at 100%, not “fit to page”. Then check these four things.")
        area = frame.heading(paper, request, whole, _("Printer test page"), advice)
        size, greys, names, code = area.band(4, area.height - 8).rows([42, 42, 76, 72])
        checks = (
            (size, _("Size"), _("All four corner marks show, and this ruler is 100 mm long.")),
            (greys, _("Ink"), _("The four patches differ, and each has a readable number.")),
            (names, _("Names"), _("These invented names are sharp, and no letter is a frame.")),
            (code, _("QR code"), _("A phone on the hall’s wifi opens the public page from it.")),
        )
        for rect, title, check in checks:
            _draw_title(paper, rect, title)
            paper.write(rect.band(9, 6), "☐ " + check, 11)
        _draw_ruler(paper, size.x + 5, size.y + 28)
        patches = greys.band(18, 16).columns([1] * 4)
        for number, grey in enumerate((PALE_GREY, MID_GREY, DARK_GREY, BLACK)):
            paper.rect(patches[number].inset(1), line=0, fill=grey, radius=1.5)
            ink = BLACK if grey >= MID_GREY else WHITE
            paper.write(patches[number], number + 1, 14, bold=True, align=CENTRE, grey=ink)
        for sample, row in zip(SAMPLES, names.band(17, 54).rows([1] * len(SAMPLES)), strict=True):
            large, medium, small = row.inset(5).columns([5, 4, 2.5])
            paper.write(large, sample, 14, bold=True)
            paper.write(medium, sample, 11)
            paper.write(small, sample, 7)
        paper.qr(code.x + 5, code.y + 21, 24, request.link("public"))
        paper.write(code.band(21, 24).strip(36), request.link("public"), 13, bold=True)


def _draw_ruler(paper: Paper, x: float, y: float) -> None:
    paper.stroke((x, y), (x + 100, y), line=0.8, grey=BLACK)
    for step in range(101):
        height = 2 + 1.5 * (step % 5 == 0) + 2 * (step % 10 == 0)
        paper.stroke((x + step, y), (x + step, y - height), grey=BLACK)
        if step % 10 == 0:
            paper.write(Rect(x + step - 5, y + 1, 10, 4), step, 8, align=CENTRE)

"""What every page carries: the event, a title, warnings, and when it was printed."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from django.utils.translation import gettext as _

from tournament.printing.paper import BLACK, CENTRE, DARK_GREY, LEFT, RIGHT, WHITE, Paper, Rect
from tournament.printing.requests import PrintRequest
from tournament.printing.typesetting import code_points
from tournament.rules.identity import Logo, logos_of

# Wider than the edge that common printers cannot reach.
MARGIN = 12.0
FOOT = 9.0
HEAD = 25.0
WARNING = 8.0
SPONSORS = 13.0
LOGO_GAP = 3.0


def warnings(request: PrintRequest, *, hidden: bool = False) -> list[str]:
    """The banners for a document meant for the wall. `hidden`: it holds something unpublished."""
    private = _("STAFF COPY with real names. Do not post it.")
    return [private] * request.shows_private_names + unpublished(hidden)


def unpublished(hidden: bool) -> list[str]:
    return [_("NOT PUBLISHED when printed. Keep it out of sight until announced.")] * hidden


def body(paper: Paper, notices: Sequence[str] = ()) -> Rect:
    top = MARGIN + WARNING * len(notices)
    return Rect(
        MARGIN,
        top,
        paper.width - 2 * MARGIN,
        paper.height - top - MARGIN - FOOT + 3 - paper.sponsors_height,
    )


@contextmanager
def page(
    paper: Paper, request: PrintRequest, notices: Sequence[str] = (), page_number: str = ""
) -> Iterator[Rect]:
    """Yields the space that is left between the warnings and the footer."""
    for index, notice in enumerate(notices):
        strip = body(paper).band(index * WARNING, WARNING - 1.5)
        paper.rect(strip, line=0, fill=BLACK, radius=1)
        paper.write(strip.inset(2), notice, 10.5, bold=True, align=CENTRE, grey=WHITE)
    area = body(paper, notices)
    yield area
    if paper.sponsors_height:
        strip = area.band(area.height + 2.5, paper.sponsors_height - 2.5)
        draw_logos(paper, request, strip, logos_of(request.event.identity, sponsors=True), CENTRE)
    foot = area.band(area.height + paper.sponsors_height + 1.5, 3.6)
    if paper.missing:
        codes = code_points("".join(paper.missing)[:8]) + (" …" if len(paper.missing) > 8 else "")
        lacking = _("A framed code stands for a character that no font has: %(codes)s")
        paper.write(foot.band(3.6, 3.6), lacking % {"codes": codes}, 7.5, bold=True)
    paper.write(foot, f"Fourtop · {request.printed_on}", 7, grey=DARK_GREY)
    if request.event.made_up:
        made_up = _("Demo: these players and results are made up.")
        paper.write(foot.strip(0, foot.width - 14), made_up, 7.5, bold=True, align=RIGHT)
    paper.write(foot, page_number, 7, align=RIGHT, grey=DARK_GREY)
    paper.end_page()


def draw_event_name(paper: Paper, request: PrintRequest, rect: Rect) -> None:
    if logos := logos_of(request.event.identity, sponsors=False):
        used = draw_logos(paper, request, rect.strip(0, rect.width * 0.4), logos, LEFT)
    else:
        paper.logo(rect.x, rect.y + (rect.height - 6.5) / 2, used := 6.5)
    paper.write(rect.strip(used + 2), request.event.name, 11, bold=True)


def draw_logos(
    paper: Paper, request: PrintRequest, rect: Rect, logos: Sequence[Logo], align: float
) -> float:
    """In one row, as large as they fit. Returns the width that they take."""
    if not logos:
        return 0
    # A long, low logo is held to four times the row's height, so that it leaves the others room.
    shapes = [logo["width"] / logo["height"] for logo in logos]
    widths, gap = [min(shape, 4) for shape in shapes], LOGO_GAP / rect.height
    row = sum(widths) + gap * (len(logos) - 1)
    unit = min(rect.height, rect.width / row)
    x = rect.x + (rect.width - row * unit) * align
    for logo, shape, width in zip(logos, shapes, widths, strict=True):
        height = width * unit / shape
        place = Rect(x, rect.y + (rect.height - height) / 2, width * unit, height)
        # It may have been removed since this request read the event.
        if png := request.logo_images.get(logo["digest"]):
            paper.image(place, png)
        x += (width + gap) * unit
    return row * unit


def heading(
    paper: Paper, request: PrintRequest, area: Rect, title: str, subtitle: str = ""
) -> Rect:
    """Draws the page's heading, and returns the space below it."""
    draw_event_name(paper, request, area.band(0, 7).strip(0, area.width - 62))
    paper.write(
        area.band(0, 7).strip(area.width - 60), request.days, 8.5, align=RIGHT, grey=DARK_GREY
    )
    if request.accent:
        paper.paint(area.band(HEAD - 1.4, 0.8), request.accent)
    paper.write(area.band(7.5, 10.5), title, 23, bold=True)
    paper.write(area.band(18, 5), subtitle, 9.5, grey=DARK_GREY)
    return area.band(HEAD, area.height - HEAD)

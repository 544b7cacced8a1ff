"""What every page carries: the event, a title, warnings, and when it was printed."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from django.utils.translation import gettext as _

from tournament.printing.paper import BLACK, CENTRE, RIGHT, SOFT, WHITE, Box, Paper
from tournament.printing.requests import Job
from tournament.printing.typesetting import code_points

# Wider than the edge that common printers cannot reach.
MARGIN = 12.0
FOOT = 9.0
HEAD = 25.0
WARNING = 8.0


def warnings(job: Job, *, hidden: bool = False) -> list[str]:
    """For a document that is made to be shown. `hidden`: it holds something unpublished."""
    private = _("STAFF COPY with real names. Do not post it.")
    return [private] * job.shows_private_names + unpublished(hidden)


def unpublished(hidden: bool) -> list[str]:
    return [_("NOT PUBLISHED when printed. Keep it out of sight until announced.")] * hidden


def body(paper: Paper, notices: Sequence[str] = ()) -> Box:
    top = MARGIN + WARNING * len(notices)
    return Box(MARGIN, top, paper.width - 2 * MARGIN, paper.height - top - MARGIN - FOOT + 3)


@contextmanager
def page(paper: Paper, job: Job, notices: Sequence[str] = (), folio: str = "") -> Iterator[Box]:
    """Yields the space that is left between the warnings and the footer."""
    for index, notice in enumerate(notices):
        strip = body(paper).band(index * WARNING, WARNING - 1.5)
        paper.box(strip, line=0, fill=BLACK, radius=1)
        paper.write(strip.inset(2), notice, 10.5, bold=True, align=CENTRE, grey=WHITE)
    area = body(paper, notices)
    yield area
    foot = area.band(area.height + 1.5, 3.6)
    if paper.missing:
        codes = code_points("".join(paper.missing)[:8]) + (" …" if len(paper.missing) > 8 else "")
        lacking = _("A framed code stands for a character that no font has: %(codes)s")
        paper.write(foot.band(3.6, 3.6), lacking % {"codes": codes}, 7.5, bold=True)
    paper.write(foot, f"Fourtop · {job.printed}", 7, grey=SOFT)
    if job.event.made_up:
        made_up = _("Demo: these players and results are made up.")
        paper.write(foot.strip(0, foot.width - 14), made_up, 7.5, bold=True, align=RIGHT)
    paper.write(foot, folio, 7, align=RIGHT, grey=SOFT)
    paper.turn()


def masthead(paper: Paper, job: Job, box: Box) -> None:
    paper.logo(box.x, box.y + (box.height - 6.5) / 2, 6.5)
    paper.write(box.strip(8.5), job.event.name, 11, bold=True)


def heading(paper: Paper, job: Job, area: Box, title: str, subtitle: str = "") -> Box:
    """Returns the space below it."""
    masthead(paper, job, area.band(0, 7).strip(0, area.width - 62))
    paper.write(area.band(0, 7).strip(area.width - 60), job.days, 8.5, align=RIGHT, grey=SOFT)
    paper.write(area.band(7.5, 10.5), title, 23, bold=True)
    paper.write(area.band(18, 5), subtitle, 9.5, grey=SOFT)
    return area.band(HEAD, area.height - HEAD)

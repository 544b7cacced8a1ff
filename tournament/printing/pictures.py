"""The bracket, the podium and a card for links, as images to share. They are drawn as PDFs."""

import io
import threading
from collections.abc import Callable

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from games.text import Refusal
from tournament.printing import frame
from tournament.printing.bracket import bracket
from tournament.printing.documents import typesetter
from tournament.printing.paper import A4, BLACK, CENTRE, WHITE, Paper, Rect
from tournament.printing.requests import PrintRequest
from tournament.rules.colours import BRAND
from tournament.rules.identity import logos_of
from tournament.state import EventState
from tournament.words import name_of

# The shape that sites give a link's preview: 1,200 by 630 pixels.
CARD = 240.0, 126.0
PIXELS_A_MM = 5
GOLD = "#f3c75b"
# PDFium is not thread-safe.
_rendering = threading.Lock()


def available(state: EventState) -> list[str]:
    has_podium = state.finished and state.champion is not None
    return ["card", *["bracket"] * bool(state.bracket_rounds), *["podium"] * has_podium]


def picture(name: str, request: PrintRequest) -> bytes:
    if name not in available(request.state):
        raise Refusal(_("This image is not ready yet."), "no_picture")
    draw: Callable[[Paper, PrintRequest], None] = _last_rounds if name == "bracket" else _card
    size = A4 if name == "bracket" else CARD
    paper = Paper(typesetter(request.event), name, get_language(), size)
    draw(paper, request)
    # The names on a bracket are small, so it gets twice the pixels.
    pixels = paper.width * PIXELS_A_MM * (2 if name == "bracket" else 1)
    # Imported here to spare the memory of a server that never needs it.
    import pypdfium2

    with _rendering, pypdfium2.PdfDocument(paper.finish()) as document:
        page = document[0]
        # Just under, because the size is rounded up.
        image = page.render(scale=(pixels - 0.01) / page.get_width()).to_pil()
        image.save(png := io.BytesIO(), "PNG")
    return png.getvalue()


def _last_rounds(paper: Paper, request: PrintRequest) -> None:
    bracket(paper, request, last_page_only=True)


def _card(paper: Paper, request: PrintRequest) -> None:
    page, identity = Rect(0, 0, paper.width, paper.height), request.event.identity
    logos = [*logos_of(identity, sponsors=False), *logos_of(identity, sponsors=True)]
    has_podium = "podium" in available(request.state)
    accent = request.accent or BRAND
    top, rest = page.rows([30, 96] if has_podium else [100, 26] if logos else [1, 0])
    paper.paint(top, accent)
    name, facts = top.inset(10, top.height / 8).rows([3, 1])
    paper.write(
        name, request.event.name, 26 if has_podium else 46, bold=True, align=CENTRE, grey=WHITE
    )
    demo = _("Demo: these players and results are made up.") * request.event.made_up
    where = [request.game_name, request.days, request.event.venue, demo]
    paper.write(facts, " · ".join(filter(None, where)), 19, align=CENTRE, grey=WHITE)
    strip = rest.band(rest.height - 14, 12) if has_podium else rest.inset(0, 4)
    frame.draw_logos(paper, request, strip.inset(10), logos, CENTRE)
    if has_podium:
        _draw_podium(
            paper, request, rest.band(3, rest.height - (20 if logos else 3)).inset(14), accent
        )


def _draw_podium(paper: Paper, request: PrintRequest, area: Rect, accent: str) -> None:
    state = request.state
    if (champion := state.champion) and champion not in [r.player for r in state.ranking[:3]]:
        line, area = area.rows([1, 8])
        paper.write(line, f"★ {_('Champion')} · {name_of(champion)}", 15, bold=True, align=CENTRE)
    second, first, third = area.columns([1, 1.1, 1])
    for rank, column, share in zip(
        state.ranking, (first, second, third), (0.52, 0.38, 0.26), strict=False
    ):
        step = column.band(column.height * (1 - share), column.height * share).inset(1)
        paper.paint(step, GOLD if rank.rank == 1 else accent, radius=2)
        paper.write(
            step, rank.rank, 46, bold=True, align=CENTRE, grey=BLACK if rank.rank == 1 else WHITE
        )
        paper.write(step.band(-24, 22).inset(1), name_of(rank.player), 22, bold=True, align=CENTRE)
        if rank.player is champion:
            paper.write(step.band(-32, 8), f"★ {_('Champion')} ★", 16, bold=True, align=CENTRE)

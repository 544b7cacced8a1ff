"""The checklist that a table counts with: every price of the event's box, and a column a player."""

from django.utils.translation import gettext as _

from games.match.boxes import PriceList, Provenance
from games.text import Refusal
from tournament.boxes.offers import default_key, offered
from tournament.models import Event
from tournament.printing import frame
from tournament.printing.paper import BLACK, CENTRE, PALE_GREY, RIGHT, Paper
from tournament.printing.requests import PrintRequest
from tournament.words import amount, say

TALLEST_ROW = 18.0


def prices_of(event: Event) -> PriceList:
    if not (event.title.engine_module and (engine := event.title.engine).price_list):
        raise Refusal(_("This game has no prices to count with."), "no_prices")
    offers = offered(event)
    box = offers[default_key(event, offers)].data
    if not Provenance.of(box).ranked:
        message = _(
            "This box holds invented figures. An organiser checks it against the real set, under "
            "Settings → Boxes."
        )
        raise Refusal(message, "box_unchecked")
    return engine.price_list(engine.read_box(box))


def checklist(paper: Paper, request: PrintRequest) -> None:
    prices = prices_of(request.event)
    seats = request.event.format.largest_table
    weights = [42, *[22] * len(prices.headings), *[22] * seats]
    headings = [_("Sheet no."), *map(say, prices.headings), *["#"] * seats]
    rows = [
        [say(name), *("" if value is None else amount(value) for value in values)]
        for name, values in prices.rows
    ]
    with frame.page(paper, request) as page:
        advice = _("Write what each line is worth in its owner’s column, then add up each column.")
        area = frame.heading(paper, request, page, _("Counting checklist"), advice)
        area = area.band(0, min(area.height, TALLEST_ROW * (len(rows) + 2)))
        head, *bands, foot = area.rows([1.4, *[1] * len(rows), 1.4])
        for index, (cell, heading) in enumerate(zip(head.columns(weights), headings, strict=True)):
            is_price = 0 < index <= len(prices.headings)
            paper.rect(cell, fill=PALE_GREY if is_price else None)
            paper.write(
                cell.inset(0.5 if is_price else 1.2), heading, 8, bold=True, align=CENTRE * is_price
            )
        for band, row in zip(bands, rows, strict=True):
            name, *cells = band.columns(weights)
            paper.write(name.inset(1.2), row[0], 9.5)
            for cell, value in zip(cells, row[1:], strict=False):
                paper.write(cell.inset(1.2), value, 10, align=RIGHT)
            for cell in (name, *cells):
                paper.rect(cell, line=0.3)
        paper.write(foot.columns(weights)[0].inset(1.2), _("Total"), 11, bold=True)
        for cell in foot.columns(weights)[-seats:]:
            paper.rect(cell, line=1.6)
        paper.rect(area, line=1.2, grey=BLACK)

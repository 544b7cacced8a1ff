"""The poster for the door: what the event is, what there is to win, and where to follow it."""

from django.utils.translation import gettext as _

from tournament.printing import frame
from tournament.printing.paper import BLACK, CENTRE, DARK_GREY, RIGHT, TOP, WHITE, Paper
from tournament.printing.requests import PrintRequest
from tournament.rules.identity import logos_of, ranks_of


def poster(paper: Paper, request: PrintRequest) -> None:
    identity = request.event.identity
    logos, prizes = logos_of(identity, sponsors=False), identity.get("prizes", [])
    description = identity.get("description", "")
    with frame.page(paper, request) as area:
        weights = [28 * bool(logos), 52, 16, 48 * bool(description), min(90, 11 * len(prizes)), 72]
        emblem, title, facts, words, won, foot = area.rows(weights)
        frame.draw_logos(paper, request, emblem.inset(0, 2), logos, CENTRE)
        # With no colour it is outlined, to spare the toner.
        paper.paint(
            title.inset(0, 2),
            request.accent or "#000000",
            line=0 if request.accent else 3,
            radius=3,
        )
        ink = WHITE if request.accent else BLACK
        paper.write(title.inset(8, 6), request.event.name, 40, bold=True, align=CENTRE, grey=ink)
        where = " · ".join(filter(None, [request.game_name, request.days, request.event.venue]))
        paper.write(facts, where, 16, bold=True, align=CENTRE)
        paper.write(words.inset(6, 2), description, 15, align=CENTRE)
        for prize, row in zip(prizes, won.rows([1] * len(prizes)) if prizes else (), strict=True):
            ranks, _gap, what = row.inset(14).columns([22, 5, 131])
            paper.write(ranks, ranks_of(prize), 15, bold=True, align=RIGHT)
            paper.write(what, prize["prize"], 15)
            paper.underline(row.inset(14))
        middle = foot.band(foot.height / 2 - 21, 46)
        paper.qr(middle.x + 14, middle.y, 46, request.link("public"))
        invitation, address, contact = middle.strip(68).rows([20, 12, 14])
        paper.write(invitation, _("Scan for the standings and your next table"), 19, bold=True)
        paper.write(address, request.link("public"), 11, down=TOP)
        paper.write(contact, identity.get("contact", ""), 12, grey=DARK_GREY, down=TOP)

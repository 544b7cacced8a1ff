"""Player cards, table signs and certificates."""

from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

from django.urls import reverse
from django.utils.translation import gettext as _

from games.text import Refusal
from tournament.jobs.progress import counted
from tournament.printing import frame
from tournament.printing.lists import prize_winners
from tournament.printing.paper import BLACK, CENTRE, DARK_GREY, MID_GREY, RIGHT, TOP, Paper, Rect
from tournament.printing.requests import PrintRequest
from tournament.rules.identity import logos_of, prize_for
from tournament.rules.values import Rank
from tournament.state import GameState, PlayerState
from tournament.state.awards import award_lists
from tournament.words import listed, name_of, say

CARD_ROWS = 5


def player_cards(paper: Paper, request: PrintRequest) -> None:
    first = request.from_player or 0
    players = [p for p in request.state.players.values() if p.available and p.number >= first]
    if not players:
        raise Refusal(_("There is no player to print a card for."), "no_players")
    links = dict(request.event.players.filter(anonymised=False).values_list("pk", "link"))
    for start in counted(range(0, len(players), 2 * CARD_ROWS)):
        with frame.page(paper, request, frame.warnings(request)) as area:
            places = [rect for row in area.rows([1] * CARD_ROWS) for rect in row.columns([1, 1])]
            for player, rect in zip(players[start : start + len(places)], places, strict=False):
                _draw_card(paper, request, rect, player, links.get(player.id))


def _draw_card(
    paper: Paper, request: PrintRequest, rect: Rect, player: PlayerState, link: str | None
) -> None:
    paper.rect(rect, line=0.3, grey=MID_GREY)
    card = rect.inset(5, 4)
    frame.draw_event_name(paper, request, card.band(0, 8))
    paper.underline(card.band(0, 9.5), line=1, grey=BLACK)
    words = card.strip(0, card.width - 31)
    paper.write(words.band(11, 14), f"#{player.number}", 32, bold=True)
    paper.write(words.band(25.5, card.height - 28.5), player.name, 14, bold=True, down=TOP)
    if request.event.made_up:
        paper.write(words.band(card.height - 2.5, 3), _("Demo: made-up player"), 7)
    if not link:
        return
    paper.qr(card.right - 26.5, card.y + 13, 25, request.address + reverse("own", args=[link]))
    hint = Rect(card.right - 30, card.y + 39.5, 32, 6)
    paper.write(
        hint, _("Your own page. Keep it to yourself."), 7, align=CENTRE, down=TOP, grey=DARK_GREY
    )


def signs(request: PrintRequest) -> dict[int, GameState | None]:
    """By table number, the game to name on its sign: None in walk-in play, where it stays up."""
    drawn = (
        {t.table_number or 0: t for t in request.state.round.tables} if request.state.round else {}
    )
    return {
        n: drawn.get(n)
        for n in sorted(request.chosen_tables(drawn or range(1, request.event.tables + 1)))
    }


def table_signs(paper: Paper, request: PrintRequest) -> None:
    for number, table in counted(signs(request).items()):
        notices = frame.warnings(request, hidden=request.shows_hidden_draw) if table else []
        with frame.page(paper, request, notices) as area:
            frame.draw_event_name(paper, request, area.band(0, 9))
            paper.underline(area.band(0, 11), line=1.2, grey=BLACK)
            word, figure, below = area.band(16, area.height - 16).rows(
                [26, 125 if table else 170, 100 if table else 55]
            )
            paper.write(word, _("Table"), 60, bold=True, align=CENTRE)
            # On one line, however many digits.
            size = min(430, 760 / len(str(number)))
            paper.write(figure, number, size, bold=True, align=CENTRE)
            if table:
                _draw_lineup(paper, below, table)
            else:
                paper.qr(below.x + 22, below.y + 6, 40, request.link("public"))
                invitation = _("Scan for the standings and your next table")
                paper.write(below.strip(70, 100).band(6, 28), invitation, 20, bold=True)
                paper.write(below.strip(70, 112).band(34, 12), request.link("public"), 11, down=TOP)


def _draw_lineup(paper: Paper, rect: Rect, table: GameState) -> None:
    title, *rows = rect.rows([1] * (max(len(table.seats), 4) + 1))
    paper.write(title, say(table.label), 26, bold=True, align=CENTRE)
    paper.underline(title, line=1.2, grey=BLACK)
    for seat, row in zip(table.seats, rows, strict=False):
        order, name, role, number = row.inset(0, 1).columns([12, 128, 24, 22])
        paper.write(order, seat.position, 18, grey=DARK_GREY)
        paper.write(name, name_of(seat.player), 26, bold=True)
        banks = _("Banker") if seat.player is table.banker else ""
        paper.write(role, _("Absent") if seat.absent else banks, 12, align=RIGHT)
        paper.write(number, f"#{seat.player.number}", 16, align=RIGHT, grey=DARK_GREY)
        paper.underline(row)


def certificates(paper: Paper, request: PrintRequest) -> None:
    """A winner shown by number only gets a blank line for their name."""
    winners = prize_winners(request)
    unnamed = set(request.event.players.filter(unnamed=True).values_list("pk", flat=True))
    if request.shows_hidden_results:
        # A banner would spoil the certificates, so the warning gets a cover page.
        with frame.page(paper, request, frame.unpublished(True)) as area:
            cover = _("Keep this page on top of the certificates until the results are announced.")
            paper.write(area.inset(30), cover, 30, bold=True, align=CENTRE)
    for certificate in counted(list(_certificates(request, winners, unnamed))):
        with frame.page(paper, request) as area:
            _draw_certificate(paper, request, area, certificate)


class _Certificate(NamedTuple):
    name: str
    honour: str
    detail: str
    prize: str
    # A team has none.
    number: str


def _certificates(
    request: PrintRequest, winners: Sequence[Rank], unnamed: Container[int]
) -> Iterator[_Certificate]:
    state, identity, place = request.state, request.event.identity, _("Rank %(rank)s of %(count)s")

    def of_player(player: PlayerState, *words: str) -> _Certificate:
        name = "" if player.id in unnamed else player.name
        honour, detail, prize = words
        return _Certificate(name, honour, detail, prize, f"#{player.number}")

    for rank in winners:
        honour = place % {"rank": rank.rank, "count": len(state.ranking)}
        detail = _("Round reached: %(round)s") % {"round": say(rank.label)}
        words = honour, detail * bool(state.format.bracket)
        if rank.player is state.champion:
            words = "★ " + _("Champion") + " ★", honour
        yield of_player(rank.player, *words, prize_for(identity, rank.rank))
    for title, count, awards in award_lists(state, identity):
        for award in awards:
            honour = f"{say(title)} · {place % {'rank': award.rank, 'count': count}}"
            members = listed([p.name for p in award.players if p.name and p.id not in unnamed], 12)
            yield (
                _Certificate(award.team, honour, members, award.prize, "")
                if award.team
                else of_player(award.players[0], honour, "", award.prize)
            )


def _draw_certificate(
    paper: Paper, request: PrintRequest, area: Rect, certificate: _Certificate
) -> None:
    paper.paint(area, request.accent or "#000000", line=3)
    paper.rect(area.inset(2.5, 2.5), line=0.6)
    inner = area.inset(22)

    # The lines close up to leave the sponsors their room.
    scale = area.height / (area.height + paper.sponsors_height)

    def band(down: float, height: float) -> Rect:
        return inner.band(down * scale, height * scale)

    def centred(down: float, height: float, text: str, size: float, bold: bool = False) -> None:
        paper.write(band(down, height), text, size, bold=bold, align=CENTRE)

    logos = logos_of(request.event.identity, sponsors=False)
    frame.draw_logos(paper, request, band(8, 21), logos, CENTRE)
    centred(31, 16, request.event.name, 24, bold=True)
    centred(47, 7, " · ".join(filter(None, [request.game_name, request.days])), 12)
    centred(54, 7, request.event.venue, 12)
    centred(67, 8, _("This certificate is awarded to"), 15)
    centred(76, 27, certificate.name, 46, bold=True)
    paper.underline(band(76, 28), line=0.8, grey=BLACK)
    centred(109, 16, certificate.honour, 30, bold=True)
    centred(126, 8, certificate.detail, 14)
    centred(134, 7, certificate.prize, 12)
    signatories = request.signatories
    for signatory, rect in zip(
        signatories, band(142, 16).columns([1] * len(signatories)), strict=True
    ):
        line = rect.inset((rect.width - 72) / 2)
        paper.underline(line, grey=BLACK)
        name_line, role_line = line.band(line.height + 1, 10).rows([1, 1])
        paper.write(name_line, signatory["name"], 10.5, bold=True, align=CENTRE)
        below = role_line if signatory["name"] else name_line
        paper.write(below, signatory["role"], 10, align=CENTRE, grey=DARK_GREY)
    number = area.inset(5, 4).band(area.height - 13, 5)
    paper.write(number, certificate.number, 10, align=RIGHT, grey=DARK_GREY)

"""Template tags and filters, available in every template."""

import json
from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import ceil
from typing import Any

from django import template
from django.template.defaulttags import CsrfTokenNode
from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.text import Text
from scoring.measures import LOT, POINTS, Measure
from scoring.results import Status
from scoring.signatures import Signature
from tournament import state, words
from tournament.changes.actors import signed_as
from tournament.rules.causes import Cause
from tournament.rules.clocks import Clock
from tournament.state.awards import award_lists
from tournament.state.columns import columns_of
from tournament.state.empty_chairs import table_for
from tournament.state.needs import needs
from tournament.state.working import workings
from tournament.web.progress import progress

# A page that draws more tables than this is slow to make, and nobody scrolls through it.
TABLES_SHOWN = 64
# A player's page gives these a place of their own.
BESIDE = ("wins", "games", "lot")

register = template.Library()
register.filter("say", words.say)
register.filter("dated", words.dated, expects_localtime=True)
register.filter("amount", words.amount)
register.filter("points", words.points)
register.filter("signed", words.signed)
register.filter("measured", words.measured)
register.filter("award_lists", award_lists)
register.filter("listed", words.listed)
register.filter("table_for", table_for)
register.filter("progress", progress)


@register.simple_tag(takes_context=True)
def event_url(context: template.RequestContext, route: str, *arguments: object) -> str:
    return _address(route, context["request"].event.slug, *arguments)


@lru_cache(maxsize=4096)
def _address(route: str, *arguments: object) -> str:
    """Remembered, because a page of standings has an address in every row."""
    return reverse(route, args=arguments)


@register.filter
def who(player: words.Named) -> SafeString:
    """Two players may share a name, so the number goes wherever the name does."""
    return _named(player.name or _("Player"), player.number)


@lru_cache(maxsize=4096)
def _named(name: str, number: int) -> SafeString:
    return format_html('<bdi>{}</bdi>&nbsp;<span class="number">{}</span>', name, number)


@register.filter
def names(players: Sequence[words.Named]) -> SafeString:
    first = format_html_join(", ", "{}", ([who(p)] for p in players[: words.NAMES_SHOWN]))
    return format_html("{}{}", first, words.and_more(len(players) - words.NAMES_SHOWN))


@register.simple_tag(takes_context=True)
def player_link(context: template.RequestContext, player: words.Named) -> SafeString:
    """To the staff's page for a player on a staff page, and to the public one elsewhere."""
    route = "player" if context["request"].role else "public-player"
    address = event_url(context, route, player.number)
    return _link(address, player.number, who(player))


@lru_cache(maxsize=4096)
def _link(address: str, number: int, named: SafeString) -> SafeString:
    return format_html(
        '<a class="player" href="{}" data-number="{}">{}</a>', address, number, named
    )


@register.simple_tag(takes_context=True)
def post_button(
    context: template.RequestContext, label: str, route: str, *arguments: object, **fields: Any
) -> SafeString:
    """A one-press form for a `button` view. `css` styles it; other keywords are sent with it."""
    return _button_form(context, label, event_url(context, route, *arguments), "", fields)


@register.simple_tag(takes_context=True)
def row_button(
    context: template.RequestContext, label: str, route: str, *arguments: object, **fields: Any
) -> SafeString:
    """A `post_button` that renews only the row of the `player` and the page's `#totals`."""
    address = event_url(context, route, *arguments)
    in_place = format_html(
        ' hx-post="{0}" hx-target="#p{1}" hx-select="#p{1}" hx-select-oob="#totals" '
        'hx-swap="outerHTML" hx-sync="closest li:drop"',
        address,
        context["player"].number,
    )
    return _button_form(context, label, address, in_place, fields)


def _button_form(
    context: template.RequestContext, label: str, address: str, more: str, fields: dict[str, Any]
) -> SafeString:
    css = fields.pop("css", "")
    fields.setdefault("next", context["request"].get_full_path())
    return format_html(
        '<form class="press" method="post" action="{}"{}>{}{}<button class="{}">{}</button></form>',
        address,
        more,
        CsrfTokenNode().render(context),
        format_html_join("", '<input type="hidden" name="{}" value="{}">', fields.items()),
        css,
        label,
    )


@register.filter
def countdown(clock: Clock) -> SafeString:
    """`live.js` counts a running clock down from the server's time."""
    seconds = max(0, round(clock.left(timezone.now()).total_seconds()))
    ends = round(clock.ends_at.timestamp() * 1000) if clock.running and clock.ends_at else ""
    shown = f"{seconds // 60}:{seconds % 60:02}"
    return format_html('<span class="clock" role="timer" data-ends="{}">{}</span>', ends, shown)


@register.simple_tag(takes_context=True)
def nav_link(context: template.RequestContext, label: str, route: str, *also: str) -> SafeString:
    """`also` names the other routes under this tab."""
    current = context["request"].resolver_match.url_name in (route, *also)
    return format_html(
        '<a href="{}" aria-current="{}">{}</a>',
        event_url(context, route),
        "page" if current else "false",
        label,
    )


@register.simple_tag(takes_context=True)
def header_label(context: template.RequestContext) -> str:
    request = context["request"]
    return words.say(state.header_label(request.event, public=not request.role))


@register.simple_tag(takes_context=True)
def refreshing(context: template.RequestContext, also: str = "") -> SafeString:
    """The attributes of the part of a `live` page that refreshes itself, with `#also` if given."""
    request = context["request"]
    return format_html(
        'id="live" hx-get="{}" hx-trigger="every 5s" hx-headers="{}" hx-select="#live" '
        'hx-select-oob="#stage,#announcements{}" hx-swap="outerHTML" hx-disinherit="*"',
        request.get_full_path(),
        json.dumps({"X-Stamp": request.event.stamp}),
        also and f",#{also}",
    )


@register.filter
def first_tables(tables: Sequence[Any]) -> Sequence[Any]:
    """Follow them with `parts/more_tables.html`."""
    return tables[:TABLES_SHOWN]


@register.filter
def tables_left(tables: Sequence[Any]) -> int:
    return max(0, len(tables) - TABLES_SHOWN)


@register.filter
def tie_note(standing: state.Standing) -> str:
    """What parts a player from the neighbours who are level on the first measure."""
    behind, ahead = standing.behind_on, standing.ahead_on
    if not (behind or ahead):
        return ""
    settled = {behind: standing.rank - 1}
    settled.setdefault(ahead, standing.rank + 1)
    level = (
        _("Same points as rank %(rank)s: decided by %(measure)s.")
        if standing.order[0] is POINTS
        else _("Level with rank %(rank)s: decided by %(measure)s.")
    )
    notes = [
        level % {"rank": rank, "measure": words.say(m.label)} for m, rank in settled.items() if m
    ]
    if LOT in settled:
        notes.append(_("Tie-break lot: %(lot)s") % {"lot": standing.record.lot})
    return format_html('<small class="tie">{}</small>', " ".join(notes))


@register.filter
def cells(standing: state.Standing, columns: Sequence[tuple[Measure, str]]) -> SafeString:
    """A row's figures. They hold nobody's words, and a loop in a template would be slow."""
    figures = (f'<td class="{css}">{words.measured(standing, m)}</td>' for m, css in columns)
    return SafeString("".join(figures))


@register.filter
def status_in(status: Status, table: state.GameState) -> Text:
    return status.label_in(table.scoring.rules)


@register.filter
def headline(standing: state.Standing) -> str:
    """The figure that ranks them first."""
    return words.measured(standing, next(m for m in standing.order if not m.among))


@register.filter
def cause_label(cause: str) -> str:
    return words.say(Cause(cause).label)


@register.filter
def signed_by(signature: Signature, login: Any) -> str:
    return signed_as(signature, login.name if login else "")


@register.filter
def at(mapping: Mapping[Any, Any], key: object) -> Any:
    return mapping.get(key)


@register.inclusion_tag("parts/player_record.html", takes_context=True)
def player_record(
    context: template.RequestContext, event_state: state.EventState, player: state.PlayerState
) -> dict[str, object]:
    standing, games = event_state.standing_of.get(player), event_state.games_of[player]
    margin = event_state.margin(standing) if standing else None
    return {
        "request": context["request"],
        "state": event_state,
        "player": player,
        "standing": standing,
        "margin": margin,
        "needs": needs(event_state, player),
        "measures": [m for m in columns_of([standing]) if m.column not in BESIDE]
        if standing
        else [],
        "workings": workings(event_state, standing) if standing else [],
        # A plural is chosen by a whole number.
        "whole_margin": ceil(margin or 0),
        "final": event_state.final_rank_of.get(player),
        "progress": progress(event_state, player),
        # Latest first. A late entry or a printed blank can have any sheet number.
        "games": sorted(games, key=lambda game: game[0].round_id or 0)[::-1],
    }

"""What other pages show of matches and aids: `{% load matches %}`."""

from functools import lru_cache

from django import template
from django.utils.html import format_html

from games.console import parts
from games.console.templatetags.script_messages import script_messages
from scoring.states import SheetState
from tournament.matches.services import lineup_of, match_at
from tournament.models import Game, TableMatch

register = template.Library()


@register.simple_tag(takes_context=True)
def logged_sheets(context: template.RequestContext) -> frozenset[int]:
    """The numbers of the event's sheets that have a match."""
    event = context["request"].event
    return _logged_sheets(event.pk, event.stamp)


@lru_cache(maxsize=32)
def _logged_sheets(event_id: int, stamp: str) -> frozenset[int]:
    matches = TableMatch.objects.filter(game__event=event_id, set_aside=False)
    return frozenset(matches.values_list("game__sheet_number", flat=True))


@register.simple_tag(takes_context=True)
def game_template(context: template.RequestContext, name: str) -> str:
    return parts.template_part(context["request"].event.game, name)


@register.simple_tag(takes_context=True)
def game_assets(context: template.RequestContext, script: str) -> str:
    """The game's script of that name with its styles, if it has one."""
    game = context["request"].event.game
    if not (address := parts.static_part(game, script)):
        return ""
    tags = script_messages(game) + format_html('<script type="module" src="{}"></script>', address)
    if style := parts.static_part(game, "style.css"):
        tags += format_html('<link rel="stylesheet" href="{}">', style)
    return tags


@register.simple_tag
def draft_status(game: Game) -> str:
    """`filled`, `withdrawn`, `doubtful` if the players have changed since, or nothing."""
    current = game.sheet.current()
    if not current or current.state != SheetState.DRAFT:
        return ""
    if not current.seats:
        return "withdrawn"
    table_match = match_at(game)
    return "doubtful" if table_match and table_match.lineup != lineup_of(game) else "filled"

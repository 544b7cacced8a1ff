"""What other pages show of the timetable: `{% load timetable %}`."""

from django import template

from tournament.rules.timetable import end_of
from tournament.state import EventState, PlayerState
from tournament.timetable.next_game import next_game

register = template.Library()
register.filter("end_among", end_of)


@register.inclusion_tag("timetable/next_game.html", takes_context=True)
def next_game_time(
    context: template.RequestContext, state: EventState, player: PlayerState, css: str = ""
) -> dict[str, object]:
    slots = context["request"].event.slots
    game = next_game(state, player) if slots else None
    slot = game and next((slot for slot in slots if slot.what == game.round.name), None)
    return {"game": game, "slot": slot, "css": css}

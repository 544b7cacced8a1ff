"""`{% load floor %}`: what waits for an official, on the floor and in the control room."""

from django import template
from django.utils import timezone

from tournament.floor.attention import tasks
from tournament.state import EventState

SHOWN = 30

register = template.Library()


@register.inclusion_tag("floor/attention.html", takes_context=True)
def attention(context: template.RequestContext, state: EventState) -> dict[str, object]:
    request, now = context["request"], timezone.now()
    soonest = sorted(tasks(request.event, state), key=lambda task: max(task.due_at or now, now))
    asking = request.event.players.listed().exclude(erasure_asked_at=None)
    return {
        "request": request,
        "now": now,
        "tasks": soonest[:SHOWN],
        "erasures": asking[:SHOWN] if request.organiser else (),
    }

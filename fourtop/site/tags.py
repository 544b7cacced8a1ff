"""`{% load laptop %}`: what an event's pages show of the machine that serves them."""

from datetime import timedelta
from typing import Any

import segno
from django import template
from django.utils import timezone

from fourtop.backups import restoring
from fourtop.backups.views.managing import status
from fourtop.network import address

register = template.Library()


@register.filter
def qr_image(text: str) -> str:
    """For `<img src>`. On white in the dark theme too, or cameras miss it."""
    return segno.make_qr(text, error="m").svg_data_uri(light="#fff", omitsize=True)


@register.simple_tag(takes_context=True)
def laptop_facts(context: template.RequestContext) -> dict[str, Any]:
    request = context["request"]
    resumed = restoring.last_restore(request.event, timezone.now() - timedelta(hours=12))
    return {"venue": address.venue(request), "resumed": resumed, **status()}

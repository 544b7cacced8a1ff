"""The button on the Files page."""

from django.contrib import messages
from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from games.text import Refusal
from tournament.jobs.views import ask
from tournament.models import Role
from tournament.publishing.tasks import zip_site
from tournament.web.access import EventRequest, event_page, to
from tournament.words import say

# With more players than this, the export is a background job.
MANY_PLAYERS = 100


@event_page(Role.ORGANISER)
@require_POST
def export_site(request: EventRequest) -> HttpResponse:
    large = request.event.players.count() > MANY_PLAYERS
    try:
        return ask(request, zip_site, {}, large=large, title=_("Static site"), back="files")
    except Refusal as refusal:
        messages.error(request, say(refusal.reason))
        return to(request, "files")

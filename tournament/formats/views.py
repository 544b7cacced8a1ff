"""The format page: compose, try and save a format, or take it from a file."""

import hashlib
from collections import Counter
from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _

from games.text import Refusal
from tournament.changes import changing
from tournament.formats.composer import Composer
from tournament.formats.editing import whole_format
from tournament.formats.forms import TurnoutForm
from tournament.formats.services import set_format
from tournament.formats.trial import TrialForm
from tournament.models import Role
from tournament.presets import source_of
from tournament.rules.format_checks import BadFormat
from tournament.rules.format_files import KIND, WholeFormat, read_format, write_format
from tournament.rules.formats import Format
from tournament.web.access import EventRequest, event_page, to
from tournament.web.forms import posted
from tournament.web.pages import say_what_to_reprint
from tournament.words import say

USUAL_TURNOUT = 42


@event_page(Role.ORGANISER)
def format_page(request: EventRequest) -> HttpResponse:
    now, data, context = whole_format(request.event), posted(request), dict[str, Any]()
    if "file" in request.FILES:
        data, now = None, _from_file(request) or now
    registered = request.event.players.available().count()
    expected = registered if registered > 1 else USUAL_TURNOUT
    composer, turnout = Composer(data, now), TurnoutForm(data, expected)
    # The page asks for its trial and its plan at each key, which must not wait for the lock.
    if data is not None and composer.chosen and not request.headers.get("HX-Request"):
        try:
            context = _try_saving(request, composer.chosen)
        except BadFormat as refusal:
            composer.refuse(refusal)
        else:
            if not context:
                return to(request, "format")
    if composer.chosen and (turnout.is_valid() or data is None):
        players = turnout.cleaned_data["turnout"] if data is not None else expected
        context["steps"] = _steps(Format.from_json(composer.chosen.stages), players)
    context |= {
        "composer": composer,
        "turnout": turnout,
        "trial": TrialForm(data, composer.chosen or now),
        "source": source_of(request.event.preset),
    }
    return render(request, "formats/format.html", context)


def _from_file(request: EventRequest) -> WholeFormat | None:
    """It only fills the page in, so that saving it shows its effect as any change does."""
    try:
        data = request.FILES.getlist("file")[0].read(KIND.max_bytes + 1)
        whole = read_format(data).for_game(request.event.title).check()
    except Refusal as refusal:
        messages.error(request, say(refusal.reason))
        return None
    messages.warning(request, _("This is the file’s format. It is not saved yet."))
    return whole


def _try_saving(request: EventRequest, chosen: WholeFormat) -> dict[str, Any]:
    """Empty once it is saved. What is saved after play began must be exactly what was shown."""
    shown = hashlib.sha256(repr((chosen.stages, chosen.sheet)).encode()).hexdigest()
    with changing(request.event, request.actor) as change:
        effect = set_format(change, chosen.stages, chosen.sheet)
        unseen = effect is not None and request.POST.get("shown") != shown
        change.is_preview = unseen or "save" not in request.POST
    if change.is_preview:
        return {"effect": effect, "shown": shown}
    messages.success(request, _("The format is saved."))
    say_what_to_reprint(request, effect.repairs if effect else None)
    return {}


def _steps(format_: Format, turnout: int) -> list[dict[str, object]]:
    return [
        step._asdict() | {"tables": len(step.sizes), "sizes": list(Counter(step.sizes).items())}
        for step in format_.preview(turnout)
    ]


@event_page(Role.ORGANISER)
def format_file(request: EventRequest) -> HttpResponse:
    name = content_disposition_header(True, f"{request.event.slug}-format.json") or ""
    data = write_format(whole_format(request.event))
    return HttpResponse(data, "application/json", headers={"Content-Disposition": name})

"""The format page: compose, preview, save."""

import hashlib
from collections import Counter
from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from tournament.changes import changing
from tournament.formats.forms import TurnoutForm, chosen_format, stage_forms
from tournament.formats.services import set_format
from tournament.models import Role
from tournament.rules.format_checks import BadFormat
from tournament.rules.formats import Format
from tournament.rules.stages import stage_label
from tournament.web.access import EventRequest, event_page, to
from tournament.web.forms import posted
from tournament.web.pages import say_what_to_reprint
from tournament.words import say

USUAL_TURNOUT = 42


@event_page(Role.ORGANISER)
def format_page(request: EventRequest) -> HttpResponse:
    registered = request.event.players.available().count()
    expected = registered if registered > 1 else USUAL_TURNOUT
    stages = stage_forms(posted(request), request.event)
    turnout = TurnoutForm(posted(request), initial={"turnout": expected})
    context: dict[str, Any] = {"stages": stages, "turnout": turnout}
    if not turnout.is_bound:
        context["steps"] = _steps(request.event.format, expected)
    elif all([turnout.is_valid(), *(form.is_valid() for form in stages if form.included)]):
        chosen = chosen_format(stages)
        # What is saved after play began must be exactly what was shown.
        shown = hashlib.sha256(repr(chosen).encode()).hexdigest()
        try:
            with changing(request.event, request.actor) as change:
                effect = set_format(change, chosen)
                unseen = effect is not None and request.POST.get("shown") != shown
                change.is_preview = unseen or "save" not in request.POST
        except BadFormat as refusal:
            faulty = next(
                (f for f in stages if f.key == refusal.stage_key and refusal.setting), None
            )
            if faulty:
                faulty.add_error(refusal.setting, say(refusal.reason))
            stage = f"{say(stage_label(refusal.stage_key))} · " if refusal.stage_key else ""
            turnout.add_error(None, stage + say(refusal.reason))
        else:
            if not change.is_preview:
                messages.success(request, _("The format is saved."))
                say_what_to_reprint(request, effect.repairs if effect else None)
                return to(request, "format")
            steps = _steps(Format.from_json(chosen), turnout.cleaned_data["turnout"])
            context |= {"steps": steps, "effect": effect, "shown": shown}
    return render(request, "formats/format.html", context)


def _steps(format_: Format, turnout: int) -> list[dict[str, object]]:
    return [
        {
            "label": label,
            "players": players,
            "tables": len(sizes),
            "sizes": list(Counter(sizes).items()),
        }
        for _name, label, players, sizes in format_.preview(turnout)
    ]

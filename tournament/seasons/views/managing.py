"""The organiser's pages of a season: its rules, events, places, final and files."""

import hashlib
from collections.abc import Callable
from typing import Any

from django import forms
from django.db import transaction
from django.http import Http404, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from games.text import Refusal
from scoring.exact import exact
from tournament.events.services import free_slug
from tournament.models import Season
from tournament.seasons import files, finals, listings, pages, services, static_site
from tournament.seasons.forms import AddEventsForm, FinalForm, SeasonForm, TermsForm
from tournament.seasons.state import SeasonState
from tournament.seasons.views.access import managing_page, member
from tournament.spreadsheets.tasks import CONTENT_TYPES
from tournament.web.access import SiteRequest, organisers_page
from tournament.web.forms import posted, refusals_into
from tournament.web.repeats import once
from tournament.words import as_typed


def _form_page(
    request: SiteRequest,
    state: SeasonState | None,
    form: forms.Form,
    act: Callable[[], HttpResponse | None],
    **context: Any,
) -> HttpResponse:
    if form.is_valid():
        with refusals_into(form), transaction.atomic():
            return act() or redirect("season-manage", state and state.season.slug)
    frame = pages.frame(state) if state else {}
    return render(
        request, "seasons/form.html", frame | {"form": form, "submit": _("Save"), **context}
    )


@organisers_page
def new_season(request: SiteRequest) -> HttpResponse:
    form = SeasonForm(posted(request), None)

    def create() -> str:
        name = form.cleaned_data["name"]
        return services.create_season(
            request.actor, free_slug(name, Season), name, form.rules()
        ).slug

    return _form_page(
        request,
        None,
        form,
        lambda: redirect("season-add", once(request, create)),
        title=_("New season"),
    )


@managing_page
def manage(request: SiteRequest, state: SeasonState) -> HttpResponse:
    directory = state.people.directory
    context = pages.events(state) | {
        "rules": listings.rules_in_words(state),
        "questions": len(state.among_members(directory.clashes + directory.likely)),
    }
    return render(request, "seasons/manage.html", context)


@managing_page
def rules(request: SiteRequest, state: SeasonState) -> HttpResponse:
    form = SeasonForm(posted(request), state.season)

    def act() -> None:
        services.set_rules(state.season, request.actor, form.cleaned_data["name"], form.rules())

    return _form_page(request, state, form, act, title=_("Rules"))


@managing_page
def add_events(request: SiteRequest, state: SeasonState) -> HttpResponse:
    offered = services.organised_by(request.actor).order_by("starts_on", "id")
    # A second tap names events that are in by now.
    taken = () if request.method == "POST" else state.event_ids - {None}
    form = AddEventsForm(posted(request), offered.exclude(pk__in=taken))

    def act() -> None:
        data = form.cleaned_data
        for event in data["events"]:
            services.put_event(state.season, request.actor, event, data["weight"], data["places"])

    return _form_page(request, state, form, act, title=_("Add events"), submit=_("Add"))


@managing_page
def event_terms(request: SiteRequest, state: SeasonState, event: str) -> HttpResponse:
    if not (entry := next((e for e in state.entries if e.event.slug == event), None)):
        return redirect("season-manage", state.season.slug)
    if "remove" in request.POST:
        services.remove_event(state.season, request.actor, entry.event)
        return redirect("season-manage", state.season.slug)
    initial = {"weight": as_typed(exact(entry.weight)), "places": entry.places}
    form = TermsForm(posted(request), initial=initial)
    return _form_page(
        request,
        state,
        form,
        lambda: services.put_event(state.season, request.actor, entry.event, **form.cleaned_data),
        title=entry.event.name,
        may_remove=True,
    )


@managing_page
def places(request: SiteRequest, state: SeasonState) -> HttpResponse:
    for key, declined in (("decline", True), ("accept", False)):
        if key in request.POST:
            person = member(state, request.POST[key])
            services.set_declined(state.season, request.actor, person, declined=declined)
            return redirect(request.path)
    context = pages.frame(state) | {
        "places": [(place, listings.why(state, place, public=False)) for place in state.places],
        "held": sum(not place.is_declined for place in state.places),
        "obstacle": finals.obstacle_to_the_final(state),
    }
    return render(request, "seasons/offers.html", context)


@managing_page
def final(request: SiteRequest, state: SeasonState) -> HttpResponse:
    if state.season.final:
        return redirect("control", state.season.final.slug)
    holders = [place.who.reference for place in state.places if not place.is_declined]
    seen = hashlib.sha256(" ".join(holders).encode()).hexdigest()
    form = FinalForm(posted(request), [entry.event for entry in state.entries], seen)

    def act() -> HttpResponse:
        data = form.cleaned_data
        if data["seen"] != seen:
            raise Refusal(
                _("The season has just changed. Check its places again."), "season_changed"
            )
        event = finals.create_final(
            state, request.actor, data["name"], data["starts_on"], **form.format()
        )
        return redirect("control", event.slug)

    likely = len(state.among_members(state.people.directory.likely))
    return _form_page(
        request,
        state,
        form,
        act,
        title=_("Create the final"),
        submit=_("Create the final"),
        likely=likely,
    )


@managing_page
def download(request: SiteRequest, state: SeasonState, kind: str) -> HttpResponseBase:
    response: HttpResponseBase
    if kind in CONTENT_TYPES:
        response = HttpResponse(files.spreadsheet(state, kind, get_language()), CONTENT_TYPES[kind])
    elif kind == "pdf":
        response = HttpResponse(files.pdf(state), "application/pdf")
    elif kind == "zip":
        response = StreamingHttpResponse(static_site.zip_chunks(state), "application/zip")
    else:
        raise Http404
    name = f"{state.season.slug}.{kind}"
    response["Content-Disposition"] = content_disposition_header(kind != "pdf", name) or ""
    return response

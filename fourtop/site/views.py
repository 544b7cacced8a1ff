"""The pages that belong to no event."""

from django.conf import settings
from django.db import DatabaseError, connection
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache

from fourtop.models import User
from fourtop.runtime import disk
from tournament.changes import Actor
from tournament.events import services
from tournament.events.forms import NewEventForm
from tournament.models import Event, Role, Season
from tournament.seasons.services import runs
from tournament.web.access import EventRequest, SiteRequest, event_page, organisers_page
from tournament.web.forms import posted, refusals_into
from tournament.web.repeats import once


def home(request: HttpRequest) -> HttpResponse:
    actor = Actor.of(request.user)
    events = Event.objects.order_by("-starts_on", "id")
    context = {
        "events": [(event, actor.role(event)) for event in events],
        "seasons": [(season, runs(actor, season)) for season in Season.objects.order_by("-id")],
        "may_create": actor.may_create_events(),
        "has_owner": User.objects.filter(is_owner=True).exists(),
    }
    return render(request, "site/home.html", context)


@organisers_page
def new_event(request: SiteRequest) -> HttpResponse:
    form = NewEventForm(posted(request))

    def create() -> str:
        slug = services.free_slug(form.cleaned_data["name"])
        return services.create_event(request.actor, slug, **form.cleaned_data).slug

    if form.is_valid():
        with refusals_into(form):
            return redirect("control", once(request, create))
    context = {"form": form, "is_empty": not Event.objects.exists()}
    return render(request, "site/new_event.html", context)


@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    # With PostgreSQL, a full data folder stops only the backups.
    if connection.vendor == "sqlite" and disk.is_full():
        return HttpResponse("disk full\n", "text/plain", 503)
    try:
        Event.objects.exists()
    except DatabaseError:
        return HttpResponse("database unavailable\n", "text/plain", 503)
    return HttpResponse("ok\n", "text/plain")


def language(request: HttpRequest, code: str) -> HttpResponse:
    """A link rather than a form, because the cached public pages can hold no token."""
    if code not in dict(settings.LANGUAGES):
        raise Http404
    origin = request.GET.get("next", "")
    safe = origin.startswith("/") and url_has_allowed_host_and_scheme(origin, None)
    response = redirect(origin if safe else "home")
    response.set_cookie(
        settings.LANGUAGE_COOKIE_NAME,
        code,
        settings.LANGUAGE_COOKIE_AGE,
        secure=settings.LANGUAGE_COOKIE_SECURE,
    )
    return response


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    return render(request, "site/stale_form.html", status=403)


@event_page(Role.ORGANISER)
def laptop_panel(request: EventRequest) -> HttpResponse:
    return render(request, "site/laptop_panel.html")

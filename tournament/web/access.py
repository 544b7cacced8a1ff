"""Who may open a page of an event."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.contrib.auth import SESSION_KEY
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseNotAllowed
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.cache import add_never_cache_headers
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache
from django_htmx.http import HttpResponseClientRefresh

from games.text import Refusal
from tournament.changes import VISITOR, Actor, changing
from tournament.changes.rights import covers
from tournament.models import Event, Role
from tournament.state.cache import event_read_since
from tournament.words import say

View = Callable[..., HttpResponseBase]

# Marks the session of a phone that an organiser logged out.
ACCESS_ENDED = "access_ended"
# Where `fourtop serve` tells when a request joined its queue, by `perf_counter`.
ARRIVED = "fourtop.arrived"


class EventRequest(HttpRequest):
    """A request once `event_page` has let it in. Templates read these too."""

    event: Event
    actor: Actor
    role: Role | None
    organiser: bool


class SiteRequest(HttpRequest):
    actor: Actor


def organisers_page(view: View) -> View:
    """A page of no one event, for whoever organises any."""

    @never_cache
    @login_required
    @wraps(view)
    def page(request: SiteRequest, **route: Any) -> HttpResponseBase:
        request.actor = Actor.of(request.user)
        if not request.actor.may_create_events():
            raise PermissionDenied
        return view(request, **route)

    return page


def event_page(role: Role | None) -> Callable[[View], View]:
    """Finds the event, checks the role, and runs the view in the event's time zone.

    A page with no role is the same for everybody, and never looks at who is asking.
    """

    def decorate(view: View) -> View:
        @wraps(view)
        def page(request: EventRequest, slug: str, **route: Any) -> HttpResponseBase:
            request.event = _event(request, slug, is_public=not role)
            request.actor = Actor.of(request.user) if role else VISITOR
            request.role = request.actor.role(request.event)
            request.organiser = request.role is Role.ORGANISER
            if role and not covers(request.role, role):
                return _turn_away(request)
            with timezone.override(request.event.zone):
                response = view(request, **route)
            if role:
                add_never_cache_headers(response)
            return response

        page.role = role  # type: ignore[attr-defined]
        return page

    return decorate


def _event(request: HttpRequest, slug: str, *, is_public: bool) -> Event:
    """A crowd that queued together shares one reading, however many sheets came in meanwhile."""
    arrived = request.META.get(ARRIVED) if is_public and request.method == "GET" else None
    return (arrived and event_read_since(slug, arrived)) or get_object_or_404(Event, slug=slug)


def _turn_away(request: EventRequest) -> HttpResponse:
    if request.headers.get("HX-Request"):
        # A page that refreshes itself must not swap a login form into its middle.
        return HttpResponseClientRefresh()
    if _access_ended(request):
        return render(request, "accounts/access_ended.html", status=403)
    if request.user.is_authenticated:
        raise PermissionDenied
    return redirect_to_login(request.get_full_path() if request.method == "GET" else "/")


def _access_ended(request: EventRequest) -> bool:
    if request.user.is_authenticated:
        return not request.role and was_removed(request.event, request.actor.user_id)
    # A session that still names a login but is not logged in belongs to a deleted login.
    return ACCESS_ENDED in request.session or SESSION_KEY in request.session


def button(role: Role, back: str) -> Callable[[Callable[..., str | None]], View]:
    """A POST that makes one change, then returns to the page that it came from, or to `back`.

    The view takes the request and the change, and may return a message.
    """

    def decorate(act: Callable[..., str | None]) -> View:
        @event_page(role)
        @wraps(act)
        def pressed(request: EventRequest, **route: Any) -> HttpResponseBase:
            if request.method != "POST":
                return HttpResponseNotAllowed(["POST"])
            try:
                with changing(request.event, request.actor) as change:
                    done = act(request, change, **route)
            except Refusal as refusal:
                messages.error(request, say(refusal.reason))
            else:
                if done:
                    messages.success(request, done)
            if url_has_allowed_host_and_scheme(origin := request.POST.get("next", ""), None):
                return redirect(origin) if origin.startswith("/") else to(request, back)
            return to(request, back)

        return pressed

    return decorate


def to(request: EventRequest, route: str, *arguments: object) -> HttpResponse:
    return redirect(route, request.event.slug, *arguments)


def was_removed(event: Event, user_id: int | None) -> bool:
    return event.audit.filter(action="staff_removed", details__user=user_id).exists()

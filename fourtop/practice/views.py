"""The pages of practice matches, open to the staff of any event."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from fourtop.practice import guide
from fourtop.practice.forms import PracticeForm, UploadForm, new_seed
from games.catalogue import TITLES
from games.console import store, views
from games.console.host import Host, Link, Notice
from games.console.models import StoredMatch
from games.match import Match
from games.monopoly.lesson import LESSON
from tournament.changes import Actor
from tournament.models import Staff
from tournament.web.forms import posted, refusals_into
from tournament.web.lookups import page_of
from tournament.web.repeats import once
from tournament.words import say

View = Callable[..., HttpResponse]


def staff_only(view: View) -> View:
    @wraps(view)
    def page(request: HttpRequest, **route: Any) -> HttpResponse:
        actor = Actor.of(request.user)
        if not (actor.runs_site or Staff.objects.filter(user=actor.user_id).exists()):
            raise PermissionDenied
        return view(request, **route)

    return never_cache(login_required(page))


def _practice() -> QuerySet[StoredMatch]:
    return StoredMatch.objects.filter(at_table=None)


def _game_name(stored: StoredMatch) -> str:
    """Empty for a damaged match, which must stay listed so that it can be deleted."""
    game = stored.setup.get("game") if isinstance(stored.setup, dict) else None
    return next((say(title.name) for title in TITLES.values() if title.key == game), "")


def _may_delete(request: HttpRequest, stored: StoredMatch) -> bool:
    actor = Actor.of(request.user)
    return actor.runs_site or stored.creator_id == actor.user_id


def _save(request: HttpRequest, match: Match, **fields: Any) -> int:
    return once(request, lambda: store.save(match, creator=request.user, **fields).pk)


def _back() -> Link:
    return Link(_("Practice matches"), reverse("practice"))


@staff_only
def matches(request: HttpRequest) -> HttpResponse:
    form = UploadForm(posted(request), request.FILES if request.method == "POST" else None)
    if form.is_valid():
        match = form.cleaned_data["file"]
        number = _save(request, match, origin=StoredMatch.Origin.FILE, seed=new_seed())
        return redirect("practice-watch" if match.finished else "practice-console", number)
    page = page_of(request, _practice().order_by("-pk"))
    context = {
        "form": form,
        "titles": [title for title in TITLES.values() if title.engine_module],
        "page": page,
        "rows": [(match, _game_name(match), _may_delete(request, match)) for match in page],
    }
    return render(request, "console/practice.html", context)


@staff_only
def new(request: HttpRequest, game: str) -> HttpResponse:
    if game not in TITLES or not TITLES[game].engine_module:
        raise Http404
    form = PracticeForm(posted(request), TITLES[game])
    if form.is_valid():
        with refusals_into(form):
            data = form.cleaned_data
            number = _save(request, form.match(data["seats"]), seed=data["seed"])
            return redirect("practice-console", number)
    return render(request, "console/new_practice.html", {"form": form, "game": TITLES[game]})


@staff_only
@require_POST
def guided(request: HttpRequest) -> HttpResponse:
    number = _save(request, LESSON.start(), origin=StoredMatch.Origin.LESSON)
    return redirect("practice-console", number)


def _host(number: int, *, scribe: bool) -> Host:
    stored = get_object_or_404(_practice(), pk=number)
    watch = reverse("practice-watch", args=[number])
    console = Link(_("Console"), reverse("practice-console", args=[number]))
    over = Notice(_("The match is over."), "good", Link(_("Replay"), watch))
    is_lesson = stored.origin == StoredMatch.Origin.LESSON
    host = Host(
        title=_("Practice match %(number)s") % {"number": number},
        subtitle=say(stored.title.name),
        back=_back(),
        names=LESSON.names if is_lesson else {},
        links=[
            Link(_("Audience view"), watch) if scribe else console,
            Link(_("Match review"), reverse("practice-review", args=[number])),
            Link(_("Download the match"), reverse("practice-file", args=[number])),
        ],
        notices=[over] if scribe and stored.finished else [],
        revealed=stored.finished or stored.origin == StoredMatch.Origin.FILE,
    )
    return guide.guided(host, stored) if is_lesson and scribe else host


@staff_only
def console(request: HttpRequest, number: int) -> HttpResponse:
    stored = get_object_or_404(_practice(), pk=number)
    return views.if_damaged(request, stored, _back()) or views.console(
        request, stored, lambda: _host(number, scribe=True)
    )


@staff_only
def watch(request: HttpRequest, number: int) -> HttpResponse:
    stored = get_object_or_404(_practice(), pk=number)
    return views.if_damaged(request, stored, _back()) or views.audience(
        request, stored, _host(number, scribe=False)
    )


@staff_only
def review(request: HttpRequest, number: int) -> HttpResponse:
    stored = get_object_or_404(_practice(), pk=number)
    console = Link(_("Console"), reverse("practice-console", args=[number]))
    return views.if_damaged(request, stored, _back()) or views.review(
        request, stored, _host(number, scribe=False), console, _back(), base="base.html"
    )


@staff_only
def download(request: HttpRequest, number: int) -> HttpResponse:
    stored = get_object_or_404(_practice(), pk=number)
    return views.if_damaged(request, stored, _back()) or views.download(
        stored, f"practice-{number}"
    )


@staff_only
@require_POST
def delete(request: HttpRequest, number: int) -> HttpResponse:
    if stored := _practice().filter(pk=number).first():
        if not _may_delete(request, stored):
            raise PermissionDenied
        stored.delete()
    return redirect("practice")

"""The pages for backups. A backup holds every event, so they are the site's owner's."""

import shutil
from collections.abc import Callable
from functools import wraps
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.http import FileResponse, Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from fourtop.accounts import first_start
from fourtop.backups import archive, automatic, restoring, second_folder, shelf, tasks
from fourtop.backups.forms import RestoreForm, SecondFolderForm
from games.text import Refusal
from tournament.changes import Actor
from tournament.jobs import queue
from tournament.jobs import views as jobs
from tournament.jobs.orders import Order, Work
from tournament.models import Event
from tournament.web.access import View
from tournament.web.forms import posted, refusals_into
from tournament.web.words import say


def owner_page(view: View) -> Callable[..., HttpResponseBase]:
    """Times are shown in the zone of the event that changed last."""

    @never_cache
    @login_required
    @wraps(view)
    def page(request: HttpRequest, **route: Any) -> HttpResponseBase:
        if not Actor.of(request.user).is_owner:
            raise PermissionDenied
        event = Event.objects.filter(audit__isnull=False).order_by("-audit__id").first()
        with timezone.override(event.zone if event else None):
            return view(request, **route)

    return page


def status() -> dict[str, Any]:
    """For `backups/status.html`."""
    return {
        "kept": shelf.latest_first(),
        "failure": automatic.failure(),
        "second": second_folder.status(),
        "hosted": bool(settings.SITE_URL),
    }


@owner_page
def backups(request: HttpRequest) -> HttpResponse:
    form = SecondFolderForm(posted(request), initial={"folder": second_folder.chosen()})
    if form.is_valid():
        with refusals_into(form):
            automatic.attempt(shelf.Occasion.AUTOMATIC)
            second_folder.choose(form.cleaned_data["folder"])
            messages.success(request, _("The second folder is saved."))
            return redirect("backups")
    context = {"form": form, "folder": shelf.folder(), "zone": timezone.get_current_timezone_name()}
    return render(request, "backups/backups.html", context | status())


@owner_page
@require_POST
def back_up_now(request: HttpRequest) -> HttpResponse:
    return _ask(request, tasks.keep_on_request)


@owner_page
def download(request: HttpRequest, name: str = "") -> HttpResponseBase:
    """With no name, a backup of this very moment."""
    if name:
        return FileResponse(_find(name).path.open("rb"), as_attachment=True)
    return _ask(request, tasks.make_download)


def _ask(request: HttpRequest, work: Work) -> HttpResponse:
    order = Order(None, Actor.of(request.user))
    try:
        if not jobs.is_large_site():
            return jobs.deliver(request, work(order))
        job = queue.add(work, order, title=_("Backups"), back=reverse("backups"))
    except Refusal as refusal:
        messages.error(request, say(refusal.reason))
        return redirect("backups")
    return redirect("backup-job", job.pk)


@owner_page
def job_page(request: HttpRequest, job: int) -> HttpResponse:
    return jobs.show(request, None, job)


@owner_page
def job_file(request: HttpRequest, job: int) -> HttpResponse:
    return jobs.send_file(request, None, job)


@owner_page
def restore(request: HttpRequest, name: str = "") -> HttpResponse:
    """With no name, from an uploaded file."""
    backup = _find(name) if name else None
    form = RestoreForm(posted(request), request.FILES or None, upload=not backup)
    if form.is_valid():
        with refusals_into(form), archive.scratch_folder() as folder:
            path = backup.path if backup else folder / "upload"
            if not backup:
                name = form.cleaned_data["file"].name
                with path.open("wb") as file:
                    shutil.copyfileobj(form.cleaned_data["file"], file)
            done = restoring.restore(path, name=name, by=request.user.get_username())
            if not request.session.exists(request.session.session_key or ""):
                logout(request)
            # Reloading this reply would restore again, over the sheets entered since.
            request.session["restored"] = done.events, str(done.replaced or "")
            return redirect("restored")
    context = {"form": form, "backup": backup, "zone": timezone.get_current_timezone_name()}
    return render(request, "backups/restore.html", context)


@never_cache
def restored(request: HttpRequest) -> HttpResponse:
    """For whoever has just restored, and whose login may have gone with the replaced data."""
    if "restored" not in request.session:
        return redirect("backups")
    events, replaced = request.session["restored"]
    context = {
        "events": [restoring.Resumed(*event) for event in events],
        "replaced": replaced,
        "setup": first_start.link_path() if first_start.is_needed() else "",
    }
    return render(request, "backups/restored.html", context)


def _find(name: str) -> shelf.Backup:
    for backup in shelf.backups():
        if backup.path.name == name:
            return backup
    raise Http404

"""The pages for backups. A backup holds every event, so they are the site's owner's."""

import io
from collections.abc import Callable
from functools import wraps
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.http import FileResponse, Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from fourtop.backups import (
    archive,
    automatic,
    deleting,
    erasing,
    restoring,
    second_folder,
    storage,
    tasks,
)
from fourtop.backups.forms import DeleteForm, SecondFolderForm
from fourtop.runtime import disk
from fourtop.runtime.files import cause
from games.text import Refusal
from tournament.changes import Actor
from tournament.jobs import queue
from tournament.jobs.views import deliver, is_large_site, send_file, show
from tournament.jobs.work import JobInput, Work
from tournament.models import Event
from tournament.web.access import View
from tournament.web.forms import posted, refusals_into
from tournament.words import say


def owner_page(view: View) -> Callable[..., HttpResponseBase]:
    """Times are shown in the zone of the event that changed last."""

    @never_cache
    @login_required
    @wraps(view)
    def page(request: HttpRequest, **route: Any) -> HttpResponseBase:
        if not Actor.of(request.user).runs_site:
            raise PermissionDenied
        event = Event.objects.filter(audit__isnull=False).order_by("-audit__id").first()
        with timezone.override(event.zone if event else None):
            return view(request, **route)

    return page


def status() -> dict[str, Any]:
    """For `backups/status.html`."""
    return {
        "kept": storage.latest_first(),
        "failure": automatic.failure(),
        "second": second_folder.status(),
        "disk": disk.status(),
        "hosted": bool(settings.SITE_URL),
    }


@owner_page
def backups(request: HttpRequest) -> HttpResponse:
    form = SecondFolderForm(posted(request), initial={"folder": second_folder.chosen()})
    if form.is_valid():
        with refusals_into(form):
            second_folder.choose(form.cleaned_data["folder"])
            tasks.back_up()
            messages.success(request, _("The second folder is saved."))
            return redirect("backups")
    context: dict[str, Any] = {
        "form": form,
        "folder": storage.folder(),
        "zone": timezone.get_current_timezone_name(),
    }
    context |= {"set_aside": storage.set_aside(), "unreached": erasing.unreached()}
    return render(request, "backups/backups.html", context | status())


@owner_page
@require_POST
def back_up_now(request: HttpRequest) -> HttpResponseBase:
    return _ask(request, tasks.keep_on_request)


@owner_page
def download(request: HttpRequest, name: str = "") -> HttpResponseBase:
    """With no name, a backup of this very moment."""
    if name:
        path = find(name).path
        try:
            data = erasing.erased(path)
        except archive.FAILURES as error:
            message = _("Cannot read %(file)s: %(cause)s.") % {"file": name, "cause": cause(error)}
            messages.error(request, message)
            return redirect("backups")
        return _as_file(data, name)
    return _ask(request, tasks.make_download)


def _as_file(data: bytes, name: str) -> FileResponse:
    """A `FileResponse`, because waitress would buffer any other on a disk that may be full."""
    return FileResponse(io.BytesIO(data), as_attachment=True, filename=name)


def _ask(request: HttpRequest, work: Work) -> HttpResponseBase:
    job_input = JobInput(None, Actor.of(request.user))
    try:
        # A job's file is stored in the database, which a full disk would refuse.
        if not is_large_site() or disk.status().is_low:
            done = work(job_input)
            if done.name:
                return _as_file(done.content(), done.name)
            return deliver(request, done)
        job = queue.add(work, job_input, title=_("Backups"), back=reverse("backups"))
    except Refusal as refusal:
        messages.error(request, say(refusal.reason))
        return redirect("backups")
    return redirect("backup-job", job.pk)


@owner_page
def job_page(request: HttpRequest, job: int) -> HttpResponse:
    return show(request, None, job)


@owner_page
def job_file(request: HttpRequest, job: int) -> FileResponse:
    return send_file(request, None, job)


@owner_page
def delete(request: HttpRequest, name: str) -> HttpResponse:
    files = {
        path.name: path for path in (*(b.path for b in storage.backups()), *storage.set_aside())
    }
    if name not in files:
        # Already deleted, perhaps by a double tap.
        return redirect("backups")
    backup = next((each for each in storage.backups() if each.path.name == name), None)
    form = DeleteForm(posted(request))
    if form.is_valid():
        with refusals_into(form):
            count = deleting.delete(files[name], earlier=form.cleaned_data["earlier"])
            messages.success(request, _("Backups deleted: %(count)s.") % {"count": count})
            return redirect("backups")
    held = restoring.events_in(files[name]) or {}
    here = set(Event.objects.values_list("created_at", flat=True))
    context = {
        "form": form,
        "name": name,
        "backup": backup,
        "has_earlier": bool(deleting.earlier_than(files[name])),
        "gone": [n for key, n in held.items() if key not in here],
        "second": second_folder.status(),
        "zone": timezone.get_current_timezone_name(),
    }
    return render(request, "backups/delete.html", context)


def find(name: str) -> storage.Backup:
    for backup in storage.backups():
        if backup.path.name == name:
            return backup
    raise Http404

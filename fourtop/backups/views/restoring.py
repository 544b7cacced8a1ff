"""The pages that restore a backup. They warn first of every event that it removes."""

import threading
from pathlib import Path
from typing import Any

from django.contrib import messages
from django.contrib.auth import logout
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from fourtop.accounts import first_start
from fourtop.backups import restoring, uploads
from fourtop.backups.forms import RestoreForm
from fourtop.backups.views.managing import find, owner_page
from fourtop.runtime import machine_notes
from tournament.models import Event
from tournament.web.forms import posted, refusals_into

_one_at_a_time = threading.Lock()


class _NotWarned(Exception):
    """The restore would remove an event that the page did not warn of."""


def _key(event: Event) -> str:
    return event.created_at.isoformat()


@owner_page
def restore(request: HttpRequest, name: str = "") -> HttpResponse:
    """`name` is a kept backup's, or that of an upload awaiting confirmation."""
    with _one_at_a_time:
        ticket = request.POST.get("ticket")
        if ticket and ticket == machine_notes.read("restore").get("ticket"):
            messages.success(request, _("This was restored already, and is not restored again."))
            return redirect("restored")
        if not name:
            return _from_upload(request)
        if not uploads.NAME.fullmatch(name):
            backup = find(name)
            return _from_file(request, backup.path, name, backup=backup)
        if not uploads.path(name).exists():
            return redirect("restore")
        return _from_file(request, uploads.path(name), _("Backup file"))


def _from_upload(request: HttpRequest) -> HttpResponse:
    form = RestoreForm(posted(request), request.FILES or None, upload=True)
    if form.is_valid():
        file = form.cleaned_data["file"]
        upload = uploads.keep(file)
        try:
            with refusals_into(form):
                return _restore(request, form, uploads.path(upload), file.name)
        except _NotWarned:
            return redirect("restore", upload)
        uploads.discard(upload)
    return render(request, "backups/restore.html", {"form": form})


def _from_file(request: HttpRequest, path: Path, name: str, **context: Any) -> HttpResponse:
    events = restoring.events_in(path)
    removed = [] if events is None else restoring.events_besides(set(events))
    form = RestoreForm(
        posted(request), upload=False, initial={"named": " ".join(map(_key, removed))}
    )
    if form.is_valid():
        try:
            with refusals_into(form):
                return _restore(request, form, path, name)
        except _NotWarned:
            messages.warning(request, _("Nothing was restored yet. Read this first."))
            return redirect(request.path)
    context |= {"form": form, "removed": removed, "zone": timezone.get_current_timezone_name()}
    return render(request, "backups/restore.html", context)


def _restore(request: HttpRequest, form: RestoreForm, path: Path, name: str) -> HttpResponse:
    def check(removed: list[Event]) -> None:
        if not set(map(_key, removed)) <= set(form.cleaned_data["named"].split()):
            raise _NotWarned

    done = restoring.restore(path, name=name, by=request.user.get_username(), before=check)
    machine_notes.write("restore", ticket=form.cleaned_data["ticket"])
    uploads.discard_all()
    if not request.session.exists(request.session.session_key or ""):
        logout(request)
    # Redirects, or a reload would restore again over the sheets entered since.
    request.session["restored"] = done.removed, str(done.replaced or "")
    return redirect("restored")


@never_cache
def restored(request: HttpRequest) -> HttpResponse:
    """For whoever has just restored, and whose login may have gone with the replaced data."""
    match request.session.get("restored"):
        case [removed, replaced]:
            events = Event.objects.order_by("-starts_on", "id")
            context = {
                "events": list(filter(None, map(restoring.last_restore, events))),
                "removed": removed,
                "replaced": replaced,
                "setup": first_start.link_path() if first_start.is_needed() else "",
            }
            return render(request, "backups/restored.html", context)
    return redirect("backups")

"""The pages that restore a backup. No event goes without having been named first."""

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
from fourtop.backups.views.shelf import find, owner_page
from fourtop.runtime import machine
from tournament.models import Event
from tournament.web.forms import posted, refusals_into

_one_at_a_time = threading.Lock()


class _Unnamed(Exception):
    """An event would go that the page did not name."""


def _key(event: Event) -> str:
    return event.created_at.isoformat()


@owner_page
def restore(request: HttpRequest, name: str = "") -> HttpResponse:
    """`name` is a kept backup's, or an upload's that waits for a second look."""
    with _one_at_a_time:
        ticket = request.POST.get("ticket")
        if ticket and ticket == machine.read("restore").get("ticket"):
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
        except _Unnamed:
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
        except _Unnamed:
            messages.warning(request, _("Nothing was restored yet. Read this first."))
            return redirect(request.path)
    context |= {"form": form, "removed": removed, "zone": timezone.get_current_timezone_name()}
    return render(request, "backups/restore.html", context)


def _restore(request: HttpRequest, form: RestoreForm, path: Path, name: str) -> HttpResponse:
    def check(removed: list[Event]) -> None:
        if not set(map(_key, removed)) <= set(form.cleaned_data["named"].split()):
            raise _Unnamed

    done = restoring.restore(path, name=name, by=request.user.get_username(), before=check)
    machine.write("restore", ticket=form.cleaned_data["ticket"])
    uploads.discard_all()
    if not request.session.exists(request.session.session_key or ""):
        logout(request)
    # Reloading this reply would restore again, over the sheets entered since.
    request.session["restored"] = done.events, done.removed, str(done.replaced or "")
    return redirect("restored")


@never_cache
def restored(request: HttpRequest) -> HttpResponse:
    """For whoever has just restored, and whose login may have gone with the replaced data."""
    match request.session.get("restored"):
        case [events, removed, replaced]:
            context = {
                "events": [restoring.Resumed(*event) for event in events],
                "removed": removed,
                "replaced": replaced,
                "setup": first_start.link_path() if first_start.is_needed() else "",
            }
            return render(request, "backups/restored.html", context)
    return redirect("backups")

"""Asking for work from a page, the progress bar, and the result."""

from typing import Any

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django_htmx.http import HttpResponseClientRedirect

from games.text import Refusal
from tournament.changes import Actor
from tournament.jobs import queue, results
from tournament.jobs.running import may_access
from tournament.jobs.work import JobInput, Outcome, Work
from tournament.models import Event, Job, Player, Role
from tournament.web.access import EventRequest, event_page, to
from tournament.words import say

LISTED = 5
# With more players than this, copying them all takes longer than a click should.
LARGE_SITE = 1000


def is_large_site() -> bool:
    return Player.objects.count() > LARGE_SITE


def ask(
    request: EventRequest,
    work: Work,
    arguments: dict[str, Any],
    *,
    large: bool,
    title: str,
    back: str,
    role: Role = Role.ORGANISER,
) -> HttpResponse:
    """Unless `large`, does the work at once and lets a refusal through. `back` is a route."""
    job_input = JobInput(request.event, request.actor, arguments)
    if not large:
        return deliver(request, work(job_input))
    origin = to(request, back)
    try:
        job = queue.add(work, job_input, title=title, back=origin["Location"], role=role)
    except Refusal as refusal:
        messages.error(request, say(refusal.reason))
        return origin
    return to(request, "job", job.pk)


def deliver(request: HttpRequest, outcome: Outcome) -> HttpResponse:
    if outcome.name:
        headers = {
            "Content-Disposition": content_disposition_header(not outcome.shown, outcome.name)
        }
        return HttpResponse(outcome.content(), outcome.content_type, headers=headers)
    if outcome.message:
        messages.success(request, outcome.message)
    by_script = request.headers.get("HX-Request")
    return HttpResponseClientRedirect(outcome.to) if by_script else redirect(outcome.to)


def find(request: HttpRequest, event: Event | None, number: int) -> Job | None:
    """None once it has expired. Only its asker or an organiser may see it."""
    actor, job = Actor.of(request.user), Job.objects.filter(event=event, pk=number).first()
    if job and not may_access(actor, job):
        raise PermissionDenied
    if job and event and job.user_id != actor.user_id and actor.role(event) is not Role.ORGANISER:
        raise PermissionDenied
    return job


def recent(request: EventRequest, *routes: str) -> QuerySet[Job]:
    """For `jobs/recent.html`: the way back to a job whose tab was closed."""
    pages = [request.path, *(reverse(route, args=[request.event.slug]) for route in routes)]
    own = request.event.jobs.filter(user=request.actor.user_id, back__in=pages)
    return own.order_by("-id")[:LISTED]


def show(request: HttpRequest, event: Event | None, number: int) -> HttpResponse:
    job = find(request, event, number)
    if job and job.outcome.get("to"):
        return deliver(request, Outcome(**job.outcome))
    if job and job.outcome.get("html"):
        return deliver(request, Outcome(to=f"{job.back}?job={job.pk}"))
    context = {"job": job, "base": "staff.html" if event else "base.html"}
    # htmx ignores a 404, so a progress bar that is still polling gets a 200.
    status = 200 if job or request.headers.get("HX-Request") else 404
    return render(request, "jobs/job.html", context, status=status)


def send_file(request: HttpRequest, event: Event | None, number: int) -> FileResponse:
    """From a temporary file, so that a slow download holds neither a thread nor the database."""
    job = find(request, event, number)
    if not (job and job.outcome.get("name") and (file := results.copy_of(job))):
        raise Http404
    outcome = Outcome(**job.outcome)
    return FileResponse(
        file,
        as_attachment=not outcome.shown,
        filename=outcome.name,
        content_type=outcome.content_type,
    )


@event_page(Role.REFEREE)
def job_page(request: EventRequest, job: int) -> HttpResponse:
    return show(request, request.event, job)


@event_page(Role.REFEREE)
def job_file(request: EventRequest, job: int) -> FileResponse:
    return send_file(request, request.event, job)

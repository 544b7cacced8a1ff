"""Adds jobs, takes back those whose runner died, and deletes the old ones."""

import hashlib
import json
import threading
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db import IntegrityError, transaction
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from games.text import Refusal
from tournament.jobs.work import JobInput, Work, key_of
from tournament.models import Event, Job, JobChunk, JobUpload, Role
from tournament.models.jobs import OPEN

KEPT = timedelta(hours=1)
KEPT_UNFINISHED = timedelta(days=1)
MAX_OPEN = 5

# Wakes this process's runners, which otherwise look every few seconds.
added = threading.Event()


def add(
    work: Work, job_input: JobInput, *, title: str = "", back: str = "", role: Role = Role.ORGANISER
) -> Job:
    """The job runs in the language and time zone active now, once the transaction commits."""
    fields = {
        "event_id": job_input.event_or_none and job_input.event_or_none.pk,
        "user_id": job_input.actor.user_id,
        "work": key_of(work),
        "arguments": job_input.arguments,
        "language": get_language(),
    }
    key = hashlib.sha256(json.dumps(fields, sort_keys=True).encode() + job_input.upload).hexdigest()
    own = Job.objects.filter(user=job_input.actor.user_id)
    unfinished = own.filter(state__in=OPEN)
    # A timed job runs once a period, so a finished one also counts as a duplicate.
    if same := (unfinished if job_input.actor.user_id else own).filter(key=key).first():
        return same
    if job_input.actor.user_id and unfinished.count() >= MAX_OPEN:
        message = _("You already have %(limit)s jobs under way. Wait for one to end.")
        raise Refusal(message % {"limit": MAX_OPEN}, "too_many_jobs")
    zone = timezone.get_current_timezone_name()
    try:
        with transaction.atomic():
            job = Job.objects.create(
                key=key, title=title, back=back, role=role, time_zone=zone, **fields
            )
            if job_input.upload:
                JobUpload.objects.create(job=job, data=job_input.upload)
    except IntegrityError:
        # Another process was asked at the same instant.
        return own.filter(key=key).latest("id")
    transaction.on_commit(added.set)
    return job


def waiting() -> QuerySet[Job]:
    return Job.objects.filter(state=Job.State.WAITING)


def unseen_for(span: timedelta) -> Q:
    """A time in the future counts too: the computer's clock was put back since."""
    now = timezone.now()
    return Q(seen_at__lte=now - span) | Q(seen_at__gt=now + span)


def tidy() -> None:
    """Reads first, because on SQLite even an empty update waits for the write lock."""
    now = timezone.now()
    silent = unseen_for(timedelta(seconds=settings.JOB_SILENCE_SECONDS))
    abandoned = Job.objects.filter(silent, state=Job.State.RUNNING)
    if abandoned.exists():
        abandoned.update(state=Job.State.WAITING, claim="", offered=False, percent=0, seen_at=now)
    ended = Q(seen_at__lt=now - KEPT) & ~Q(state__in=OPEN)
    expired = Job.objects.filter(ended | Q(asked_at__lt=now - KEPT_UNFINISHED))
    if expired.exists():
        expired.delete()


def erase(event: Event, **signal: Any) -> None:
    """Any upload, result or failure may hold the name, and so may a backup made for download."""
    asked = Job.objects.filter(Q(event=event) | Q(event=None), user__isnull=False)
    # Locked first, or a job that ends now would store its file after the erasure.
    ids = [job.pk for job in asked.select_for_update() if not job.outcome.get("to")]
    JobUpload.objects.filter(job__in=ids).delete()
    JobChunk.objects.filter(job__in=ids).delete()
    Job.objects.filter(pk__in=ids).update(
        state=Job.State.ERASED, claim="", key="", arguments={}, outcome={}, seen_at=timezone.now()
    )

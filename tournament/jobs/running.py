"""Runs one job, in a worker or in the server. Any number may try: one gets it."""

import logging
import secrets
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial

from django.db import DatabaseError, InterfaceError, OperationalError, connections, transaction
from django.db.models import F, QuerySet
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from games.text import Refusal
from tournament.changes import TERMINAL, Actor, NotAllowed
from tournament.changes.rights import covers
from tournament.jobs import progress, queue, results
from tournament.jobs.results import Superseded
from tournament.jobs.work import JobInput, Outcome, work_of
from tournament.models import Job, JobUpload, Role
from tournament.words import say

log = logging.getLogger(__name__)

# A job that kills its runner must not go on to kill them all, for ever.
MAX_ATTEMPTS = 3
BEAT_SECONDS = 1


def run(pk: int) -> bool:
    """False if it was not waiting."""
    claim = secrets.token_hex(16)
    taking = queue.waiting().filter(pk=pk)
    taking.update(
        state=Job.State.RUNNING, claim=claim, attempts=F("attempts") + 1, seen_at=timezone.now()
    )
    held = Job.objects.filter(pk=pk, claim=claim)
    if not (job := held.first()):
        return False
    with (
        translation.override(job.language),
        timezone.override(job.time_zone),
        progress.measuring() as meter,
        _heartbeat(held, meter),
        suppress(Superseded),
    ):
        _attempt(job)
    return True


def _attempt(job: Job) -> None:
    try:
        if job.attempts > MAX_ATTEMPTS:
            message = _("It was interrupted %(count)s times, and is not tried again.")
            raise Refusal(message % {"count": MAX_ATTEMPTS}, "job_interrupted")
        upload = JobUpload.objects.filter(job=job).values_list("data", flat=True).first() or b""
        job_input = JobInput(
            job.event, _asker(job), job.arguments, bytes(upload), partial(_end, job)
        )
        # If the work called `job_input.write`, the job has ended and this raises `Superseded`.
        _end(job, work_of(job.work)(job_input))
    except Superseded:
        raise
    except Refusal as refusal:
        _end(job, Outcome(say(refusal.reason)), Job.State.FAILED)
    except (OperationalError, InterfaceError) as error:
        # The database is busy or away. The heartbeat stops, so `queue.tidy` requeues the job.
        log.error("Job %s was interrupted: %s", job.pk, error)
    except Exception:
        log.exception("Job %s failed.", job.pk)
        message = _("An unexpected error stopped job %(job)s. The server’s log has the details.")
        _end(job, Outcome(message % {"job": job.pk}), Job.State.FAILED)


def may_access(actor: Actor, job: Job) -> bool:
    return covers(actor.role(job.event), Role(job.role)) if job.event else actor.runs_site


def _asker(job: Job) -> Actor:
    if not job.user:
        return TERMINAL
    if not may_access(actor := Actor.of(job.user), job):
        raise NotAllowed(_("Whoever asked for this no longer has the role that it needs."))
    return actor


def _end(job: Job, outcome: Outcome, state: Job.State = Job.State.DONE) -> None:
    if outcome.name:
        results.store(job, outcome.chunks())
    stored = {key: value for key, value in outcome._asdict().items() if key != "data"}
    held = Job.objects.filter(pk=job.pk, claim=job.claim)
    with transaction.atomic():
        now = timezone.now()
        if not held.update(state=state, claim="", arguments={}, outcome=stored, seen_at=now):
            raise Superseded
        JobUpload.objects.filter(job=job).delete()
        if not outcome.name:
            # The job may have failed halfway through its file.
            job.chunks.all().delete()


@contextmanager
def _heartbeat(held: QuerySet[Job], meter: progress.Progress) -> Iterator[None]:
    """On a connection of its own, so that it is seen while the work is in a transaction."""
    stopped = threading.Event()

    def beat() -> None:
        while not stopped.wait(BEAT_SECONDS):
            try:
                held.update(percent=meter.percent, seen_at=timezone.now())
            except DatabaseError:
                connections.close_all()
        connections.close_all()

    thread = threading.Thread(target=beat, daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopped.set()
        thread.join(BEAT_SECONDS)

"""The threads of a web process that see to jobs, backups and checkpoints."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from datetime import timedelta

from django.conf import settings
from django.db import OperationalError, connection, connections
from django.utils import timezone

from fourtop.backups.tasks import back_up, queue_timed
from fourtop.runtime import checkpoints
from fourtop.server import time_changes
from tournament.jobs import queue
from tournament.jobs.running import run
from tournament.participation import mailing

log = logging.getLogger(__name__)

POLL_SECONDS = 2
# So that a draw need not wait for a thousand sheets to be printed.
RUNNERS = 2

_has_unclaimed = threading.Event()


@contextmanager
def repeating(
    task: Callable[[], object], seconds: float, woken: threading.Event | None = None
) -> Iterator[None]:
    """At once, then at intervals, in a thread of its own. One failure does not stop it."""
    stopped, alarm = threading.Event(), woken or threading.Event()

    def repeat() -> None:
        while not stopped.is_set():
            alarm.clear()
            try:
                task()
            except OperationalError as error:
                log.error("The database is busy or away: %s", error)
            except Exception:
                log.exception("A background task failed, and will be tried again.")
            finally:
                connections.close_all()
            if not stopped.is_set():
                alarm.wait(seconds)

    thread = threading.Thread(target=repeat, daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopped.set()
        alarm.set()
        thread.join(2)


@contextmanager
def running() -> Iterator[None]:
    # A laptop's backups must not wait behind a long job.
    is_laptop = connection.vendor == "sqlite"
    with ExitStack() as threads:
        threads.enter_context(repeating(checkpoints.take, checkpoints.SECONDS))
        timed = back_up if is_laptop else queue_timed
        threads.enter_context(repeating(timed, settings.BACKUP_SECONDS))
        threads.enter_context(repeating(offer_jobs, POLL_SECONDS, queue.added))
        if settings.SENDS_EMAIL:
            threads.enter_context(repeating(mailing.queue_due, mailing.LOOK_SECONDS))
        if is_laptop:
            threads.enter_context(repeating(time_changes.Watch().look, time_changes.LOOK_SECONDS))
        for _ in range(RUNNERS):
            threads.enter_context(repeating(run_unclaimed, 3600, _has_unclaimed))
        yield
    if is_laptop:
        back_up()


def offer_jobs() -> None:
    """Offers each waiting job to the workers, if there are any."""
    queue.tidy()
    if settings.REDIS_URL:
        from fourtop.server import celery

        for pk in queue.waiting().filter(offered=False).values_list("pk", flat=True):
            job = queue.waiting().filter(pk=pk)
            if job.filter(offered=False).update(offered=True) and not celery.offer(pk):
                # Redis is down, so the job is made overdue for a web process to run it at once.
                job.update(seen_at=timezone.now() - _patience())
    if _next_unclaimed():
        _has_unclaimed.set()


def run_unclaimed() -> None:
    while pk := _next_unclaimed():
        run(pk)


def _patience() -> timedelta:
    return timedelta(seconds=settings.JOB_PATIENCE_SECONDS if settings.REDIS_URL else 0)


def _next_unclaimed() -> int | None:
    waiting = queue.waiting()
    if settings.REDIS_URL:
        waiting = waiting.filter(queue.unseen_for(_patience()))
    return waiting.values_list("pk", flat=True).first()

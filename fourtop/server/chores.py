"""What every web process does beside answering: it sees that jobs and backups get done."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from datetime import timedelta

from django.conf import settings
from django.db import OperationalError, connection, connections
from django.utils import timezone

from fourtop.backups import tasks as backups
from fourtop.runtime import checkpoints
from fourtop.server import time_changes
from tournament.jobs import queue
from tournament.jobs import running as jobs

log = logging.getLogger(__name__)

LOOK_SECONDS = 2
# So that a draw need not wait for a thousand sheets to be printed.
RUNNERS = 2

_wanted_here = threading.Event()


@contextmanager
def repeating(
    chore: Callable[[], object], seconds: float, woken: threading.Event | None = None
) -> Iterator[None]:
    """At once, then at intervals, in a thread of its own. One failure does not stop it."""
    stopped, alarm = threading.Event(), woken or threading.Event()

    def repeat() -> None:
        while not stopped.is_set():
            alarm.clear()
            try:
                chore()
            except OperationalError as error:
                log.error("The database is busy or away: %s", error)
            except Exception:
                log.exception("A background chore failed, and will be tried again.")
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
    with ExitStack() as chores:
        chores.enter_context(repeating(checkpoints.take, checkpoints.SECONDS))
        timed = backups.back_up if is_laptop else backups.queue_timed
        chores.enter_context(repeating(timed, settings.BACKUP_SECONDS))
        chores.enter_context(repeating(hand_out, LOOK_SECONDS, queue.added))
        if is_laptop:
            chores.enter_context(repeating(time_changes.Watch().look, time_changes.LOOK_SECONDS))
        for _ in range(RUNNERS):
            chores.enter_context(repeating(run_left_over, 3600, _wanted_here))
        yield
    if is_laptop:
        backups.back_up()


def hand_out() -> None:
    """Offers each waiting job to the workers, if there are any."""
    queue.tidy()
    if settings.REDIS_URL:
        from fourtop.server import celery

        for pk in queue.waiting().filter(offered=False).values_list("pk", flat=True):
            job = queue.waiting().filter(pk=pk)
            if job.filter(offered=False).update(offered=True) and not celery.offer(pk):
                # No worker will come, so there is no call to wait for one.
                job.update(seen_at=timezone.now() - _patience())
    if _left_over():
        _wanted_here.set()


def run_left_over() -> None:
    while pk := _left_over():
        jobs.run(pk)


def _patience() -> timedelta:
    return timedelta(seconds=settings.JOB_PATIENCE_SECONDS if settings.REDIS_URL else 0)


def _left_over() -> int | None:
    waiting = queue.waiting()
    if settings.REDIS_URL:
        waiting = waiting.filter(queue.unseen_for(_patience()))
    return waiting.values_list("pk", flat=True).first()

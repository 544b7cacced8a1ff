"""Backups as background work."""

import time
from pathlib import Path

from django.conf import settings
from django.urls import reverse
from django.utils.translation import gettext as _

from fourtop.backups import archive, automatic, erasing, second_folder, storage
from fourtop.backups.storage import Occasion
from fourtop.runtime import disk, machine_notes
from games.text import Refusal
from tournament.changes import TERMINAL
from tournament.jobs import queue
from tournament.jobs.work import JobInput, Outcome


def back_up() -> None:
    """Safe to run twice: with nothing new, it keeps nothing."""
    automatic.attempt(Occasion.AUTOMATIC)
    second_folder.catch_up()
    erasing.catch_up()
    storage.remove_old_drafts(Path(settings.HOME))
    machine_notes.catch_up()


def queue_timed() -> None:
    """Every web process asks for this period's backup, which makes one job."""
    period = int(time.time() // settings.BACKUP_SECONDS)
    queue.add(keep_timed, JobInput(None, TERMINAL, {"period": period}))


def keep_timed(job_input: JobInput) -> Outcome:
    back_up()
    return Outcome(to=reverse("backups"))


def keep_on_request(job_input: JobInput) -> Outcome:
    made = automatic.attempt(Occasion.ON_REQUEST)
    second_folder.catch_up()
    if not made and (failure := automatic.failure()):
        raise _failed(_(failure.cause))
    return Outcome(_("The backup is made."), to=reverse("backups"))


def make_download(job_input: JobInput) -> Outcome:
    try:
        made = archive.snapshot()
    except archive.FAILURES as error:
        raise _failed(disk.cause(error)) from error
    name = storage.file_name(made.made_at, Occasion.ON_REQUEST)
    return Outcome(name=name, content_type="application/vnd.sqlite3", data=made.data)


def _failed(why: str) -> Refusal:
    return Refusal(_("The backup failed: %(cause)s.") % {"cause": why}, "backup_failed")

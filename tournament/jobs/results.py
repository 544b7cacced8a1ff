"""Stores a job's file in chunks and reads it back, so that memory never holds all of it."""

from collections.abc import Iterable
from tempfile import SpooledTemporaryFile
from typing import IO

from django.db import transaction

from tournament.jobs.work import CHUNK_BYTES
from tournament.models import Job, JobChunk


class Superseded(Exception):
    """The job was given to another runner, erased or deleted. What this one did is undone."""


def store(job: Job, chunks: Iterable[bytes]) -> None:
    """One transaction a chunk, so that a referee's sheet never waits for the whole file."""
    for index, chunk in enumerate(chunks):
        with transaction.atomic():
            # Locked, or an anonymisation could erase the job and miss this chunk.
            if not Job.objects.select_for_update().filter(pk=job.pk, claim=job.claim):
                raise Superseded
            if index == 0:
                # An interrupted attempt may have left some.
                job.chunks.all().delete()
            job.chunks.create(data=chunk)


def copy_of(job: Job) -> IO[bytes] | None:
    """A temporary file for the caller to close. None if the result was erased meanwhile."""
    if not (ids := list(job.chunks.values_list("pk", flat=True))):
        return None
    file = SpooledTemporaryFile(CHUNK_BYTES)  # noqa: SIM115
    try:
        for pk in ids:
            file.write(JobChunk.objects.get(pk=pk).data)
    except JobChunk.DoesNotExist:
        file.close()
        return None
    file.seek(0)
    return file

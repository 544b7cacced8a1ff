"""The static site as background work."""

from tournament.jobs.work import JobInput, Outcome
from tournament.publishing.output import zip_chunks


def zip_site(job_input: JobInput) -> Outcome:
    name = f"{job_input.event.slug}-site.zip"
    return Outcome(name=name, content_type="application/zip", data=zip_chunks(job_input.event))

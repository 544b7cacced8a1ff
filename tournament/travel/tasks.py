"""An event file as background work."""

from tournament.jobs.work import JobInput, Outcome
from tournament.travel.writing import write_event


def export_event(job_input: JobInput) -> Outcome:
    data = write_event(job_input.event, with_contacts=job_input.arguments["contacts"])
    return Outcome(
        name=f"{job_input.event.slug}.fourtop", content_type="application/zip", data=data
    )

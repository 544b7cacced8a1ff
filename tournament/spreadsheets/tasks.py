"""An export as background work."""

from django.utils.translation import get_language

from tournament.jobs.work import JobInput, Outcome
from tournament.spreadsheets.exports import export

CONTENT_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


def export_file(job_input: JobInput) -> Outcome:
    what, format_ = job_input.arguments["what"], job_input.arguments["format"]
    data = export(job_input.event, what, format_, get_language())
    name = f"{job_input.event.slug}-{what}.{format_}"
    return Outcome(name=name, content_type=CONTENT_TYPES[format_], data=data)

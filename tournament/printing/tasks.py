"""Printing as background work."""

from dataclasses import replace
from typing import Any

from tournament.jobs.orders import Order, Outcome
from tournament.models import Event
from tournament.printing import documents
from tournament.printing.requests import Copy, Job


def print_request(event: Event, options: dict[str, Any]) -> Job:
    return replace(Job(event, **options), copy=Copy(options["copy"]))


def print_document(order: Order) -> Outcome:
    document, job = (
        order.arguments["document"],
        print_request(order.event, order.arguments["options"]),
    )
    numbers = [job.blanks[0], job.blanks[-1]] if job.blanks else [job.sheet or 0]
    name = "-".join([job.event.slug, document, *(str(n) for n in numbers if n)]) + ".pdf"
    data = documents.render(document, job).pdf
    # Blanks are a download, because reloading a viewer would take new numbers.
    return Outcome(name=name, content_type="application/pdf", shown=not job.blanks, data=data)

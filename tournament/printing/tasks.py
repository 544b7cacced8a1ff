"""Printing as background work."""

from tournament.jobs.work import JobInput, Outcome
from tournament.printing import documents
from tournament.printing.requests import PrintRequest


def print_document(job_input: JobInput) -> Outcome:
    document = job_input.arguments["document"]
    request = PrintRequest.from_options(job_input.event, job_input.arguments["options"])
    numbers = (
        [request.blanks[0], request.blanks[-1]] if request.blanks else [request.sheet_number or 0]
    )
    name = "-".join([request.event.slug, document, *(str(n) for n in numbers if n)]) + ".pdf"
    data = documents.render(document, request).pdf
    # Blanks are downloaded, since reloading them in the browser would use up more numbers.
    return Outcome(name=name, content_type="application/pdf", shown=not request.blanks, data=data)

"""Opens every page, document, export and API route of an event, as it now stands."""

from contextlib import suppress

from django.urls import reverse

from games.text import Refusal
from tests.event.test_routes import routes
from tests.printing.reading import printed
from tournament.printing.documents import BLANKS, DOCUMENTS
from tournament.publishing.output import zip_chunks
from tournament.spreadsheets.exports import EXPORTS, export

API = ("", "/standings", "/draws", "/results", "/ranking", "/teams", "/categories")


def open_everything(hall, organiser):
    """Gives the names of the documents that had something to print."""
    state = hall.state
    values = {"slug": hall.slug, "number": 1, "sheet": state.tables[-1].sheet_number, "table": 1}
    opened = 0
    for name, pattern in routes():
        needs = {part.partition(">")[0] for part in pattern.split(":")[1:]}
        if pattern.startswith("e/") and needs <= values.keys():
            status = organiser.get(reverse(name, kwargs={k: values[k] for k in needs})).status_code
            assert status in (200, 302, 404, 405), name
            opened += status == 200
    assert opened > 35
    for route in API:
        assert organiser.get(f"/api/v1/events/{hall.slug}{route}").status_code == 200
    for what in EXPORTS:
        assert export(hall.event, what, "csv")
    list(zip_chunks(hall.event))
    documents = set()
    for name in DOCUMENTS.keys() - {BLANKS}:
        with suppress(Refusal):
            printed(hall, name)
            documents.add(name)
    return documents

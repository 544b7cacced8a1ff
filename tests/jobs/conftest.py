import pytest

from tests.network.laptop import home, owner  # noqa: F401


@pytest.fixture
def all_large(monkeypatch):
    """The small scenes of these tests count as large."""
    for limit in (
        "draws.views.rounds.LARGE_FIELD",
        "jobs.views.LARGE_SITE",
        "printing.documents.MANY_PAGES",
        "printing.documents.MANY_PLAYERS",
        "spreadsheets.views.LARGE_UPLOAD",
        "spreadsheets.views.MANY_PLAYERS",
    ):
        monkeypatch.setattr(f"tournament.{limit}", 0)

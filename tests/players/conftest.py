import pytest
from django.core.cache import cache

from tournament.personal import bulletin


@pytest.fixture(autouse=True)
def _fresh_start(monkeypatch):
    """No earlier guesses count, and a poll does not lag a second behind the test."""
    cache.clear()
    monkeypatch.setattr(bulletin, "TRUSTED_SECONDS", 0)

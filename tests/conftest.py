"""The fixed cast (organiser, referee, outsider, staff of another event), a server and a browser."""

import os
import shutil

import pytest
from django.test import Client
from django.utils import translation
from hypothesis import HealthCheck, settings

from tests.hall import Hall, make_user
from tests.programs import Server
from tournament.changes import TERMINAL
from tournament.events.services import create_event
from tournament.models import Role, Staff

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _english():
    """A request in French would otherwise leave the next test in French."""
    with translation.override("en"):
        yield


@pytest.fixture
def hall(db):
    return Hall(create_event(TERMINAL, "toulon", "france-2016", name="Toulon 2016"))


def _staff_client(event, username, role):
    user = make_user(username)
    Staff.objects.create(event=event, user=user, role=role)
    client = Client()
    client.force_login(user)
    client.user = user
    return client


@pytest.fixture
def organiser(hall):
    return _staff_client(hall.event, "olga", Role.ORGANISER)


@pytest.fixture
def referee(hall):
    return _staff_client(hall.event, "rene", Role.REFEREE)


@pytest.fixture
def second_referee(hall):
    return _staff_client(hall.event, "rita", Role.REFEREE)


@pytest.fixture
def stranger(db):
    """An organiser, but of another event."""
    return _staff_client(create_event(TERMINAL, "lille", "france-2016"), "sam", Role.ORGANISER)


@pytest.fixture
def outsider(db):
    return Client()


@pytest.fixture
def server(tmp_path):
    """The real `fourtop serve` on an empty data folder. Not started yet."""
    server = Server(tmp_path / "home")
    yield server
    server.stop()


@pytest.fixture(scope="module")
def browser():
    """Module scope: while Playwright runs, Django refuses queries from the same thread."""
    from playwright.sync_api import sync_playwright

    # The headless shell starts and draws pages faster than the whole browser.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    path = os.environ.get("FOURTOP_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    if not path:
        reason = "Chromium was not found: put it on PATH, or set FOURTOP_CHROMIUM."
        pytest.fail(reason) if os.environ.get("CI") else pytest.skip(reason)
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path, args=quiet)
        yield chromium
        chromium.close()

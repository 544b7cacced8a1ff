"""A process that stalls while it holds an event's lock."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import DatabaseError, connection, transaction

from fourtop.runtime import timeouts
from fourtop.runtime.database import (
    connected,
)
from tests.pages import text
from tournament.changes import TERMINAL, changing
from tournament.models import Event


def shown(database=connection):
    with database.cursor() as cursor:
        cursor.execute("SELECT " + ", ".join(["current_setting(%s)"] * 2), list(timeouts.EVERYDAY))
        return cursor.fetchone()


@pytest.fixture
def limits(db, monkeypatch):
    def set_limits(lock, idle):
        monkeypatch.setattr(
            timeouts, "EVERYDAY", dict(zip(timeouts.EVERYDAY, (lock, idle), strict=True))
        )
        connection.close()

    yield set_limits
    connection.close()


def test_only_long_work_and_backups_may_wait_longer(db):
    assert shown() == ("15s", "1min")
    with transaction.atomic():
        timeouts.lengthen(connection)
        assert shown() == ("2min", "30min")
    assert shown() == ("15s", "1min")
    with connected() as other:
        assert shown(other) == ("0", "0")


def test_a_stalled_process_loses_its_lock_and_saves_nothing(hall, limits):
    def register():
        try:
            return hall.register("Invented Player")
        finally:
            connection.close()

    limits("20s", "1s")
    with (
        ThreadPoolExecutor() as elsewhere,
        pytest.raises(DatabaseError),
        changing(hall.event, TERMINAL) as stalled,
    ):
        Event.objects.update(name="Stalled")
        stalled.log("qualifying_closed")
        assert elsewhere.submit(register).result(30) == [1]
    connection.close()
    assert hall.event.name == "Toulon 2016"


def test_whoever_waits_too_long_for_a_lock_is_told_so(hall, organiser, limits):
    limits("100ms", "60s")
    with connected() as other, transaction.atomic(other.alias):
        Event.objects.using(other.alias).select_for_update().get()
        page = organiser.post(hall.url("switch-sign-up"), {"open": "1"})
    assert (page.status_code, "Nothing was saved" in text(page)) == (503, True)

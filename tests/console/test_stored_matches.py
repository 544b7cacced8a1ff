"""Matches in the database: those of an earlier release, and those that are damaged."""

from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection

from games.console import store
from games.console.models import StoredMatch, new_stamp
from games.match import Match
from tests.games.test_upgrades import PASS, SHORT, roll, undo
from tests.pages import send_sheet


def migrate():
    migration = import_module("games.console.migrations.0003_match_version_2")
    migration.upgrade_matches(apps, SimpleNamespace(connection=connection))


def old_hotel_match(actions, **fields):
    setup = Match("hotel", position=SHORT).setup
    setup["box"]["provenance"]["practice"] = False
    stored = StoredMatch.objects.create(version=1, setup=setup, count=len(actions), **fields)
    for number, action in enumerate(actions, 1):
        stored.actions.create(number=number, action=action, key=f"key {number}")
    return stored


def test_the_migration_rewrites_a_log_and_still_knows_an_action_that_is_sent_again(db):
    old = [roll(2), undo(1), roll(2)]
    going, over = old_hotel_match(old), old_hotel_match(old, finished=True)
    damaged = old_hotel_match([{"do": "dance"}])
    migrate()
    for stored in (going, over, damaged):
        stored.refresh_from_db()
    assert store.load(going).actions == [roll(2), PASS, undo(2), roll(2), PASS]
    # Only a sheet that is still to come needs a checked box.
    assert (going.provenance.ranked, over.provenance.ranked) == (False, True)
    again = store.SentAction(roll(2), 2, "key 3", "tablet")
    assert store.record(going.pk, again, lambda *_: None, last_minutes=False).count == 5
    with pytest.raises(store.DamagedMatch, match="Action 1"):
        store.load(damaged)


DAMAGE = {
    "setup is text": lambda stored: setattr(stored, "setup", '{"game": "monop'),
    "setup is a list": lambda stored: setattr(stored, "setup", []),
    "no box": lambda stored: stored.setup.pop("box"),
    "no such game": lambda stored: stored.setup.update(game=["chess"]),
    "action is text": lambda stored: stored.actions.filter(number=1).update(action="Secret"),
    "action is lost": lambda stored: stored.actions.filter(number=2).delete(),
}


def damage(how):
    stored = StoredMatch.objects.get()
    DAMAGE[how](stored)
    stored.stamp = new_stamp()
    stored.save()
    return stored


@pytest.mark.parametrize("how", DAMAGE)
def test_a_damaged_match_says_so_and_holds_up_no_sheet(how, hall, referee, outsider, scribe, table):
    scribe.play((2, 3), "buy")
    damage(how)
    for client, route in ((referee, "console"), (referee, "match-file"), (outsider, "watch")):
        page = client.get(hall.url(route, table))
        assert (page.status_code, "record is damaged" in page.text) == (410, True)
    assert "Action" not in page.text
    assert referee.get(f"{hall.url('aid', 'extras')}?sheet={table}").status_code == 200
    send_sheet(referee, hall, table, {1: 4, 2: 3, 3: 2, 4: 1})
    assert hall.public.tables[0].scored


def test_a_table_starts_again_from_a_damaged_match(hall, referee, scribe, table):
    damage("setup is text")
    referee.post(hall.url("match-again", table), {"reason": "Damaged"})
    assert scribe.open().play((4, 6))["count"] == 1


@pytest.mark.parametrize("how", ["setup is text", "no such game"])
def test_a_damaged_practice_match_is_listed_and_can_be_deleted(how, referee, practice):
    url = practice().url
    damage(how)
    assert url in referee.get("/practice/").text
    assert {referee.get(url + page).status_code for page in ("", "watch/", "file/")} == {410}
    referee.post(f"{url}delete/")
    assert not StoredMatch.objects.exists()

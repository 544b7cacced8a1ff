"""A first start or an upgrade finishes, or leaves no trace."""

from unittest.mock import patch

import pytest
from django.core.management import call_command
from django.db import DatabaseError, connection
from django.db.migrations import Migration, RunSQL
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

from fourtop.runtime import database
from tests.backups.files import query
from tests.programs import fourtop

CREATE = "create-event", "toulon", "--preset", "world"
# Dies as a power cut would, as the scoring tables are about to be recorded.
KILLED = """
import os
from django.core.management import call_command
from django.core.management.commands import migrate
from django.db.migrations.recorder import MigrationRecorder as Recorder
record = Recorder.record_applied
Recorder.record_applied = lambda self, *key: os._exit(9) if "scoring" in key else record(self, *key)
call_command({command}, verbosity=0)
"""


def tables_of(home):
    return query(home / "fourtop.sqlite3", "SELECT name FROM sqlite_master WHERE type = 'table'")


def test_a_first_start_that_is_killed_leaves_no_table(home):
    fourtop(home, "shell", "-c", KILLED.format(command="'migrate'"), ok=False)
    assert tables_of(home) == []


def test_a_folder_that_a_kill_left_with_unrecorded_tables_starts(home):
    fourtop(home, "shell", "-c", KILLED.format(command="migrate.Command()"), ok=False)
    assert ("scoring_sheet",) in tables_of(home)
    assert "Created" in fourtop(home, *CREATE).stdout


def upgrade(*steps):
    """The next release, with one migration for each statement."""
    load_disk, last = (
        MigrationLoader.load_disk,
        MigrationLoader(None).graph.leaf_nodes("tournament"),
    )

    def load(loader):
        load_disk(loader)
        after = last
        for number, statement in enumerate(steps):
            step = Migration(f"900{number}_later", "tournament")
            step.dependencies, step.operations = after, [RunSQL([statement], RunSQL.noop)]
            after = [("tournament", step.name)]
            loader.disk_migrations[after[0]] = step

    return patch.object(MigrationLoader, "load_disk", load)


def test_an_upgrade_that_fails_halfway_leaves_the_data_as_it_was(hall):
    hall.register("Ada")
    before = MigrationRecorder(connection).applied_migrations().keys()
    shout = "UPDATE tournament_player SET name = UPPER(name)"
    # With data at stake, a table in the way is never taken for a finished migration.
    clash = "CREATE TABLE scoring_sheet (id INT)"
    with upgrade(shout, clash), pytest.raises(DatabaseError, match="already exists"):
        database.migrate()
    assert hall.player(1).name == "Ada"
    assert MigrationRecorder(connection).applied_migrations().keys() == before


def test_an_upgrade_may_change_rows_and_then_their_table(hall):
    hall.register("Ada")
    ((_, last),) = MigrationLoader(None).graph.leaf_nodes("tournament")
    with upgrade(
        "UPDATE tournament_player SET merged_into_id = id",
        "ALTER TABLE tournament_player ADD COLUMN shoe INT",
        "ALTER TABLE tournament_player DROP COLUMN shoe",
    ):
        database.migrate()
        call_command("migrate", "tournament", last, verbosity=0)
    assert hall.player(1).merged_into == hall.player(1)

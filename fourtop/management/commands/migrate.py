"""Django's `migrate`, in one transaction: it finishes or leaves no trace."""

import re
from typing import Any

from django.core.management.commands import migrate
from django.db import DatabaseError, connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper as Database
from django.db.migrations import Migration
from django.db.migrations.recorder import MigrationRecorder

from fourtop.runtime import timeouts

DONE_ALREADY = re.compile("already exists|duplicate column|no such column|does not exist")


class Command(migrate.Command):
    running: Migration | None = None

    def handle(self, *arguments: Any, **options: Any) -> None:
        self.database = connections[options["database"]]
        try:
            self._all_or_nothing(options)
        except DatabaseError as error:
            if not (self.running and DONE_ALREADY.search(str(error)) and _is_new(self.database)):
                raise
            # Django's own command commits a migration, then records it, and may be killed between.
            self._all_or_nothing(options, unrecorded=self.running)

    def _all_or_nothing(self, options: dict[str, Any], unrecorded: Migration | None = None) -> None:
        # SQLite can only turn its checks off outside a transaction.
        with self.database.constraint_checks_disabled(), transaction.atomic(self.database.alias):
            timeouts.lengthen(self.database)
            if unrecorded:
                recorder = MigrationRecorder(self.database)
                recorder.record_applied(unrecorded.app_label, unrecorded.name)
            super().handle(**options)

    def migration_progress_callback(
        self, action: str, migration: Migration | None = None, fake: bool = False
    ) -> None:
        self.running = migration if action == "apply_start" else None
        if action.endswith("apply_success") and self.database.vendor == "postgresql":
            # PostgreSQL alters no table while checks on its rows are waiting.
            self.database.check_constraints()
        super().migration_progress_callback(action, migration, fake)


def _is_new(database: Database) -> bool:
    """Nobody has stored anything, so a wrong guess can lose nothing."""
    tables = {"fourtop_user", "tournament_event"}.intersection(database.introspection.table_names())
    with database.cursor() as cursor:
        for table in tables:
            cursor.execute(f"SELECT 1 FROM {table} LIMIT 1")
            if cursor.fetchone():
                return False
    return True

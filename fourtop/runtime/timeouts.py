"""Keeps one stalled process from holding every event up, on PostgreSQL."""

import sqlite3
from typing import Any

from django.db import DEFAULT_DB_ALIAS
from django.db.backends.base.base import BaseDatabaseWrapper as Database
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin

# The longest everyday change, an import for 10,000 players, holds its lock for under 10 s.
EVERYDAY = {"lock_timeout": "15s", "idle_in_transaction_session_timeout": "60s"}
# A restore or an upgrade waits for all writers, then for a backup made on another connection.
LONG = {"lock_timeout": "2min", "idle_in_transaction_session_timeout": "30min"}
LOCK_NOT_AVAILABLE = "55P03"


def apply(connection: Database, **signal: Any) -> None:
    """Only for the default connection: the others wait for an upgrade, or read for a backup."""
    if connection.vendor == "postgresql" and connection.alias == DEFAULT_DB_ALIAS:
        # A value that the host has set stays. PgBouncer would refuse these as start-up options.
        query = "SELECT set_config(%s, %s, false) WHERE current_setting(%s) = '0'"
        for name, value in EVERYDAY.items():
            connection.connection.execute(query, [name, value, name])


def lengthen(database: Database) -> None:
    """Until the end of the transaction."""
    if database.vendor == "postgresql":
        with database.cursor() as cursor:
            for pair in LONG.items():
                cursor.execute("SELECT set_config(%s, %s, true)", pair)


class BusyReply(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        cause = error.__cause__
        is_busy = getattr(cause, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY
        if is_busy or getattr(cause, "sqlstate", "") == LOCK_NOT_AVAILABLE:
            # With no request, because looking up its login may wait in the same way.
            return render(None, "503.html", status=503)
        return None

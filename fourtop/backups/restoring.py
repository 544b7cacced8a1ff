"""Replaces everything with a backup, and says what must be entered again."""

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from django.apps import apps
from django.db import DatabaseError, connection, connections, transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from fourtop.accounts import sessions
from fourtop.backups import (
    archive,
    automatic,
    erasing,
    erasures,
    logins,
    player_links,
    reading,
    storage,
    tables,
    tasks,
)
from fourtop.models import JoinLink, User
from fourtop.runtime import database, disk, home, sqlite, timeouts
from fourtop.runtime.files import write_whole
from games.text import Refusal
from tournament.changes import TERMINAL, Actor, Change, changing
from tournament.models import AuditEntry, BlankSheet, Event, EventSummary, Job, Mail
from tournament.play.sheet_numbers import take_numbers
from tournament.privacy import remnants
from tournament.registration.numbers import skip_player_numbers

# The fewest sheet numbers to skip when nothing tells how many were printed.
GAP = 100


class RestoredEvent(NamedTuple):
    """An event as restored. The audit log keeps the same facts."""

    name: str
    # When the backup was made, as text, with the event's time zone.
    since: str
    players: int
    next_sheet: int
    next_player: int


class Restored(NamedTuple):
    events: list[RestoredEvent]
    # The names of the events that the backup lacks.
    removed: list[str]
    # What was there before, unless that was nothing.
    replaced: Path | None


class _NumbersUsed(NamedTuple):
    """The sheet and player numbers that an event has handed out."""

    last_sheet_number: int
    sheet_numbers: set[int]
    # Whether each blank sheet is marked unused.
    blanks: dict[int, bool]
    players: set[int]
    log_times: set[datetime]


def restore(
    path: Path,
    *,
    name: str = "",
    by: str = "",
    before: Callable[[list[Event]], None] = lambda removed: None,
) -> Restored:
    """`by` is the login that asked, if not the terminal.

    `before` is told the events that will go while nothing has changed, and may raise to stop it.
    """
    try:
        with reading.checked(path, name or str(path)) as backup:
            set_aside = _prepare_database()
            erasing.note_backups()
            with transaction.atomic():
                _stop_writers()
                with tables.as_default(backup.database):
                    kept = _events()
                before(removed := events_besides(kept))
                _bring_up_to_date(backup)
                if not _events():
                    _protect_latest_backup(kept)
                # Under the lock, so that a sheet is either in this backup or saved afterwards.
                replaced = automatic.keep_or_refuse(storage.Occasion.RESTORE)
                events = _replace_data(backup, by)
    except archive.FAILURES as error:
        message = _("Cannot restore %(file)s: %(cause)s.")
        raise Refusal(
            message % {"file": name or path, "cause": disk.cause(error)}, "restore_failed"
        ) from error
    # The backup may know of an erasure that the replaced data did not.
    remnants.purge()
    tasks.back_up()
    return Restored(events, [event.name for event in removed], replaced or set_aside)


def _events() -> set[datetime]:
    """An event is known by when it was created, since two sites may give one slug to two."""
    return set(Event.objects.values_list("created_at", flat=True))


def events_besides(kept: set[datetime]) -> list[Event]:
    return list(Event.objects.exclude(created_at__in=kept).order_by("pk"))


def events_in(backup: Path) -> dict[datetime, str] | None:
    """Their names, by creation time. None if it is too damaged to tell."""
    with suppress(Exception), tables.reading_backup(backup):
        return dict(Event.objects.order_by("pk").values_list("created_at", "name"))
    return None


def _protect_latest_backup(kept: set[datetime]) -> None:
    """If the database was lost, keeps its latest backup for the events that are not `kept`."""
    for latest in storage.latest_first()[:1]:
        if set(events_in(latest.path) or ()) - kept:
            name = storage.file_name(latest.made_at, storage.Occasion.RESTORE)
            write_whole(storage.folder() / name, latest.path.read_bytes())


def _bring_up_to_date(backup: reading.Checked) -> None:
    """On the temporary copy, so that no erased name ever touches the database again."""
    erased, known = erasing.note(erasures.logged()), logins.records_here()
    with tables.as_default(backup.database), transaction.atomic():
        erasures.make(erased)
        logins.apply_later_changes(known)


def _prepare_database() -> Path | None:
    """A file that cannot be used is moved aside, and an empty database takes its place."""
    live = sqlite.live_file()
    if not live or not live.exists() or _is_usable():
        database.migrate()
        return None
    connection.close()
    storage.folder().mkdir(0o700, exist_ok=True)
    aside = storage.folder() / storage.file_name(timezone.now(), storage.UNUSABLE)
    # The write-ahead log moves first, or SQLite would apply it to the new database.
    for side in (*home.SQLITE_SUFFIXES, ""):
        if (part := Path(f"{live}{side}")).exists():
            part.replace(f"{aside}{side}")
    database.migrate()
    return aside


def _is_usable() -> bool:
    try:
        database.check()
        database.migrate()
        connection.check_constraints()
        for model in apps.get_models():
            model._base_manager.first()
    except database.TooNew:
        return False
    except (sqlite3.Error, DatabaseError) as error:
        if not database.is_damage(error):
            raise
        return False
    return True


def _stop_writers() -> None:
    """On SQLite the transaction already holds the write lock."""
    timeouts.lengthen(connection)
    if connection.vendor == "postgresql":
        # Events first, as every change locks them first.
        names = [Event._meta.db_table, *(model._meta.db_table for model in tables.carried(apps))]
        with connection.cursor() as cursor:
            cursor.execute(
                f"LOCK {', '.join(map(connection.ops.quote_name, names))} IN EXCLUSIVE MODE"
            )


def _replace_data(backup: reading.Checked, by: str) -> list[RestoredEvent]:
    used = {event.created_at: _numbers_used(event) for event in Event.objects.all()}
    users, links, own_links = _logins(), _links(), player_links.in_use()
    # The jobs belong to the replaced data. Once deleted, a running one can save nothing.
    Job.objects.all().delete()
    Mail.objects.all().delete()
    EventSummary.objects.all().delete()
    tables.replace_rows(apps, backup.database, connections["default"])
    player_links.keep(own_links)

    # An id may now be somebody else's, so only unchanged links and logins keep their access.
    JoinLink.objects.exclude(pk__in=[link[0] for link in links & _links()]).delete()
    unchanged = {str(login[0]) for login in users & _logins()}
    sessions.end(lambda session: session.get(sessions.USER) not in unchanged)

    user = User.objects.filter(username=by, is_owner=True).first()
    actor = Actor.of(user) if user else TERMINAL
    return [
        _resume(event, actor, backup.made_at, used.get(event.created_at))
        for event in Event.objects.order_by("-starts_on", "id")
    ]


def _logins() -> set[tuple[int, str, str]]:
    return set(User.objects.values_list("pk", "username", "password"))


def _links() -> set[tuple[object, ...]]:
    holder = "post__user", "post__user__password", "post__role", "post__event__created_at"
    return set(JoinLink.objects.values_list("pk", *holder))


def _numbers_used(event: Event) -> _NumbersUsed:
    # An earlier restore may have skipped numbers that nobody has claimed yet.
    skipped = {event.first_player_number - 1} - {0}
    return _NumbersUsed(
        event.last_sheet_number,
        set(event.games.values_list("sheet_number", flat=True)),
        dict(event.blanks.values_list("number", "unused")),
        set(event.players.values_list("number", flat=True)) | skipped,
        set(event.audit.values_list("at", flat=True)),
    )


def _resume(
    event: Event, actor: Actor, made_at: datetime, replaced: _NumbersUsed | None
) -> RestoredEvent:
    """Sheets and cards handed out after the backup are still in the hall, with their numbers."""
    restored = _numbers_used(event)
    # False on a spare laptop, which cannot know what numbers were handed out since the backup.
    is_known = replaced is not None and restored.log_times <= replaced.log_times
    replaced = replaced or restored
    with changing(event, actor) as change:
        next_sheet = _skip_sheet_numbers(change, restored, replaced, is_known)
        next_player = skip_player_numbers(change, replaced.players - restored.players)
        if not is_known:
            next_player = skip_player_numbers(change, None)
        BlankSheet.objects.bulk_create(
            BlankSheet(event=event, number=number, unused=unused)
            for number, unused in replaced.blanks.items()
            if number not in restored.blanks
        )
        since = f"{made_at.astimezone(event.zone):%Y-%m-%d %H:%M} ({event.time_zone})"
        players = event.players.listed().count()
        change.log(
            "restored", since=since, count=players, next_sheet=next_sheet, next_player=next_player
        )
    return RestoredEvent(event.name, since, players, next_sheet, next_player)


def _skip_sheet_numbers(
    change: Change, restored: _NumbersUsed, replaced: _NumbersUsed, is_known: bool
) -> int:
    event = change.event
    # `take_numbers` skips the sheet numbers that imports used.
    (first_free,) = take_numbers(change, 1)
    last = max(
        first_free - 1,
        replaced.last_sheet_number,
        *(replaced.sheet_numbers - restored.sheet_numbers),
    )
    if not is_known:
        # Room for two rounds. A draw seats everybody, even at tables of two.
        last += max(GAP, 2 * event.tables, event.players.count())
        last += -last % GAP
    event.last_sheet_number = last
    (next_sheet,) = take_numbers(change, 1)
    event.last_sheet_number = next_sheet - 1
    return next_sheet


def last_restore(event: Event, after: datetime | None = None) -> RestoredEvent | None:
    entry = AuditEntry.objects.filter(event=event, action="restored").last()
    if not entry or (after and entry.at <= after):
        return None
    keys = "since", "count", "next_sheet", "next_player"
    return RestoredEvent(event.name, *(entry.details[key] for key in keys))

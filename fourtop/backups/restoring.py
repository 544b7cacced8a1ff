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
    reading,
    shelf,
    tables,
    tasks,
)
from fourtop.models import JoinLink, User
from fourtop.runtime import database, disk, home, sqlite, timeouts
from fourtop.runtime.files import write_whole
from games.text import Refusal
from tournament.changes import TERMINAL, Actor, Change, changing
from tournament.models import AuditEntry, BlankSheet, Event, Job
from tournament.play.sheet_numbers import take_numbers
from tournament.privacy import remnants
from tournament.registration.numbers import skip_player_numbers

# Sheet numbers left unused, at the least, when nothing tells how many were printed.
GAP = 100


class Resumed(NamedTuple):
    """An event as restored. The audit log keeps the same facts."""

    name: str
    # In the event's zone, which it names.
    since: str
    players: int
    next_sheet: int
    # The log of release 0.1.0 has none.
    next_player: int | None = None


class Restored(NamedTuple):
    events: list[Resumed]
    # The names of the events that the backup lacks.
    removed: list[str]
    # What was there before, unless that was nothing.
    replaced: Path | None


class _Paper(NamedTuple):
    """What the replaced data knew of an event's sheets and players' cards."""

    counter: int
    numbers: set[int]
    # Whether each blank sheet is marked unused.
    blanks: dict[int, bool]
    players: set[int]
    history: set[datetime]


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
            set_aside = _make_ready()
            erasing.note_backups()
            with transaction.atomic():
                _stop_writers()
                with tables.standing_in(backup.database):
                    kept = _events()
                before(removed := events_besides(kept))
                _bring_up_to_date(backup)
                if not _events():
                    _spare_latest_unless(kept)
                # Under the lock, so that a sheet is either in this backup or saved afterwards.
                replaced = automatic.keep_or_refuse(shelf.Occasion.RESTORE)
                events = _swap(backup, by)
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
    """Their names, at a glance. None if it is too damaged to tell."""
    with suppress(Exception), tables.looking_into(backup):
        return dict(Event.objects.order_by("pk").values_list("created_at", "name"))
    return None


def _spare_latest_unless(kept: set[datetime]) -> None:
    """With the database lost, its latest backup is the last copy of any event besides those."""
    for latest in shelf.latest_first()[:1]:
        if set(events_in(latest.path) or ()) - kept:
            name = shelf.file_name(latest.made_at, shelf.Occasion.RESTORE)
            write_whole(shelf.folder() / name, latest.path.read_bytes())


def _bring_up_to_date(backup: reading.Checked) -> None:
    """On the temporary copy, so that no erased name ever touches the database again."""
    erased, known = erasing.note(erasures.logged()), logins.known_here()
    with tables.standing_in(backup.database), transaction.atomic():
        erasures.make(erased)
        logins.bring_up_to(known)


def _make_ready() -> Path | None:
    """A file that cannot be used is moved aside, and an empty database takes its place."""
    live = sqlite.live_file()
    if not live or not live.exists() or _is_usable():
        database.migrate()
        return None
    connection.close()
    shelf.folder().mkdir(0o700, exist_ok=True)
    aside = shelf.folder() / shelf.file_name(timezone.now(), shelf.UNUSABLE)
    # The log goes first: beside a new database it would be taken for that one's.
    for side in (*home.SIDES, ""):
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
    """On SQLite the transaction itself does."""
    timeouts.lengthen(connection)
    if connection.vendor == "postgresql":
        # Events first, as every change locks them first.
        names = [Event._meta.db_table, *(model._meta.db_table for model in tables.carried(apps))]
        with connection.cursor() as cursor:
            cursor.execute(
                f"LOCK {', '.join(map(connection.ops.quote_name, names))} IN EXCLUSIVE MODE"
            )


def _swap(backup: reading.Checked, by: str) -> list[Resumed]:
    papers = {event.created_at: _paper(event) for event in Event.objects.all()}
    users, links = _logins(), _links()
    # They were asked of other data. One that is running can now save nothing.
    Job.objects.all().delete()
    tables.replace_rows(apps, backup.database, connections["default"])

    # An id may now be somebody else's. Access goes on only where it means just what it did.
    JoinLink.objects.exclude(pk__in=[link[0] for link in links & _links()]).delete()
    unchanged = {str(login[0]) for login in users & _logins()}
    sessions.end(lambda session: session.get(sessions.USER) not in unchanged)

    user = User.objects.filter(username=by, is_owner=True).first()
    actor = Actor.of(user) if user else TERMINAL
    return [
        _resume(event, actor, backup.made_at, papers.get(event.created_at))
        for event in Event.objects.order_by("-starts_on", "id")
    ]


def _logins() -> set[tuple[int, str, str]]:
    return set(User.objects.values_list("pk", "username", "password"))


def _links() -> set[tuple[object, ...]]:
    holder = "post__user", "post__user__password", "post__role", "post__event__created_at"
    return set(JoinLink.objects.values_list("pk", *holder))


def _paper(event: Event) -> _Paper:
    # An earlier restore may have skipped numbers that nobody has claimed yet.
    skipped = {event.first_player_number - 1} - {0}
    return _Paper(
        event.last_sheet_number,
        set(event.games.values_list("sheet_number", flat=True)),
        dict(event.blanks.values_list("number", "unused")),
        set(event.players.values_list("number", flat=True)) | skipped,
        set(event.audit.values_list("at", flat=True)),
    )


def _resume(event: Event, actor: Actor, made_at: datetime, replaced: _Paper | None) -> Resumed:
    """Sheets and cards handed out after the backup are still in the hall, with their numbers."""
    restored = _paper(event)
    # Otherwise the event went on elsewhere, and this is a spare laptop.
    is_known = replaced is not None and restored.history <= replaced.history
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
    return Resumed(event.name, since, players, next_sheet, next_player)


def _skip_sheet_numbers(change: Change, restored: _Paper, replaced: _Paper, is_known: bool) -> int:
    event = change.event
    # Each taking steps over the numbers that imports have used.
    (untouched,) = take_numbers(change, 1)
    last = max(untouched - 1, replaced.counter, *(replaced.numbers - restored.numbers))
    if not is_known:
        # Room for two rounds. A draw seats everybody, even at tables of two.
        last += max(GAP, 2 * event.tables, event.players.count())
        last += -last % GAP
    event.last_sheet_number = last
    (next_sheet,) = take_numbers(change, 1)
    event.last_sheet_number = next_sheet - 1
    return next_sheet


def lately_resumed(event: Event, after: datetime) -> Resumed | None:
    entry = AuditEntry.objects.filter(event=event, action="restored", at__gt=after).last()
    if not entry:
        return None
    facts = entry.details
    numbers = facts["next_sheet"], facts.get("next_player")
    return Resumed(event.name, facts["since"], facts["count"], *numbers)

"""Keeps a restore from handing back the access that this machine has since taken away.

The audit log tells whether this machine or the backup changed a login last, and the later wins.
"""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from typing import Any, NamedTuple

from fourtop.backups import storage, tables
from fourtop.models import User
from tournament.changes.actors import TERMINAL, StaffMember
from tournament.models import AuditEntry, Event, Player, Role, Staff

STAFF_ACTIONS = ("staff_added", "role_changed", "staff_removed")
PASSWORD, RENAMED, DELETED = "password_set", "login_renamed", "login_deleted"


class LogEntry(NamedTuple):
    at: datetime
    # When its event was created.
    event: datetime
    action: str
    details: dict[str, Any]
    author: int | None


class LoginRecord(NamedTuple):
    pk: int
    username: str
    name: str
    password: str
    # What the log says of it, in order.
    entries: list[LogEntry]

    @property
    def is_deleted(self) -> bool:
        return self.username == deleted_name(self.pk)

    def entries_of(self, *actions: str) -> list[LogEntry]:
        return [entry for entry in self.entries if entry.action in actions]


class LoginRecords(NamedTuple):
    """The logins of one database or backup."""

    # When its first event was created.
    site: datetime | None
    logins: dict[int, LoginRecord]
    log_times: set[datetime]


def deleted_name(pk: int) -> str:
    """How a backup of any release shows a deleted login."""
    return f"deleted:{pk}"


def first_event() -> datetime | None:
    return Event.objects.order_by("pk").values_list("created_at", flat=True).first()


def joined(pk: int) -> datetime | None:
    """When the login was first added to an event's staff. With its id, this identifies it."""
    entries = AuditEntry.objects.filter(action=STAFF_ACTIONS[0], details__user=pk).order_by("pk")
    return entries.values_list("at", flat=True).first()


def _read() -> LoginRecords:
    users = User.objects.values_list("pk", "username", "name", "password")
    logins = {row[0]: LoginRecord(*row, []) for row in users}
    entries = AuditEntry.objects.filter(action__in=[*STAFF_ACTIONS, PASSWORD, RENAMED, DELETED])
    columns = "at", "event__created_at", "action", "details", "user"
    for entry in map(LogEntry._make, entries.order_by("pk").values_list(*columns)):
        if login := logins.get(entry.details.get("user", 0)):
            login.entries.append(entry)
    return LoginRecords(first_event(), logins, set(AuditEntry.objects.values_list("at", flat=True)))


def records_here() -> list[LoginRecords]:
    """From the database, the latest backup, then the backups made before a restore."""
    found, kept = [_read()], storage.latest_first()
    for backup in kept[:1] + [b for b in kept[1:] if b.occasion is storage.Occasion.RESTORE]:
        # Damage can surface as almost anything.
        with suppress(Exception), tables.reading_backup(backup.path):
            found.append(_read())
    return found


def apply_later_changes(here: list[LoginRecords]) -> None:
    """Call it inside `tables.as_default` for the backup."""
    backup = _read()
    ours = [records for records in here if records.site == backup.site] if backup.site else here[:1]
    is_from_here = backup.log_times <= set().union(*(records.log_times for records in ours))
    matches = {
        pk: same
        for pk, old in backup.logins.items()
        if not old.is_deleted and (same := list(_same_login(old, ours)))
    }
    names, to_log = {}, []
    for pk, same in matches.items():
        old, now = backup.logins[pk], same[0]
        if any(login.is_deleted for login in same):
            Staff.objects.filter(user=pk).delete()
            Player.objects.filter(user=pk).update(user=None)
            User.objects.get(pk=pk).erase()
            to_log += now.entries_of(DELETED)
            continue
        if _is_later(now.entries_of(PASSWORD), old.entries_of(PASSWORD), is_from_here):
            User.objects.filter(pk=pk).update(password=now.password)
            to_log += _missing_from(now.entries_of(PASSWORD), old.entries)
        if _is_later(now.entries_of(RENAMED), old.entries_of(RENAMED), is_from_here):
            names[pk] = now
            to_log += _missing_from(now.entries_of(RENAMED), old.entries)
        to_log += _remove_roles(old, same)
    _rename(names, backup)
    _log(to_log, set(matches))


def _same_login(old: LoginRecord, ours: list[LoginRecords]) -> Iterator[LoginRecord]:
    began = [entry.at for entry in old.entries_of(STAFF_ACTIONS[0])[:1]]
    for records in ours:
        if now := records.logins.get(old.pk):
            # The owner has no `staff_added` entry.
            is_renamed = now.is_deleted or now.entries_of(RENAMED) or old.entries_of(RENAMED)
            begins = [entry.at for entry in now.entries_of(STAFF_ACTIONS[0])[:1]]
            if now.username == old.username or (begins == began and (began or is_renamed)):
                yield now


def _missing_from(entries: list[LogEntry], others: list[LogEntry]) -> list[LogEntry]:
    times = {(entry.at, entry.event) for entry in others}
    return [entry for entry in entries if (entry.at, entry.event) not in times]


def _is_later(ours: list[LogEntry], theirs: list[LogEntry], is_from_here: bool) -> bool:
    only_ours, only_theirs = _missing_from(ours, theirs), _missing_from(theirs, ours)
    if only_ours and only_theirs:
        return only_ours[-1].at > only_theirs[-1].at
    # Some changes are not logged, such as a password with no event, so a tie goes to this machine.
    return bool(only_ours) or (is_from_here and not only_theirs)


def _remove_roles(old: LoginRecord, same: list[LoginRecord]) -> Iterator[LogEntry]:
    for post in Staff.objects.filter(user=old.pk).select_related("event"):
        theirs, *records = (
            [
                entry
                for entry in login.entries_of(*STAFF_ACTIONS)
                if entry.event == post.event.created_at
            ]
            for login in (old, *same)
        )
        ours = next((entries for entries in records if _missing_from(entries, theirs)), [])
        if not _is_later(ours, theirs, is_from_here=False):
            continue
        if "role" not in (last := ours[-1]).details:
            post.delete()
            yield last
        elif last.details["role"] == Role.REFEREE != post.role:
            Staff.objects.filter(pk=post.pk).update(role=Role.REFEREE)
            yield last._replace(action="role_changed")


def _rename(names: dict[int, LoginRecord], backup: LoginRecords) -> None:
    changed = {pk: now for pk, now in names.items() if now[1:3] != backup.logins[pk][1:3]}
    # Two logins may have swapped names.
    for pk in changed:
        User.objects.filter(pk=pk).update(username=f"renamed:{pk}")
    for pk, now in changed.items():
        is_taken = User.objects.filter(username=now.username).exists()
        username = f"{now.username[:40]}-{pk}" if is_taken else now.username
        User.objects.filter(pk=pk).update(username=username, name=now.name)


def _log(entries: list[LogEntry], authors: set[int]) -> None:
    events = dict(Event.objects.values_list("created_at", "pk"))
    for at, event, action, details, author in sorted(entries, key=lambda entry: entry.at):
        if event in events:
            entry = AuditEntry(event_id=events[event], at=at, action=action, details=details)
            entry.signature = (StaffMember(author) if author in authors else TERMINAL).signature
            entry.save()

"""Keeps a restore from handing back the access that this machine has since taken away.

The log tells which side is later. A spare laptop's old copy must not beat the stick's new one.
"""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from typing import Any, NamedTuple

from fourtop.backups import shelf, tables
from fourtop.models import User
from tournament.changes.actors import TERMINAL, StaffMember
from tournament.models import AuditEntry, Event, Player, Role, Staff

POST = ("staff_added", "role_changed", "staff_removed")
PASSWORD, RENAMED, DELETED = "password_set", "login_renamed", "login_deleted"


class Entry(NamedTuple):
    at: datetime
    # When its event was created.
    event: datetime
    action: str
    details: dict[str, Any]
    author: int | None


class Login(NamedTuple):
    pk: int
    username: str
    name: str
    password: str
    # What the log says of it, in order.
    entries: list[Entry]

    @property
    def is_deleted(self) -> bool:
        return self.username == deleted_name(self.pk)

    def said(self, *actions: str) -> list[Entry]:
        return [entry for entry in self.entries if entry.action in actions]


class Known(NamedTuple):
    """What one database or backup says."""

    site: datetime | None
    logins: dict[int, Login]
    history: set[datetime]


def deleted_name(pk: int) -> str:
    """How a backup of any release shows a deleted login."""
    return f"deleted:{pk}"


def first_event() -> datetime | None:
    return Event.objects.order_by("pk").values_list("created_at", flat=True).first()


def joined(pk: int) -> datetime | None:
    """Two laptops may give one id to two people, but not at the same instant."""
    entries = AuditEntry.objects.filter(action=POST[0], details__user=pk).order_by("pk")
    return entries.values_list("at", flat=True).first()


def _read() -> Known:
    users = User.objects.values_list("pk", "username", "name", "password")
    logins = {row[0]: Login(*row, []) for row in users}
    entries = AuditEntry.objects.filter(action__in=[*POST, PASSWORD, RENAMED, DELETED])
    columns = "at", "event__created_at", "action", "details", "user"
    for entry in map(Entry._make, entries.order_by("pk").values_list(*columns)):
        if login := logins.get(entry.details.get("user", 0)):
            login.entries.append(entry)
    return Known(first_event(), logins, set(AuditEntry.objects.values_list("at", flat=True)))


def known_here() -> list[Known]:
    """Latest first: the database, then the backups of what it has lost or may have lost."""
    found, kept = [_read()], shelf.latest_first()
    for backup in kept[:1] + [b for b in kept[1:] if b.occasion is shelf.Occasion.RESTORE]:
        # Damage can surface as almost anything.
        with suppress(Exception), tables.looking_into(backup.path):
            found.append(_read())
    return found


def bring_up_to(here: list[Known]) -> None:
    """Call it with the backup standing in."""
    backup = _read()
    ours = [known for known in here if known.site == backup.site] if backup.site else here[:1]
    is_from_here = backup.history <= set().union(*(known.history for known in ours))
    matches = {
        pk: same
        for pk, old in backup.logins.items()
        if not old.is_deleted and (same := list(_same_login(old, ours)))
    }
    names, carried = {}, []
    for pk, same in matches.items():
        old, now = backup.logins[pk], same[0]
        if any(login.is_deleted for login in same):
            Staff.objects.filter(user=pk).delete()
            Player.objects.filter(user=pk).update(user=None)
            User.objects.get(pk=pk).erase()
            carried += now.said(DELETED)
            continue
        if _is_later(now.said(PASSWORD), old.said(PASSWORD), is_from_here):
            User.objects.filter(pk=pk).update(password=now.password)
            carried += _lacking(now.said(PASSWORD), old.entries)
        if _is_later(now.said(RENAMED), old.said(RENAMED), is_from_here):
            names[pk] = now
            carried += _lacking(now.said(RENAMED), old.entries)
        carried += _take_posts_away(old, same)
    _rename(names, backup)
    _log(carried, set(matches))


def _same_login(old: Login, ours: list[Known]) -> Iterator[Login]:
    began = [entry.at for entry in old.said(POST[0])[:1]]
    for known in ours:
        if now := known.logins.get(old.pk):
            # The owner's login begins with no entry.
            is_renamed = now.is_deleted or now.said(RENAMED) or old.said(RENAMED)
            begins = [entry.at for entry in now.said(POST[0])[:1]]
            if now.username == old.username or (begins == began and (began or is_renamed)):
                yield now


def _lacking(entries: list[Entry], others: list[Entry]) -> list[Entry]:
    times = {(entry.at, entry.event) for entry in others}
    return [entry for entry in entries if (entry.at, entry.event) not in times]


def _is_later(ours: list[Entry], theirs: list[Entry], is_from_here: bool) -> bool:
    only_ours, only_theirs = _lacking(ours, theirs), _lacking(theirs, ours)
    if only_ours and only_theirs:
        return only_ours[-1].at > only_theirs[-1].at
    # With no entry either way, it may still have changed with none, as it could in release 0.1.0.
    return bool(only_ours) or (is_from_here and not only_theirs)


def _take_posts_away(old: Login, same: list[Login]) -> Iterator[Entry]:
    for post in Staff.objects.filter(user=old.pk).select_related("event"):
        theirs, *known = (
            [entry for entry in login.said(*POST) if entry.event == post.event.created_at]
            for login in (old, *same)
        )
        ours = next((entries for entries in known if _lacking(entries, theirs)), [])
        if not _is_later(ours, theirs, is_from_here=False):
            continue
        if "role" not in (last := ours[-1]).details:
            post.delete()
            yield last
        elif last.details["role"] == Role.REFEREE != post.role:
            Staff.objects.filter(pk=post.pk).update(role=Role.REFEREE)
            yield last._replace(action="role_changed")


def _rename(names: dict[int, Login], backup: Known) -> None:
    changed = {pk: now for pk, now in names.items() if now[1:3] != backup.logins[pk][1:3]}
    # Two logins may have swapped names.
    for pk in changed:
        User.objects.filter(pk=pk).update(username=f"renamed:{pk}")
    for pk, now in changed.items():
        is_taken = User.objects.filter(username=now.username).exists()
        username = f"{now.username[:40]}-{pk}" if is_taken else now.username
        User.objects.filter(pk=pk).update(username=username, name=now.name)


def _log(entries: list[Entry], authors: set[int]) -> None:
    events = dict(Event.objects.values_list("created_at", "pk"))
    for at, event, action, details, author in sorted(entries, key=lambda entry: entry.at):
        if event in events:
            entry = AuditEntry(event_id=events[event], at=at, action=action, details=details)
            entry.signature = (StaffMember(author) if author in authors else TERMINAL).signature
            entry.save()

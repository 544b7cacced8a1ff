"""Reads erasures from the audit log, without any name, and repeats them in a backup.

Each function works on whichever database is the default. Only `logged_times` and `missing`
also read an older release's backup, so they keep to the columns that every release has.
"""

from collections.abc import Iterable, Iterator
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from django.db.models import Max, QuerySet

from fourtop.backups import logins
from fourtop.models import User
from tournament.changes import TERMINAL
from tournament.models import AuditEntry, Event, Player
from tournament.privacy import wiping


class ErasureKind(StrEnum):
    """The values are the audit log's actions."""

    CONTACTS = "contacts_erased"
    PLAYER = "anonymised"
    LOGIN = "login_renamed"


class Erasure(NamedTuple):
    """Ids and numbers can be somebody else's after a restore, so times tell who is meant."""

    kind: ErasureKind
    at: datetime
    # When the event was created. For a login, the site's first event.
    event: datetime
    # The player's number, or the login's id.
    number: int
    # When the player registered or the login joined. For contacts, the last registration meant.
    since: datetime | None


def logged_times() -> set[datetime]:
    entries = AuditEntry.objects.filter(action__in=[ErasureKind.CONTACTS, ErasureKind.PLAYER])
    return set(entries.values_list("at", flat=True))


def logged() -> Iterator[Erasure]:
    entries = AuditEntry.objects.filter(action__in=[ErasureKind.CONTACTS, ErasureKind.PLAYER])
    for pk, action, at, event, details in entries.values_list(
        "pk", "action", "at", "event__created_at", "details"
    ):
        if action == ErasureKind.CONTACTS:
            # Not `at` itself, because the clock may have been put back.
            before = AuditEntry.objects.filter(event__created_at=event, pk__lte=pk)
            yield Erasure(
                ErasureKind.CONTACTS, at, event, 0, before.aggregate(last=Max("at"))["last"]
            )
            continue
        player = Player.objects.get(event__created_at=event, number=details["player"])
        same = wiping.registrations(player.pk).filter(anonymised=True)
        for number, registered_at in same.values_list("number", "registered_at"):
            yield Erasure(ErasureKind.PLAYER, at, event, number, registered_at)
        for user in details.get("logins", ()):
            yield Erasure(
                ErasureKind.LOGIN, at, logins.first_event() or event, user, logins.joined(user)
            )


def missing(erasures: Iterable[Erasure]) -> list[Erasure]:
    """Those not yet made in this database."""
    events = set(Event.objects.values_list("created_at", flat=True))
    return [each for each in erasures if each.event in events and _is_missing(each)]


def _is_missing(erasure: Erasure) -> bool:
    if erasure.kind is ErasureKind.PLAYER:
        return _player(erasure).exists()
    # Already made here. Repeating it would erase what was typed since.
    if AuditEntry.objects.filter(action=erasure.kind, at=erasure.at).exists():
        return False
    if erasure.kind is ErasureKind.CONTACTS:
        return True
    nameless = wiping.nameless_login(erasure.number), logins.deleted_name(erasure.number)
    named = User.objects.filter(pk=erasure.number).exclude(username__in=nameless)
    return named.exists() and logins.joined(erasure.number) == erasure.since


def _player(erasure: Erasure) -> QuerySet[Player]:
    assert erasure.since
    return Player.objects.filter(
        event__created_at=erasure.event,
        number=erasure.number,
        registered_at=erasure.since,
        anonymised=False,
    )


def make(erasures: Iterable[Erasure]) -> None:
    """Each is logged with its original time, so that any other machine recognises it."""
    # Logins last: reasons are searched for their names.
    for erasure in sorted(erasures, key=lambda each: (each.kind is ErasureKind.LOGIN, each.at)):
        if not missing([erasure]):
            continue
        event = Event.objects.filter(created_at=erasure.event).earliest("pk")
        details: dict[str, object] = {}
        if erasure.kind is ErasureKind.CONTACTS:
            meant = Player.objects.filter(event=event, registered_at__lte=erasure.since)
            wiping.contacts(event, meant)
        elif erasure.kind is ErasureKind.PLAYER:
            details["player"] = erasure.number
            wiping.person(event, _player(erasure).get().pk)
        else:
            details["user"] = erasure.number
            wiping.login(erasure.number)
        AuditEntry.objects.create(
            event=event,
            at=erasure.at,
            actor_kind=TERMINAL.kind,
            action=erasure.kind,
            details=details,
        )

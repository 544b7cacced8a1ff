"""The one way to write to an event: locked, allowed, logged and stamped, or not at all."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from games.text import Refusal, Text
from tournament.models import AuditEntry, Event, Role
from tournament.models.events import new_stamp
from tournament.rules.names import tidy
from tournament.state.touched import note_step

MAX_REASON = 500


class NotAllowed(Refusal):
    pass


class FieldRefusal(Refusal):
    """A refusal that a form can show beside one of its fields."""

    def __init__(self, field: str, reason: Text | str) -> None:
        super().__init__(reason)
        self.field = field


@dataclass(frozen=True)
class Actor:
    """Who is acting: a login, the terminal, or (with neither) somebody on the public page."""

    user_id: int | None = None
    is_owner: bool = False
    is_terminal: bool = False

    @classmethod
    def of(cls, user: Any) -> "Actor":
        return cls(user.pk, user.is_owner) if user.is_authenticated else PUBLIC

    def role(self, event: Event) -> Role | None:
        if self.is_owner or self.is_terminal:
            return Role.ORGANISER
        post = event.staff.filter(user_id=self.user_id).first() if self.user_id else None
        return Role(post.role) if post else None


TERMINAL = Actor(is_terminal=True)
PUBLIC = Actor()


def covers(held: Role | None, needed: Role) -> bool:
    return held in (needed, Role.ORGANISER)


@dataclass
class Change:
    """Every service takes one, so none can run outside the event's lock."""

    event: Event
    actor: Actor
    role: Role | None
    # Rolled back at the end, to show what would happen.
    is_preview: bool
    now: datetime
    entries: list[AuditEntry] = field(default_factory=list)

    @property
    def by_organiser(self) -> bool:
        return self.role is Role.ORGANISER

    def require(self, role: Role) -> None:
        if self.role is None:
            raise NotAllowed(_("Only this event’s staff can do this."))
        if not covers(self.role, role):
            raise NotAllowed(_("Only an organiser can do this."))

    def log(self, action: str, reason: str = "", **details: object) -> None:
        """`tournament.events.audit` words each action. Details are ids and numbers, never names."""
        self.entries.append(
            AuditEntry(
                event=self.event,
                at=self.now,
                user_id=self.actor.user_id,
                by_terminal=self.actor.is_terminal,
                action=action,
                details=details,
                reason=reason,
            )
        )


def required_reason(reason: str, name: str = "reason") -> str:
    reason = tidy(reason)
    if not reason:
        raise FieldRefusal(name, _("A reason is required."))
    if len(reason) > MAX_REASON:
        raise FieldRefusal(
            name, _("A reason is limited to %(limit)s characters.") % {"limit": MAX_REASON}
        )
    return reason


@contextmanager
def changing(event: Event, actor: Actor, *, preview: bool = False) -> Iterator[Change]:
    """Use `change.event` inside: it is read under the lock. A preview is rolled back."""
    with transaction.atomic():
        # Two referees must not both see table 3 free, nor two organisers both see no draw.
        # On SQLite the transaction itself is the lock.
        locked = Event.objects.select_for_update().get(pk=event.pk)
        change = Change(locked, actor, actor.role(locked), preview, timezone.now())
        yield change
        if change.is_preview:
            transaction.set_rollback(True)
        elif change.entries:
            AuditEntry.objects.bulk_create(change.entries)
            # As stored now, so that a change made inside this one is not stepped over.
            before = Event.objects.values_list("stamp", flat=True).get(pk=event.pk)
            locked.stamp = new_stamp()
            locked.save()
            note_step(before, locked.stamp, change.entries)

"""One change to an event, from taking its lock to giving it a new stamp."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from tournament.changes.actors import Actor
from tournament.changes.refusals import NotAllowed
from tournament.changes.rights import Right
from tournament.models import AuditEntry, Event, Game, Player, Role
from tournament.models.events import new_stamp
from tournament.state.touched import Touched, note_step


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
    # None once anything may have changed.
    touched: Touched | None = field(default_factory=Touched)

    def may(self, right: Right, about: Player | Game | None = None) -> bool:
        return right in self.actor.rights(self.event, self.role) and self.actor.reaches(about)

    def require(self, right: Right, about: Player | Game | None = None) -> None:
        if self.may(right, about):
            return
        if self.role is None:
            raise NotAllowed(_("Only this event’s staff can do this."))
        raise NotAllowed(_("Only an organiser can do this."))

    @contextmanager
    def on_behalf_of(self, actor: Actor) -> Iterator[None]:
        own, self.actor = self.actor, actor
        try:
            yield
        finally:
            self.actor = own

    def log(
        self,
        action: str,
        reason: str = "",
        /,
        *,
        touched: Iterable[Player | Game] | None = None,
        **details: object,
    ) -> None:
        """`tournament.events.audit` words each action. Details are numbers, never names.

        `touched` is all that the action changed of the event's state. Without it, readers take
        the whole event afresh.
        """
        entry = AuditEntry(
            event=self.event, at=self.now, action=action, details=details, reason=reason
        )
        entry.signature = self.actor.signature
        self.entries.append(entry)
        if touched is None:
            self.touched = None
        elif self.touched is not None:
            self.touched.add(touched)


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
            # Read again, because a change nested in this one may have given a new stamp.
            before = Event.objects.values_list("stamp", flat=True).get(pk=event.pk)
            locked.stamp = new_stamp()
            locked.save()
            if change.touched is not None:
                note_step(before, locked.stamp, change.touched)

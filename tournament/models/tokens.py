"""What lets a program write to one event."""

from django.db import models
from django.utils import timezone

from tournament.models.events import Role


class Token(models.Model):
    """No backup carries it, so that a restore brings back none that was revoked."""

    # Not an id, which may be another event's after a restore.
    event_uuid = models.UUIDField(db_index=True)
    digest = models.CharField(max_length=64, unique=True)
    role = models.CharField(max_length=20, choices=Role)
    name = models.CharField(max_length=60)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["id"]

"""What is said to one player, on their own page or by email."""

from uuid import uuid4

from django.db import models
from django.utils import timezone

from tournament.models.players import Player


class Message(models.Model):
    """It stays on their page until they say that they have read it."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="messages")
    text = models.TextField(blank=True)
    # In place of a text: the number of a published round in which their table has changed.
    corrected_round = models.PositiveSmallIntegerField(null=True)
    sent_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["id"]


class Mail(models.Model):
    """It holds no address or text: it is written when it is sent. No backup carries it."""

    class Kind(models.TextChoices):
        LINK = "link"
        TABLE = "table"
        PLACE = "place"

    class State(models.TextChoices):
        WAITING = "waiting"
        SENT = "sent"
        FAILED = "failed"

    player = models.ForeignKey(Player, models.CASCADE, related_name="mails")
    kind = models.CharField(max_length=10, choices=Kind)
    state = models.CharField(max_length=10, default=State.WAITING, db_index=True)
    # Its Message-ID, the same at every attempt.
    uuid = models.UUIDField(default=uuid4)
    attempts = models.PositiveSmallIntegerField(default=0)
    due_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["id"]

"""A stored match is its setup and its actions. All else is replayed from them."""

import secrets

from django.conf import settings
from django.db import models
from django.utils import timezone

from games.catalogue import find_title
from games.match.boxes import Provenance
from games.match.files import VERSION
from games.titles import Title


def new_stamp() -> str:
    return secrets.token_hex(8)


class StoredMatch(models.Model):
    class Origin(models.TextChoices):
        SCRIBE = "scribe"
        BOTS = "bots"
        FILE = "file"
        LESSON = "lesson"

    # The version of the match-file format that `setup` and the actions follow.
    version = models.PositiveSmallIntegerField(default=VERSION)
    # The game, seats, settings, starting position and whole box that it began with.
    setup = models.JSONField()
    origin = models.CharField(max_length=10, choices=Origin, default=Origin.SCRIBE)
    # Only a practice match has one: it deals the dice and cards on request.
    seed = models.CharField(max_length=100, blank=True)
    count = models.PositiveIntegerField(default=0)
    finished = models.BooleanField(default=False)
    # The token of the one device that may write.
    scribe = models.CharField(max_length=64, blank=True)
    # Changes with every write. Unlike `count`, it does not repeat after a restore.
    stamp = models.CharField(max_length=16, default=new_stamp)
    # The number of the first action logged in the last minutes of its table's clock.
    last_minutes_from = models.PositiveIntegerField(null=True)
    # Who made a practice match, and so may delete it.
    creator = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    creator_id: int | None
    created_at = models.DateTimeField(default=timezone.now)

    @property
    def title(self) -> Title:
        return find_title(self.setup["game"])

    @property
    def provenance(self) -> Provenance:
        return Provenance.of(self.setup["box"])


class StoredAction(models.Model):
    match = models.ForeignKey(StoredMatch, models.CASCADE, related_name="actions")
    number = models.PositiveIntegerField()
    action = models.JSONField()
    # A console that never heard back sends the same key again, and is not counted twice.
    key = models.CharField(max_length=64, blank=True)
    at = models.DateTimeField(default=timezone.now)
    # Earlier than `at` after a wifi gap. Null where no console timed it.
    pressed_at = models.DateTimeField(null=True)
    # The seat whose time led up to it, if that is one player's.
    waited_on = models.PositiveSmallIntegerField(null=True)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["match", "number"], name="one_action_a_number")
        ]

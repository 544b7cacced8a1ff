"""Seasons, and what was decided about their people.

A player is named by event and number, which outlast the import of a newer file of the event.
"""

from django.conf import settings
from django.db import models
from django.utils import timezone

from tournament.models.events import Event, new_stamp


class Season(models.Model):
    slug = models.SlugField(max_length=60, unique=True)
    name = models.CharField(max_length=120)
    # As `SeasonRules` reads it.
    rules = models.JSONField(default=dict)
    final = models.OneToOneField(Event, models.PROTECT, null=True, related_name="final_of")
    # Runs it while it has no event.
    creator = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+"
    )
    stamp = models.CharField(max_length=16, default=new_stamp)

    def __str__(self) -> str:
        return self.name


class SeasonEvent(models.Model):
    season = models.ForeignKey(Season, models.CASCADE, related_name="entries")
    event = models.ForeignKey(Event, models.PROTECT, related_name="season_entries")
    # An exact number.
    weight = models.CharField(max_length=30, default="1")
    # In the final, for its best.
    places = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["season", "event"], name="once_in_a_season")]


class Decline(models.Model):
    """The person who was this player has turned down a place in the season's final (S4)."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="declines")
    event = models.ForeignKey(Event, models.CASCADE, related_name="+")
    number = models.PositiveIntegerField()


class Likeness(models.Model):
    """Two players of two events are the same person, or are not (S1)."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="+")
    number = models.PositiveIntegerField()
    other_event = models.ForeignKey(Event, models.CASCADE, related_name="+")
    other_number = models.PositiveIntegerField()
    is_same = models.BooleanField()
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["id"]


class EventSummary(models.Model):
    """What a season needs of an event's results. It can be rebuilt, so no backup carries it."""

    event = models.OneToOneField(Event, models.CASCADE, primary_key=True, related_name="+")
    # The event's, and the release that worked it out.
    stamp = models.CharField(max_length=80)
    # For each ranked player: number, final rank, and their own points as an exact number.
    ranks = models.JSONField()

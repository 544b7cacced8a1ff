"""The images of an event's logos. Their names and order are in `Event.identity`."""

from django.db import models

from tournament.models.events import Event


class LogoImage(models.Model):
    """Kept in the database, so that it travels with a backup."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="logo_images")
    # Of the PNG, so that a browser may keep it for good.
    digest = models.CharField(max_length=16)
    png = models.BinaryField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["event", "digest"], name="one_logo_a_digest")
        ]

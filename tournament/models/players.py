"""Players and their sanctions."""

import secrets
from collections.abc import Iterable

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from scoring.exact import Exact, exact
from tournament.models.events import Event
from tournament.rules.names import MAX_NAME, name_in_public


def new_link() -> str:
    """In hexadecimal, since a spreadsheet or a chat would mangle a leading or trailing dash."""
    return secrets.token_hex(16)


class PlayerQuerySet(models.QuerySet["Player"]):
    def listed(self) -> "PlayerQuerySet":
        """Without the duplicates that were merged into somebody else."""
        return self.filter(merged_into=None)

    def among(self, players: Iterable["Player"]) -> "PlayerQuerySet":
        return self.filter(pk__in=[player.pk for player in players])

    def waiting(self) -> "PlayerQuerySet":
        """The waiting list, in order."""
        return self.listed().exclude(waiting_order=None).order_by("waiting_order")

    def available(self) -> "PlayerQuerySet":
        """Those who may be queued or seated."""
        barred = Sanction.objects.exclusions().values("player")
        return self.listed().filter(withdrawn_at=None).exclude(pk__in=barred)


class Player(models.Model):
    event = models.ForeignKey(Event, models.CASCADE, related_name="players")
    number = models.PositiveIntegerField()
    name = models.CharField(max_length=MAX_NAME)
    # The part of the name that the public may see of a minor. It is asked for, never guessed.
    first_name = models.CharField(max_length=MAX_NAME, blank=True)
    alias = models.CharField(max_length=MAX_NAME, blank=True)
    minor = models.BooleanField(default=False)
    # Asked not to be named: in public, a number only.
    unnamed = models.BooleanField(default=False)
    email = models.CharField(max_length=254, blank=True)
    phone = models.CharField(max_length=40, blank=True)
    group = models.CharField(max_length=MAX_NAME, blank=True)
    # These three are public. `categories` is as `clean_categories` gives it.
    team = models.CharField(max_length=MAX_NAME, blank=True)
    categories = models.TextField(blank=True)
    pair_names = models.CharField(max_length=2 * MAX_NAME, blank=True)
    # Plays only if their team lacks a player.
    is_reserve = models.BooleanField(default=False)
    # Their membership or licence number, which is private.
    member = models.CharField(max_length=40, blank=True)
    # May play and be ranked, but the title passes them by.
    ineligible = models.BooleanField(default=False)
    # For somebody who cannot move from table to table.
    fixed_table = models.PositiveSmallIntegerField(null=True, blank=True)
    # Their own staff login, which tells whose sheets they may not confirm (C4).
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, blank=True, related_name="+"
    )
    # From a season, 1 for the best. It orders players whom no standings have ranked yet.
    seed = models.PositiveIntegerField(null=True)
    lot = models.PositiveIntegerField()
    # Empty if the lot is from the event's seed.
    lot_seed = models.CharField(max_length=32, blank=True)
    registered_at = models.DateTimeField(default=timezone.now)
    queued_at = models.DateTimeField(null=True)
    # Somebody behind them in the queue was seated first, which must not happen again (Q2).
    passed_over = models.BooleanField(default=False)
    checked_in = models.BooleanField(default=False)
    withdrawn_at = models.DateTimeField(null=True)
    merged_into = models.ForeignKey("self", models.PROTECT, null=True, related_name="duplicates")
    anonymised = models.BooleanField(default=False)
    # Their place on the waiting list. Meanwhile they count as withdrawn, so nothing seats them.
    waiting_order = models.PositiveIntegerField(null=True)
    paid = models.BooleanField(default=False)
    # By question key: text, or true for a tick.
    answers = models.JSONField(default=dict)
    guardian = models.CharField(max_length=MAX_NAME, blank=True)
    consented_at = models.DateTimeField(null=True)
    # The secret in the address of their own page. It is kept, so that a card can be printed again.
    link = models.CharField(max_length=32, default=new_link, db_index=True)
    link_replaced_at = models.DateTimeField(null=True)
    # For their emails. Empty for the site's.
    language = models.CharField(max_length=10, blank=True)
    erasure_asked_at = models.DateTimeField(null=True)

    objects = PlayerQuerySet.as_manager()

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["event", "number"], name="one_player_a_number"),
            models.UniqueConstraint(fields=["event", "lot"], name="one_player_a_lot"),
        ]

    def __str__(self) -> str:
        return f"{self.name} #{self.number}".strip()

    @property
    def own_page(self) -> str:
        return reverse("own", args=[self.link])

    @property
    def public_name(self) -> str:
        return name_in_public(self)


class SanctionQuerySet(models.QuerySet["Sanction"]):
    def exclusions(self) -> "SanctionQuerySet":
        return self.filter(kind=Sanction.Kind.EXCLUSION, lifted_at=None)


class Sanction(models.Model):
    """A warning, an exclusion (C1) or a penalty (F5). Its reason is for the staff only."""

    class Kind(models.TextChoices):
        WARNING = "warning", _("Warning")
        EXCLUSION = "exclusion", _("Exclusion")
        PENALTY = "penalty", _("Penalty")

    player = models.ForeignKey(Player, models.CASCADE, related_name="sanctions")
    kind = models.CharField(max_length=20, choices=Kind)
    reason = models.TextField(blank=True)
    # Of a penalty: the points taken, as an exact number, and the key of their stage.
    points = models.CharField(max_length=30, blank=True)
    stage_key = models.CharField(max_length=30, blank=True)
    # Set when it came from a sheet, whose correction then lifts it.
    game = models.ForeignKey("Game", models.CASCADE, null=True, related_name="sanctions")
    given_at = models.DateTimeField(default=timezone.now)
    lifted_at = models.DateTimeField(null=True)

    objects = SanctionQuerySet.as_manager()

    @property
    def points_given(self) -> Exact:
        """Negative for a penalty, and positive for a bonus."""
        return -exact(self.points or 0)

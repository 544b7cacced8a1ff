"""An event, its stages, its staff and its audit log."""

import secrets
from functools import cached_property
from zoneinfo import ZoneInfo

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.catalogue import TITLES
from games.titles import Title
from scoring.scores import Scoring
from tournament.rules.formats import Format, Kind, RoundPlan
from tournament.rules.lots import new_salt, new_seed


def new_stamp() -> str:
    """Random, because a counter would repeat after a restore."""
    return secrets.token_hex(8)


class Event(models.Model):
    slug = models.SlugField(max_length=60, unique=True)
    name = models.CharField(max_length=120)
    venue = models.CharField(max_length=120, blank=True)
    starts_on = models.DateField(null=True, blank=True)
    ends_on = models.DateField(null=True, blank=True)
    time_zone = models.CharField(max_length=60)
    preset = models.CharField(max_length=60)
    game = models.CharField(max_length=30)
    # The game's own settings, where they differ from its defaults.
    game_settings = models.JSONField(default=dict)
    tables = models.PositiveSmallIntegerField()
    sign_up_open = models.BooleanField(default=False)
    second_official = models.BooleanField(default=False)
    # The demo's events, whose players and results are invented and must say so.
    made_up = models.BooleanField(default=False)
    lot_seed = models.CharField(max_length=120, default=new_seed)
    # Somebody may have read it, so a newcomer's lot takes a seed of its own.
    lot_seed_is_out = models.BooleanField(default=False)
    # Joins the seed of a draw with private constraints, or trying guesses would reveal them.
    secret_seed = models.CharField(max_length=32, blank=True, default=new_salt)
    # A restore moves it past the numbers that lost players may have on their cards.
    first_player_number = models.PositiveIntegerField(default=1)
    last_sheet_number = models.PositiveIntegerField(default=0)
    # Changes with every write. Caches are keyed by it, so nothing is invalidated by hand.
    stamp = models.CharField(max_length=16, default=new_stamp)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    @property
    def is_ahead(self) -> bool:
        """Its first day is still to come."""
        return bool(self.starts_on and self.starts_on > timezone.localdate(timezone=self.zone))

    @property
    def title(self) -> Title:
        return TITLES[self.game]

    @cached_property
    def stage_of(self) -> dict[Kind, "Stage"]:
        """In order of play."""
        stages = {stage.kind: stage for stage in self.stages.all()}
        return {kind: stages[kind] for kind in Kind if kind in stages}

    @property
    def format(self) -> Format:
        return Format.from_json((kind, stage.settings) for kind, stage in self.stage_of.items())

    @property
    def open_stage(self) -> "Stage | None":
        """The stage now played for points; None once qualifying is closed."""
        stages = self.stage_of.items()
        return next((s for kind, s in stages if kind != Kind.KNOCKOUT and not s.closed_at), None)

    @property
    def walk_in_open(self) -> bool:
        return Kind.WALK_IN in self.stage_of and not self.stage_of[Kind.WALK_IN].closed_at

    def scoring(self, rung: RoundPlan | None) -> Scoring:
        """With no rung, for walk-in play."""
        return self.format.scoring(self.title.sheet, rung, self.game_settings)


class Stage(models.Model):
    event = models.ForeignKey(Event, models.CASCADE, related_name="stages")
    kind = models.CharField(max_length=20)
    # Copied from the preset, and read by `tournament.rules.formats`.
    settings = models.JSONField()
    closed_at = models.DateTimeField(null=True)
    # For reopening: the `queue`, as player numbers, and whether `sign_up_open`.
    before_closing = models.JSONField(default=dict)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["event", "kind"], name="one_stage_a_kind")]


class Role(models.TextChoices):
    REFEREE = "referee", _("Referee")
    ORGANISER = "organiser", _("Organiser")


class Staff(models.Model):
    event = models.ForeignKey(Event, models.CASCADE, related_name="staff")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="posts")
    role = models.CharField(max_length=20, choices=Role)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["event", "user"], name="one_role")]


class AuditEntry(models.Model):
    """Holds ids, never names or contacts, so that a player can be anonymised."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="audit")
    at = models.DateTimeField(default=timezone.now)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+")
    # With no user: the terminal if true, otherwise somebody on the public page.
    by_terminal = models.BooleanField(default=False)
    action = models.CharField(max_length=40)
    details = models.JSONField(default=dict)
    reason = models.TextField(blank=True)

"""An event, its stages, its staff and its audit log."""

import secrets
from datetime import datetime
from functools import cached_property
from typing import TYPE_CHECKING
from uuid import uuid4
from zoneinfo import ZoneInfo

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.titles import Title
from scoring.scores import Scoring
from scoring.sheet_formats import title_of
from scoring.signatures import Signature
from tournament.rules.formats import Format
from tournament.rules.lots import new_salt, new_seed
from tournament.rules.participation import Participation
from tournament.rules.stages import stage_rules
from tournament.rules.stages.base import StageRules
from tournament.rules.timetable import Slot, read_timetable

if TYPE_CHECKING:
    from tournament.models.play import Round


def new_stamp() -> str:
    """Random, because a counter would repeat after a restore."""
    return secrets.token_hex(8)


class Event(models.Model):
    # The same on every site that holds this event, unlike its id and its slug.
    uuid = models.UUIDField(default=uuid4, unique=True)
    # Of a second import of an event that this site already holds: that event's `uuid`.
    copy_of = models.UUIDField(null=True)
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
    # The sheet of a game that the format describes. Empty for a game that has its own.
    sheet_format = models.JSONField(default=dict)
    # These three are on every public page, so they are read with the event rather than queried.
    identity = models.JSONField(default=dict)
    timetable = models.JSONField(default=list)
    announcements = models.JSONField(default=list)
    # As `Participation` reads it.
    participation = models.JSONField(default=dict)
    tables = models.PositiveSmallIntegerField()
    sign_up_open = models.BooleanField(default=False)
    second_official = models.BooleanField(default=False)
    # The demo's events, whose players and results are invented and must say so.
    made_up = models.BooleanField(default=False)
    lot_seed = models.CharField(max_length=120, default=new_seed)
    # The seed has been published, so a newcomer's lot takes a seed of its own.
    lot_seed_is_out = models.BooleanField(default=False)
    # Mixed into the seed of a draw with private constraints, so that they cannot be guessed.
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
    def slots(self) -> list[Slot]:
        return read_timetable(self.timetable, self.zone)

    @property
    def terms(self) -> Participation:
        return Participation.from_json(self.participation)

    @property
    def takes_sign_ups(self) -> bool:
        closes = self.terms.window(self.zone)[1]
        is_over = bool(closes and closes <= timezone.now())
        return self.sign_up_open and not (self.sign_up_opens or is_over)

    @property
    def sign_up_opens(self) -> datetime | None:
        """None unless sign-up waits for its time."""
        opens = self.terms.window(self.zone)[0]
        return opens if self.sign_up_open and opens and opens > timezone.now() else None

    @property
    def is_ahead(self) -> bool:
        """Its first day is still to come."""
        return bool(self.starts_on and self.starts_on > timezone.localdate(timezone=self.zone))

    @property
    def title(self) -> Title:
        return title_of(self.game, self.sheet_format)

    @cached_property
    def stage_by_key(self) -> dict[str, "Stage"]:
        """In order of play."""
        return {stage.key: stage for stage in self.stages.all()}

    @property
    def format(self) -> Format:
        return Format(tuple(stage.rules for stage in self.stage_by_key.values()))

    @property
    def first_stage(self) -> "Stage":
        return next(iter(self.stage_by_key.values()))

    @property
    def queue_stage(self) -> "Stage":
        return self.stage_by_key[self.format.queue_stage.key]

    @property
    def open_stage(self) -> "Stage | None":
        """The stage of qualifying now played; None once qualifying is closed."""
        stages = self.stage_by_key.values()
        return next((s for s in stages if not (s.rules.eliminates or s.closed_at)), None)

    @property
    def queue_is_open(self) -> bool:
        return bool(self.open_stage and self.open_stage.rules.has_queue)

    def scoring(self, round_: "Round | None") -> Scoring:
        """With no round, for a game from the queue."""
        stage_id = round_.stage_id if round_ else self.queue_stage.pk
        stage = next(stage for stage in self.stage_by_key.values() if stage.pk == stage_id)
        plan = round_.plan if round_ else None
        return stage.rules.scoring(self.title.sheet, plan, self.game_settings)


class Stage(models.Model):
    event = models.ForeignKey(Event, models.CASCADE, related_name="stages")
    # From 1, in order of play.
    position = models.PositiveSmallIntegerField()
    # Its kind, as `stage_keys` numbers it. The log names it by this, since positions can change.
    key = models.CharField(max_length=30)
    settings = models.JSONField()
    closed_at = models.DateTimeField(null=True)
    # For reopening: the `queue`, as player numbers, and whether `sign_up_open`.
    before_closing = models.JSONField(default=dict)
    # Each is its players' numbers, the winner first (F6).
    play_offs = models.JSONField(default=list)

    class Meta:
        ordering = ["position"]
        constraints = [models.UniqueConstraint(fields=["event", "key"], name="one_stage_a_key")]

    @cached_property
    def rules(self) -> StageRules:
        return stage_rules(self.key, self.settings)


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
    """Holds players' numbers, never their names or contacts, so that a player can be anonymised."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="audit")
    at = models.DateTimeField(default=timezone.now)
    # These three are a `Signature`.
    actor_kind = models.CharField(max_length=20)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+")
    actor_label = models.CharField(max_length=120, blank=True)
    action = models.CharField(max_length=40)
    details = models.JSONField(default=dict)
    reason = models.TextField(blank=True)

    @property
    def signature(self) -> Signature:
        return Signature(self.actor_kind, self.user_id, self.actor_label)

    @signature.setter
    def signature(self, signature: Signature) -> None:
        self.actor_kind, self.user_id, self.actor_label = signature

"""Rounds, their draws, and the games and seats that are played."""

from django.db import models
from django.db.models.functions import Coalesce
from django.utils import timezone

from scoring.models import Sheet, SheetVersion
from scoring.scores import Scoring
from scoring.states import SheetState
from tournament.models.events import Event, Stage
from tournament.models.players import Player
from tournament.rules.clocks import Clock
from tournament.rules.draws import DrawnTable
from tournament.rules.lots import new_salt
from tournament.rules.rounds import RoundPlan


class Round(models.Model):
    event = models.ForeignKey(Event, models.CASCADE, related_name="rounds")
    stage = models.ForeignKey(Stage, models.CASCADE, related_name="rounds")
    # From 1, through all the event's stages.
    number = models.PositiveSmallIntegerField()
    # What the round is (a `RoundPlan`), as it stood at the draw.
    settings = models.JSONField()
    # The numbers of the players who went on from the round or stage before.
    entrants = models.JSONField(default=list)
    # The numbers of those who had earned a seat too, but were out by the time of the draw.
    passed_over = models.JSONField(default=list)
    draw_published = models.BooleanField(default=False)
    results_published = models.BooleanField(default=False)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["event", "number"], name="round_order")]

    @property
    def plan(self) -> RoundPlan:
        return RoundPlan(**self.settings)


class Draw(models.Model):
    """All that is needed to recompute a draw. Players are their numbers."""

    round = models.ForeignKey(Round, models.CASCADE, null=True, related_name="draws")
    # In place of its round, once that is taken back. It then joins the next round's record (K7).
    taken_back_in = models.ForeignKey(
        Event, models.CASCADE, null=True, related_name="draws_taken_back"
    )
    is_current = models.BooleanField(default=True)
    algorithm = models.CharField(max_length=30)
    seed = models.CharField(max_length=200)
    entrants = models.JSONField()
    constraints = models.JSONField()
    # As drawn. What was changed afterwards is in `changes`, in order.
    tables = models.JSONField()
    changes = models.JSONField(default=list)
    # Of a scheduled round's plan: `tournament.rules.seating.Quality`.
    quality = models.JSONField(null=True)
    # Why it replaced the draw before: a `Cause` for the public (K7), and words for the staff.
    cause = models.CharField(max_length=20, blank=True)
    reason = models.TextField(blank=True)
    # For the hash that the public record gives in place of private constraints.
    salt = models.CharField(max_length=32, default=new_salt)
    drawn_at = models.DateTimeField(default=timezone.now)
    # The table of each player number, as last published. 0 is a bye.
    announced = models.JSONField(default=dict)

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(
                fields=["round"], condition=models.Q(is_current=True), name="one_current_draw"
            )
        ]


class Bye(models.Model):
    """A player who entered a round and was given no table."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="byes")
    player = models.ForeignKey(Player, models.PROTECT, related_name="byes")

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["round", "player"], name="one_bye_a_round")]


class GameQuerySet(models.QuerySet["Game"]):
    def live(self) -> "GameQuerySet":
        return self.filter(retired=False)

    def waiting(self) -> "GameQuerySet":
        """At a table, and not kicked off."""
        return self.filter(on_floor=True, started_at=None, sheet__versions=None)

    def in_state(self, *states: SheetState) -> "GameQuerySet":
        newest = SheetVersion.objects.filter(sheet=models.OuterRef("sheet")).order_by("-number")
        state = Coalesce(models.Subquery(newest.values("state")[:1]), models.Value("blank"))
        return self.alias(sheet_state=state).filter(sheet_state__in=states)

    def due(self) -> "GameQuerySet":
        """Those whose sheet is missing, unconfirmed or disputed (K6)."""
        return self.live().in_state(*(state for state in SheetState if not state.decided))


class Game(models.Model):
    event = models.ForeignKey(Event, models.CASCADE, related_name="games")
    stage = models.ForeignKey(Stage, models.CASCADE, related_name="games")
    round = models.ForeignKey(Round, models.CASCADE, null=True, related_name="games")
    # The number printed on the paper sheet.
    sheet_number = models.PositiveIntegerField()
    sheet = models.OneToOneField(Sheet, models.PROTECT, related_name="+")
    # The physical table; unknown for a game entered afterwards.
    table_number = models.PositiveSmallIntegerField(null=True)
    # Holds its table at this moment.
    on_floor = models.BooleanField(default=False)
    # Never played: a cancelled seating, or a table of a replaced draw. Its number is not reused.
    retired = models.BooleanField(default=False)
    # A seat's position; null when an official banks or nobody noted it.
    banker = models.PositiveSmallIntegerField(null=True)
    # In walk-in play: the seed, and the players in order and the banker that it gave.
    lot = models.JSONField(null=True)
    seated_at = models.DateTimeField(default=timezone.now)
    minutes = models.PositiveIntegerField()
    started_at = models.DateTimeField(null=True)
    ends_at = models.DateTimeField(null=True)
    paused_at = models.DateTimeField(null=True)
    # Paused by "Pause all", so "Resume all" starts it again.
    paused_with_all = models.BooleanField(default=False)
    # A player has asked for a referee, who has not come yet.
    called_at = models.DateTimeField(null=True)

    objects = GameQuerySet.as_manager()

    class Meta:
        ordering = ["sheet_number"]
        constraints = [
            models.UniqueConstraint(
                fields=["event", "sheet_number"], name="one_game_a_sheet_number"
            ),
            models.UniqueConstraint(
                fields=["event", "table_number"],
                condition=models.Q(on_floor=True),
                name="one_game_a_table",
            ),
        ]

    @property
    def clock(self) -> Clock:
        return Clock(self.minutes, self.started_at, self.ends_at, self.paused_at)

    @clock.setter
    def clock(self, clock: Clock) -> None:
        self.minutes, self.started_at, self.ends_at, self.paused_at = clock

    @property
    def scoring(self) -> Scoring:
        return self.event.scoring(self.round)

    @property
    def eliminates(self) -> bool:
        return bool(self.round and self.round.plan.eliminates)

    def as_drawn(self) -> DrawnTable:
        """Its players and banker now, as a draw's record gives them."""
        players = [seat.drawn_as or seat.player.number for seat in self.seats.all()]
        return DrawnTable.with_banker_at(players, self.banker)

    def kicked_off(self) -> bool:
        """A match's first action starts the clock, so it counts too."""
        return self.started_at is not None or self.sheet.versions.exists()


class BlankSheet(models.Model):
    """A number printed on a blank sheet. It is accounted for by a game, or as unused."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="blanks")
    number = models.PositiveIntegerField()
    unused = models.BooleanField(default=False)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["event", "number"], name="one_blank_a_number")
        ]


class Seat(models.Model):
    game = models.ForeignKey(Game, models.CASCADE, related_name="seats")
    player = models.ForeignKey(Player, models.PROTECT, related_name="seats")
    # The playing order, from 1. A sheet lists its results in this order.
    position = models.PositiveSmallIntegerField()
    # The player is sitting here at this moment.
    occupied = models.BooleanField(default=False)
    stand_in = models.BooleanField(default=False)
    # After a merge: the number that the draw's record knows this player by.
    drawn_as = models.PositiveIntegerField(null=True)
    # Noted on the floor. These only prefill the sheet, which has the last word.
    absent = models.BooleanField(default=False)
    out_order = models.PositiveSmallIntegerField(null=True)
    # The number of the sheet's version that this player reported or agreed with.
    agreed_version = models.PositiveIntegerField(null=True)

    class Meta:
        ordering = ["position"]
        constraints = [
            models.UniqueConstraint(fields=["game", "player"], name="one_seat_a_player_and_game"),
            models.UniqueConstraint(fields=["game", "position"], name="one_player_a_seat"),
            models.UniqueConstraint(
                fields=["player"], condition=models.Q(occupied=True), name="nobody_at_two_tables"
            ),
        ]


class Notice(models.Model):
    """Tells the public that a correction came too late to change a round's seats (C3)."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="notices")
    # The numbers of the players who would have had a seat, and of those who kept one.
    missed = models.JSONField()
    kept = models.JSONField()
    at = models.DateTimeField(default=timezone.now)

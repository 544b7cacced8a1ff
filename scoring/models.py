"""Stored sheets. They know seats, never people."""

from django.conf import settings
from django.db import models
from django.utils import timezone

from scoring.results import SeatResult, stored_results
from scoring.signatures import Signature
from scoring.states import SheetState


class Sheet(models.Model):
    """A series of versions, of which the highest is current. None is changed or erased (C2)."""

    def current(self) -> "SheetVersion | None":
        return self.versions.order_by("number").last()

    def counting_version(self) -> "SheetVersion | None":
        """The latest that is confirmed or void."""
        decided = [state for state in SheetState if state.decided]
        return self.versions.filter(state__in=decided).order_by("number").last()

    def state(self) -> SheetState:
        current = self.current()
        return SheetState(current.state) if current else SheetState.BLANK


class SheetVersion(models.Model):
    sheet = models.ForeignKey(Sheet, models.PROTECT, related_name="versions")
    number = models.PositiveIntegerField()
    # The version that its author was looking at; 0 for a blank sheet.
    based_on = models.PositiveIntegerField(default=0)
    state = models.CharField(max_length=20)
    seats = models.JSONField()
    reason = models.TextField(blank=True)
    # A kind, a login and a label make one `Signature`. An undecided version has no confirmer.
    submitter_kind = models.CharField(max_length=20)
    submitter = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+"
    )
    submitter_label = models.CharField(max_length=120, blank=True)
    confirmer_kind = models.CharField(max_length=20, blank=True)
    confirmer = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+"
    )
    confirmer_label = models.CharField(max_length=120, blank=True)
    # A phone that never heard back sends the same key again, and is not counted twice.
    retry_key = models.CharField(max_length=64, unique=True, null=True)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["sheet", "number"], name="one_current_version")
        ]

    @property
    def results(self) -> list[SeatResult]:
        """Empty if they are damaged, so that the sheet can still be entered again."""
        try:
            return stored_results(self.seats)
        except ValueError:
            return []

    @property
    def sheet_state(self) -> SheetState:
        return SheetState(self.state)

    @property
    def submitted_by(self) -> Signature:
        return Signature(self.submitter_kind, self.submitter_id, self.submitter_label)

    @submitted_by.setter
    def submitted_by(self, signature: Signature) -> None:
        self.submitter_kind, self.submitter_id, self.submitter_label = signature

    @property
    def confirmed_by(self) -> Signature | None:
        signature = Signature(self.confirmer_kind, self.confirmer_id, self.confirmer_label)
        return signature if signature.kind else None

    @confirmed_by.setter
    def confirmed_by(self, signature: Signature) -> None:
        self.confirmer_kind, self.confirmer_id, self.confirmer_label = signature
